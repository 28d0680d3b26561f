import type { Sql } from '@leadflow/contracts/database/sql';

import { HOLD_REASONS } from '../run';
import { holdMail } from './hold-mail';

/**
 * Stops the sequences of everyone else at the lead's organisation until a seller decides. A run
 * that a seller has resumed is left alone, or each mail of the conversation would hold it again.
 */
export async function holdColleagues(sql: Sql, leadId: string): Promise<void> {
  const held = await sql.query<{ id: string }>(
    `with held as (
       update public.workflow_executions as run set review = 'pending'
       from public.leads as colleague
       where colleague.id = run.lead_id and run.id = any (array(
         -- In the order in which a batch locks them.
         select id from public.workflow_executions
         where status = 'running' and is_sequence and review is null and lead_id = any (array(
           select id from public.leads
           where organisation_id = (select organisation_id from public.leads where id = $1)
             and id <> $1
         ))
         order by id for no key update
       ))
       returning run.id, run.company_id, run.lead_id, run.workflow_id, colleague.owner_id
     ), named as (
       select held.*, workflow.name, coalesce(held.owner_id, workflow.user_id) as seller_id
       from held join public.workflows as workflow on workflow.id = held.workflow_id
     ), recorded as (
       insert into public.lead_events (company_id, lead_id, kind, summary)
       select company_id, lead_id, 'workflow',
              format('El workflow «%s» espera una revisión: respondió otra persona de su empresa.', name)
       from named
     ), told as (
       insert into public.notifications (user_id, title, message, link)
       select named.seller_id, format('Revisa «%s»', named.name),
              format('Respondió alguien de la misma empresa que %s. Decide si su secuencia sigue.',
                     case count(*) when 1 then 'uno de tus leads' else count(*) || ' de tus leads' end),
              '/dashboard/workflows/' || named.workflow_id || '?tab=ejecuciones&estado=review'
       from named
       join public.users as seller on (seller.id, seller.company_id) = (named.seller_id, named.company_id)
       group by named.seller_id, named.workflow_id, named.name
     )
     select id from held`,
    [leadId],
  );
  await holdMail(
    sql,
    held.map(({ id }) => id),
    HOLD_REASONS.review,
  );
}
