import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { holdTransaction } from '@testing/hold-transaction';
import { startStack, waitFor } from '@testing/stack';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';

import { features } from '../../features/all-features';
import { defineQueue } from './queue';

const [ACME, BETA, CORA] = [randomUUID(), randomUUID(), randomUUID()].toSorted() as string[];
const schema = z.object({ name: z.string() });
let events: string[] = [];
let isReleased = false;

const quick = defineQueue({
  name: 'quick',
  schema,
  handle: async (_context, { name }) => void events.push(name),
});

const calls = defineQueue({
  name: 'calls',
  schema,
  concurrency: 3,
  async handle(_context, { name }) {
    events.push(name);
    if (name.startsWith('slow')) await waitFor('the answer', () => isReleased);
  },
});

const stepped = defineQueue({
  name: 'stepped',
  schema,
  retry: { limit: 0 },
  async handle(_context, { name }, job) {
    events.push(`${name} starts attempt ${job.attempt}`);
    await job.inSteps(() => sleep(5, name === 'large' && !isReleased));
    events.push(`${name} ends`);
  },
});

const serial = defineQueue({ ...calls, name: 'serial', isOnePerCompany: true });
const single = defineQueue({ ...calls, name: 'single', concurrency: 1 });

const queues = [quick, calls, serial, single, stepped];
const stack = await startStack({ features: [...features, { name: 'test', queues }] });
afterAll(() => stack.stop());

beforeEach(() => {
  events = [];
  isReleased = false;
});

const enqueue = (queue: string, companyId: string | undefined, ...names: string[]) =>
  stack.context.database.transaction(async (sql) => {
    for (const name of names) {
      await stack.context.queue.enqueue(queue, { companyId, name }, { sql });
    }
  });

test('companies take turns, and each keeps its own order', async () => {
  await stack.sql(
    `select private.enqueue('quick', jsonb_build_object('companyId', company, 'name', name))
     from unnest($1::text[], $2::text[]) as job (company, name)`,
    [
      [ACME, ACME, ACME, ACME, BETA, BETA, CORA, null],
      ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1', 'system'],
    ],
  );
  await stack.drain();

  expect(events).toEqual(['a1', 'b1', 'c1', 'system', 'a2', 'b2', 'a3', 'a4']);
});

test('a company whose jobs are for later does not hold up the line', async () => {
  const startAfter = new Date(stack.context.clock.now().getTime() + 3_600_000);
  await stack.context.queue.enqueue('quick', { companyId: BETA, name: 'later' }, { startAfter });
  await enqueue('quick', ACME, 'a1', 'a2');
  await stack.drain();

  expect(events).toEqual(['a1', 'a2']);
});

test.skipIf(stack.context.database.isEmbedded)(
  'a job that a transaction holds back does not hold up the line',
  async () => {
    await enqueue('single', CORA, 'slow');
    await waitFor('the slot to be taken', () => events.length > 0);
    await enqueue('single', ACME, 'held');
    await enqueue('single', BETA, 'free');
    const held = await holdTransaction(stack.context.database, (sql) =>
      sql.query(`select from pgboss.job where data ->> 'name' = 'held' for share`),
    );
    isReleased = true;
    try {
      await waitFor("the other company's job", () => events.includes('free'), 15_000);
    } finally {
      await held.commit();
    }
    await stack.drain();

    expect(events).toEqual(['slow', 'free', 'held']);
  },
);

test('a queue can give each company one slot, however many are free', async () => {
  await enqueue('serial', ACME, 'slow a1', 'slow a2');
  await enqueue('serial', BETA, 'slow b1', 'slow b2');
  await enqueue('serial', CORA, 'fast');
  await waitFor('the fast call', () => events.includes('fast'));

  expect(events.toSorted()).toEqual(['fast', 'slow a1', 'slow b1']);
  isReleased = true;
  await stack.drain();
});

test("one company's slow calls leave a slot for the others", async () => {
  await enqueue('calls', ACME, 'slow 1', 'slow 2', 'slow 3', 'slow 4');
  await waitFor('the slow calls', () => events.length >= 2);
  await enqueue('calls', BETA, 'fast');
  await waitFor('the fast call', () => events.includes('fast'));

  expect(events).toEqual(['slow 1', 'slow 2', 'fast']);
  isReleased = true;
  await stack.drain();
  expect(events).toHaveLength(5);
});

test('a long job lends its slot to another company, and loses no attempt or place', async () => {
  await enqueue('stepped', ACME, 'large', 'next');
  await waitFor('the large job', () => events.length > 0);
  await enqueue('stepped', BETA, 'small');
  await waitFor('the second turn', () => events.length >= 4);
  isReleased = true;
  await stack.drain();

  expect(events).toEqual([
    'large starts attempt 1',
    'small starts attempt 1',
    'small ends',
    'large starts attempt 1',
    'large ends',
    'next starts attempt 1',
    'next ends',
  ]);
});

test("one company's mass of system mail does not hold up another's", async () => {
  const { database, mailer } = stack.context;
  const mail = { to: 'alguien@example.com', subject: 'Aviso', text: 'Hola' };
  await database.transaction(async (sql) => {
    for (const companyId of [ACME, ACME, ACME, ACME, ACME, ACME, BETA]) {
      await mailer.enqueue(companyId!, mail, sql);
    }
  });
  await stack.drain();

  const first = await stack.sql<{ company: string }>(
    `select data ->> 'companyId' as company from pgboss.job
     where name = 'send-mail' order by started_on limit 2`,
  );
  expect(first.map(({ company }) => company).toSorted()).toEqual([ACME, BETA]);
});
