-- Open tasks with their leads, soonest first: those due by `due_by`, or with `due` false, the rest.
-- With an `assignee`, only theirs and nobody's, which a former member's are before a job unassigns
-- them. It is a function because Supabase Lite keeps only the last of two `or` filters.
create or replace function public.list_open_tasks(
  due_by timestamptz,
  due boolean default true,
  assignee uuid default null,
  page_size integer default 50
) returns jsonb
language sql stable set search_path = ''
return to_jsonb(array(
  select to_jsonb(tasks) || jsonb_build_object(
    'assignee_id', (select id from public.users where id = tasks.assignee_id and company_id = tasks.company_id),
    'lead', (
      select to_jsonb(named)
      from (
        select full_name, company_name, email, phone, is_sample
        from public.leads where leads.id = tasks.lead_id
      ) as named
    )
  )
  from public.tasks
  where completed_at is null
    and coalesce(due_at <= due_by, false) = due
    and (assignee is null or coalesce(assignee_id, assignee) <> all (array(
      select id from public.users where company_id = (select private.current_company_id()) and id <> assignee
    )))
  order by due_at, id
  limit least(greatest(page_size, 1), 1000)
));
