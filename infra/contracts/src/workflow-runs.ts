import type { ActionType, TriggerType } from './workflows';

/** `exited` is a run that its lead left early: neither a success nor a failure. */
export type ExecutionStatus = 'running' | 'completed' | 'failed' | 'exited';

export type ExitReason = 'won' | 'lost' | 'suppressed' | 'erased';

/** `unknown` is a mail that may or may not have left. It is never sent again by itself. */
export type StepStatus = 'waiting' | 'running' | 'completed' | 'skipped' | 'failed' | 'unknown';

export interface WorkflowExecution {
  id: string;
  workflow_id: string;
  lead_id: string | null;
  trigger_type: TriggerType;
  status: ExecutionStatus;
  exit_reason: ExitReason | null;
  is_sample: boolean;
  current_step: number;
  step_count: number;
  next_run_at: string | null;
  error_message: string | null;
  started_at: string;
  completed_at: string | null;
  created_at: string;
}

export interface WorkflowStep {
  execution_id: string;
  position: number;
  action_type: ActionType;
  status: StepStatus;
  detail: string;
  attempts: number;
  finished_at: string | null;
}

/** The answer of "Probar con un lead", which changes and sends nothing. */
export interface WorkflowTrial {
  enters: boolean;
  /** Why the lead would stay out although it meets the conditions. */
  refusal: string | null;
  conditions: { id: string; met: boolean; actual: string | null }[];
  steps: TrialStep[];
}

export interface TrialStep {
  id: string;
  runs_at: string;
  outcome: 'runs' | 'skipped' | 'fails';
  detail: string;
  mail?: { to: string | null; subject: string; text: string };
}
