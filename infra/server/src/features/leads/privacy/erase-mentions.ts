import { z } from 'zod';

import { defineQueue } from '../../../platform/queue/queue';

/** Takes the addresses of erased people out of what the company holds about others. */
export const eraseMentionsQueue = defineQueue({
  name: 'erase-mentions',
  schema: z.object({ companyId: z.guid() }),

  async handle({ database }, { companyId }, job): Promise<void> {
    await job.inSteps(async (size) => {
      const [step] = await database.query<{ has_more: boolean }>(
        'select private.sweep_mentions($1, $2) as has_more',
        [companyId, size],
      );
      return step?.has_more === true;
    });
  },
});
