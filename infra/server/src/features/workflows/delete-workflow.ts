import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';

/** Finishes deleting a workflow that had too many runs for one statement. It is hidden already. */
export const deletionQueue = defineQueue({
  name: 'workflow-deletion',
  schema: z.object({ workflowId: z.guid() }),

  async handle({ database }, { workflowId }, job): Promise<void> {
    await job.inSteps(async (size) => {
      const [step] = await database.query<{ has_more: boolean }>(
        'select private.delete_workflow_runs($1, $2) as has_more',
        [workflowId, size],
      );
      return step?.has_more === true;
    });
  },
});
