import { setTimeout as delay } from 'node:timers/promises';

import type { Engine } from '@leadflow/embedded/engine/engine';
import {
  databasePath,
  ensureDataFolder,
  ensureSecretKey,
} from '@leadflow/embedded/folder/data-folder';
import { type FolderLock, tryLockFolder } from '@leadflow/embedded/folder/folder-lock';
import { connectToSharedEngine, shareEngine } from '@leadflow/embedded/folder/shared-engine';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';

import type { StorageSettings } from './storage-settings';

/** The database and the secret key, wherever the settings put them. */
export interface Storage {
  settings: StorageSettings;
  dataDirectory: string;
  engine: Engine;
  secretKey: string;
  /** Set when the engine is borrowed from the running server, which owns the schema. */
  server?: { siteUrl: string };
  /** Lets commands reach the embedded database through this process. */
  share(siteUrl: string): void;
  close(): Promise<void>;
}

/** A server must hold the embedded folder. A command may go through the server that does. */
export type StorageUser = 'server' | 'command';

const COMMAND_PATIENCE_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 250;

function folderInUse(dataDirectory: string): UserFacingError {
  return new UserFacingError(
    `Otro proceso de LeadFlow AI está usando la carpeta de datos ${dataDirectory}. ` +
      'Detenlo o elige otra con --data-dir; no se ha cambiado nada.',
  );
}

async function openHeldFolder(
  settings: StorageSettings,
  dataDirectory: string,
  lock: FolderLock,
): Promise<Storage> {
  try {
    const secretKey = settings.secretKey ?? ensureSecretKey(dataDirectory);
    const { openPgliteEngine } = await import('@leadflow/embedded/engine/pglite-engine');
    const engine = await openPgliteEngine(databasePath(dataDirectory));
    return {
      settings,
      dataDirectory,
      engine,
      secretKey,
      share: (siteUrl) => shareEngine(lock, engine, { siteUrl }),
      close: () => engine.close().finally(() => lock.release()),
    };
  } catch (error) {
    lock.release();
    throw error;
  }
}

function unshared(parts: Omit<Storage, 'share' | 'close'>): Storage {
  return { ...parts, share: () => undefined, close: () => parts.engine.close() };
}

async function openFolder(
  settings: StorageSettings,
  dataDirectory: string,
  user: StorageUser,
): Promise<Storage> {
  ensureDataFolder(dataDirectory);
  const deadline = Date.now() + (user === 'command' ? COMMAND_PATIENCE_MILLISECONDS : 0);
  for (;;) {
    const shared = user === 'command' && (await connectToSharedEngine(dataDirectory));
    if (shared) {
      const secretKey = settings.secretKey ?? ensureSecretKey(dataDirectory);
      const { engine, greeting: server } = shared;
      return unshared({ settings, dataDirectory, engine, secretKey, server });
    }

    const lock = await tryLockFolder(dataDirectory);
    if (lock) return openHeldFolder(settings, dataDirectory, lock);
    // The holder is another command, or a server that is still starting.
    if (Date.now() >= deadline) throw folderInUse(dataDirectory);
    await delay(RETRY_MILLISECONDS);
  }
}

export async function openStorage(
  settings: StorageSettings,
  dataDirectory: string,
  user: StorageUser,
): Promise<Storage> {
  if (settings.kind === 'embedded') return openFolder(settings, dataDirectory, user);

  const { openPostgresEngine } = await import('@leadflow/embedded/engine/postgres-engine');
  const engine = openPostgresEngine(settings.databaseUrl, settings.poolSize);
  return unshared({ settings, dataDirectory, engine, secretKey: settings.secretKey });
}
