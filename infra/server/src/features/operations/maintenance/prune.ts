import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

import type { ServerContext } from '../../../platform/context';
import { mailboxPath } from '../../../platform/mail/create-mailer';
import { pruneTable } from '../../../platform/queue/prune-table';
import type { RunningJob } from '../../../platform/queue/queue';

interface Retention {
  table: string;
  /** The time from which a row's age counts. */
  since: string;
  days: number;
  /** Hosted Supabase looks after its own auth schema. */
  isLiteOnly?: boolean;
}

export const MAILBOX_FILES_KEPT = 1000;

const RETENTIONS: Retention[] = [
  { table: 'private.rate_limits', since: 'resets_at', days: 0 },
  { table: 'private.idempotency_keys', since: 'created_at', days: 1 },
  { table: 'private.workers', since: 'seen_at', days: 1 },
  { table: 'private.dead_letters', since: 'failed_at', days: 90 },
  { table: 'public.metrics_events', since: 'ts', days: 30 },
  { table: 'public.notifications', since: 'created_at', days: 180 },
  // Only the logs of ended runs: a run's own row stays, for the figures and so that it is not repeated.
  {
    table: 'public.workflow_steps',
    since: '(select completed_at from public.workflow_executions where id = execution_id)',
    days: 180,
  },
  {
    table: 'public.integration_deliveries',
    since: `case when status in ('sent', 'skipped') then finished_at end`,
    days: 180,
  },
  { table: 'auth.audit_log_entries', since: 'created_at', days: 30, isLiteOnly: true },
  {
    table: 'auth.refresh_tokens',
    since: 'case when revoked then updated_at end',
    days: 7,
    isLiteOnly: true,
  },
  {
    table: 'auth.sessions',
    since: 'greatest(created_at, refreshed_at)',
    days: 90,
    isLiteOnly: true,
  },
];

async function pruneMailbox(dataDirectory: string): Promise<void> {
  const directory = mailboxPath(dataDirectory);
  const files = await readdir(directory).catch((): string[] => []);
  for (const file of files.sort().slice(0, -MAILBOX_FILES_KEPT)) {
    await rm(join(directory, file), { force: true });
  }
}

/** Removes what grows with time and that nobody will read again. */
export async function prune(
  context: ServerContext,
  { signal }: Pick<RunningJob, 'signal'>,
): Promise<void> {
  const isLite = context.backend.browser.url === null;
  for (const { table, since, days, isLiteOnly } of RETENTIONS) {
    if (isLiteOnly && !isLite) continue;
    const where = `${since} < $1::timestamptz - make_interval(days => $2)`;
    const parameters = [context.clock.now(), days];
    await pruneTable(context.database, { table, where, parameters }, signal);
  }
  await pruneMailbox(context.settings.dataDirectory);
}
