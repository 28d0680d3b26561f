import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';

/** Wakes the runs that a pause had stopped. */
export const resumeQueue = defineQueue({
  name: 'workflow-resume',
  schema: z.object({ workflowId: z.guid() }),
  // So that a company's small workflow need not wait for its large one.
  concurrency: 3,

  async handle({ database }, { workflowId }, job): Promise<void> {
    await job.inSteps(async (size) => {
      const [step] = await database.query<{ has_more: boolean }>(
        'select private.wake_held_runs($1, $2) as has_more',
        [workflowId, size],
      );
      return step?.has_more === true;
    });
  },
});
