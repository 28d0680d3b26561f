import type { Sql } from '@leadflow/contracts/database/sql';

export interface NewTask {
  id?: string;
  leadId: string;
  title: string;
  kind?: 'task' | 'call' | 'whatsapp';
  /** What to say or to send. */
  preparedText?: string;
  now: Date;
  dueInDays: number;
  /** The lead's owner gets the task, or else the author, while still members. */
  ownerId: string | null;
  authorId: string | null;
}

export async function insertTasks(sql: Sql, companyId: string, tasks: NewTask[]): Promise<void> {
  if (tasks.length === 0) return;
  await sql.query(
    `insert into public.tasks (company_id, id, lead_id, title, kind, prepared_text, due_at, assignee_id)
     select $1, coalesce(task.id, gen_random_uuid()), "leadId", left(title, 200),
       coalesce(kind, 'task'), nullif(left("preparedText", 4000), ''),
       now + make_interval(days => "dueInDays"),
       case when "ownerId" = any (team.ids) then "ownerId"
            when "authorId" = any (team.ids) then "authorId" end
     from (select array_agg(id) as ids from public.users where company_id = $1) as team,
       jsonb_to_recordset($2::jsonb) as task (
         id uuid, "leadId" uuid, title text, kind text, "preparedText" text, now timestamptz,
         "dueInDays" integer, "ownerId" uuid, "authorId" uuid
       )`,
    [companyId, tasks],
  );
}
