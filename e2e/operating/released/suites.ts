import { restoreBackup } from '@leadflow/cli/stack/restore-backup';
import { createDatabase } from '@leadflow/embedded/engine/create-database';
import { readMigrationStatus } from '@leadflow/embedded/schema/migrations';
import { countLeads } from '@testing/leads';
import { type PrivateStack, startStack } from '@testing/stack';
import type { TestStorage } from '@testing/stack/test-storage';
import { afterAll, expect, test } from 'vitest';

import {
  compareVersions,
  openRelease,
  type Release,
  restoreReleasedBackup,
  unpackReleasedFolder,
  withStorage,
} from './release';
import { testMigratesWhole } from './whole';
import { testAcmeKeepsWorking } from './working/acme';
import { testNubeKeepsWorking } from './working/nube';
import { testRemotesKeepWorking } from './working/remotes';

async function testUpgrade(release: Release, storage: TestStorage): Promise<PrivateStack> {
  await testMigratesWhole(release, storage);
  // The queue drops a job that is a year overdue, and a fixture outlives that.
  await withStorage(storage, ({ engine }) =>
    createDatabase(engine).query(`update pgboss.job set keep_until = now() + interval '1 year'`),
  );

  const stack = await startStack({ storage, site: true });
  afterAll(() => stack.stop());
  await stack.drain();
  await testAcmeKeepsWorking(stack);
  if (compareVersions(release.version, '0.2.0') >= 0) await testNubeKeepsWorking(stack);
  testRemotesKeepWorking(release.version, stack);
  return stack;
}

/** Only that no row or value is lost, which needs no server. */
export async function testBackupMigrates(version: string): Promise<void> {
  const release = await openRelease(version);
  const storage = await restoreReleasedBackup(release);
  afterAll(() => storage.remove());
  await testMigratesWhole(release, storage);
}

export async function testDataFolder(version: string): Promise<void> {
  await testUpgrade(await openRelease(version), unpackReleasedFolder(version));
}

export async function testBackup(version: string): Promise<void> {
  const release = await openRelease(version);
  const stack = await testUpgrade(release, await restoreReleasedBackup(release));

  test('the released backup restores over the upgraded data, while the server runs', async () => {
    const late = await stack.signUp();
    await stack.drain();
    await withStorage(stack, (opened) => restoreBackup(opened, release.header, release.backup));

    expect((await readMigrationStatus({ query: stack.sql })).pending).toEqual([]);
    await expect(stack.logIn(late.email)).rejects.toThrow('Invalid login');
    const ana = await stack.logIn('ana@acme.example');
    expect(await countLeads(ana)).toBe(11);
    const fair = await ana.client.from('uploads').select('status').eq('file_name', 'feria.csv');
    expect(fair.data).toEqual([{ status: 'completed' }]);
    expect((await stack.anonymous().rpc('count_leads')).error?.code).toBe('42501');
    expect(await countLeads(await stack.signUp())).toBe(0);
  });
}
