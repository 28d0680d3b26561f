-- The open tasks of the runs that an outcome ends. Ending a run deletes them, and undoing puts them back.
alter table public.lead_calls add column sequence_tasks jsonb;

-- A run that went on because its task was done waits for it again, unless its next step has begun.
create function private.rewind_run_to_task(task uuid)
returns void
language sql
set search_path = ''
as $$
  with rewound as (
    update public.workflow_executions as run
    set current_step = step.position, next_run_at = null
    from public.workflow_steps as step, public.workflow_versions as version
    where step.task_id = task and run.id = step.execution_id
      and run.status = 'running' and run.current_step = step.position + 1
      and (version.workflow_id, version.version) = (run.workflow_id, run.workflow_version)
      and version.actions -> step.position -> 'parameters' -> 'wait_until_done' = 'true'
      and not exists (
        select from public.workflow_steps as following
        where following.execution_id = run.id and following.position = run.current_step
          and following.task_id is not null
      )
      and not exists (
        select from public.integration_deliveries as delivery
        where delivery.execution_id = run.id and delivery.step_position = run.current_step
      )
    returning run.id, run.current_step
  ), forgotten as (
    delete from public.workflow_steps as step using rewound
    where step.execution_id = rewound.id and step.position > rewound.current_step
  )
  update public.workflow_steps as step
  set status = 'waiting', detail = 'Espera a que se complete su tarea.', finished_at = null
  from rewound
  where step.execution_id = rewound.id and step.position = rewound.current_step;
$$;

-- The caller has locked the lead. A run stays ended if something since then would have ended it too.
create function private.resume_runs_ended_by(made public.lead_calls)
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
  loop
    -- A mail that was on its way at the exit has finished its step since.
    if exists (
      select from public.workflow_steps
      where execution_id = run.id and position = run.current_step and status in ('completed', 'unknown')
    ) then
      run.current_step := run.current_step + 1;
    end if;
    continue when run.current_step >= run.step_count;

    update public.workflow_executions
    set status = 'running', exit_reason = null, completed_at = null, current_step = run.current_step
    where id = run.id;
    update public.workflow_steps set status = 'waiting', detail = '', finished_at = null
    where execution_id = run.id and position = run.current_step and status = 'skipped';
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

create or replace function public.record_outcome(call_id uuid, lead_id uuid, channel text, outcome text, note text default null::text, task_id uuid default null::uuid, next_step jsonb default null::jsonb)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
#variable_conflict use_variable
declare
  company constant uuid := private.require_writable_company();
  caller constant uuid := private.current_user_id();
  next_task constant uuid := case when next_step <> 'null' then gen_random_uuid() end;
  lead public.leads;
  recorded text;
  new_stage text;
  takes_lead boolean;
begin
  if call_id is null or (channel in ('call', 'whatsapp')) is not true or (
    outcome in ('no_answer', 'spoke', 'meeting', 'not_interested', 'wrong_number')
    or (outcome, channel) = ('sent', 'whatsapp')
  ) is not true then
    raise exception 'Ese resultado no existe.' using errcode = '22023';
  end if;
  if length(note) > 5000 then
    raise exception 'Escribe una nota de hasta 5.000 caracteres.' using errcode = '22023';
  end if;
  if next_task is not null and (
    next_step ->> 'kind' in ('task', 'call', 'whatsapp') and next_step ->> 'due_at' ~ '^\d{4}-'
  ) is not true then
    raise exception 'El siguiente paso necesita un tipo y una fecha.' using errcode = '22023';
  end if;

  select * into lead from public.leads where id = lead_id and company_id = company for no key update;
  if not found then
    raise exception 'Este lead ya no existe.' using errcode = 'PT404';
  end if;
  select made.outcome into recorded from public.lead_calls as made
  where made.id = call_id and made.lead_id = lead.id;
  if recorded = outcome then
    return;
  elsif found then
    raise exception 'Esta llamada ya se guardó con otro resultado.' using errcode = 'PT409';
  end if;

  -- If a colleague has ended the task meanwhile, the call still happened.
  task_id := (
    select task.id from public.tasks as task
    where task.id = task_id and task.lead_id = lead.id and task.completed_at is null
  );
  takes_lead := lead.owner_id is null and outcome in ('spoke', 'meeting', 'sent');
  insert into public.lead_calls (
    id, company_id, lead_id, user_id, channel, outcome, phone, note, task_id, next_task_id, stage_before,
    took_lead, sequence_tasks
  ) values (
    call_id, company, lead.id, caller, channel, outcome, lead.phone,
    nullif(btrim(note, E' \n\t'), ''), task_id, next_task, lead.stage, takes_lead,
    (
      select jsonb_agg(task)
      from public.workflow_executions as run
      join public.workflow_steps as step on step.execution_id = run.id
      join public.tasks as task on task.id = step.task_id and task.completed_at is null
      where run.lead_id = lead.id and run.status = 'running'
        and outcome in ('meeting', 'not_interested')
    )
  );
  update public.tasks set completed_at = now() where id = task_id;

  if outcome not in ('no_answer', 'wrong_number') then
    update public.lead_mails as mail set handled_at = now()
    where mail.lead_id = lead.id and mail.kind = 'reply' and mail.handled_at is null;
  end if;

  -- A sequence would go on asking for the meeting that it has got.
  if outcome = 'meeting' then
    perform public.stop_workflow_run(run.id) from public.workflow_executions as run
    where run.lead_id = lead.id and run.status = 'running' and run.is_sequence;
  end if;

  new_stage := private.stage_after_call(lead.stage, outcome);
  update public.leads
  set stage = new_stage,
    owner_id = case when takes_lead then caller else lead.owner_id end,
    lost_reason = case new_stage when 'perdido' then 'No le interesa' else lead.lost_reason end
  where id = lead.id and (stage <> new_stage or takes_lead);

  insert into public.tasks (id, company_id, lead_id, kind, title, due_at, assignee_id, created_by)
  select next_task, company, lead.id, next_step ->> 'kind', next_step ->> 'title',
    (next_step ->> 'due_at')::timestamptz, caller, caller
  where next_task is not null;
exception when invalid_datetime_format or datetime_field_overflow then
  raise exception 'La fecha del siguiente paso no es válida.' using errcode = '22023';
end;
$function$;

-- Takes back the caller's own slip, with what it did to the lead's workflow runs.
create or replace function public.undo_outcome(call_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_writable_company();
  made public.lead_calls;
begin
  perform from public.leads
  where id = (select lead_id from public.lead_calls where id = call_id and company_id = company)
  for no key update;
  select * into made from public.lead_calls where id = call_id and company_id = company;
  if not found then
    return;
  elsif made.user_id is distinct from private.current_user_id()
    or made.happened_at < now() - interval '1 hour'
  then
    raise exception 'Solo puedes deshacer tus resultados de la última hora.' using errcode = '22023';
  end if;

  delete from public.lead_calls where id = made.id;
  delete from public.tasks where id = made.next_task_id and completed_at is null;
  update public.tasks set completed_at = null where id = made.task_id;
  update public.lead_mails set handled_at = null
  where lead_id = made.lead_id and handled_at = made.happened_at;
  update public.leads
  set stage = made.stage_before,
    lost_reason = case when made.outcome <> 'not_interested' then lost_reason end
  where id = made.lead_id and stage <> made.stage_before
    and stage = private.stage_after_call(made.stage_before, made.outcome);
  update public.leads set owner_id = null
  where id = made.lead_id and made.took_lead and owner_id = made.user_id;

  perform private.rewind_run_to_task(made.task_id);
  perform private.resume_runs_ended_by(made);
end;
$function$;
