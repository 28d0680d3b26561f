import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import { defineQueue } from '../../../platform/queue/queue';
import { sqlStep } from '../../../platform/queue/sql-step';

/** Reading a lead costs a small part of what changing it does. */
const SELECTION_SIZES = { minSize: 200, maxSize: 20_000 };

async function hasRunningAction(sql: Sql, companyId: string): Promise<boolean> {
  const action = await typed(sql)
    .selectFrom('bulk_actions')
    .select('id')
    .where('company_id', '=', companyId)
    .where('status', '=', 'running')
    .executeTakeFirst();
  return action !== undefined;
}

/** Carries out what `start_bulk_action` left. Each action finds its own size of step. */
export const bulkActionsQueue = defineQueue({
  name: 'bulk-actions',
  schema: z.object({ companyId: z.guid() }),
  async handle({ database }, { companyId }, job) {
    while (await hasRunningAction(database, companyId)) {
      await job.inSteps(sqlStep(database, 'private.select_bulk_leads', companyId), SELECTION_SIZES);
      await job.inSteps(sqlStep(database, 'private.advance_bulk_actions', companyId));
    }
  },
  async onDeadLetter({ database }, { companyId }) {
    await database.query(
      `select private.end_bulk_action(id, 'failed', $2) from public.bulk_actions
       where company_id = $1 and status = 'running'`,
      [companyId, 'Ocurrió un error inesperado. Repite la acción para terminarla.'],
    );
  },
});
