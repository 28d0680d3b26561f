import type { TouchTaskAction } from '@leadflow/contracts/workflows';

import type { StepResult } from '../../deliveries/asking-run';
import type { Lead } from '../../leads/store/read-leads';
import { createTouchTask } from '../actions/create-task';
import type { Batch } from '../batch/batch';
import type { Run } from '../run';
import { noteProgress } from '../step-log';

const WAITING = { status: 'waiting', detail: 'Espera a que se complete su tarea.' } as const;

/** Makes the step's task, once. Null while the run waits for it: a trigger on `tasks` wakes it. */
export async function takeTouchStep(
  batch: Batch,
  run: Run,
  lead: Lead,
  action: TouchTaskAction,
): Promise<StepResult | null> {
  const earlier = run.underWay?.task;
  if (earlier === 'done') return { status: 'completed', detail: 'La tarea se completó.' };
  if (earlier === 'deleted') return { status: 'skipped', detail: 'La tarea se eliminó.' };
  if (earlier === 'open') {
    noteProgress(run, WAITING);
    return null;
  }

  const { taskId, ...result } = await createTouchTask(batch, lead, action);
  if (!taskId) return result;
  noteProgress(run, WAITING, { task_id: taskId });
  return action.parameters.wait_until_done ? null : result;
}
