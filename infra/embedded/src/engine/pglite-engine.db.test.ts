import fs from 'node:fs';
import { dirname, join } from 'node:path';

import { type Database, SAME_PLAN } from '@leadflow/contracts/database/sql';
import { testEngine, waitFor } from '@testing/stack';
import { type SimulatedDisk, simulateDisk } from '@testing/stack/simulated-disk';
import { createTestStorage, type TestStorage } from '@testing/stack/test-storage';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

import { createDatabase } from './create-database';
import type { Engine } from './engine';
import { checkpointGently } from './pglite-checkpoint';
import { openPgliteEngine } from './pglite-engine';
import { Upkeep } from './pglite-upkeep';

describe.runIf(testEngine === 'pglite')('PGlite', () => {
  let disk: SimulatedDisk;
  let storage: TestStorage;
  let engine: Engine;
  let database: Database;
  let directory: string;

  const write = (value: number) => database.query('insert into numbers values ($1)', [value]);
  const isStored = async (value: number) =>
    (await database.query('select 1 from numbers where value = $1', [value])).length > 0;

  beforeAll(async () => {
    storage = await createTestStorage();
    disk = simulateDisk();
    directory = join(storage.dataDirectory, 'database');
    engine = await openPgliteEngine(directory);
    database = createDatabase(engine);
    await database.query('create table numbers as select 0 as value');
  });

  afterAll(async () => {
    await engine.close();
    disk.remove();
    await storage.remove();
  });

  test('flushes its log to the disk before it acknowledges a write', async () => {
    disk.flushed.length = 0;
    await write(1);
    expect(disk.flushed.map(dirname)).toContain(join(directory, 'pg_wal'));
  });

  test('outlives thousands of SQL errors, and leaves the exit code alone', async () => {
    const { exitCode } = process;
    const codes = new Set();
    for (let count = 0; count < 8000; count += 1) {
      await database.query('select 1 / 0').catch(({ code }) => codes.add(code));
    }
    expect([...codes]).toEqual(['22012']);
    expect(process.exitCode).toBe(exitCode);
  });

  test('keeps the files of a hundred tables open', async () => {
    const tables = Array.from({ length: 100 }, (_, number) => `table_${number}`);
    await database.query(tables.map((name) => `create table ${name} (id integer)`).join(';'));
    const readAll = () => database.query(tables.map((name) => `table ${name}`).join(' union '));
    await readAll();

    const open = vi.spyOn(fs, 'openSync');
    onTestFinished(() => open.mockRestore());
    await readAll();
    expect(open.mock.calls).toEqual([]);
  });

  test('prepares a marked statement once, past an error, and keeps only the latest', async () => {
    const divide = (dividend: number, divisor: number) =>
      database.query(`${SAME_PLAN} select ${dividend} / $1::integer as result`, [divisor]);
    const kept = () =>
      database.query(
        'select count(*), max(generic_plans + custom_plans) as most_uses from pg_prepared_statements',
      );

    expect(await divide(600, 2)).toEqual([{ result: 300 }]);
    await expect(divide(600, 0)).rejects.toMatchObject({ code: '22012' });
    await expect(database.query(`${SAME_PLAN} selct $1`, [1])).rejects.toMatchObject({
      code: '42601',
    });
    expect(await divide(600, 3)).toEqual([{ result: 200 }]);
    expect(await kept()).toMatchObject([{ count: 1 }]);

    for (let dividend = 0; dividend < 120; dividend += 1) await divide(dividend, 1);
    expect(await kept()).toEqual([{ count: 100, most_uses: 1 }]);
    expect(await divide(600, 6)).toEqual([{ result: 100 }]);
  });

  test('vacuums, analyses and checkpoints', async () => {
    await database.query('create table churn as select generate_series(1, 3000) as value');
    await database.query('delete from churn where value > 1000');
    const [before] = await database.query('select pg_current_wal_lsn()::text as position');
    await new Upkeep(engine, directory).run();

    const [after] = await database.query(
      `select reltuples, pg_stat_get_dead_tuples(oid) as dead,
              (pg_control_checkpoint()).redo_lsn >= $1::text::pg_lsn as is_checkpointed
       from pg_class where relname = 'churn'`,
      [before?.position],
    );
    expect(after).toEqual({ reltuples: 1000, dead: 0, is_checkpointed: true });
  });

  test('after much writing, leaves its checkpoint few pages to write', async () => {
    await database.query(
      `create table heavy (value integer, filler text);
       insert into heavy select value, repeat('x', 1000) from generate_series(1, 8000) as value`,
    );
    const writes = vi.spyOn(fs, 'writeSync');
    onTestFinished(() => writes.mockRestore());
    const writesByTurn: number[] = [];
    await checkpointGently(async (script) => {
      writes.mockClear();
      const rows = await database.query(script);
      writesByTurn.push(writes.mock.calls.length);
      return rows;
    }, directory);

    expect(writesByTurn.reduce((sum, count) => sum + count)).toBeGreaterThan(1100);
    expect(Math.max(...writesByTurn)).toBeLessThan(700);
    expect(writesByTurn.at(-1)).toBeLessThan(100);
    expect(await database.query('select sum(value) from heavy')).toEqual([{ sum: 32_004_000 }]);
  });

  test('analyses a large table at once, but vacuums it only in a lull', async () => {
    const upkeep = new Upkeep(engine, directory);
    const stateAfterUpkeep = async () => {
      await upkeep.run();
      const [state] = await database.query(
        `select reltuples, pg_stat_get_dead_tuples(oid) as dead from pg_class where relname = 'large'`,
      );
      return state;
    };
    await database.query(
      `create table large as select value, repeat('x', 1000) from generate_series(1, 5000) as value`,
    );
    await database.query('delete from large where value > 2000');

    upkeep.noteRequest();
    const estimated = await stateAfterUpkeep();
    expect([estimated?.reltuples, estimated?.dead]).toEqual([
      expect.closeTo(2000, -3),
      expect.closeTo(3000, -3),
    ]);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await stateAfterUpkeep()).toEqual({ reltuples: 2000, dead: 0 });
  });

  test('when the disk fills without warning, refuses the write and then reopens', async () => {
    const heard: string[] = [];
    await database.listen('numbers', (payload) => heard.push(payload));
    await write(2);

    disk.fill(storage.dataDirectory, { unannounced: true });
    await expect(write(3)).rejects.toMatchObject({ code: '08006' });
    disk.fill(storage.dataDirectory);
    await expect(write(4)).rejects.toMatchObject({ code: '53100' });
    disk.clear();

    await write(5);
    expect(await Promise.all([2, 3, 4, 5].map(isStored))).toEqual([true, false, false, true]);
    await database.query(`notify numbers, 'again'`);
    await waitFor('the notification', () => heard.includes('again'));
  });
});
