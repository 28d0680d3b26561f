import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { hurryRetries } from './failing';

/** Each page of held deliveries queues the next, since one may be held again at once. */
async function releasePage(sql: Sql, integrationId: string, after: string | null): Promise<void> {
  await sql.query('select private.release_held_deliveries($1, $2)', [integrationId, after]);
}

/** Gives jobs back to the deliveries that were waiting for this integration to be mended. */
export async function releaseDeliveries(sql: Sql, integrationId: string): Promise<void> {
  await releasePage(sql, integrationId, null);
  await hurryRetries(sql, integrationId);
}

export const releaseDeliveriesQueue = defineQueue({
  name: 'release-deliveries',
  schema: z.object({ integrationId: z.guid(), after: z.guid() }),
  handle: ({ database }, { integrationId, after }) => releasePage(database, integrationId, after),
});

/** The retries that the request which mended the integration left. */
export const hurryDeliveriesQueue = defineQueue({
  name: 'hurry-deliveries',
  schema: z.object({ companyId: z.guid(), integrationId: z.guid(), failedBefore: z.string() }),
  handle: ({ database }, { companyId, integrationId, failedBefore }, job) =>
    job.inSteps(async (size) => {
      const [hurried] = await database.query<{ count: number }>(
        'select private.hurry_retries($1, $2, $3, $4) as count',
        [companyId, integrationId, failedBefore, size],
      );
      return hurried?.count === size;
    }),
});
