import { randomInt } from 'node:crypto';

import type { Database } from '@leadflow/contracts/database/sql';

import { inSteps } from './steps';
import type { Sweep } from './sweep';

const PAGES_PER_STEP = 64;
const SIZES = { maxSize: 500 };

/**
 * Deletes the rows that meet a condition with no index behind it, reading a few pages at a time.
 * It starts anywhere and goes round, so runs that are cut short still cover the table between them.
 */
export async function pruneTable(
  database: Database,
  { table, where, parameters }: Omit<Sweep, 'set'>,
  signal?: AbortSignal,
): Promise<void> {
  const [stored] = await database.query<{ pages: number }>(
    `select pg_relation_size($1::text::regclass) / current_setting('block_size')::integer as pages`,
    [table],
  );
  const windows = Math.ceil((stored?.pages ?? 0) / PAGES_PER_STEP);
  if (windows === 0) return;

  const first = randomInt(windows);
  let done = 0;
  async function pruneWindow(size: number): Promise<boolean> {
    const page = ((first + done) % windows) * PAGES_PER_STEP;
    const deleted = await database.query(
      `delete from ${table} where ctid = any (array(
         select ctid from ${table}
         where ctid >= '(${page},0)' and ctid < '(${page + PAGES_PER_STEP},0)' and (${where}) is true
         limit ${size} for update skip locked
       )) returning 1`,
      parameters,
    );
    if (deleted.length < size) done += 1;
    return done < windows && !signal?.aborted;
  }
  await inSteps(database, pruneWindow, SIZES);
}
