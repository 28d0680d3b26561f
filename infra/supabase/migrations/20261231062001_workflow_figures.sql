-- A workflow's figures are sums that triggers keep, so that no refresh reads all of its runs.

-- Queues a job, unless the same one is waiting and will start no later. A singleton key would make
-- transactions wait for one another, and let the job start before this one commits. The share lock
-- keeps the waiting job from any worker until then.
create function private.enqueue_unless_waiting(queue text, payload jsonb, delay interval)
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  perform from pgboss.job
  where name = queue and state < 'active' and start_after <= clock_timestamp() + delay
    and coalesce(data ->> 'companyId', '') collate "C" = payload ->> 'companyId' and data = payload
  limit 1 for share skip locked;

  if not found then
    perform private.enqueue(queue, payload, now() + delay);
  elsif delay = '0' then
    perform pg_notify('leadflow_queue', queue);
  end if;
end;
$$;

alter table public.workflows add column deleted_at timestamptz;
comment on column public.workflows.deleted_at is 'Set while its runs are being deleted.';

-- With these, counting distinct leads is adding up runs.
alter table public.workflow_executions
  add column is_first_in_workflow boolean not null default true,
  add column is_first_in_company boolean not null default true,
  add column is_won boolean not null default false;

create index on public.workflow_executions (former_lead) where former_lead is not null;

-- Each statement appends its difference, so that writers never wait for one another. A job adds
-- the rows up.
create table private.run_tallies (
  workflow_id uuid not null references public.workflows on delete cascade,
  runs integer not null,
  finished integer not null,
  succeeded integer not null,
  leads integer not null,
  won integer not null,
  company_leads integer not null,
  company_won integer not null
);
create index on private.run_tallies (workflow_id);
alter table private.run_tallies enable row level security;
comment on table private.run_tallies is 'The rows of a workflow add up to its figures.';

create table private.step_tallies (
  workflow_id uuid not null references public.workflows on delete cascade,
  version integer not null,
  position integer not null,
  done integer not null,
  skipped integer not null,
  failed integer not null,
  bounced integer not null,
  replied integer not null,
  waiting integer not null
);
create index on private.step_tallies (workflow_id);
alter table private.step_tallies enable row level security;
comment on table private.step_tallies is 'The rows of a step add up to its figures.';

-- False while the workflow is being deleted. Otherwise it stays until this transaction ends.
create function private.keep_workflow(workflow uuid) returns boolean
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  perform from public.workflows where id = workflow and deleted_at is null for key share;
  return found;
end;
$$;

-- For after runs have changed hands or gone. An entrant is a lead, or what an erased one left.
create function private.mark_first_runs(entrants uuid[]) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  marks jsonb;
begin
  select jsonb_object_agg(id, jsonb_build_array(ranked.in_workflow, ranked.in_company, ranked.won))
  into marks
  from (
    select id, is_first_in_workflow, is_first_in_company, is_won,
      row_number() over (partition by entrant, workflow_id order by created_at, id) = 1 as in_workflow,
      row_number() over (partition by entrant order by created_at, id) = 1 as in_company,
      (select stage from public.leads where id = lead_id) is not distinct from 'ganado' as won
    from public.workflow_executions, coalesce(lead_id, former_lead) as entrant
    where lead_id = any (entrants) or (former_lead = any (entrants) and (lead_id is null) is true)
  ) as ranked
  where (is_first_in_workflow, is_first_in_company, is_won) <> (in_workflow, in_company, won);

  if marks is not null then
    update public.workflow_executions
    set (is_first_in_workflow, is_first_in_company, is_won) = (
      select (mark -> 0)::boolean, (mark -> 1)::boolean, (mark -> 2)::boolean
      from jsonb_extract_path(marks, id::text) as mark
    )
    where id = any (array(select jsonb_object_keys(marks)::uuid));
  end if;
end;
$$;

create function private.tally_runs(
  added public.workflow_executions[], removed public.workflow_executions[]
) returns void
language plpgsql
set search_path = ''
as $$
declare
  workflow uuid;
