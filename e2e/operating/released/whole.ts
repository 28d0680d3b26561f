import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { upgradeStorage } from '@leadflow/cli/stack/upgrade-storage';
import { readBackupFile, verifyBackupFile } from '@leadflow/embedded/backup/backup-file';
import { createDatabase } from '@leadflow/embedded/engine/create-database';
import { features } from '@leadflow/server/features/all-features';
import type { TestStorage } from '@testing/stack/test-storage';
import { expect, test } from 'vitest';

import { intendedChangesSince } from './intended-changes';
import { type Release, withStorage } from './release';
import { findLosses, readStoredRows } from './stored-rows';

async function countBackedUpRows(path: string) {
  const counts: Record<string, number> = {};
  for await (const entry of readBackupFile(path)) {
    if (entry.kind === 'rows') counts[entry.table] = (counts[entry.table] ?? 0) + entry.rows.length;
  }
  return counts;
}

/** Migrates released data, and tests that it came through whole. */
export async function testMigratesWhole(release: Release, place: TestStorage): Promise<void> {
  const { before, applied, after } = await withStorage(place, async (storage) => ({
    before: await readStoredRows(createDatabase(storage.engine)),
    applied: await upgradeStorage(storage, { features }),
    after: await readStoredRows(createDatabase(storage.engine)),
  }));

  test('the release left rows in every table of ours, and all of them are read', async () => {
    // A worker removes its own row as it stops.
    const ours = Object.entries(before).filter(([name]) => !/^auth\.|\.workers$/.test(name));
    expect(ours.filter(([, { rows }]) => rows.length === 0).map(([name]) => name)).toEqual([]);
    const { 'private.workers': _, ...written } = await countBackedUpRows(release.backup);
    const read = Object.entries(before).map(([name, { rows }]) => [name, rows.length]);
    expect(Object.fromEntries(read)).toMatchObject(written);
  });

  test('the migrations lose no row and change no value', () => {
    const intended = intendedChangesSince(release.version);
    const losses = Object.entries(findLosses(before, after));
    expect(losses.filter(([name]) => !intended.includes(name))).toEqual([]);
  });

  test.runIf(applied > 0)('a backup is taken before they run', async () => {
    const folder = join(place.dataDirectory, 'backups');
    const path = join(folder, readdirSync(folder).find((name) => name.includes('migration')) ?? '');
    const { migrations } = await verifyBackupFile(path);
    expect(migrations.toSorted()).toEqual(release.header.migrations.toSorted());
    expect((await countBackedUpRows(path))['public.leads']).toBe(
      before['public.leads']?.rows.length,
    );
  });
}
