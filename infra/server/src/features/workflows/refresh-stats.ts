import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';

export const statsQueue = defineQueue({
  name: 'workflow-stats',
  schema: z.object({ workflowId: z.guid() }),

  async handle(context, { workflowId }): Promise<void> {
    await context.database.query('select private.refresh_workflow_stats($1)', [workflowId]);
  },
});
