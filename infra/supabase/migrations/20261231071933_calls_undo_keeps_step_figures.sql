-- The caller has locked the lead. A run stays ended if something since then would have ended it too.
create or replace function private.resume_runs_ended_by(made public.lead_calls)
returns void
language plpgsql
set search_path = ''
as $$
declare
  run public.workflow_executions;
begin
  if exists (
    select from public.lead_calls
    where lead_id = made.lead_id and happened_at > made.happened_at
      and outcome in ('meeting', 'not_interested')
  ) or exists (
    select from public.leads as lead
    join public.leads as writer on writer.id = lead.id or writer.organisation_id = lead.organisation_id
    join public.lead_mails as mail on mail.lead_id = writer.id
    where lead.id = made.lead_id and mail.kind = 'reply' and mail.sent_at > made.happened_at
  ) then
    return;
  end if;

  -- The outcome and the exits that it caused share their transaction's time.
  for run in
    select * from public.workflow_executions as ended
    where lead_id = made.lead_id and status = 'exited' and exit_reason in ('stopped', 'lost')
      and completed_at = made.happened_at
      and not exists (
        select from public.workflow_executions as newer
        where newer.lead_id = ended.lead_id and newer.workflow_id = ended.workflow_id
          and newer.created_at > made.happened_at
      )
    order by id for no key update
  loop
    -- A mail that was on its way at the exit has finished its step since.
    if exists (
      select from public.workflow_steps
      where execution_id = run.id and position = run.current_step and status in ('completed', 'unknown')
    ) then
      run.current_step := run.current_step + 1;
    end if;
    continue when run.current_step >= run.step_count;

    -- While the run is still ended, or `tally_steps` would take back a skip that it never counted.
    update public.workflow_steps set status = 'waiting', detail = '', finished_at = null
    where execution_id = run.id and position = run.current_step and status = 'skipped';
    update public.workflow_executions
    set status = 'running', exit_reason = null, completed_at = null, current_step = run.current_step
    where id = run.id;
    -- The step queues a held delivery again.
    update public.integration_deliveries set status = 'held', detail = '', finished_at = null
    where execution_id = run.id and step_position = run.current_step and status = 'skipped';

    -- As from the trash: nobody is told that they have a new task.
    perform set_config('leadflow.reviving_leads', 'on', true);
    insert into public.tasks (
      id, company_id, lead_id, kind, title, prepared_text, due_at, created_at, assignee_id, created_by
    )
    select task.id, run.company_id, run.lead_id, task.kind, task.title, task.prepared_text, task.due_at,
      task.created_at,
      (select id from public.users where id = task.assignee_id and company_id = run.company_id),
      (select id from public.users where id = task.created_by)
    from jsonb_populate_recordset(null::public.tasks, made.sequence_tasks) as task
    join public.workflow_steps as step on step.task_id = task.id and step.execution_id = run.id
    on conflict (id) do nothing;
    perform set_config('leadflow.reviving_leads', '', true);

    insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
    select run.company_id, run.lead_id, 'workflow', format('Se reanudó el workflow «%s».', name), made.user_id
    from public.workflows where id = run.workflow_id;
    perform private.wake_runs(array[run.id]);
  end loop;
end;
$$;
