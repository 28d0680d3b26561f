-- One lead's run through one workflow.
create table public.workflow_executions (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  workflow_id uuid not null references public.workflows on delete cascade,
  workflow_version integer not null,
  lead_id uuid references public.leads on delete set null,
  trigger_type text not null,
  event_key text not null,
  -- The workflows whose steps led here, this one last. None of them can be triggered by this run.
  chain uuid[] not null,
  is_sample boolean not null default false,
  status text not null default 'running'
    check (status in ('running', 'completed', 'failed', 'exited')),
  exit_reason text check (exit_reason in ('won', 'lost', 'suppressed', 'erased')),
  -- A won or lost stage that the workflow asked for, and which therefore does not end the run.
  expected_stage text,
  current_step integer not null default 0,
  step_count integer not null,
  next_run_at timestamptz,
  -- Stopped by a pause, with no job waiting for it.
  is_held boolean not null default false,
  -- Failed for lack of attempts: putting its job back on the queue takes it up again.
  is_dead_lettered boolean not null default false,
  error_message text,
  started_at timestamptz not null default now(),
  completed_at timestamptz,
  created_at timestamptz not null default now(),
  unique (lead_id, workflow_id, event_key)
);

create index on public.workflow_executions (company_id, created_at desc, id desc);
create index on public.workflow_executions (workflow_id, created_at desc, id desc);
create index on public.workflow_executions (workflow_id) where is_held;

create table public.workflow_steps (
  execution_id uuid not null references public.workflow_executions on delete cascade,
  position integer not null,
  company_id uuid not null references public.companies on delete cascade,
  action_type text not null,
  status text not null
    check (status in ('waiting', 'running', 'completed', 'skipped', 'failed', 'unknown')),
  detail text not null default '',
  attempts integer not null default 0,
  -- The end of the step's own delay.
  due_at timestamptz,
  finished_at timestamptz,
  primary key (execution_id, position)
);

alter table public.workflow_executions enable row level security;
alter table public.workflow_steps enable row level security;

create policy "Members read their company's runs" on public.workflow_executions
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members read their company's steps" on public.workflow_steps
  for select to authenticated using (company_id = (select private.current_company_id()));

-- A step never changes without its run, so one message serves for both.
call private.enable_live_updates('public.workflow_executions', 'company');

create index on public.notifications (link);

-- The run of an erased lead stays, for the figures, without the texts that could name the person.
create function private.forget_erased_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.workflow_steps set detail = '' where execution_id = new.id;
  delete from public.notifications where link = '/dashboard/leads?lead=' || old.lead_id;
  new.error_message := null;
  if new.status = 'running' then
    new.status := 'exited';
    new.exit_reason := 'erased';
    new.next_run_at := null;
    new.completed_at := now();
  end if;
  return new;
end;
$$;

create trigger forget_erased_lead before update of lead_id on public.workflow_executions
  for each row when (old.lead_id is not null and new.lead_id is null)
  execute function private.forget_erased_lead();

create function private.refresh_workflow_stats_soon(workflow uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.enqueue(
    'workflow-stats',
    jsonb_build_object('workflowId', workflow),
    now() + interval '2 seconds',
    workflow::text
  );
end;
$$;

create function private.follow_execution_status() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.status = 'exited' then
    update public.workflow_steps
    set status = 'skipped', detail = 'El lead salió del workflow.', finished_at = new.completed_at
    where execution_id = new.id and status in ('waiting', 'running');
  elsif not new.is_sample then
    perform private.refresh_workflow_stats_soon(new.workflow_id);
  end if;
  return null;
end;
$$;

create trigger follow_execution_status after update on public.workflow_executions
  for each row when (old.status <> new.status) execute function private.follow_execution_status();

-- The figures of one workflow, or of all the company's when `workflow` is null.
create function private.compute_workflow_stats(company uuid, workflow uuid) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select jsonb_build_object(
      'total_executions', count(*),
      'finished_executions', count(*) filter (where run.status in ('completed', 'failed')),
      'success_rate', coalesce(round(
        100.0 * count(*) filter (where run.status = 'completed')
          / nullif(count(*) filter (where run.status in ('completed', 'failed')), 0), 1), 0),
      'avg_conversion_rate', coalesce(round(
        100.0 * count(distinct won.id) / nullif(count(distinct run.lead_id), 0), 1), 0),
      'leads_processed', count(distinct run.lead_id),
      'last_execution', max(run.started_at)
    )
    from public.workflow_executions as run
    left join public.leads as won
      on won.id = run.lead_id and won.company_id = company and won.stage = 'ganado'
    where run.company_id = company
      and (workflow is null or run.workflow_id = workflow)
      and not run.is_sample
  );
end;
$$;

create function public.get_workflow_stats() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
  totals constant jsonb := private.compute_workflow_stats(company, null);
begin
  return jsonb_build_object(
    'total_executions', totals -> 'total_executions',
    'finished_executions', totals -> 'finished_executions',
    'success_rate', totals -> 'success_rate',
    'avg_conversion', totals -> 'avg_conversion_rate',
    'active_workflows',
      (select count(*) from public.workflows where company_id = company and status = 'active')
  );
end;
$$;

grant execute on function public.get_workflow_stats to authenticated;

create view public.workflow_run_summaries with (security_invoker = on) as
select
  run.id, run.workflow_id, run.workflow_version, run.lead_id, run.trigger_type, run.status,
  run.exit_reason, run.is_sample, run.is_held, run.current_step, run.step_count, run.next_run_at,
  run.error_message, run.started_at, run.completed_at, run.created_at,
  (select name from public.workflows where id = run.workflow_id) as workflow_name,
  (select coalesce(full_name, company_name, email) from public.leads where id = run.lead_id)
    as lead_name
from public.workflow_executions as run;
