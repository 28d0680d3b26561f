import { type Engine, withSession } from './engine';

/** Tables changed about as much as autovacuum would wait for. */
const TABLES_DUE = `
  select format('%I.%I', schemaname, relname) as name, n_dead_tup > 500 + n_live_tup / 5 as is_bloated
  from pg_stat_all_tables
  where schemaname !~ '^pg_(toast|temp)'
    and (n_dead_tup > 500 + n_live_tup / 5 or n_mod_since_analyze > 500 + n_live_tup / 10)`;

/**
 * PGlite has no background processes: left alone, it never vacuums, never learns the size of a
 * table and never recycles its log. Each step takes its own turn, so requests run between them.
 */
export async function runUpkeep(engine: Engine): Promise<void> {
  const run = (script: string): Promise<Record<string, unknown>[]> =>
    withSession(engine, async (session) => (await session.runScript(script)).rows);

  await run('select pg_stat_force_next_flush()');
  for (const { name, is_bloated } of await run(TABLES_DUE)) {
    await run(`${is_bloated ? 'vacuum analyze' : 'analyze'} ${String(name)}`);
  }
  await run('checkpoint');
}
