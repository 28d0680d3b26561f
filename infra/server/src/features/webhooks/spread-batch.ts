import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { WEBHOOK_QUEUE } from './deliver-webhook';

/** A repeat, as after a double click, leaves out those that have a job or have been tried. */
async function queueEach(sql: Sql, deliveryIds: string[]): Promise<void> {
  await sql.query(
    `select private.enqueue(
       $1, jsonb_build_object('companyId', company_id, 'deliveryId', id), null, id::text
     )
     from public.integration_deliveries as delivery
     where id = any ($2::uuid[])
       and (is_dead_lettered or (status = 'pending' and attempts = 0))
       -- The key itself drops a job that still waits for its first attempt.
       and not exists (
         select from pgboss.job
         where name = $1 and state in ('retry', 'active') and singleton_key = delivery.id::text
       )`,
    [WEBHOOK_QUEUE, deliveryIds],
  );
}

/** Gives each delivery of a batch its own job, which would take too long inside a user's request. */
export const webhookBatchQueue = defineQueue({
  name: 'webhook-batch',
  schema: z.object({ deliveryIds: z.array(z.guid()) }),

  async handle({ database }, { deliveryIds }, job): Promise<void> {
    const waiting = [...deliveryIds];
    await job.inSteps(async (size) => {
      await queueEach(database, waiting.splice(0, size));
      return waiting.length > 0;
    });
  },
});
