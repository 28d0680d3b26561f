import type { Sql } from '@leadflow/contracts/database/sql';
import type { WorkflowAction } from '@leadflow/contracts/workflows';
import { isTouchTask } from '@leadflow/contracts/workflows/sequences';

import { ERASED_STEP_DETAIL, isErasedStep, type StepResult } from '../deliveries/asking-run';
import { type Lead, readLeads } from '../leads/store/read-leads';
import { findDestination } from './actions/find-destination';
import { isOutsideAction, type OutsideAction, performAction } from './actions/perform-action';
import { type Batch, openBatch } from './batch/batch';
import { writeEffects } from './batch/write-effects';
import { clearToProceed, isPostponed, type Run } from './run';
import { type LockedRuns, saveRuns } from './run-store';
import { claimAddress } from './sequences/one-copy';
import { takeTouchStep } from './sequences/take-touch-step';
import { finishStep, noteProgress } from './step-log';

export interface RunsWithLeads extends LockedRuns {
  leads: Lead[];
}

const MINUTE_MILLISECONDS = 60_000;

export async function withLeads(sql: Sql, locked: LockedRuns): Promise<RunsWithLeads> {
  const leadIds = locked.runs.flatMap(({ lead_id }) => lead_id ?? []);
  return { ...locked, leads: await readLeads(sql, locked.workflow.companyId, leadIds) };
}

/** The end of the step's delay, fixed the first time that the run reaches the step. */
function findDueTime(run: Run, action: WorkflowAction, now: Date): Date {
  return new Date(
    run.underWay?.due_at ?? now.getTime() + action.delay_minutes * MINUTE_MILLISECONDS,
  );
}

/** Null once the step is in a delivery's hands. */
async function startDelivery(
  batch: Batch,
  run: Run,
  lead: Lead,
  action: OutsideAction,
): Promise<StepResult | null> {
  const destination = await findDestination(batch, lead, action);
  if ('refusal' in destination) return { status: 'skipped', detail: destination.refusal };
  if (action.type === 'send_email' && !(await claimAddress(batch, run, lead))) {
    return { status: 'skipped', detail: 'Este workflow ya escribe o escribió a esa dirección.' };
  }
  if (run.underWay?.is_delivering) return null;

  batch.effects.deliveries.push({
    integration_id: destination.integration.id,
    provider: destination.integration.provider,
    lead_id: lead.id,
    execution_id: run.id,
    step_position: run.current_step,
  });
  noteProgress(run, { status: 'running', detail: '' });
  return null;
}

/** Null when the step goes on elsewhere: in a delivery, or in a seller's hands. */
function startAction(
  batch: Batch,
  run: Run,
  lead: Lead,
  action: WorkflowAction,
): Promise<StepResult | null> {
  if (isOutsideAction(action)) return startDelivery(batch, run, lead, action);
  // A delivery makes this check at its own gate, and a task that exists is the seller's to finish.
  if (isErasedStep(action) && !run.underWay?.task) {
    return Promise.resolve({ status: 'skipped', detail: ERASED_STEP_DETAIL });
  }
  if (isTouchTask(action)) return takeTouchStep(batch, run, lead, action);
  if (action.type === 'change_stage') run.expected_stage = action.parameters.stage;
  return performAction(batch, lead, action, run.chain);
}

/** Takes one step. Returns whether the next can follow at once. */
async function takeStep(batch: Batch, run: Run, lead: Lead): Promise<boolean> {
  const { now, effects } = batch;
  const action = run.actions[run.current_step];
  if (!action) return false;

  const dueTime = findDueTime(run, action, now);
  if (dueTime > now) {
    run.wake_at = dueTime.toISOString();
    noteProgress(run, { status: 'waiting', detail: '', until: dueTime }, { due_at: run.wake_at });
    return false;
  }
  // A batch writes a lead once, and its history and other workflows must see every stage.
  if (action.type === 'change_stage' && effects.leads.get(lead.id)?.stage) {
    run.wake_at = now.toISOString();
    return false;
  }

  const result = await startAction(batch, run, lead, action);
  return result !== null && finishStep(run, run.current_step, result, now);
}

/**
 * Takes each run as far as it can go now, or `maxSteps` steps, and stores it all with a few
 * statements. The caller holds the company's lead lock. Returns whether `maxSteps` stopped any.
 */
export async function advanceRuns(
  sql: Sql,
  { workflow, runs, leads }: RunsWithLeads,
  now: Date,
  maxSteps = Infinity,
): Promise<boolean> {
  const batch = openBatch({ sql, workflow, leads, now });
  const leadsById = new Map(leads.map((lead) => [lead.id, lead]));
  let wasCutShort = false;

  for (const run of runs) {
    run.wake_at = null;
    const clearance = clearToProceed(workflow, run, leadsById.get(run.lead_id ?? ''), now);
    if (clearance.state !== 'clear') continue;
    if (isPostponed(run, now)) {
      run.wake_at = run.postponed_until;
      continue;
    }

    run.postponed_until = null;
    let taken = 0;
    while (taken < maxSteps && (await takeStep(batch, run, clearance.lead))) taken += 1;
    wasCutShort ||= taken === maxSteps;
  }

  await saveRuns(sql, { workflow, runs });
  await writeEffects(batch);
  return wasCutShort;
}
