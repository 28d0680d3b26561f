import type { Sql } from '@leadflow/contracts/database/sql';

/** Takes back the mail that the runs were about to send. It is queued again when they go on. */
export async function holdMail(sql: Sql, runIds: string[], detail: string): Promise<void> {
  await sql.query(
    `update public.integration_deliveries set status = 'held', detail = $2
     where status = 'pending' and provider = 'smtp'
       and execution_id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))`,
    [runIds, detail],
  );
}
