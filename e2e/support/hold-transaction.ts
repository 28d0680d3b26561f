import type { Database, Sql } from '@leadflow/contracts/database/sql';

type Work = (sql: Sql) => Promise<unknown>;

export interface HeldTransaction {
  /** Runs the rest of the transaction, and commits it. */
  commit(rest?: Work): Promise<void>;
}

/** Runs the start of a transaction and leaves it open, with its locks. Not for the embedded database. */
export function holdTransaction(database: Database, start: Work): Promise<HeldTransaction> {
  return new Promise((onHeld, onFailure) => {
    const ended = database.transaction(async (sql) => {
      await start(sql);
      const rest = await new Promise<Work | undefined>((resume) => {
        onHeld({
          commit(work): Promise<void> {
            resume(work);
            return ended;
          },
        });
      });
      await rest?.(sql);
    });
    ended.catch(onFailure);
  });
}