begin
  for workflow in
    insert into private.run_tallies
    select * from (
      select workflow_id, sum(sign) as runs,
        sum(sign * (
          status in ('completed', 'failed') or coalesce(replied_at, bounced_at) is not null
        )::integer) as finished,
        sum(sign * (
          replied_at is not null or (status = 'completed' and has_acted and bounced_at is null)
        )::integer) as succeeded,
        sum(sign * is_first_in_workflow::integer) as leads,
        sum(sign * (is_first_in_workflow and is_won)::integer) as won,
        sum(sign * is_first_in_company::integer) as company_leads,
        sum(sign * (is_first_in_company and is_won)::integer) as company_won
      from (select *, 1 as sign from unnest(added) union all select *, -1 from unnest(removed)) as run
      where not is_sample
      group by workflow_id
    ) as change
    where case when (runs, finished, succeeded, leads, won, company_leads, company_won)
      <> (0, 0, 0, 0, 0, 0, 0) then private.keep_workflow(workflow_id) end
    returning workflow_id
  loop
    perform private.refresh_workflow_stats_soon(workflow);
  end loop;
end;
$$;

create function private.tally_steps(added public.workflow_steps[], removed public.workflow_steps[])
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  workflow uuid;
begin
  for workflow in
    insert into private.step_tallies
    select * from (
      select run.workflow_id, run.workflow_version, step.position,
        sum(sign * (case
          when step.task_id is null then step.status = 'completed'
          else step.task_done_at is not null
        end)::integer) as done,
        -- The step at which a lead left was not skipped: its turn never came.
        sum(sign * (step.status = 'skipped'
          and not (run.status = 'exited' and step.position = run.current_step))::integer) as skipped,
        sum(sign * (step.status = 'failed' and step.bounced_at is null)::integer) as failed,
        sum(sign * (step.bounced_at is not null)::integer) as bounced,
        sum(sign * (step.replied_at is not null)::integer) as replied,
        sum(sign * (step.status in ('waiting', 'running'))::integer) as waiting
      from (select *, 1 as sign from unnest(added) union all select *, -1 from unnest(removed)) as step,
        lateral (
          select workflow_id, workflow_version, status, current_step, is_sample
          from public.workflow_executions where id = step.execution_id limit 1
        ) as run
      where not run.is_sample
      group by 1, 2, 3
    ) as change
    where case when (done, skipped, failed, bounced, replied, waiting) <> (0, 0, 0, 0, 0, 0)
      then private.keep_workflow(workflow_id) end
    returning workflow_id
  loop
    perform private.refresh_workflow_stats_soon(workflow);
  end loop;
end;
$$;

-- The queue may not be installed, and the published figures are already these.
create or replace function private.refresh_workflow_stats_soon(workflow uuid) returns void
language plpgsql as 'begin end';

select private.mark_first_runs(array_agg(distinct coalesce(lead_id, former_lead)))
from public.workflow_executions group by get_byte(uuid_send(coalesce(lead_id, former_lead)), 0);

select private.tally_runs(array_agg(run), null)
from public.workflow_executions as run group by workflow_id, get_byte(uuid_send(id), 0);

select private.tally_steps(array_agg(step), null)
from public.workflow_steps as step group by company_id, get_byte(uuid_send(execution_id), 0);

create or replace function private.refresh_workflow_stats_soon(workflow uuid) returns void
language plpgsql security definer
set search_path = ''
as $$
begin
  perform private.enqueue_unless_waiting(
    'workflow-stats', jsonb_build_object('companyId', company_id, 'workflowId', id), '2 seconds'
  )
  from public.workflows where id = workflow;
end;
$$;

-- A company that is being deleted takes everything along, so these triggers then do nothing.
create function private.follow_counted_runs() returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
  runs constant public.workflow_executions[] :=
    array(select run::public.workflow_executions from changed_runs as run);
begin
  if tg_op = 'INSERT' then
    perform private.tally_runs(runs, null);
  elsif exists (select from public.companies where id = any (array(select company_id from changed_runs))) then
    perform private.tally_runs(null, runs);
    perform private.mark_first_runs(array(
      select coalesce(lead_id, former_lead) from changed_runs where is_first_in_company
    ));
  end if;
  return null;
end;
$$;

create function private.follow_updated_runs() returns trigger
language plpgsql security definer
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  entrants uuid[];
  erased uuid[];
  exited uuid[];
