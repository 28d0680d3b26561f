import type { Sql } from '@leadflow/contracts/database/sql';

/** Adds an address to the suppression list and takes its leads out of their runs at once. */
export async function suppressAddress(
  sql: Sql,
  { companyId, email }: { companyId: string; email: string },
  reason: 'unsubscribed' | 'bounced',
  now: Date,
): Promise<void> {
  await sql.query(
    `select private.suppress(id, 'email', $2, $3) from public.companies where id = $1`,
    [companyId, email, reason],
  );
  await sql.query(
    `update public.workflow_executions
     set status = 'exited', exit_reason = 'suppressed', next_run_at = null, completed_at = $3
     where status = 'running' and lead_id = any (array(
       select id from public.leads
       where company_id = $1 and email is not null and left(lower(email), 320) = left(lower($2), 320)
     ))`,
    [companyId, email, now],
  );
}
