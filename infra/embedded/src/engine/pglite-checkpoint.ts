import { open } from 'node:fs/promises';
import { join } from 'node:path';

import { errorCode } from '@leadflow/runtime/user-facing-error';
import { z } from 'zod';

/** Takes its own turn at the database, and gives the rows of its last statement. */
export type RunScript = (script: string) => Promise<Record<string, unknown>[]>;

const MUCH_HAS_CHANGED = `
  select from pg_control_checkpoint()
  where pg_current_wal_insert_lsn() - redo_lsn > pg_size_bytes('4 MB')`;

/** Two functions of pg_buffercache. Installing it would put them in the user's schema. */
const PAGE_FUNCTIONS = `
  create or replace function pg_temp.cached_pages(
    out id integer, out file oid, out tablespace oid, out database oid, out fork smallint,
    out block bigint, out is_dirty boolean, out uses smallint, out pins integer
  ) returns setof record as 'pg_buffercache', 'pg_buffercache_pages' language c;
  create or replace function pg_temp.write_page(id integer)
    returns boolean as 'pg_buffercache', 'pg_buffercache_evict' language c`;

/** A table's file is split every 131,072 blocks. */
const DIRTY_FILES = `
  select format('base/%s/%s%s', database, file, '.' || nullif(block / 131072, 0)) as path, pages
  from (
    select database, file, min(block) as block, array_agg(id order by block) as pages
    from pg_temp.cached_pages() where is_dirty and fork = 0 and database <> 0
    group by database, file, block / 131072
  ) as files`;

const filesSchema = z.array(z.object({ path: z.string(), pages: z.array(z.number()) }));

const PAGES_PER_TURN = 600;
const MAX_ROUNDS = 5;
/** A round that writes more took long enough for as many to change again. */
const FEW_PAGES = 6000;

async function flushInBackground(path: string): Promise<void> {
  try {
    const file = await open(path, 'r+');
    await file.sync().finally(() => file.close());
  } catch (error) {
    // Its table has been dropped.
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** Returns how many there were. */
async function writeDirtyPages(runScript: RunScript, directory: string): Promise<number> {
  const files = filesSchema.parse(await runScript(DIRTY_FILES));
  const pages = files.flatMap((file) => file.pages);
  for (let first = 0; first < pages.length; first += PAGES_PER_TURN) {
    const ids = pages.slice(first, first + PAGES_PER_TURN).join();
    await runScript(`select count(pg_temp.write_page(id)) from unnest(array[${ids}]) as id`);
  }
  for (const { path } of files) await flushInBackground(join(directory, path));
  return pages.length;
}

/**
 * A checkpoint holds everyone until each changed page is on the disk. So most are first written a
 * few at a time and flushed on another thread, and it is left with those that changed meanwhile.
 */
export async function checkpointGently(runScript: RunScript, directory: string): Promise<void> {
  try {
    if ((await runScript(MUCH_HAS_CHANGED)).length === 0) return;
    await runScript(PAGE_FUNCTIONS);
    // The first round also flushes what the cache has evicted since the last checkpoint.
    await writeDirtyPages(runScript, directory);
    for (let round = 1; round < MAX_ROUNDS; round += 1) {
      if ((await writeDirtyPages(runScript, directory)) <= FEW_PAGES) break;
    }
  } finally {
    // Without it, the log would grow until the disk is full.
    await runScript('checkpoint');
  }
}
