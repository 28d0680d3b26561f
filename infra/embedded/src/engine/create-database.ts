import { AsyncLocalStorage } from 'node:async_hooks';

import type { Database, SessionClaims, Sql } from '@leadflow/contracts/database/sql';

import {
  CLIENT_STATEMENT_TIMEOUT,
  databaseError,
  type Engine,
  type Session,
  withSession,
} from './engine';

const ignore = (): void => undefined;

const openTransaction = new AsyncLocalStorage<{ isOpen: boolean }>();

/** On PGlite the call would wait forever for the connection that its own caller holds. */
function assertOutsideTransaction(): void {
  if (openTransaction.getStore()?.isOpen) {
    throw new Error('Inside a transaction, use its own `sql` and not the database.');
  }
}

async function queryRows<Row>(
  session: Session,
  statement: string,
  parameters: readonly unknown[] = [],
): Promise<Row[]> {
  const { rows } = await (parameters.length > 0
    ? session.run(statement, parameters)
    : session.runScript(statement));
  return rows as Row[];
}

async function runTransaction<Result>(
  session: Session,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  const state = { isOpen: true, hasFailedStatement: false };
  const sql: Sql = {
    async query<Row>(statement: string, parameters?: readonly unknown[]): Promise<Row[]> {
      if (!state.isOpen) throw databaseError('25P01', 'The transaction has already ended.');
      try {
        return await queryRows<Row>(session, statement, parameters);
      } catch (error) {
        state.hasFailedStatement = true;
        throw error;
      }
    },
  };

  await session.runScript('begin');
  try {
    const result = await openTransaction.run(state, () => work(sql));
    state.isOpen = false;
    // After an error that `work` swallowed, a bare commit would roll back and report success.
    await session.runScript(state.hasFailedStatement ? 'select 1; commit' : 'commit');
    return result;
  } catch (error) {
    state.isOpen = false;
    await session.runScript('rollback').catch(ignore);
    throw error;
  }
}

async function assumeIdentity(sql: Sql, claims: SessionClaims): Promise<void> {
  await sql.query(
    `select set_config('request.jwt.claims', $1, true),
            set_config('request.jwt.claim.sub', $2, true),
            set_config('request.jwt.claim.role', $3, true),
            set_config('role', $3, true)`,
    [JSON.stringify(claims), claims.sub, claims.role],
  );
}

export function createDatabase(engine: Engine): Database {
  async function transaction<Result>(
    work: (sql: Sql) => Promise<Result>,
    purpose?: 'request',
  ): Promise<Result> {
    assertOutsideTransaction();
    return withSession(engine, (session) => runTransaction(session, work), purpose);
  }

  return {
    isEmbedded: !engine.isServer,
    transaction,

    async query<Row>(statement: string, parameters?: readonly unknown[]): Promise<Row[]> {
      assertOutsideTransaction();
      return withSession(engine, async (session) => {
        try {
          return await queryRows<Row>(session, statement, parameters);
        } catch (error) {
          // A failed `begin … commit` script would leave the connection aborted for its next user.
          if (/\bbegin\b/i.test(statement)) await session.runScript('rollback').catch(ignore);
          throw error;
        }
      });
    },

    asUser: (claims, work) =>
      transaction(async (sql) => {
        await assumeIdentity(sql, claims);
        if (engine.isServer) {
          await sql.query(`select set_config('statement_timeout', $1, true)`, [
            CLIENT_STATEMENT_TIMEOUT,
          ]);
        }
        return work(sql);
      }, 'request'),

    async listen(channel, onPayload): Promise<() => Promise<void>> {
      const stop = await engine.listen(channel, { onPayload });
      return () => Promise.resolve(stop());
    },
  };
}
