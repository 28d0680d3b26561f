-- An open task can only bring its lead's next step closer, so adding one reads nothing else.
create function private.follow_new_tasks() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  if exists (select from changed_rows where completed_at is not null) then
    perform private.refresh_lead_activity(array(select distinct lead_id from changed_rows));
  elsif exists (select from changed_rows) then
    insert into private.lead_activity as activity (lead_id, company_id, next_step_at, has_next_step)
    select lead_id, company_id, min(due_at), true from changed_rows
    group by lead_id, company_id order by lead_id
    on conflict (lead_id) do update
    set next_step_at = least(activity.next_step_at, excluded.next_step_at), has_next_step = true;
  end if;
  return null;
end;
$$;

create or replace trigger follow_activity_inserts after insert on public.tasks
  referencing new table as changed_rows
  for each statement execute function private.follow_new_tasks();
