import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import { OutboundError } from '../../platform/outbound/outbound-error';
import { UnavailableError } from '../connections/integration-errors';
import { notifyKeepers } from '../connections/integration-store';
import { lockMailboxState } from './lock-state';
import type { Mailbox } from './mailbox';

const MINUTE = 60_000;
const SHORTEST_PAUSE_MILLISECONDS = MINUTE / 2;
const LONGEST_PAUSE_MILLISECONDS = 15 * MINUTE;
/** A server that restarts is no news. */
const QUIET_MILLISECONDS = 5 * MINUTE;

export function isOutage(error: unknown): error is Error {
  if (error instanceof OutboundError) return error.reason !== 'forbidden_address';
  return error instanceof UnavailableError;
}

/** Pauses a mailbox whose server cannot be reached, for longer as that goes on. Gives the pause's end. */
export async function pauseForOutage(
  sql: Sql,
  mailbox: Mailbox,
  { cause, now }: { cause: string; now: Date },
): Promise<Date> {
  const state = await lockMailboxState(sql, mailbox);
  const since = new Date(state.unreachable_since ?? now);
  const downFor = now.getTime() - since.getTime();
  const pause = Math.max(SHORTEST_PAUSE_MILLISECONDS, downFor / 2);
  const until = new Date(now.getTime() + Math.min(pause, LONGEST_PAUSE_MILLISECONDS));
  const isNews = downFor >= QUIET_MILLISECONDS;

  await typed(sql)
    .updateTable('mailbox_states')
    .set({ unreachable_since: since, paused_until: until, refusal: isNews ? cause : null })
    .where('mailbox_id', '=', mailbox.id)
    .execute();
  if (isNews && state.refusal === null) {
    await notifyKeepers(sql, mailbox, {
      title: `${mailbox.settings.from_email} no puede enviar`,
      message: `${cause} Sus correos se conservan y saldrán cuando el servidor vuelva.`,
    });
  }
  return until;
}

export async function endOutage(sql: Sql, mailbox: Mailbox): Promise<void> {
  await typed(sql)
    .updateTable('mailbox_states')
    .set({ unreachable_since: null, paused_until: null, refusal: null })
    .where('mailbox_id', '=', mailbox.id)
    .where('unreachable_since', 'is not', null)
    .execute();
}
