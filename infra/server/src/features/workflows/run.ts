import type { LeadStage } from '@leadflow/contracts/leads/stages';
import type { WorkflowAction, WorkflowStatus } from '@leadflow/contracts/workflows';
import type { ExecutionStatus, ExitReason, StepStatus } from '@leadflow/contracts/workflows/runs';

import type { Clearance } from '../deliveries/asking-run';
import type { Lead } from '../leads/store/read-leads';
import { findExitReason } from './exit-rules';

export interface RunningWorkflow {
  id: string;
  companyId: string;
  name: string;
  status: WorkflowStatus;
  authorId: string | null;
}

/** What the engine reads and writes of `workflow_executions`. */
export interface RunRow {
  id: string;
  company_id: string;
  workflow_id: string;
  workflow_version: number;
  lead_id: string | null;
  trigger_type: string;
  event_key: string;
  /** The workflows that led to this run, and its own. */
  chain: string[];
  is_sample: boolean;
  is_sequence: boolean;
  step_count: number;
  started_at: string;
  is_first_in_workflow: boolean;
  is_first_in_company: boolean;
  is_won: boolean;
  status: ExecutionStatus;
  /** Set on a failed run too, when its lead replies. */
  exit_reason: ExitReason | null;
  error_message: string | null;
  completed_at: string | null;
  current_step: number;
  expected_stage: LeadStage | null;
  has_acted: boolean;
  next_run_at: string | null;
  wake_at: string | null;
  postponed_until: string | null;
  review: 'pending' | 'resumed' | null;
  is_held: boolean;
  is_dead_lettered: boolean;
}

/** What earlier transactions left of the step at which a run stands. */
export interface StepUnderWay {
  due_at: string | null;
  task: 'open' | 'done' | 'deleted' | null;
  /** It has a delivery that needs no new job. */
  is_delivering: boolean;
}

export interface StepEntry {
  status: StepStatus;
  detail: string;
  attempts: number;
  due_at?: string;
  finished_at?: string;
  task_id?: string;
}

/** A run in memory. Its lead is locked, and nothing is stored until `saveRuns`. */
export interface Run extends RunRow {
  /** The steps as they were when the run began. */
  actions: WorkflowAction[];
  underWay: StepUnderWay | null;
  /** The entries of its log that are not stored yet, by position. */
  log: Map<number, StepEntry>;
  /** The metrics events that are not stored yet. */
  news: Partial<Record<'workflow_started' | 'workflow_completed' | 'error_occurred', object>>;
}

export const HOLD_REASONS = {
  paused: 'El workflow está en pausa.',
  review: 'Espera una revisión: respondió otra persona de su empresa.',
  postponed: 'Se aplazó porque el lead está ausente.',
};

export function reviveRun(run: Run): void {
  run.status = 'running';
  run.is_dead_lettered = false;
  run.error_message = null;
  run.completed_at = null;
}

export function endRun(run: Run, status: Exclude<ExecutionStatus, 'running'>, now: Date): void {
  run.status = status;
  run.completed_at = now.toISOString();
  run.next_run_at = null;
  run.wake_at = null;
}

/** Asked before every step and every send. It ends or holds the run where that is due. */
export function clearToProceed(
  workflow: RunningWorkflow,
  run: Run,
  lead: Lead | undefined,
  now: Date,
): Clearance {
  if (run.status !== 'running') return { state: 'over' };

  const exitReason = run.exit_reason ?? (lead && findExitReason(lead, run.expected_stage));
  if (!lead || exitReason) {
    run.exit_reason = exitReason ?? 'erased';
    endRun(run, 'exited', now);
    return { state: 'over' };
  }
  if (workflow.status !== 'active') {
    run.is_held = true;
    return { state: 'held', reason: HOLD_REASONS.paused };
  }
  if (run.review === 'pending') return { state: 'held', reason: HOLD_REASONS.review };
  return { state: 'clear', lead };
}

export function isPostponed({ postponed_until }: Run, now: Date): boolean {
  return postponed_until !== null && new Date(postponed_until) > now;
}
