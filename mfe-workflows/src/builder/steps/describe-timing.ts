import type { WorkflowAction } from '@leadflow/contracts/workflows';
import { isTouchTask } from '@leadflow/contracts/workflows/sequences';

import { formatDelay } from '../../vocabulary/labels';

/** When a step happens. Delays count from the entry, or from the last task that the run waits for. */
export function describeTiming(steps: WorkflowAction[], index: number): string | null {
  if (steps[index]?.type === 'wait') return null;
  const awaited = steps
    .slice(0, index)
    .findLastIndex((step) => isTouchTask(step) && step.parameters.wait_until_done);
  const minutes = steps
    .slice(awaited + 1, index + 1)
    .reduce((total, { delay_minutes }) => total + delay_minutes, 0);

  const start = awaited === -1 ? 'entrar' : `completar el paso ${awaited + 1}`;
  return minutes > 0 ? `${formatDelay(minutes)} después de ${start}` : `al ${start}`;
}
