import { setTimeout as delay } from 'node:timers/promises';

import { sharedStack, TEST_PASSWORD, uniqueEmail } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const { database } = stack.context;

test('both engines take and give the same values', async () => {
  const [row] = await database.query(
    `select $1::jsonb as list, $2::jsonb as text, $3::int[] as numbers, $4::bytea as bytes,
            $5::timestamptz as moment, array[$6::timestamptz] as moments, 1.50 as amount,
            2::bigint as count, array[3::bigint, null] as counts, date '2026-01-31' as day`,
    [
      [true, { ciudad: 'Bogotá' }],
      '{"a": 1}',
      [1, 2],
      new Uint8Array([7]),
      '2026-01-02T03:04:05.678901-05:00',
      new Date('2026-01-02T03:04:05Z'),
    ],
  );

  expect({ ...row, bytes: Array.from(row?.bytes as Uint8Array) }).toEqual({
    list: [true, { ciudad: 'Bogotá' }],
    text: { a: 1 },
    numbers: [1, 2],
    bytes: [7],
    moment: '2026-01-02T08:04:05.678901+00:00',
    moments: ['2026-01-02T03:04:05+00:00'],
    amount: 1.5,
    count: 2,
    counts: [3, null],
    day: '2026-01-31',
  });
});

test('requests beside a transaction that rolls back keep their own identity and writes', async () => {
  const [ana, stranger] = await Promise.all([stack.signUp(), stack.signUp()]);
  const email = uniqueEmail();
  let isBusy = true;
  const worker = (async () => {
    while (isBusy) {
      await database
        .asUser({ sub: stranger.userId, role: 'service_role' }, async () => {
          await delay(3);
          throw new Error('roll back');
        })
        .catch(() => undefined);
    }
  })();

  const [signUp, ...reads] = await Promise.all([
    stack.anonymous().auth.signUp({ email, password: TEST_PASSWORD }),
    ...Array.from({ length: 10 }, () => ana.client.from('users').select('id')),
  ]);
  isBusy = false;
  await worker;

  expect(signUp.error).toBeNull();
  expect(await stack.sql('select 1 from auth.users where email = $1', [email])).toHaveLength(1);
  for (const { data } of reads) expect(data).toEqual([{ id: ana.userId }]);
});

test('a failed script does not leave the connection aborted', async () => {
  await expect(database.query('begin; select 1 / 0; commit')).rejects.toMatchObject({
    code: '22012',
  });
  expect(await database.query('select 1 as one')).toEqual([{ one: 1 }]);
});

test('a transaction that swallows an error does not pass for committed', async () => {
  const attempt = database.transaction((sql) => sql.query('select 1 / 0').catch(() => []));
  await expect(attempt).rejects.toMatchObject({ code: '25P02' });
});

test('using the database inside its own transaction fails, and does not hang', async () => {
  const attempt = database.transaction(() => database.query('select 1'));
  await expect(attempt).rejects.toThrow('use its own `sql`');
});
