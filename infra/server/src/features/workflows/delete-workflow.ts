import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { sqlStep } from '../../platform/queue/sql-step';

/** Finishes deleting a workflow that had too many runs for one statement. It is hidden already. */
export const deletionQueue = defineQueue({
  name: 'workflow-deletion',
  schema: z.object({ workflowId: z.guid() }),

  async handle({ database }, { workflowId }, job): Promise<void> {
    await job.inSteps(sqlStep(database, 'private.delete_workflow_runs', workflowId));
  },
});
