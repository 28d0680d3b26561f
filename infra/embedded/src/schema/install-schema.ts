import { createDatabase } from '../engine/create-database';
import type { Engine } from '../engine/engine';
import { deriveKeys } from '../keys';
import { applyMigrations, type MigrationStatus } from './migrations';
import { SUPABASE_DEFAULT_GRANTS, SUPABASE_STAND_IN } from './supabase-stand-in';

/** Outside hosted Supabase: Lite's auth tables and the stand-in first, then the migrations. */
export async function installSchema(engine: Engine, status: MigrationStatus): Promise<void> {
  const database = createDatabase(engine);
  const { createLite } = await import('../lite/create-lite');
  // This instance only creates tables and answers no request, so its keys do not matter.
  await createLite(engine, deriveKeys('schema'), 'http://localhost').ensureSystemSchema();
  await database.query(SUPABASE_STAND_IN);
  if (status.appliedCount === 0) await database.query(SUPABASE_DEFAULT_GRANTS);
  await applyMigrations(database, status.pending);
}
