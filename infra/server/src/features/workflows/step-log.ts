import { isTouch } from '@leadflow/contracts/workflows/sequences';

import type { StepProgress, StepResult } from '../deliveries/asking-run';
import { endRun, type Run } from './run';

function completeRun(run: Run, now: Date): void {
  endRun(run, 'completed', now);
  run.current_step = run.step_count;
  const seconds = Math.max(0, Math.round((now.getTime() - Date.parse(run.started_at)) / 1000));
  run.news.workflow_completed = { duration_seconds: seconds };
}

function failRun(run: Run, message: string, now: Date): void {
  endRun(run, 'failed', now);
  run.error_message = message;
  run.news.error_occurred = {
    error_type: 'WORKFLOW_STEP_FAILED',
    step: run.current_step,
    action_type: run.actions[run.current_step]?.type,
  };
}

/** A sequence is there to reach its lead: tagging one that it never wrote to is no success. */
function isAchievement(run: Run, position: number): boolean {
  const action = run.actions[position];
  return action !== undefined && (run.is_sequence ? isTouch(action) : action.type !== 'wait');
}

/** Says what the current step is waiting for. */
export function noteProgress(
  run: Run,
  { status, detail, attempts = 0, until }: StepProgress,
  links: { due_at?: string; task_id?: string } = {},
): void {
  run.log.set(run.current_step, { status, detail, attempts, ...links });
  run.next_run_at = until?.toISOString() ?? null;
}

/** Logs a step's result and moves the run past it. Returns whether another step follows. */
export function finishStep(run: Run, position: number, result: StepResult, now: Date): boolean {
  const { status, detail, attempts = 1 } = result;
  const finished_at = now.toISOString();
  run.log.set(position, { ...run.log.get(position), status, detail, attempts, finished_at });
  if (status === 'completed' && isAchievement(run, position)) run.has_acted = true;
  // An answer can arrive after the lead has left, or after the run has moved on without it.
  if (run.status !== 'running' || run.current_step !== position) return false;

  if (status === 'failed') {
    failRun(run, detail, now);
    return false;
  }
  if (position + 1 >= run.actions.length) {
    completeRun(run, now);
    return false;
  }
  run.current_step = position + 1;
  run.next_run_at = null;
  run.underWay = null;
  return true;
}
