import type { Sql } from '@leadflow/contracts/database/sql';

import type { Wait } from './before-follow-up';

const HOUR = 3_600_000;
const QUIET_MILLISECONDS = 48 * HOUR;
/** A mail that is stuck in its mailbox must not hold a sequence for ever. */
const LONGEST_WAIT_DAYS = 7;

/**
 * A sequence's mail does not tread on one that a seller wrote to the lead while it ran. A run that
 * began later does not wait: that mail may be what started it.
 */
export async function findWaitAfterManualMail(
  sql: Sql,
  runId: string,
  now: Date,
): Promise<Wait | null> {
  const mails = await sql.query<{ status: string; sent_at: string }>(
    `select mail.status, mail.sent_at
     from public.workflow_executions as run join public.lead_mails as mail using (lead_id)
     where run.id = $1 and mail.kind = 'manual'
       and mail.status in ('waiting', 'sending', 'sent', 'unknown')
       and mail.sent_at > greatest(run.started_at, $2::timestamptz - make_interval(days => $3))`,
    [runId, now, LONGEST_WAIT_DAYS],
  );
  const ends = mails.map(({ status, sent_at }) =>
    // One that waits may yet be cancelled, so it is looked at again soon.
    status === 'waiting' ? now.getTime() + HOUR : Date.parse(sent_at) + QUIET_MILLISECONDS,
  );
  const until = new Date(Math.max(0, ...ends));
  const reason = 'Espera dos días desde el correo que se le escribió a mano.';
  return until > now ? { until, reason } : null;
}