begin
  if not exists (
    select from public.companies where id = any (array(select distinct company_id from new_runs))
  ) then
    return null;
  end if;

  perform private.tally_runs(
    array(select run::public.workflow_executions from new_runs as run),
    array(select run::public.workflow_executions from old_runs as run)
  );

  -- Grouped and not joined: a join planned for one row would be quadratic for a bulk change.
  select
    array_agg(id) filter (where old_lead is not null and new_lead is null),
    array_agg(id) filter (where old_status <> 'exited' and new_status = 'exited'),
    array_agg(old_lead::uuid) filter (where new_lead <> old_lead)
      || array_agg(new_lead::uuid) filter (where new_lead <> coalesce(old_lead, ''))
  into erased, exited, entrants
  from (
    select id, max(old_lead) as old_lead, max(new_lead) as new_lead,
      max(old_status) as old_status, max(new_status) as new_status
    from (
      select id, lead_id::text as old_lead, null as new_lead, status as old_status, null as new_status
      from old_runs
      union all
      select id, null, lead_id::text, null, status from new_runs
    ) as sides
    group by id
  ) as changes;

  if erased is not null then
    update public.workflow_steps set detail = '' where execution_id = any (erased) and detail <> '';
  end if;
  if exited is not null then
    perform private.close_exited_runs(exited);
  end if;
  -- A merge, its undoing, or a lead back from the trash.
  if entrants is not null then
    perform private.mark_first_runs(entrants);
  end if;
  return null;
end;
$$;

-- Withdraws what these runs were waiting for.
create function private.close_exited_runs(run_ids uuid[]) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  reason constant text := 'El lead salió del workflow.';
begin
  update public.integration_deliveries
  set status = 'skipped', is_dead_lettered = false, detail = reason, finished_at = now()
  where execution_id = any (run_ids) and (status in ('pending', 'held') or is_dead_lettered) is true;

  update public.workflow_steps
  set status = 'skipped', detail = reason,
    finished_at = (select completed_at from public.workflow_executions where id = execution_id)
  where execution_id = any (run_ids) and status in ('waiting', 'running');

  -- A deleted lead takes its tasks to the trash.
  perform private.withdraw_sequence_tasks(array_agg(id)) from public.workflow_executions
  where id = any (run_ids) and (is_sequence and lead_id is not null) is true
  having count(*) > 0;
end;
$$;

create function private.follow_counted_steps() returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
  steps constant public.workflow_steps[] :=
    array(select step::public.workflow_steps from changed_steps as step);
begin
  if tg_op = 'INSERT' then
    perform private.tally_steps(steps, null);
  else
    perform private.tally_steps(null, steps);
  end if;
  return null;
end;
$$;

create function private.follow_updated_steps() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  if exists (select from new_steps) then
    perform private.tally_steps(
      array(select step::public.workflow_steps from new_steps as step),
      array(select step::public.workflow_steps from old_steps as step)
    );
  end if;
  return null;
end;
$$;

drop trigger cancel_deliveries_on_exit on public.workflow_executions;
drop trigger follow_execution_status on public.workflow_executions;
drop function private.follow_execution_status;

create trigger follow_inserts after insert on public.workflow_executions
  referencing new table as changed_runs
  for each statement execute function private.follow_counted_runs();
create trigger follow_updates after update on public.workflow_executions
  referencing old table as old_runs new table as new_runs
  for each statement execute function private.follow_updated_runs();
create trigger follow_deletes after delete on public.workflow_executions
  referencing old table as changed_runs
  for each statement execute function private.follow_counted_runs();

create trigger follow_inserts after insert on public.workflow_steps
  referencing new table as changed_steps
  for each statement execute function private.follow_counted_steps();
create trigger follow_updates after update on public.workflow_steps
  referencing old table as old_steps new table as new_steps
  for each statement execute function private.follow_updated_steps();
create trigger follow_deletes after delete on public.workflow_steps
  referencing old table as changed_steps
  for each statement execute function private.follow_counted_steps();

create or replace function private.forget_erased_lead() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  delete from public.notifications where link = '/dashboard/leads?lead=' || old.lead_id;
  new.error_message := null;
  new.former_lead := encode(substr(sha256(uuid_send(old.lead_id)), 1, 16), 'hex')::uuid;
  new.is_won := false;
  if new.status = 'running' then
    new.status := 'exited';
    new.exit_reason := 'erased';
    new.next_run_at := null;
    new.completed_at := now();
  end if;
  return new;
