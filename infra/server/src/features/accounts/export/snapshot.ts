import { setTimeout as sleep } from 'node:timers/promises';

import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';
import { sweeping } from '../../../platform/queue/sweep';

/** One moment of a company's data, which can be read for as long as it is kept open. */
export interface Snapshot {
  exportId: string;
  /** A `pg_snapshot`: the transactions that had committed at that moment. */
  transactions: string;
  company: unknown;
}

const QUEUE = 'close-export';
/** A download that has asked for nothing in this long has been abandoned. */
const IDLE_MINUTES = 10;
const WRITERS_POLL_MILLISECONDS = 20;
const WRITERS_WAIT_MILLISECONDS = 60_000;

async function listWriters(sql: Sql): Promise<string[]> {
  const writers = await sql.query<{ id: string }>(
    `select distinct virtualtransaction as id from pg_locks
     join pg_class on pg_class.oid = relation and relnamespace = 'public'::regnamespace
     where mode = 'RowExclusiveLock'
       and database = (select oid from pg_database where datname = current_database())`,
  );
  return writers.map(({ id }) => id);
}

/** Those that began before the export was open have not logged their changes. */
async function outlastWriters(sql: Sql): Promise<void> {
  const signal = AbortSignal.timeout(WRITERS_WAIT_MILLISECONDS);
  let earlier = await listWriters(sql);
  while (earlier.length > 0) {
    await sleep(WRITERS_POLL_MILLISECONDS, undefined, { signal });
    const current = await listWriters(sql);
    earlier = earlier.filter((id) => current.includes(id));
  }
}

function idleDeadline({ clock }: ServerContext): Date {
  return new Date(clock.now().getTime() + IDLE_MINUTES * 60_000);
}

/** From here until it is closed, whoever changes one of the company's rows logs the change. */
export async function openExport(context: ServerContext, companyId: string): Promise<string> {
  const exportId = crypto.randomUUID();
  await context.database.transaction(async (sql) => {
    await sql.query('insert into private.open_exports (id, company_id) values ($1, $2)', [
      exportId,
      companyId,
    ]);
    const startAfter = idleDeadline(context);
    await context.queue.enqueue(QUEUE, { companyId, exportId }, { sql, startAfter });
  });
  return exportId;
}

export async function takeSnapshot(sql: Sql, exportId: string): Promise<Snapshot> {
  await outlastWriters(sql);
  const [snapshot] = await sql.query<Snapshot>(
    `select export.id as "exportId", pg_current_snapshot()::text as transactions,
       to_jsonb(companies) as company
     from private.open_exports as export join public.companies on companies.id = company_id
     where export.id = $1`,
    [exportId],
  );
  if (!snapshot) throw new Error('La empresa ya no existe.');
  return snapshot;
}

export async function keepExportOpen(sql: Sql, exportId: string): Promise<void> {
  await sql.query('update private.open_exports set seen_at = now() where id = $1', [exportId]);
}

export async function closeExport(
  { database, queue }: ServerContext,
  companyId: string,
  exportId: string,
): Promise<void> {
  await database.query('delete from private.open_exports where id = $1', [exportId]);
  await queue.enqueue(QUEUE, { companyId, exportId });
}

/** Deletes an export's log once it has ended, also when its gateway stopped halfway. */
export const closeExportQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ companyId: z.guid(), exportId: z.guid() }),
  async handle(context, { companyId, exportId }, job): Promise<void> {
    const { database, queue } = context;
    await database.query(
      'delete from private.open_exports where id = $1 and seen_at < now() - make_interval(mins => $2)',
      [exportId, IDLE_MINUTES],
    );
    const open = await database.query('select from private.open_exports where id = $1', [exportId]);
    if (open.length > 0) {
      await queue.enqueue(QUEUE, { companyId, exportId }, { startAfter: idleDeadline(context) });
      return;
    }
    const log = { table: 'private.export_changes', where: 'export_id = $1' };
    await job.inSteps(sweeping(database, { ...log, parameters: [exportId] }));
  },
});
