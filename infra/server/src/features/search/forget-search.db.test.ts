import { sharedStack } from '@testing/stack';
import { expect, test } from 'vitest';

import { startHeldSearch } from './step-by-step';

const stack = await sharedStack();

test('a search that weighed many matches ends at once, and a job deletes its working rows', async () => {
  const { companyId, userId } = await stack.signUp();
  const order = { description: 'Hoteles', targetCount: 5, sources: null, isSample: false };
  const jobId = await startHeldSearch(stack.context, { ...order, companyId, userId });
  const keys = 'select from private.search_keys where job_id = $1';
  await stack.sql(
    `insert into private.search_keys (job_id, key)
     select $1, 'e:' || number from generate_series(1, 2001) as number`,
    [jobId],
  );

  const atTheEnd = await stack.context.database.transaction(async (sql) => {
    await sql.query(
      `update public.jobs set status = 'failed', error_type = 'USER_CANCELLED' where id = $1`,
      [jobId],
    );
    return sql.query(keys, [jobId]);
  });
  expect(atTheEnd).toHaveLength(2001);
  await stack.drain();
  expect(await stack.sql(keys, [jobId])).toEqual([]);
});
