-- A job unassigns the work of someone who has left the team. Hoy takes it as nobody's from the start.
create or replace function private.read_today(company uuid, member uuid, moment timestamp with time zone, sample boolean, whole_team boolean, new_leads integer, page_size integer)
 returns jsonb
 language plpgsql
 stable
 set search_path to ''
as $$
declare
  zone constant text := (select time_zone from public.companies where id = company);
  day_start constant timestamptz := date_trunc('day', moment, zone);
  day_end constant timestamptz := date_trunc('day', day_start + interval '36 hours', zone);
  -- Work that is not theirs is the member's or nobody's, even while it names a former member.
  colleagues constant uuid[] := array(select id from public.users where company_id = company and id <> member);
  holders constant uuid[] := array[member, company] || private.former_owners(company)::uuid[];
  calls_made integer;
  new_left integer;
begin
  select count(*), greatest(
    0, new_leads - count(distinct lead_id) filter (where task_id is null and stage_before = 'nuevo')
  ) into calls_made, new_left
  from public.lead_calls
  where company_id = company and happened_at >= day_start and user_id = member
    and (select is_sample from public.leads where id = lead_id) = sample;

  return (
    with reply as (
      select distinct on (lead_id) lead_id, id, sent_at
      from public.lead_mails as mail
      where company_id = company and kind = 'reply' and handled_at is null
        and (
          select is_sample = sample and (whole_team or coalesce(owner_id, member) <> all (colleagues))
          from public.leads where id = mail.lead_id
        )
        -- An answer on its way counts as given. If it fails, the reply waits again.
        and not exists (
          select from public.lead_mails as answer
          where answer.lead_id = mail.lead_id and answer.sent_at >= mail.sent_at
            and answer.kind = 'manual' and answer.status in ('waiting', 'sending')
          offset 0
        )
      order by lead_id, sent_at desc
    ),
    due as not materialized (
      select kind, id, lead_id, due_at from public.tasks
      where company_id = company and completed_at is null and due_at < day_end
        and (whole_team or coalesce(assignee_id, member) <> all (colleagues))
        and (lead_id in (select id from public.leads where company_id = company and is_sample)) = sample
    ),
    kinds (kind, rank) as (values ('call', 2), ('whatsapp', 3), ('task', 4)),
    untouched as (
      select lead_id, score
      from unnest(holders) as holder,
        private.untouched_leads(company, sample, holder, new_left)
      order by score desc, lead_id desc limit new_left
    ),
    page as (
      select 'reply' as kind, 1 as rank, sent_at as since, 0 as score, lead_id, null::uuid as task_id,
        id as mail_id
      from reply
      union all
      select kinds.kind, rank, due_at, 0, lead_id, id, null
      from kinds, lateral (
        select * from due where due.kind = kinds.kind order by due_at, id limit page_size
      ) as soonest
      union all
      select 'new', 5, null, score, lead_id, null, null from untouched
      order by rank, since, score desc, task_id, lead_id desc
      limit page_size
    )
    select jsonb_build_object(
      'calls_made', calls_made,
      'is_new_quota_met', new_left = 0,
      'counts', jsonb_build_object('reply', (select count(*) from reply), 'new', (select count(*) from untouched))
        || (select jsonb_object_agg(kind, (select count(*) from due where due.kind = kinds.kind)) from kinds),
      'items', array(
        select private.describe_today_item(kind, lead_id, task_id, mail_id) from page
        order by rank, since, score desc, task_id, lead_id desc
      )
    )
  );
end;
$$;

create or replace function public.record_outcome(call_id uuid, lead_id uuid, channel text, outcome text, note text default null::text, task_id uuid default null::uuid, next_step jsonb default null::jsonb)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $$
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
  takes_lead := outcome in ('spoke', 'meeting', 'sent')
    and not exists (select from public.users where id = lead.owner_id and company_id = company);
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
$$;
