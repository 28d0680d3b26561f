import type { Sql } from '@leadflow/contracts/database/sql';
import type { WorkflowAction, WorkflowStatus } from '@leadflow/contracts/workflows';
import { z } from 'zod';

import type { Run, RunningWorkflow, RunRow, StepUnderWay } from './run';

/** Runs of one workflow. */
export interface LockedRuns {
  workflow: RunningWorkflow;
  runs: Run[];
}

// Only the shape: a run keeps the steps that it began with, whatever today's builder would accept.
const actionShape = z.looseObject({ type: z.string(), parameters: z.looseObject({}) });
const versionsSchema = z.record(
  z.string(),
  z.array(z.custom<WorkflowAction>((action) => actionShape.safeParse(action).success)),
);

/** The share lock makes an activation wait for the holds, so that its resume job sees them. */
export async function confirmStatus(
  sql: Sql,
  workflowId: string,
  seen: WorkflowStatus,
): Promise<WorkflowStatus> {
  if (seen === 'active') return seen;
  const [locked] = await sql.query<{ status: WorkflowStatus }>(
    'select status from public.workflows where id = $1 for share',
    [workflowId],
  );
  return locked?.status ?? seen;
}

/** Locks runs of one workflow, after their leads. Null if they are gone. */
export async function lockRuns(sql: Sql, runIds: string[]): Promise<LockedRuns | null> {
  await sql.query('select private.lock_workflow_runs($1::uuid[])', [runIds]);
  const rows = await sql.query<RunRow & StepUnderWay>(
    `select id, company_id, workflow_id, workflow_version, lead_id, trigger_type, event_key,
       chain::text[], is_sample, is_sequence, step_count, started_at, is_first_in_workflow,
       is_first_in_company, is_won, status, exit_reason, error_message, completed_at, current_step,
       expected_stage, has_acted, next_run_at, wake_at, postponed_until, review, is_held,
       is_dead_lettered, step.due_at, step.task,
       coalesce((
         select status not in ('held', 'failed') from public.integration_deliveries
         where execution_id = run.id and step_position = run.current_step
       ), false) as is_delivering
     from public.workflow_executions as run
     left join lateral (
       select due_at, case
         when task_id is null then null
         when task_done_at is not null then 'done'
         else coalesce((select 'open' from public.tasks where id = task_id), 'deleted')
       end as task
       from public.workflow_steps where execution_id = run.id and position = run.current_step
       limit 1
     ) as step on true
     where run.id = any ($1::uuid[])`,
    [runIds],
  );
  if (!rows[0]) return null;

  const [stored] = await sql.query<RunningWorkflow & { versions: unknown }>(
    `select id, company_id as "companyId", name, status, user_id as "authorId", (
       select coalesce(jsonb_object_agg(version, actions), '{}') from public.workflow_versions
       where workflow_id = $1 and version = any ($2::integer[])
     ) as versions
     from public.workflows where id = $1`,
    [rows[0].workflow_id, [...new Set(rows.map((row) => row.workflow_version))]],
  );
  if (!stored) return null;

  const { versions, ...workflow } = stored;
  const actionsByVersion = versionsSchema.parse(versions);
  return {
    workflow: { ...workflow, status: await confirmStatus(sql, workflow.id, workflow.status) },
    runs: rows.map(({ due_at, task, is_delivering, ...row }) => ({
      ...row,
      actions: actionsByVersion[row.workflow_version] ?? [],
      underWay: { due_at, task, is_delivering },
      log: new Map(),
      news: {},
    })),
  };
}

/** Stores the runs as they stand, with what they have logged since they were last stored. */
export async function saveRuns(sql: Sql, { workflow, runs }: LockedRuns): Promise<void> {
  if (runs.length === 0) return;
  const steps = runs.flatMap(({ id, actions, log }) =>
    [...log].map(([position, entry]) => ({
      execution_id: id,
      position,
      action_type: actions[position]?.type,
      ...entry,
    })),
  );
  const rows = runs.map((run) => ({
    ...run,
    actions: undefined,
    underWay: undefined,
    log: undefined,
  }));
  await sql.query('select private.save_workflow_runs($1::jsonb, $2::jsonb, $3)', [
    // A missing key is read as null, at no cost.
    JSON.stringify(rows, (_key, value: unknown) => value ?? undefined),
    steps,
    workflow.name,
  ]);

  for (const run of runs) {
    run.log.clear();
    run.news = {};
  }
}

/** For after a run's `wake_at` was set outside the company's job, which must learn of it. */
export async function wakeWorkflows(sql: Sql, companyId: string): Promise<void> {
  await sql.query('select private.wake_workflows($1)', [companyId]);
}
