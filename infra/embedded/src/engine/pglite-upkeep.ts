import { setTimeout as sleep } from 'node:timers/promises';

import { type Engine, withSession } from './engine';
import { checkpointGently } from './pglite-checkpoint';

/** Tables changed about as much as autovacuum would wait for. */
const TABLES_DUE = `
  select format('%I.%I', schemaname, relname) as name,
    n_dead_tup > 500 + n_live_tup / 5 as is_bloated,
    n_mod_since_analyze > 500 + n_live_tup / 10 as has_changed,
    pg_table_size(relid) > pg_size_bytes('2 MB') as is_large
  from pg_stat_all_tables
  where schemaname !~ '^pg_(toast|temp)'
    and (n_dead_tup > 500 + n_live_tup / 5 or n_mod_since_analyze > 500 + n_live_tup / 10)`;

/** Reads 600 rows instead of 30,000: enough for the planner to see that a table has grown. */
const SAMPLE_LIGHTLY = 'set local default_statistics_target = 2';
/** A request takes several turns, and would otherwise wait for a chore on each. */
const PAUSE_MILLISECONDS = 50;
const LULL_MILLISECONDS = 60_000;
const LONGEST_POSTPONEMENT_MILLISECONDS = 3_600_000;

/**
 * PGlite has no background processes: left alone, it never vacuums, never learns the size of a
 * table and never recycles its log. Each statement takes its own turn, so requests run between them.
 */
export class Upkeep {
  readonly #engine: Engine;
  readonly #directory: string;
  /** Vacuuming a large table takes seconds and cannot be split, so it waits for a lull. */
  readonly #postponedSince = new Map<string, number>();
  #lastRequestAt = -Infinity;

  constructor(engine: Engine, directory: string) {
    this.#engine = engine;
    this.#directory = directory;
  }

  noteRequest(): void {
    this.#lastRequestAt = Date.now();
  }

  async run(): Promise<void> {
    await this.#runScript('select pg_stat_force_next_flush()');
    for (const table of await this.#runScript(TABLES_DUE)) {
      const name = String(table.name);
      if (!table.is_large) {
        await this.#runScript(`${table.is_bloated ? 'vacuum analyze' : 'analyze'} ${name}`);
        continue;
      }
      if (!this.#postponedSince.has(name)) this.#postponedSince.set(name, Date.now());
      if (table.has_changed) await this.#runScript(`${SAMPLE_LIGHTLY}; analyze ${name}`);
    }
    await this.#vacuumPostponed();
    await checkpointGently((script) => this.#runScript(script), this.#directory);
  }

  async #vacuumPostponed(): Promise<void> {
    for (const [name, since] of this.#postponedSince) {
      const isLull = Date.now() - this.#lastRequestAt > LULL_MILLISECONDS;
      if (!isLull && Date.now() - since < LONGEST_POSTPONEMENT_MILLISECONDS) continue;
      this.#postponedSince.delete(name);
      await this.#runScript(`vacuum analyze ${name}`);
    }
  }

  async #runScript(script: string): Promise<Record<string, unknown>[]> {
    await sleep(PAUSE_MILLISECONDS);
    return withSession(this.#engine, async (session) => (await session.runScript(script)).rows);
  }
}
