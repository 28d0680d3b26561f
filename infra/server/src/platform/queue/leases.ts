import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';

import type { ClaimedJob } from './job-line';

/* Every queue is a partition, so planning these costs many times what running them does. */

interface Chores {
  has_expired: boolean;
  has_failed: boolean;
}

/** Says that the worker and its jobs are alive, and finds whether any job needs seeing to. */
export async function renewLeases(
  sql: Sql,
  workerId: string,
  jobs: readonly ClaimedJob[],
): Promise<Chores> {
  const [chores] = await sql.query<Chores>(
    `${SAME_PLAN} with worker as (
       insert into private.workers (id) values ($1)
       on conflict (id) do update set seen_at = now()
     ), renewed as (
       update pgboss.job set started_on = now()
       where state = 'active' and id::text || ' ' || retry_count = any ($2::text[])
     )
     select count(*) filter (where state = 'active' and started_on + expire_in < now()) > 0
         as has_expired,
       count(*) filter (where state = 'failed') > 0 as has_failed
     from pgboss.job where state in ('active', 'failed')`,
    [workerId, jobs.map(({ id, retryCount }) => `${id} ${retryCount}`)],
  );
  return chores ?? { has_expired: false, has_failed: false };
}

/** A job whose worker died has waited out its lease, and need not back off as well. */
export async function retryAbandonedJobs(sql: Sql): Promise<void> {
  await sql.query(
    `${SAME_PLAN} update pgboss.job set start_after = now()
     where state = 'retry' and output ->> 'reason' is null and start_after > now()`,
  );
}
