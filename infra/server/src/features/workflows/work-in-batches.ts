import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue, type ScheduleDefinition } from '../../platform/queue/queue';
import { advanceRuns, withLeads } from './advance-runs';
import { enrolLeads, offerSchema } from './enrol-leads';
import { lockRuns } from './run-store';
import { setLeadApart, setRunApart } from './work-apart';

const QUEUE = 'workflow-runs';
/** Full batches of cheap work may come before costly ones, which inherit their size. */
const BATCH_SIZES = { minSize: 10, maxSize: 400 };

const workSchema = z.union([z.object({ runIds: z.array(z.guid()) }), offerSchema]);

type Work = z.infer<typeof workSchema>;

function sizeOf(work: Work): number {
  return ('runIds' in work ? work.runIds : work.leadIds).length;
}

async function takeWork(
  sql: Sql,
  companyId: string,
  size: number,
  now: Date,
): Promise<Work | null> {
  const [taken] = await sql.query<{ work: unknown }>(
    'select private.take_workflow_batch($1, $2, $3) as work',
    [companyId, now, size],
  );
  return workSchema.nullable().parse(taken?.work);
}

async function doWork(sql: Sql, work: Work, now: Date): Promise<void> {
  if ('runIds' in work) {
    const locked = await lockRuns(sql, work.runIds);
    if (locked) await advanceRuns(sql, await withLeads(sql, locked), now);
  } else {
    const entrants = await enrolLeads(sql, work, now);
    if (entrants) await advanceRuns(sql, entrants, now);
  }
}

/** For a single lead. If it fails, a job of its own retries it, and reports why. */
async function doWorkOrSetApart(
  context: ServerContext,
  sql: Sql,
  companyId: string,
  work: Work,
): Promise<void> {
  await sql.query('savepoint alone');
  try {
    await doWork(sql, work, context.clock.now());
  } catch {
    await sql.query('rollback to savepoint alone');
    if ('leadIds' in work) return setLeadApart(context, sql, companyId, work);
    for (const runId of work.runIds) await setRunApart(context, sql, companyId, runId);
  }
}

/**
 * Returns how many leads it took, or null if there was no work. A batch that fails is halved, down
 * to the lead that is the cause.
 */
async function runBatch(
  context: ServerContext,
  companyId: string,
  size: number,
): Promise<number | null> {
  let taken = 0;
  try {
    return await context.database.transaction(async (sql) => {
      const work = await takeWork(sql, companyId, size, context.clock.now());
      if (!work) return null;
      taken = sizeOf(work);
      await (taken === 1
        ? doWorkOrSetApart(context, sql, companyId, work)
        : doWork(sql, work, context.clock.now()));
      return taken;
    });
  } catch (error) {
    if (taken <= 1) throw error;
    context.log.warn({ error, companyId, size: taken }, 'workflow batch failed');
    return runBatch(context, companyId, Math.floor(taken / 2));
  }
}

async function returnWhenDue(context: ServerContext, companyId: string): Promise<void> {
  const [next] = await context.database.query<{ wake_at: string | null }>(
    'select min(wake_at) as wake_at from private.workflow_agenda($1)',
    [companyId],
  );
  if (!next?.wake_at) return;
  const options = {
    startAfter: new Date(next.wake_at),
    singletonKey: `${companyId} ${next.wake_at}`,
  };
  await context.queue.enqueue(QUEUE, { companyId }, options);
}

/** Does all that a company's workflows have to do now. */
export const runsQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ companyId: z.guid() }),
  // With two slots, a company never has two jobs that would only wait for each other.
  concurrency: 2,

  async handle(context, { companyId }, job): Promise<void> {
    await job.inSteps(async (size, keepSize) => {
      const taken = await runBatch(context, companyId, size);
      if (taken !== size) keepSize();
      return taken !== null;
    }, BATCH_SIZES);
    await returnWhenDue(context, companyId);
  },
});

/** One job stands for all of a company's waits, so they must outlive its running out of attempts. */
export const overdueWorkflows: ScheduleDefinition = {
  name: 'workflow-overdue',
  cron: '*/10 * * * *',

  async run(context): Promise<void> {
    await context.database.query(
      `select private.wake_workflows(company_id)
       from (select distinct company_id from public.workflows) as company
       where exists (
         select from private.workflow_agenda(company_id) where has_offers or wake_at < $1
       )`,
      [context.clock.now()],
    );
  },
};
