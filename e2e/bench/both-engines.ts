import { startPostgresServer } from '../support/stack/postgres-server';
import { createPostgresTemplate } from '../support/stack/test-storage';
import type { Measurement } from './measurement';

type Measure = (engine: string, postgresUrl?: string) => Promise<Measurement[]>;

async function onPostgres(measure: Measure): Promise<Measurement[]> {
  const postgres = await startPostgresServer();
  try {
    await createPostgresTemplate(postgres.url);
    return await measure('PostgreSQL', postgres.url);
  } finally {
    await postgres.stop();
  }
}

/** `BENCH_ENGINE=pglite` or `postgres` leaves the other out. */
export async function onBothEngines(measure: Measure): Promise<Measurement[]> {
  const only = process.env.BENCH_ENGINE;
  return [
    ...(only === 'postgres' ? [] : await measure('embedded')),
    ...(only === 'pglite' ? [] : await onPostgres(measure)),
  ];
}
