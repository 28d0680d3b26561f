import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  type QueryResult,
} from 'kysely';

import type { Engine, Session } from '../engine/engine';
import { MeteredCompiler } from './data/metered-compiler';
import { runMetered } from './data/run-metered';
import { currentDataRequest } from './request-scope';

type ErrorObserver = (error: unknown) => void;

class SessionConnection implements DatabaseConnection {
  readonly session: Session;
  readonly #onError: ErrorObserver;

  constructor(session: Session, onError: ErrorObserver) {
    this.session = session;
    this.#onError = onError;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const request = currentDataRequest();
      const { rows, affectedRows } = await (request
        ? runMetered(this.session, query, request)
        : this.session.run(query.sql, query.parameters));
      return { rows: rows as Row[], numAffectedRows: BigInt(affectedRows) };
    } catch (error) {
      this.#onError(error);
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('The engine does not stream.');
  }
}

function createDriver(engine: Engine, onError: ErrorObserver): Driver {
  const execute = async (connection: DatabaseConnection, statement: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(statement));
  };

  return {
    init: () => Promise.resolve(),
    destroy: () => Promise.resolve(),
    async acquireConnection(): Promise<DatabaseConnection> {
      try {
        return new SessionConnection(await engine.acquire('request'), onError);
      } catch (error) {
        onError(error);
        throw error;
      }
    },
    releaseConnection: (connection: SessionConnection) =>
      Promise.resolve(connection.session.release()),
    beginTransaction: (connection) => execute(connection, 'begin'),
    commitTransaction: (connection) => execute(connection, 'commit'),
    rollbackTransaction: (connection) => execute(connection, 'rollback'),
  };
}

/** Lite's own PGlite driver has no lock, so its SQL goes through our engine like all the rest. */
export function createEngineDialect(engine: Engine, onError: ErrorObserver): Dialect {
  return {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => createDriver(engine, onError),
    createIntrospector: (kysely) => new PostgresIntrospector(kysely),
    createQueryCompiler: () => new MeteredCompiler(),
  };
}
