import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { errorCode } from '@leadflow/runtime/user-facing-error';
import { z } from 'zod';

import type { Step } from './steps';

/** Rows to delete or update. The texts are SQL, and never come from a request. */
export interface Sweep {
  table: string;
  /** An index must lead to these rows, and `set` must take a row out of them. */
  where: string;
  /** The assignments of an update. Without them, the rows are deleted. */
  set?: string;
  /** For both texts. `where` must use them all. */
  parameters: readonly unknown[];
}

const LOCK_CONFLICTS = new Set<unknown>(['55P03', '40P01']);

const placesSchema = z.array(z.object({ place: z.string() }));

/**
 * A transaction that gives up before it could deadlock anyone: PostgreSQL looks for a victim only
 * after a second. Returns true when it gave up, so that as a step it is repeated.
 */
export async function unlessLocked(
  database: Database,
  work: (sql: Sql) => Promise<boolean>,
): Promise<boolean> {
  try {
    return await database.transaction(async (sql) => {
      await sql.query(`select set_config('lock_timeout', '300ms', true)`);
      return work(sql);
    });
  } catch (error) {
    if (LOCK_CONFLICTS.has(errorCode(error))) return true;
    throw error;
  }
}

export async function allowWholeScans(sql: Sql, isAllowed: boolean): Promise<void> {
  await sql.query(
    `select set_config('enable_seqscan', $1, true) as tables,
       set_config('enable_bitmapscan', $1, true) as bitmaps`,
    [isAllowed ? 'on' : 'off'],
  );
}

/** Only a plain index scan stops at its limit, and skips what earlier steps have swept. */
async function lockSomeRows(sql: Sql, sweep: Sweep, size: number): Promise<string[]> {
  const { table, where, set, parameters } = sweep;
  const select = `select ctid::text as place from ${table} where ${where}`;
  const lock = set ? 'for no key update' : 'for update';

  await allowWholeScans(sql, false);
  let rows: unknown[] = await sql.query(`${select} limit ${size} ${lock} skip locked`, parameters);
  // Others may hold all that is left. Waiting is safe while this holds nothing.
  if (rows.length === 0) rows = await sql.query(`${select} limit 1 ${lock}`, parameters);
  // Or the triggers would keep plans made under these settings.
  await allowWholeScans(sql, true);
  return placesSchema.parse(rows).map(({ place }) => place);
}

/** Deletes or updates up to `size` of the rows. False when there were none. */
export async function sweepSome(sql: Sql, sweep: Sweep, size: number): Promise<boolean> {
  const places = await lockSomeRows(sql, sweep, size);
  if (places.length === 0) return false;

  const { table, where, set, parameters } = sweep;
  const change = set ? `update ${table} set ${set}` : `delete from ${table}`;
  // `is true` keeps the planner from reading every match through the condition's index.
  await sql.query(
    `${change} where ctid = any ($${parameters.length + 1}::text[]::tid[]) and (${where}) is true`,
    [...parameters, places],
  );
  return true;
}

/** The step that deletes or updates any number of rows: `job.inSteps(sweeping(database, …))`. */
export function sweeping(database: Database, sweep: Sweep): Step<boolean> {
  return (size) => unlessLocked(database, (sql) => sweepSome(sql, sweep, size));
}
