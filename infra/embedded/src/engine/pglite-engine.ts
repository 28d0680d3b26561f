import { AsyncResource } from 'node:async_hooks';
import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';

import { errorCode } from '@leadflow/runtime/user-facing-error';

import {
  assertParameterCount,
  databaseError,
  type Engine,
  type Session,
  withSession,
} from './engine';
import { Listeners, listenStatement } from './listeners';
import { openPglite, type PgliteInstance } from './pglite-instance';
import { Upkeep } from './pglite-upkeep';

/** Room for the log and a checkpoint. Without it PostgreSQL aborts, so writing stops sooner. */
const MIN_FREE_BYTES = 64 * 1024 * 1024;
const UPKEEP_MILLISECONDS = 10_000;
const READ_ONLY_TRANSACTION = '25006';

function diskFull(): Error {
  return databaseError('53100', 'No queda espacio en el disco de la carpeta de datos.');
}

function isDiskFull(directory: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(dirname(directory));
  // Some network file systems report no sizes at all.
  return blocks > 0 && bavail * bsize < MIN_FREE_BYTES;
}

/** Hands out turns in order of arrival. Each resolves to the function that ends the turn. */
function createLine(): () => Promise<() => void> {
  let last: Promise<void> = Promise.resolve();
  return async () => {
    const previous = last;
    let endTurn = (): void => undefined;
    last = new Promise((resolve) => (endTurn = resolve));
    await previous;
    // PGlite never yields, so a busy job would otherwise keep sockets and timers waiting.
    await new Promise((resolve) => setImmediate(resolve));
    return endTurn;
  };
}

/** PGlite has one connection. This hands it to one holder at a time, in working order. */
export async function openPgliteEngine(directory: string): Promise<Engine> {
  const listeners = new Listeners();
  const takeTurn = createLine();
  // A notification arrives inside the sender's statement, and must not run as part of it.
  const onNotification = AsyncResource.bind((channel: string, payload: string) => {
    setImmediate(() => listeners.deliver(channel, payload));
  });
  let instance: PgliteInstance | undefined = await openPglite(directory, onNotification);
  let isReadOnly = false;
  let isClosed = false;

  async function reopen(): Promise<PgliteInstance> {
    const reopened = await openPglite(directory, onNotification);
    for (const channel of listeners.channels) await reopened.runScript(listenStatement(channel));
    isReadOnly = false;
    return reopened;
  }

  async function workingInstance(): Promise<PgliteInstance> {
    if (isClosed) throw databaseError('08003', 'La base de datos está cerrada.');
    const isFull = isDiskFull(directory);
    if (instance?.hasCrashed()) {
      await instance.close().catch(() => undefined);
      instance = undefined;
    }
    if (!instance && isFull) throw diskFull();
    instance ??= await reopen();

    if (isFull !== isReadOnly) {
      await instance.runScript(`set default_transaction_read_only = ${isFull}`);
      isReadOnly = isFull;
    }
    return instance;
  }

  function explain(error: unknown): never {
    throw isReadOnly && errorCode(error) === READ_ONLY_TRANSACTION ? diskFull() : error;
  }

  const engine: Engine = {
    async acquire(purpose): Promise<Session> {
      if (purpose === 'request') upkeep.noteRequest();
      const release = await takeTurn();
      const pglite = await workingInstance().catch((error: unknown) => {
        release();
        throw error;
      });
      return {
        async run(statement, parameters) {
          assertParameterCount(parameters);
          return pglite.run(statement, parameters).catch(explain);
        },
        runScript: (script) => pglite.runScript(script).catch(explain),
        release,
      };
    },

    async listen(channel, listener): Promise<() => void> {
      await withSession(engine, (session) => session.runScript(listenStatement(channel)));
      return listeners.add(channel, listener);
    },

    exclusively: (work) => work(),

    async close(): Promise<void> {
      clearInterval(upkeepTimer);
      const release = await takeTurn();
      const closing = instance?.close();
      instance = undefined;
      isClosed = true;
      await Promise.resolve(closing).finally(release);
    },
  };

  const upkeep = new Upkeep(engine, directory);
  // What stops the upkeep stops every request too, and is reported there.
  const upkeepTimer = setInterval(() => {
    if (!isReadOnly) upkeep.run().catch(() => undefined);
  }, UPKEEP_MILLISECONDS).unref();
  return engine;
}
