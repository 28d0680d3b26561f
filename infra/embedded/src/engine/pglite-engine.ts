import { AsyncResource } from 'node:async_hooks';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';

import { PGlite, type Results } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { pgcrypto } from '@electric-sql/pglite/contrib/pgcrypto';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';

import {
  assertParameterCount,
  databaseError,
  type Engine,
  type Session,
  type StatementResult,
  withSession,
} from './engine';
import { Listeners, listenStatement } from './listeners';
import { VALUE_PARSERS } from './value-types';

const SERVER_SETTINGS = ['timezone=UTC', 'max_wal_size=128MB', 'min_wal_size=32MB'];

// PGlite's own parameters include -F, which turns fsync off.
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SERVER_SETTINGS.flatMap((setting) => ['-c', setting]),
];

function toResult(result: Results<Record<string, unknown>> | undefined): StatementResult {
  return { rows: result?.rows ?? [], affectedRows: result?.affectedRows ?? 0 };
}

async function openDatabase(directory: string): Promise<PGlite> {
  // A folder whose creation was cut short holds no data yet, and would never open.
  const creationMarker = `${directory}.creating`;
  if (existsSync(creationMarker)) rmSync(directory, { recursive: true, force: true });
  if (!existsSync(directory)) writeFileSync(creationMarker, '');
  mkdirSync(directory, { recursive: true });

  const pglite = await PGlite.create({
    dataDir: directory,
    extensions: { btree_gin, pg_trgm, pgcrypto, unaccent },
    parsers: VALUE_PARSERS,
    startParams: START_PARAMETERS,
  });
  rmSync(creationMarker, { force: true });
  return pglite;
}

/** PGlite has one connection. This hands it to one holder at a time, in order of arrival. */
export async function openPgliteEngine(directory: string): Promise<Engine> {
  const pglite = await openDatabase(directory);
  const listeners = new Listeners();
  let lastInLine: Promise<void> = Promise.resolve();
  let closed = false;

  // A notification arrives inside the sender's statement, and must not run as part of it.
  pglite.onNotification(
    AsyncResource.bind((channel: string, payload: string) => {
      setImmediate(() => listeners.deliver(channel, payload));
    }),
  );

  const engine: Engine = {
    async acquire(): Promise<Session> {
      const previous = lastInLine;
      let passOn = (): void => undefined;
      lastInLine = new Promise((resolve) => (passOn = resolve));
      await previous;
      // PGlite never yields, so a busy job would otherwise keep sockets and timers waiting.
      await new Promise((resolve) => setImmediate(resolve));
      if (closed) {
        passOn();
        throw databaseError('08003', 'La base de datos está cerrada.');
      }

      return {
        async run(statement, parameters): Promise<StatementResult> {
          assertParameterCount(parameters);
          return toResult(await pglite.query(statement, [...parameters]));
        },
        runScript: async (script) => toResult((await pglite.exec(script)).at(-1)),
        release: passOn,
      };
    },

    async listen(channel, listener): Promise<() => void> {
      await withSession(engine, (session) => session.runScript(listenStatement(channel)));
      return listeners.add(channel, listener);
    },

    exclusively: (work) => work(),

    async close(): Promise<void> {
      if (closed) return;
      await withSession(engine, async () => {
        closed = true;
        await pglite.close();
      });
    },
  };
  return engine;
}