end;
$$;

create or replace function private.end_runs_of_closed_leads(changes private.lead_change[])
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  moved record;
begin
  for moved in
    select new_stage as stage, array_agg(id) as lead_ids from unnest(changes)
    where new_stage <> old_stage and (new_stage in ('ganado', 'perdido') or old_stage = 'ganado')
    group by new_stage
  loop
    update public.workflow_executions set is_won = moved.stage = 'ganado'
    where lead_id = any (moved.lead_ids) and is_won <> (moved.stage = 'ganado');

    continue when moved.stage not in ('ganado', 'perdido');
    update public.workflow_executions
    set status = 'exited', exit_reason = case moved.stage when 'ganado' then 'won' else 'lost' end,
      next_run_at = null, completed_at = now()
    where lead_id = any (moved.lead_ids) and status = 'running'
      and expected_stage is distinct from moved.stage;
  end loop;
end;
$$;

drop function private.compute_workflow_stats;

create function private.percentage(part bigint, whole bigint) returns numeric
language sql immutable
return coalesce(round(100.0 * part / nullif(whole, 0), 1), 0);

-- Adds up a workflow's tallies, and publishes its figures in `workflows.stats`.
create function private.refresh_workflow_stats(workflow uuid) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set enable_sort = off
set jit = off
as $$
declare
  fresh jsonb;
begin
  perform from public.workflows where id = workflow and deleted_at is null for no key update;
  if not found then
    return;
  end if;

  with folded as (delete from private.step_tallies where workflow_id = workflow returning *)
  insert into private.step_tallies
  select workflow_id, version, position,
    sum(done), sum(skipped), sum(failed), sum(bounced), sum(replied), sum(waiting)
  from folded group by 1, 2, 3;

  with folded as (delete from private.run_tallies where workflow_id = workflow returning *)
  insert into private.run_tallies
  select workflow_id, sum(runs), sum(finished), sum(succeeded),
    sum(leads), sum(won), sum(company_leads), sum(company_won)
  from folded group by 1
  returning jsonb_build_object(
    'total_executions', runs,
    'finished_executions', finished,
    'success_rate', private.percentage(succeeded, finished),
    'avg_conversion_rate', private.percentage(won, leads),
    'leads_processed', leads,
    'last_execution', (
      select started_at from public.workflow_executions as run
      where run.workflow_id = workflow and not is_sample
      order by created_at desc, id desc limit 1
    )
  ) into fresh;

  update public.workflows set stats = fresh where id = workflow and stats <> fresh;
end;
$$;

create or replace function public.get_workflow_stats() returns jsonb
language plpgsql stable security definer
set search_path = ''
as $$
declare
  company constant uuid := private.require_company();
begin
  return (
    select jsonb_build_object(
      'total_executions', coalesce(sum(runs), 0),
      'finished_executions', coalesce(sum(finished), 0),
      'success_rate', private.percentage(sum(succeeded), sum(finished)),
      'avg_conversion', private.percentage(sum(company_won), sum(company_leads)),
      'active_workflows',
        (select count(*) from public.workflows where company_id = company and status = 'active')
    )
    from private.run_tallies
    where workflow_id = any (array(
      select id from public.workflows where company_id = company and deleted_at is null
    ))
  );
end;
$$;

create or replace function public.get_workflow_step_stats(workflow_id uuid) returns jsonb
language plpgsql stable security definer
set search_path = ''
as $$
declare
  company constant uuid := private.require_company();
begin
  return (
    select coalesce(jsonb_agg(figures), '[]')
    from (
      select version.actions -> tally.position ->> 'id' as action_id,
        sum(done) as done, sum(skipped) as skipped, sum(failed) as failed,
        sum(bounced) as bounced, sum(replied) as replied, sum(waiting) as waiting
      from private.step_tallies as tally
      join public.workflow_versions as version
        on (version.workflow_id, version.version) = (tally.workflow_id, tally.version)
      where tally.workflow_id = get_workflow_step_stats.workflow_id and version.company_id = company
      group by 1
    ) as figures
  );
end;
$$;
