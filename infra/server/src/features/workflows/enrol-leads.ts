import { randomUUID } from 'node:crypto';

import type { Sql } from '@leadflow/contracts/database/sql';
import { type WorkflowDefinition, workflowDefinitionSchema } from '@leadflow/contracts/workflows';
import { isTouch } from '@leadflow/contracts/workflows/sequences';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import { notifyManagers } from '../accounts/notify-managers';
import { type Lead, readLeads } from '../leads/store/read-leads';
import type { RunsWithLeads } from './advance-runs';
import { meetsCondition } from './conditions';
import { findExitReason, findExpectedStage } from './exit-rules';
import type { Run, RunningWorkflow } from './run';
import { confirmStatus } from './run-store';

/** Leads that one event offers to a workflow. */
export const offerSchema = z.object({
  workflowId: z.guid(),
  trigger: z.string(),
  eventKey: z.string(),
  chain: z.array(z.guid()),
  leadIds: z.array(z.guid()),
});

export type Offer = z.infer<typeof offerSchema>;

interface DefinedWorkflow extends RunningWorkflow {
  version: number;
  definition: WorkflowDefinition;
}

type Admission = Pick<Run, 'is_first_in_workflow' | 'is_first_in_company'> & { lead_id: string };

const SPANISH_ERRORS = { error: z.locales.es().localeError };

/** Only a definition written straight to the API can be invalid: the builder checks its own. */
async function pauseInvalidWorkflow(
  sql: Sql,
  workflow: RunningWorkflow,
  cause: string,
): Promise<void> {
  const paused = await typed(sql)
    .updateTable('workflows')
    .set({ status: 'paused' })
    .where('id', '=', workflow.id)
    .where('status', '=', 'active')
    .returning('id')
    .execute();
  if (paused.length === 0) return;
  await notifyManagers(sql, workflow.companyId, {
    title: `Se pausó «${workflow.name}»`,
    message: `Su definición no es válida: ${cause}`,
    link: `/dashboard/workflows/${workflow.id}`,
  });
}

/** Null if no lead can enter it. Its steps are kept as a version, for the runs that follow them. */
async function openWorkflow(sql: Sql, workflowId: string): Promise<DefinedWorkflow | null> {
  const [stored] = await sql.query<
    RunningWorkflow & { version: number; outline: unknown; is_kept: boolean }
  >(
    `select id, company_id as "companyId", name, status, user_id as "authorId", version,
       jsonb_build_object('triggers', triggers, 'conditions', conditions, 'actions', actions)
         as outline,
       exists (
         select from public.workflow_versions where workflow_id = $1 and version = workflows.version
       ) as is_kept
     from public.workflows where id = $1`,
    [workflowId],
  );
  if (!stored) return null;

  const { outline, is_kept, ...workflow } = stored;
  const { data: definition, error } = workflowDefinitionSchema.safeParse(outline, SPANISH_ERRORS);
  if (error) {
    await pauseInvalidWorkflow(sql, workflow, error.issues[0]?.message ?? '');
    return null;
  }
  if (definition.actions.length === 0) return null;

  if (!is_kept) {
    await typed(sql)
      .insertInto('workflow_versions')
      .values({
        workflow_id: workflow.id,
        version: workflow.version,
        company_id: workflow.companyId,
        actions: definition.actions,
      })
      .execute();
  }
  const status = await confirmStatus(sql, workflow.id, workflow.status);
  return { ...workflow, status, definition };
}

function qualifies(definition: WorkflowDefinition, lead: Lead, now: Date): boolean {
  return (
    definition.conditions.every((condition) => meetsCondition(lead, condition, now)) &&
    findExitReason(lead, findExpectedStage(definition, lead)) === null
  );
}

function startRun(
  { id, companyId, version, definition }: DefinedWorkflow,
  offer: Offer,
  lead: Lead,
  admission: Admission,
  now: Date,
): Run {
  return {
    ...admission,
    id: randomUUID(),
    company_id: companyId,
    workflow_id: id,
    workflow_version: version,
    trigger_type: offer.trigger,
    event_key: offer.eventKey,
    chain: [...offer.chain, id],
    is_sample: lead.is_sample,
    is_sequence: definition.actions.some(isTouch),
    is_won: lead.stage === 'ganado',
    step_count: definition.actions.length,
    started_at: now.toISOString(),
    status: 'running',
    exit_reason: null,
    error_message: null,
    completed_at: null,
    current_step: 0,
    expected_stage: findExpectedStage(definition, lead),
    has_acted: false,
    next_run_at: null,
    wake_at: now.toISOString(),
    postponed_until: null,
    review: null,
    is_held: false,
    is_dead_lettered: false,
    actions: definition.actions,
    underWay: null,
    log: new Map(),
    news: { workflow_started: {} },
  };
}

/**
 * Locks the offered leads, and gives a run, not yet saved, to each that may enter. The caller holds
 * the company's lead lock.
 */
export async function enrolLeads(sql: Sql, offer: Offer, now: Date): Promise<RunsWithLeads | null> {
  const workflow = offer.leadIds.length > 0 && (await openWorkflow(sql, offer.workflowId));
  if (!workflow) return null;

  const admitted = await sql.query<Admission>(
    'select * from private.admit_to_workflow($1, $2, $3, $4::uuid[])',
    [workflow.id, offer.trigger, offer.eventKey, offer.leadIds],
  );
  const admissions = new Map(admitted.map((admission) => [admission.lead_id, admission]));
  const offered = await readLeads(sql, workflow.companyId, [...admissions.keys()]);
  const leads = offered.filter((lead) => qualifies(workflow.definition, lead, now));
  const runs = leads.flatMap((lead) => {
    const admission = admissions.get(lead.id);
    return admission ? startRun(workflow, offer, lead, admission, now) : [];
  });
  return { workflow, runs, leads };
}
