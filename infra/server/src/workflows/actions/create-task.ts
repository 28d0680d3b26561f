import type { ActionOf } from '@leadflow/contracts/workflows';

import type { StepResult } from '../step-log';
import { fillTemplate, type StepScope } from './step-scope';

/** The task goes to the lead's owner, or else to the workflow's author while still a member. */
export async function insertTask(
  { sql, lead, workflow, now }: StepScope,
  title: string,
  dueInDays: number,
): Promise<void> {
  await sql.query(
    `insert into public.tasks (company_id, lead_id, title, due_at, assignee_id)
     values ($1, $2, left($3, 200), $4::timestamptz + make_interval(days => $5), coalesce(
       $6, (select id from public.users where id = $7 and company_id = $1)
     ))`,
    [lead.company_id, lead.id, title, now, dueInDays, lead.owner_id, workflow.authorId],
  );
}

export async function createTask(
  scope: StepScope,
  { parameters }: ActionOf<'create_task'>,
): Promise<StepResult> {
  const title = await fillTemplate(scope, parameters.title);
  await insertTask(scope, title, parameters.due_in_days);
  return { status: 'completed', detail: `Tarea: ${title}` };
}
