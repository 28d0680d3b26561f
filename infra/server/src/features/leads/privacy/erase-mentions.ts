import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import { defineQueue } from '../../../platform/queue/queue';
import { sqlStep } from '../../../platform/queue/sql-step';

async function isSweeping(sql: Sql, companyId: string): Promise<boolean> {
  const sweep = await typed(sql)
    .selectFrom('private.mention_sweeps')
    .select('stage')
    .where('company_id', '=', companyId)
    .executeTakeFirst();
  return sweep !== undefined;
}

/** Takes the addresses and phones of erased people out of all else that the company holds. */
export const eraseMentionsQueue = defineQueue({
  name: 'erase-mentions',
  schema: z.object({ companyId: z.guid() }),

  async handle({ database }, { companyId }, job): Promise<void> {
    // Each table finds its own size of step: a mail costs far more than a line of history.
    while (await isSweeping(database, companyId)) {
      await job.inSteps(sqlStep(database, 'private.sweep_mentions', companyId));
    }
  },
});
