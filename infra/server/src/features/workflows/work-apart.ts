import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import { advanceRuns, withLeads } from './advance-runs';
import { enrolLeads, type Offer, offerSchema } from './enrol-leads';
import { reviveRun } from './run';
import { lockRuns, saveRuns, wakeWorkflows } from './run-store';
import { finishStep } from './step-log';

// A lead that makes its batch fail gets a job of its own, with its retries and its dead letter.

const INTERNAL_FAILURE = {
  status: 'failed',
  detail: 'El paso falló por un error interno, también al reintentarlo.',
} as const;

/** Only the entry: its steps are then taken with the other runs that are due. */
export const enrolmentQueue = defineQueue({
  name: 'workflow-enrolment',
  schema: offerSchema,

  async handle(context, offer): Promise<void> {
    await context.database.transaction(async (sql) => {
      await sql.query('select private.lock_leads(company_id) from public.workflows where id = $1', [
        offer.workflowId,
      ]);
      const entrants = await enrolLeads(sql, offer, context.clock.now());
      if (!entrants) return;
      await saveRuns(sql, entrants);
      await wakeWorkflows(sql, entrants.workflow.companyId);
    });
  },
});

/** Returns whether another step follows at once. */
async function takeOneStep(sql: Sql, executionId: string, now: Date): Promise<boolean> {
  await sql.query(
    'select private.lock_leads(company_id) from public.workflow_executions where id = $1',
    [executionId],
  );
  const locked = await lockRuns(sql, [executionId]);
  const run = locked?.runs[0];
  if (!run) return false;

  if (run.is_dead_lettered && run.lead_id) reviveRun(run);
  const hasNextStep = await advanceRuns(sql, await withLeads(sql, locked), now, 1);
  if (run.wake_at) await wakeWorkflows(sql, run.company_id);
  return hasNextStep;
}

/** A step in each transaction, so that those before the one that fails are kept. */
export const stepQueue = defineQueue({
  name: 'workflow-step',
  schema: z.object({ executionId: z.guid() }),
  concurrency: 2,

  async handle(context, { executionId }, job): Promise<void> {
    await job.inSteps(() =>
      context.database.transaction((sql) => takeOneStep(sql, executionId, context.clock.now())),
    );
  },

  async onDeadLetter(context, { executionId }): Promise<void> {
    await context.database.transaction(async (sql) => {
      const locked = await lockRuns(sql, [executionId]);
      const run = locked?.runs[0];
      if (!locked || run?.status !== 'running') return;

      finishStep(run, run.current_step, INTERNAL_FAILURE, context.clock.now());
      run.is_dead_lettered = true;
      await saveRuns(sql, locked);
    });
  },
});

export async function setLeadApart(
  context: ServerContext,
  sql: Sql,
  companyId: string,
  offer: Offer,
): Promise<void> {
  await context.queue.enqueue(enrolmentQueue.name, { ...offer, companyId }, { sql });
}

export async function setRunApart(
  context: ServerContext,
  sql: Sql,
  companyId: string,
  executionId: string,
): Promise<void> {
  await typed(sql)
    .updateTable('workflow_executions')
    .set({ wake_at: null })
    .where('id', '=', executionId)
    .execute();
  await context.queue.enqueue(stepQueue.name, { executionId, companyId }, { sql });
}
