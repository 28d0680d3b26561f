import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { sweeping } from '../../platform/queue/sweep';

const WORKING_TABLES = [
  'private.search_candidates',
  'private.search_merges',
  'private.search_keys',
];

/** Deletes the working rows of a large search that has ended. A small one's go as it ends. */
export const forgetSearchQueue = defineQueue({
  name: 'forget-search',
  schema: z.object({ jobId: z.guid() }),
  async handle({ database }, { jobId }, job): Promise<void> {
    for (const table of WORKING_TABLES) {
      await job.inSteps(sweeping(database, { table, where: 'job_id = $1', parameters: [jobId] }));
    }
  },
});
