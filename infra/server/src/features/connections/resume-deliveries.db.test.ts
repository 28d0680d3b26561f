import { sharedStack } from '@testing/stack';
import { openCompany } from '@testing/workflow-tools';
import { expect, test } from 'vitest';

import { releaseDeliveries } from './resume-deliveries';

const stack = await sharedStack();

test('a backlog larger than one request releases is all released by jobs', async () => {
  const acme = await openCompany(stack);
  // With no secret it counts as disconnected, so each job skips its delivery and calls nobody.
  const [webhook] = await stack.sql<{ id: string }>(
    `insert into public.integrations (company_id, provider, name) values ($1, 'webhook', 'ERP')
     returning id`,
    [acme.companyId],
  );
  await stack.sql(
    `insert into public.integration_deliveries (company_id, integration_id, provider, event, status)
     select $1, $2, 'webhook', '{"type": "search.completed"}', 'held' from generate_series(1, 105)`,
    [acme.companyId, webhook?.id],
  );

  const heldAfterRequest = await stack.context.database.transaction(async (sql) => {
    await releaseDeliveries(sql, webhook?.id ?? '');
    return sql.query(
      `select from public.integration_deliveries where company_id = $1 and status = 'held'`,
      [acme.companyId],
    );
  });
  expect(heldAfterRequest).toHaveLength(5);

  await stack.drain();
  const deliveries = await acme.rows<{ status: string }>('integration_deliveries');
  expect(deliveries.filter(({ status }) => status === 'skipped')).toHaveLength(105);
});

test('so are more retries than one request hurries, but not those that failed afterwards', async () => {
  const { companyId } = await stack.signUp();
  // Rolled back, so that no worker spends time on the jobs.
  const left = await stack.context.database.transaction(async (sql) => {
    await sql.query('savepoint untouched');
    const integrationId = crypto.randomUUID();
    await sql.query(
      `with webhook as (
         insert into public.integrations (id, company_id, provider, name) values ($2, $1, 'webhook', 'ERP')
       ), failed as (
         insert into public.integration_deliveries (company_id, integration_id, provider, event, attempts)
         select $1, $2, 'webhook', '{"type": "search.completed"}', 1 from generate_series(1, 205)
         returning id
       )
       select private.enqueue(
         'webhook-delivery', jsonb_build_object('companyId', $1::uuid, 'deliveryId', id), now() + '1 hour'
       ) from failed`,
      [companyId, integrationId],
    );
    const waiting = `data ->> 'companyId' = $1 and start_after > now()`;
    await sql.query(`update pgboss.job set state = 'retry' where ${waiting}`, [companyId]);
    const countWaiting = async () =>
      (await sql.query(`select from pgboss.job where ${waiting}`, [companyId])).length;

    await releaseDeliveries(sql, integrationId);
    const afterRequest = await countWaiting();
    await sql.query(
      `update pgboss.job set started_on = now() + '1 minute'
       where id = (select id from pgboss.job where ${waiting} limit 1)`,
      [companyId],
    );
    await sql.query(
      `select private.hurry_retries($1, $2, (data ->> 'failedBefore')::timestamptz, 25)
       from pgboss.job where name = 'hurry-deliveries' and data ->> 'integrationId' = $2::uuid::text`,
      [companyId, integrationId],
    );
    const counts = [afterRequest, await countWaiting()];
    await sql.query('rollback to untouched');
    return counts;
  });
  expect(left).toEqual([5, 1]);
});
