import type { Sql } from '@leadflow/contracts/database/sql';
import type { ActionOf, WorkflowAction, WorkflowDefinition } from '@leadflow/contracts/workflows';
import {
  EXIT_REASON_LABELS,
  type TrialStep,
  type WorkflowTrial,
} from '@leadflow/contracts/workflows/runs';

import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { type Lead, readLeads } from '../leads/store/read-leads';
import { previewMail } from '../mailboxes/plan-mail';
import { findDestination } from './actions/find-destination';
import { isOutsideAction, performAction } from './actions/perform-action';
import { type Batch, openBatch } from './batch/batch';
import { writeEffects } from './batch/write-effects';
import { meetsCondition, testedValue } from './conditions';
import { findExitReason, findExpectedStage } from './exit-rules';

type StepForecast = Omit<TrialStep, 'id' | 'runs_at'> & { postponedUntil?: Date };

async function forecastMail(
  batch: Batch,
  lead: Lead,
  action: ActionOf<'send_email'>,
): Promise<StepForecast> {
  const { decision, subject, text } = await previewMail(batch.sql, lead, action, batch.now);
  const mail = { to: lead.email, subject, text };

  const destination = await findDestination(batch, lead, action);
  if ('refusal' in destination) return { outcome: 'skipped', detail: destination.refusal, mail };
  if (decision.kind === 'send') return { outcome: 'runs', detail: '', mail };
  return decision.kind === 'postpone'
    ? { outcome: 'runs', detail: decision.reason, mail, postponedUntil: decision.until }
    : { outcome: 'skipped', detail: decision.reason, mail };
}

async function forecastStep(
  batch: Batch,
  lead: Lead,
  action: WorkflowAction,
): Promise<StepForecast> {
  if (action.type === 'send_email') return forecastMail(batch, lead, action);
  if (!isOutsideAction(action)) {
    const { status, detail } = await performAction(batch, lead, action, []);
    await writeEffects(batch);
    return { outcome: status === 'completed' ? 'runs' : 'skipped', detail };
  }
  const destination = await findDestination(batch, lead, action);
  return 'refusal' in destination
    ? { outcome: 'skipped', detail: destination.refusal }
    : { outcome: 'runs', detail: `Destino: ${destination.integration.name}` };
}

export async function requireLead(sql: Sql, companyId: string, leadId: string): Promise<Lead> {
  const [lead] = await readLeads(sql, companyId, [leadId]);
  if (!lead) throw new HttpError(404, 'not_found', 'Ese lead no existe.');
  return lead;
}

/** Runs the real database steps and rolls them back, so the forecast cannot drift from the engine. */
export async function tryWorkflow(
  context: ServerContext,
  caller: Caller,
  definition: WorkflowDefinition,
  leadId: string,
): Promise<WorkflowTrial> {
  return context.database.transaction(async (sql) => {
    let now = context.clock.now();
    const entrant = await requireLead(sql, caller.companyId, leadId);
    const exitReason = findExitReason(entrant, findExpectedStage(definition, entrant));
    const conditions = definition.conditions.map((condition) => ({
      id: condition.id,
      met: meetsCondition(entrant, condition, now),
      actual: testedValue(entrant, condition, now)?.toString() || null,
    }));

    await sql.query('savepoint trial');
    const steps: TrialStep[] = [];
    for (const action of definition.actions) {
      now = new Date(now.getTime() + action.delay_minutes * 60_000);
      const lead = await requireLead(sql, caller.companyId, leadId);
      const workflow = {
        id: null,
        companyId: lead.company_id,
        name: 'Prueba',
        authorId: caller.userId,
      };
      const batch = openBatch({ sql, workflow, leads: [lead], now });
      const { postponedUntil, ...forecast } = await forecastStep(batch, lead, action);
      now = postponedUntil ?? now;
      steps.push({ id: action.id, runs_at: now.toISOString(), ...forecast });
    }
    await sql.query('rollback to savepoint trial');

    return {
      enters: exitReason === null && conditions.every(({ met }) => met),
      refusal: exitReason && EXIT_REASON_LABELS[exitReason],
      conditions,
      steps,
    };
  });
}
