import { existsSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { resolve } from 'node:path';

import { createDatabase } from '@leadflow/embedded/engine/create-database';
import { databasePath } from '@leadflow/embedded/folder/data-folder';
import { adoptSiteBuild, readSiteBuild } from '@leadflow/federation/releases/adopt-site-build';
import type { Operation } from '@leadflow/federation/releases/operations';
import { findLiveShell } from '@leadflow/federation/releases/release-store';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';

import { type DataDirectoryOptions, withStoredState } from '../stored-state';
import { siteTarget } from './remote-site';

export interface TargetOptions extends DataDirectoryOptions {
  site?: string;
}

/** Where a `remote` command acts: on a site over HTTP, or on its database. */
export interface Target {
  run<Input, Reply>(operation: Operation<Input, Reply>, input: Input): Promise<Reply>;
  /** The address that the site's users open. */
  siteUrl(): Promise<string>;
}

function currentActor(): string {
  try {
    return process.env.LEADFLOW_ACTOR || `${userInfo().username}@${hostname()}`;
  } catch {
    // A container's user may have no name.
    return hostname();
  }
}

async function holdsSite(dataDirectory: string): Promise<boolean> {
  const { readStorageSettings } = await import('../stack/storage-settings');
  const settings = readStorageSettings(process.env);
  if (settings.kind === 'embedded') return existsSync(databasePath(dataDirectory));

  const { openPostgresEngine } = await import('@leadflow/embedded/engine/postgres-engine');
  const engine = openPostgresEngine(settings.databaseUrl, settings.poolSize);
  try {
    const [row] = await createDatabase(engine).query<{ exists: boolean }>(
      `select to_regclass('private.releases') is not null as exists`,
    );
    return row?.exists === true;
  } finally {
    await engine.close();
  }
}

function databaseTarget(options: DataDirectoryOptions): Target {
  return {
    run: (operation, input) =>
      withStoredState(options, async ({ database, settings, secrets }) => {
        // Before the first start there is no shell to check against: store what that start would.
        if (!(await findLiveShell(database))) await adoptSiteBuild(database, await readSiteBuild());
        const { offline } = settings;
        const caller = { database, secrets, offline, actor: currentActor(), token: null };
        return operation.run(caller, input);
      }),
    siteUrl: () => withStoredState(options, ({ settings }) => Promise.resolve(settings.siteUrl)),
  };
}

/** Refuses where a command would succeed on a database that no site reads. */
export async function openTarget(options: TargetOptions): Promise<Target> {
  const token = process.env.LEADFLOW_REMOTE_TOKEN?.trim();
  if (options.site !== undefined) return siteTarget(options.site, token);
  if (token) {
    throw new UserFacingError('Hay un token en LEADFLOW_REMOTE_TOKEN: indica su sitio con --site.');
  }
  const dataDirectory = resolve(options.dataDir);
  if (await holdsSite(dataDirectory)) return databaseTarget(options);

  const place = process.env.DATABASE_URL?.trim() ? 'la base de DATABASE_URL' : dataDirectory;
  throw new UserFacingError(
    `No hay ningún sitio en ${place}, y no se ha hecho nada. Indica uno con --site y su token ` +
      'en LEADFLOW_REMOTE_TOKEN, o crea uno aquí con «leadflow start».',
  );
}
