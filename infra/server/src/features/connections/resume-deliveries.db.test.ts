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
