import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

export interface SimulatedDisk {
  /** `unannounced` fails writes while the disk still reports room, as a sudden fill does. */
  fill(directory: string, options?: { unannounced?: boolean }): void;
  clear(): void;
  /** The files that have been flushed so far. */
  flushed: string[];
  remove(): void;
}

/** Stands in for the disk under one folder, in this process. Install it before files are opened. */
export function simulateDisk(): SimulatedDisk {
  const { openSync, writeSync, statfsSync, fsyncSync } = fs;
  const paths = new Map<number, string>();
  const flushed: string[] = [];
  let full: { directory: string; unannounced?: boolean } | undefined;
  const isFull = (path = '') => full !== undefined && path.startsWith(full.directory);

  function install(functions: object) {
    Object.assign(fs, functions);
    syncBuiltinESMExports();
  }

  install({
    openSync(...parameters: Parameters<typeof openSync>) {
      const descriptor = openSync(...parameters);
      paths.set(descriptor, String(parameters[0]));
      return descriptor;
    },
    writeSync(...parameters: Parameters<typeof writeSync>) {
      if (!isFull(paths.get(parameters[0]))) return writeSync(...parameters);
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    },
    fsyncSync(descriptor: number) {
      flushed.push(paths.get(descriptor) ?? '');
      fsyncSync(descriptor);
    },
    statfsSync(path: string) {
      const sizes = statfsSync(path);
      return isFull(path) && !full?.unannounced ? Object.assign(sizes, { bavail: 0 }) : sizes;
    },
  });

  return {
    flushed,
    fill: (directory, options) => void (full = { directory, ...options }),
    clear: () => void (full = undefined),
    remove: () => install({ openSync, writeSync, statfsSync, fsyncSync }),
  };
}
