import type { Sql } from '@leadflow/contracts/database/sql';

/** The line of the jobs that are no company's: schedules, sign-in mail and payments. */
export const NO_COMPANY = '';

export interface ClaimedJob {
  id: string;
  name: string;
  data: unknown;
  company: string;
  retryCount: number;
  retryLimit: number;
}

export interface Rotation {
  queue: string;
  /** Companies take turns in the order of their ids, starting after this one. */
  lastServed: string;
  passedOver: string[];
}

/** Made here and not in a migration, because pg-boss creates its tables after those have run. */
export async function indexJobs(sql: Sql): Promise<void> {
  const [found] = await sql.query<{ exists: boolean }>(
    `select to_regclass('pgboss.job_under_way') is not null as exists`,
  );
  // Even with `if not exists`, the statement would lock the queue of the running workers.
  if (found?.exists) return;
  await sql.query(`
    create index if not exists job_line
      on pgboss.job ((coalesce(data ->> 'companyId', '')) collate "C", start_after, created_on)
      where state < 'active';
    create index if not exists job_under_way
      on pgboss.job (state) where state in ('retry', 'active', 'failed')`);
}

export async function listDueQueues(sql: Sql): Promise<string[]> {
  const due = await sql.query<{ name: string }>('select private.due_queues() as name');
  return due.map(({ name }) => name);
}

export async function isAnyoneWaiting(sql: Sql, rotation: Rotation): Promise<boolean> {
  const [next] = await sql.query<{ company: string | null }>(
    'select private.next_in_line($1, $2, $3::text[]) as company',
    [rotation.queue, rotation.lastServed, rotation.passedOver],
  );
  return typeof next?.company === 'string';
}

/**
 * pg-boss's own `fetch` goes by arrival alone. This marks a job just as that does. A company whose
 * due jobs are all locked, by another worker or by `enqueue_unless_waiting`, loses its turn.
 */
export async function claimNextJob(sql: Sql, rotation: Rotation): Promise<ClaimedJob | undefined> {
  const [turn] = await sql.query<Omit<ClaimedJob, 'id'> & { id: string | null }>(
    `with turn as materialized (
       select private.next_in_line($1, $2, $3::text[]) as company
     ), claimed as (
       update pgboss.job
       set state = 'active', started_on = now(),
           retry_count = retry_count + (started_on is not null)::integer
       where name = $1 and id = (
         select id from pgboss.job
         where name = $1 and state < 'active' and start_after < now()
           and coalesce(data ->> 'companyId', '') collate "C" = (select company from turn)
         order by start_after, created_on
         limit 1 for update skip locked
       )
       returning id, name, data, retry_count as "retryCount", retry_limit as "retryLimit"
     )
     select company, claimed.* from turn left join claimed on true where company is not null`,
    [rotation.queue, rotation.lastServed, rotation.passedOver],
  );
  if (!turn) return undefined;
  if (turn.id !== null) return { ...turn, id: turn.id };
  return claimNextJob(sql, { ...rotation, passedOver: [...rotation.passedOver, turn.company] });
}
