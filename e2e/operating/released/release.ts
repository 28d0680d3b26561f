import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

import { openStorage, type Storage } from '@leadflow/cli/stack/open-storage';
import { restoreBackup } from '@leadflow/cli/stack/restore-backup';
import { readStorageSettings } from '@leadflow/cli/stack/storage-settings';
import { type BackupHeader, verifyBackupFile } from '@leadflow/embedded/backup/backup-file';
import { projectPath } from '@leadflow/runtime/project-path';
import { testPostgresUrl } from '@testing/stack';
import { databaseUrl, runOnPostgres } from '@testing/stack/postgres-server';
import { TEST_ENVIRONMENT, temporaryFolder, type TestStorage } from '@testing/stack/test-storage';

export interface Release {
  version: string;
  backup: string;
  header: BackupHeader;
}

const FIXTURES = projectPath('e2e/operating/fixtures');

export function compareVersions(one: string, other: string): number {
  return one.localeCompare(other, 'en', { numeric: true });
}

/** Every release that has a fixture, oldest first. */
export const VERSIONS = readdirSync(FIXTURES).sort(compareVersions);

export async function openRelease(version: string): Promise<Release> {
  const backup = `${FIXTURES}/${version}/data.backup`;
  return { version, backup, header: await verifyBackupFile(backup) };
}

function emptyFolder(): TestStorage {
  const dataDirectory = temporaryFolder();
  const remove = async () => rmSync(dataDirectory, { recursive: true, force: true });
  return { dataDirectory, environment: { ...TEST_ENVIRONMENT }, remove };
}

/** Opens the data as it is, with no migration. Beside a running server, it goes through it. */
export async function withStorage<Result>(
  { dataDirectory, environment }: Omit<TestStorage, 'remove'>,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const storage = await openStorage(readStorageSettings(environment), dataDirectory, 'command');
  return work(storage).finally(() => storage.close());
}

/** The release's schema and rows, on this project's engine. */
export async function restoreReleasedBackup({ header, backup }: Release): Promise<TestStorage> {
  const place = emptyFolder();
  if (testPostgresUrl) {
    const name = `released_${randomUUID().slice(0, 8)}`;
    await runOnPostgres(testPostgresUrl, `create database ${name}`);
    place.environment.DATABASE_URL = databaseUrl(testPostgresUrl, name);
    place.environment.LEADFLOW_SECRET_KEY = header.secretKey;
  }
  await withStorage(place, (storage) => restoreBackup(storage, header, backup));
  return place;
}

export function unpackReleasedFolder(version: string): TestStorage {
  const place = emptyFolder();
  const input = brotliDecompressSync(readFileSync(`${FIXTURES}/${version}/data-folder.tar.br`));
  execFileSync('tar', ['-xf', '-'], { input, cwd: place.dataDirectory });
  return place;
}
