import { describeError } from '@leadflow/runtime/user-facing-error';
import type PgBoss from 'pg-boss';

import type { ServerContext } from '../context';
import type { ClaimedJob } from './job-line';
import { PermanentJobError, type QueueDefinition, type RunningJob } from './queue';
import { startTurn, TurnEnded } from './turn';

export type JobOutcome = 'completed' | 'retried' | 'failed' | 'returned';

export interface Attempt {
  boss: PgBoss;
  queue: QueueDefinition;
  job: ClaimedJob;
  isSlotWanted: () => boolean;
  /** Aborted when the worker can wait no longer to stop. */
  stopping: AbortSignal;
}

const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_REASON_LENGTH = 1000;

async function runHandler(
  context: ServerContext,
  { queue, job, stopping, isSlotWanted }: Attempt,
  details: Omit<RunningJob, 'signal' | 'inSteps'>,
): Promise<void> {
  const data = queue.schema.safeParse(job.data);
  if (!data.success) throw new PermanentJobError('Los datos del trabajo no son válidos.');

  const controller = new AbortController();
  const seconds = queue.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  const stop = (): void => controller.abort(new Error('El proceso se está deteniendo.'));
  const timer = setTimeout(
    () => controller.abort(new Error(`El trabajo tardó más de ${seconds} s.`)),
    seconds * 1000,
  );
  stopping.addEventListener('abort', stop);
  const { signal } = controller;
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });

  const inSteps = startTurn(context.database, { timeoutSeconds: seconds, signal, isSlotWanted });

  try {
    const handled = queue.handle(context, data.data, { ...details, signal, inSteps });
    await Promise.race([handled, aborted]);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', stop);
  }
}

async function changeJob(context: ServerContext, { job }: Attempt, change: string): Promise<void> {
  await context.database.query(
    `update pgboss.job set ${change} where name = $1 and id = $2 and state = 'active'`,
    [job.name, job.id],
  );
}

/** One attempt and its record. If the record fails, the job's lease runs out and it is retried. */
export async function runJob(context: ServerContext, attempt: Attempt): Promise<JobOutcome> {
  const { boss, job, stopping } = attempt;
  const log = context.log.child({ queue: job.name, jobId: job.id });
  const isLastAttempt = job.retryCount >= job.retryLimit;
  const startedAt = performance.now();

  try {
    await runHandler(context, attempt, {
      id: job.id,
      attempt: job.retryCount + 1,
      isLastAttempt,
      log,
    });
  } catch (error) {
    if (stopping.aborted || error instanceof TurnEnded) {
      // An attempt counts only if the job is found started.
      await changeJob(context, attempt, `state = 'retry', started_on = null`);
      return 'returned';
    }
    log.warn({ error, attempt: job.retryCount + 1 }, 'job failed');
    const isPermanent = error instanceof PermanentJobError;
    if (isPermanent) await changeJob(context, attempt, 'retry_limit = retry_count');
    await boss.fail(job.name, job.id, { reason: describeError(error).slice(0, MAX_REASON_LENGTH) });
    return isPermanent || isLastAttempt ? 'failed' : 'retried';
  }

  await boss.complete(job.name, job.id);
  log.info({ milliseconds: Math.round(performance.now() - startedAt) }, 'job completed');
  return 'completed';
}
