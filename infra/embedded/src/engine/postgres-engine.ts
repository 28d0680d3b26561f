import { describeError, errorCode } from '@leadflow/runtime/user-facing-error';
import pg from 'pg';

import {
  assertParameterCount,
  databaseError,
  type Engine,
  type Session,
  type StatementResult,
  withSession,
} from './engine';
import { createPostgresListener } from './postgres-listener';
import { encodeParameters, postgresTypes } from './postgres-values';

type QueryResult = pg.QueryResult<Record<string, unknown>>;

const CONNECTION_TIMEOUT_MILLISECONDS = 10_000;
const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF)/;
const SCHEMA_LOCK = `hashtext('leadflow schema')`;

const ignore = (): void => undefined;

function toResult(result: QueryResult | undefined): StatementResult {
  return { rows: result?.rows ?? [], affectedRows: result?.rowCount ?? 0 };
}

/** Gives every loss of the connection one SQLSTATE, whichever layer noticed it. */
function unavailable(cause: unknown): Error {
  if (UNKNOWN_AUTHORITY.test(errorCode(cause) ?? '')) {
    return databaseError(
      '08006',
      'No se reconoce quién firmó el certificado de la base de datos. Descarga el de su autoridad y añade a DATABASE_URL ?sslmode=verify-full&sslrootcert=RUTA.',
    );
  }
  return databaseError('08006', `La base de datos no responde (${describeError(cause)}).`);
}

function isConnectionLoss(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return /^(08|57P)/.test(error.code ?? '');
  return errorCode(error) !== undefined || /connection/i.test(describeError(error));
}

function toSession(client: pg.PoolClient): Session {
  let isBroken = false;
  const rethrow = (error: unknown): never => {
    if (!isConnectionLoss(error)) throw error;
    isBroken = true;
    throw unavailable(error);
  };

  return {
    async run(statement, parameters): Promise<StatementResult> {
      assertParameterCount(parameters);
      const values = await encodeParameters(client, statement, parameters).catch(rethrow);
      const query = { text: statement, values, queryMode: 'extended' };
      return toResult(await client.query<Record<string, unknown>>(query).catch(rethrow));
    },
    async runScript(script): Promise<StatementResult> {
      const results: QueryResult | QueryResult[] = await client.query(script).catch(rethrow);
      return toResult([results].flat().at(-1));
    },
    release: () => client.release(isBroken),
  };
}

export function openPostgresEngine(url: string, poolSize: number): Engine {
  const connection: pg.ClientConfig = {
    connectionString: url,
    application_name: 'leadflow',
    connectionTimeoutMillis: CONNECTION_TIMEOUT_MILLISECONDS,
    keepAlive: true,
    options: '-c timezone=UTC',
    types: postgresTypes,
  };
  // On a table that has outgrown its statistics, compiling takes far longer than the statement.
  // It is no start-up option because PgBouncer refuses those that it does not know.
  const onConnect = (client: pg.ClientBase): unknown => client.query('set jit = off');
  // A lost connection fails the statement that uses it. Unheard, its event would end the process.
  const pool = new pg.Pool({ ...connection, max: poolSize, onConnect })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  const listener = createPostgresListener(connection);

  const engine: Engine = {
    isServer: true,

    async acquire(): Promise<Session> {
      return toSession(await pool.connect().catch((error) => Promise.reject(unavailable(error))));
    },

    listen: listener.listen,

    exclusively: (work) =>
      withSession(engine, async (session) => {
        await session.runScript(`select pg_advisory_lock(${SCHEMA_LOCK})`);
        try {
          return await work();
        } finally {
          await session.runScript(`select pg_advisory_unlock(${SCHEMA_LOCK})`).catch(ignore);
        }
      }),

    async close(): Promise<void> {
      await listener.close();
      if (!pool.ending) await pool.end();
    },
  };
  return engine;
}
