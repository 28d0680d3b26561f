import { fsyncSync } from 'node:fs';

import type { PGlite } from '@electric-sql/pglite';

/* Repairs to the WebAssembly runtime of the pinned PGlite. Each has a test that fails without it. */

interface Runtime {
  ___stack_pointer: { value: number };
  _PostgresMainLoopOnce: () => void;
  _PostgresMainLongJmp: () => void;
  _ReleaseExternalFD: () => void;
  FS: {
    quit(): void;
    filesystems: { NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };
  };
}

export interface RepairedRuntime {
  /** True once PostgreSQL has aborted. The instance must not be used again. */
  hasCrashed(): boolean;
  /** Undoes what a call leaves behind, whether or not it fails. */
  call<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Closes the files of a crashed instance. */
  abandon(): void;
}

/** How the runtime signals an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
const EXTRA_OPEN_FILES = 700;

/** The runtime's `fsync` does nothing, whatever PostgreSQL's setting says. */
function makeSyncReal(runtime: Runtime): void {
  runtime.FS.filesystems.NODEFS.stream_ops.fsync = ({ nfd }): number => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}

/**
 * With no postmaster to count its files, PostgreSQL keeps 48 open, and storing a lead takes more:
 * each statement would open them all again. Every file that it is told was closed makes room for one.
 */
function keepFilesOpen(runtime: Runtime): void {
  for (let count = 0; count < EXTRA_OPEN_FILES; count += 1) runtime._ReleaseExternalFD();
}

/** PGlite swallows an abort, and then either reports success or loops for ever. */
function surfaceCrashes(runtime: Runtime): () => boolean {
  const step = runtime._PostgresMainLoopOnce;
  let hasCrashed = false;

  runtime._PostgresMainLoopOnce = (): void => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR_STATUS) throw error;
      hasCrashed = true;
      // The only exception that PGlite lets through is one from its recovery after a SQL error.
      runtime._PostgresMainLongJmp = (): never => {
        throw error;
      };
      throw Object.assign(new Error('crashed'), { status: SQL_ERROR_STATUS });
    }
  };
  return () => hasCrashed;
}

export function repairRuntime(pglite: PGlite): RepairedRuntime {
  const runtime = pglite.Module as unknown as Runtime;
  const stackTop = runtime.___stack_pointer.value;
  makeSyncReal(runtime);
  keepFilesOpen(runtime);

  return {
    hasCrashed: surfaceCrashes(runtime),

    async call<Result>(work: () => Promise<Result>): Promise<Result> {
      const { exitCode } = process;
      try {
        return await work();
      } finally {
        // Each SQL error leaks a kilobyte of stack, so a few thousand would end the database.
        runtime.___stack_pointer.value = stackTop;
        process.exitCode = exitCode;
      }
    },

    abandon: () => runtime.FS.quit(),
  };
}
