import { startStack, waitFor } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';

import { features } from '../../features/all-features';
import { defineQueue, PermanentJobError } from './queue';
import { startWorker } from './worker';

const attempts: string[] = [];
const buried: string[] = [];
const attemptsAt = (name: string) => attempts.filter((attempt) => attempt.startsWith(`${name} `));

const errands = defineQueue({
  name: 'errands',
  schema: z.object({ name: z.string(), ending: z.enum(['fail', 'refuse', 'hang']).optional() }),
  retry: { limit: 2, delaySeconds: 600 },
  timeoutSeconds: 0.2,
  async handle(_context, { name, ending }, job) {
    attempts.push(`${name} ${job.attempt}${job.isLastAttempt ? ' last' : ''}`);
    if (ending === 'fail') throw new Error('Sin respuesta.');
    if (ending === 'refuse') throw new PermanentJobError('Rechazado.');
    if (ending === 'hang') await new Promise(() => undefined);
  },
  onDeadLetter: async (_context, { name }, reason) => void buried.push(`${name}: ${reason}`),
});

const stack = await startStack({ features: [...features, { name: 'test', queues: [errands] }] });
afterAll(() => stack.stop());

const enqueue = (data: object, options = {}) =>
  stack.context.queue.enqueue('errands', data, options);
const inMinutes = (minutes: number) =>
  new Date(stack.context.clock.now().getTime() + minutes * 60_000);

test('a job exists only if the transaction that caused it commits', async () => {
  const { database } = stack.context;
  await database.transaction((sql) => enqueue({ name: 'kept' }, { sql }));
  const undone = database.transaction(async (sql) => {
    await enqueue({ name: 'undone' }, { sql });
    throw new Error('roll back');
  });
  await expect(undone).rejects.toThrow('roll back');
  await stack.drain();

  expect([attemptsAt('kept'), attemptsAt('undone')]).toEqual([['kept 1'], []]);
});

test("a job from SQL backs off by its queue's settings, and is then dead-lettered", async () => {
  const [job] = await stack.sql(
    `select private.enqueue('errands', '{"name": "flaky", "ending": "fail"}') as id`,
  );
  for (const minimumDelay of [590, 1190]) {
    await stack.drain();
    const [waiting] = await stack.sql<{ delay: number }>(
      'select extract(epoch from start_after - started_on) as delay from pgboss.job where id = $1',
      [job?.id],
    );
    expect(waiting?.delay).toBeGreaterThan(minimumDelay);
    await stack.skipRetryDelays();
  }
  await stack.drain();

  expect(attemptsAt('flaky')).toEqual(['flaky 1', 'flaky 2', 'flaky 3 last']);
  expect(buried).toContain('flaky: Sin respuesta.');
  const [letter] = await stack.sql('select * from private.dead_letters where job_id = $1', [
    job?.id,
  ]);
  expect(letter).toMatchObject({ queue: 'errands', attempts: 3, data: { name: 'flaky' } });

  await stack.sql('select private.retry_dead_letter($1)', [letter?.id]);
  await stack.drain();
  expect(attemptsAt('flaky').at(-1)).toBe('flaky 1');
});

test('a permanent failure and invalid data are dead-lettered at once', async () => {
  const ids = [await enqueue({ name: 'refused', ending: 'refuse' }), await enqueue({ name: 7 })];
  await stack.drain();

  const letters = await stack.sql(
    'select reason, attempts from private.dead_letters where job_id = any ($1::uuid[]) order by 1',
    [ids],
  );
  expect(letters).toEqual([
    { reason: 'Los datos del trabajo no son válidos.', attempts: 1 },
    { reason: 'Rechazado.', attempts: 1 },
  ]);
});

test('a job that hangs gives its place to the next', async () => {
  const id = await enqueue({ name: 'stuck', ending: 'hang' });
  await enqueue({ name: 'next' });
  await stack.drain();

  expect(attemptsAt('next')).toEqual(['next 1']);
  expect(await stack.sql('select state, output from pgboss.job where id = $1', [id])).toEqual([
    { state: 'retry', output: { reason: 'El trabajo tardó más de 0.2 s.' } },
  ]);
});

test('a delayed job waits for the clock, and its key drops a second one', async () => {
  const options = { startAfter: inMinutes(5), singletonKey: 'acme' };
  expect(await enqueue({ name: 'later' }, options)).not.toBeNull();
  expect(await enqueue({ name: 'later' }, options)).toBeNull();
  await stack.drain();
  expect(attemptsAt('later')).toEqual([]);

  await stack.advanceClock(5 * 60_000);
  await stack.drain();
  expect(attemptsAt('later')).toEqual(['later 1']);
});

test("a dead worker's job is retried when its lease runs out", async () => {
  const id = await enqueue({ name: 'orphan' }, { startAfter: inMinutes(60) });
  await stack.sql(
    `update pgboss.job set state = 'active', started_on = now() - interval '21 seconds'
     where id = $1`,
    [id],
  );
  // A failure makes the worker look at once, and not at its next heartbeat.
  await enqueue({ name: 'nudge', ending: 'refuse' });

  await waitFor('the second attempt', () => attemptsAt('orphan').length > 0);
  expect(attemptsAt('orphan')).toEqual(['orphan 2']);
});

test('a queue that no feature declares is an error, not a lost job', async () => {
  await expect(stack.context.queue.enqueue('erands', {})).rejects.toThrow('no existe');
});

test('a tick that is due when the only worker starts is not taken for a crashed job', async () => {
  const start = () =>
    startWorker(stack.context, { features: [], runsSchedules: true, isSoleWorker: true });
  await stack.sql('delete from pgboss.schedule');
  // The first start makes pg-boss's queue of ticks.
  await (await start()).stop();
  const [tick] = await stack.sql(
    `insert into pgboss.job (name, data)
     values ('__pgboss__send-it', '{"name": "errands", "data": {"name": "tick"}}') returning id`,
  );

  const worker = await start();
  const completed = `select from pgboss.job where id = $1 and state = 'completed'`;
  await waitFor('the tick', async () => (await stack.sql(completed, [tick?.id])).length > 0);
  await worker.stop();
  await stack.drain();

  expect(attemptsAt('tick')).toEqual(['tick 1']);
});
