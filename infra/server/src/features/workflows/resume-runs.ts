import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { sqlStep } from '../../platform/queue/sql-step';

/** Wakes the runs that a pause had stopped. */
export const resumeQueue = defineQueue({
  name: 'workflow-resume',
  schema: z.object({ workflowId: z.guid() }),
  // So that a company's small workflow need not wait for its large one.
  concurrency: 3,

  async handle({ database }, { workflowId }, job): Promise<void> {
    await job.inSteps(sqlStep(database, 'private.wake_held_runs', workflowId));
  },
});
