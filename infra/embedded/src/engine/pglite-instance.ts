import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';

import { PGlite, types } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { pg_buffercache } from '@electric-sql/pglite/contrib/pg_buffercache';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { pgcrypto } from '@electric-sql/pglite/contrib/pgcrypto';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';

import { databaseError, type Session, type StatementResult } from './engine';
import { repairRuntime } from './pglite-runtime';
import { PgliteStatements } from './pglite-statements';
import { VALUE_PARSERS } from './value-types';

export interface PgliteInstance extends Omit<Session, 'release'> {
  hasCrashed(): boolean;
  close(): Promise<void>;
}

const SERVER_SETTINGS = [
  'timezone=UTC',
  // The runtime ignores fdatasync, the default.
  'wal_sync_method=fsync',
  'max_wal_size=128MB',
  'min_wal_size=32MB',
  // Filling a new log file with zeros would hold everyone up.
  'wal_init_zero=off',
];

// PGlite's own parameters include -F, which turns fsync off.
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SERVER_SETTINGS.flatMap((setting) => ['-c', setting]),
];

// PGlite hands a null element of an array to the parser as the text NULL.
const PARSERS = Object.fromEntries(
  Object.entries(VALUE_PARSERS).map(([typeId, parse]) => [
    typeId,
    (text: string): unknown => (text === 'NULL' ? null : parse(text)),
  ]),
);

// PGlite's own conversions go byte by byte, and hold everyone up while a file is stored or read.
const parseBytes = (text: string): Uint8Array => Buffer.from(text.slice(2), 'hex');
const serialiseBytes = (bytes: Uint8Array): string => `\\x${Buffer.from(bytes).toString('hex')}`;

async function createPglite(directory: string): Promise<PGlite> {
  // A folder whose creation was cut short holds no data yet, and would never open.
  const creationMarker = `${directory}.creating`;
  if (existsSync(creationMarker)) rmSync(directory, { recursive: true, force: true });
  if (!existsSync(directory)) writeFileSync(creationMarker, '');
  mkdirSync(directory, { recursive: true });

  const { exitCode } = process;
  const pglite = await PGlite.create({
    dataDir: directory,
    extensions: { btree_gin, pg_buffercache, pg_trgm, pgcrypto, unaccent },
    parsers: { ...PARSERS, [types.BYTEA]: parseBytes },
    serializers: { [types.BYTEA]: serialiseBytes },
    startParams: START_PARAMETERS,
  });
  process.exitCode = exitCode;
  rmSync(creationMarker, { force: true });
  return pglite;
}

export async function openPglite(
  directory: string,
  onNotification: (channel: string, payload: string) => void,
): Promise<PgliteInstance> {
  const pglite = await createPglite(directory);
  const runtime = repairRuntime(pglite);
  const statements = new PgliteStatements(pglite);
  pglite.onNotification(onNotification);

  async function execute(work: () => Promise<StatementResult>): Promise<StatementResult> {
    try {
      const result = runtime.hasCrashed() ? undefined : await runtime.call(work);
      if (result && !runtime.hasCrashed()) return result;
    } catch (error) {
      if (!runtime.hasCrashed()) throw error;
    }
    throw databaseError('08006', 'La base de datos se detuvo y volverá a abrirse.');
  }

  return {
    run: (statement, parameters) => execute(() => statements.run(statement, parameters)),
    runScript: (script) => execute(() => statements.runScript(script)),
    hasCrashed: () => runtime.hasCrashed(),
    close: async () =>
      runtime.hasCrashed() ? runtime.abandon() : runtime.call(() => pglite.close()),
  };
}
