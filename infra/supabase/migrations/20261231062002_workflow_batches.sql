-- What a company's workflows have to do is kept in tables, and one job works through it in batches.

-- A run that was already waiting has none: the job that it has in `workflow-step` takes it on.
alter table public.workflow_executions add column wake_at timestamptz;
comment on column public.workflow_executions.wake_at is
  'When the engine next looks at the run. Null while it waits for something else.';

create index workflow_executions_to_wake on public.workflow_executions (workflow_id, wake_at)
  where status = 'running' and wake_at is not null;

create table private.workflow_offers (
  id bigint generated always as identity primary key,
  workflow_id uuid not null references public.workflows on delete cascade,
  trigger_type text not null,
  event_key text not null,
  chain jsonb not null,
  lead_count integer not null,
  lead_ids uuid[] not null default '{}',
  lead_filter jsonb,
  last_read jsonb
);
create index on private.workflow_offers (workflow_id, lead_count, id);
alter table private.workflow_offers enable row level security;
comment on table private.workflow_offers is
  'Leads that wait to enter a workflow: some ids, or a filter that is still being turned into ids. '
  'Small events go first, by `lead_count`.';

create function private.wake_workflows(company uuid) returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.enqueue_unless_waiting(
    'workflow-runs', jsonb_build_object('companyId', company), '0'
  );
end;
$$;

-- Has the engine look at these runs, which is harmless when they have nothing to do.
create function private.wake_runs(run_ids uuid[]) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  company uuid;
begin
  for company in
    with woken as (
      update public.workflow_executions set wake_at = now(), is_held = false
      where id = any (run_ids)
      returning company_id
    )
    select distinct company_id from woken
  loop
    perform private.wake_workflows(company);
  end loop;
end;
$$;

-- Offers leads to a workflow. A worker tests the conditions, so the cost here is a list of ids.
create or replace function private.offer_leads(
  workflow uuid, trigger_type text, lead_ids uuid[], event_key text default gen_random_uuid()::text
) returns void
language plpgsql security definer
set search_path = ''
as $$
declare
  per_row constant integer := 500;
  total constant integer := coalesce(cardinality(lead_ids), 0);
  -- A step sets this while it changes a lead.
  chain constant jsonb :=
    coalesce(nullif(current_setting('leadflow.workflow_chain', true), ''), '[]');
begin
  if total = 0 or chain ? workflow::text or not private.keep_workflow(workflow) then
    return;
  end if;

  insert into private.workflow_offers (workflow_id, trigger_type, event_key, chain, lead_count, lead_ids)
  select workflow, trigger_type, event_key, chain, total, lead_ids[first : first + per_row - 1]
  from generate_series(1, total, per_row) as first;
  perform private.wake_workflows(company_id) from public.workflows where id = workflow;
end;
$$;

-- Reads the company's next `size` leads, newest first, and offers those that pass the filter.
create function private.select_offered_leads(offer private.workflow_offers, size integer) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set enable_sort = off
set jit = off
as $$
declare
  company constant uuid := (select company_id from public.workflows where id = offer.workflow_id);
  read_ids uuid[];
  chosen uuid[];
begin
  read_ids := array(
    select id from public.leads
    where company_id = company and (created_at, quality_score, id) < (
      (offer.last_read ->> 0)::timestamptz, (offer.last_read ->> 1)::integer, (offer.last_read ->> 2)::uuid
    )
    order by created_at desc, quality_score desc, id desc
    limit size
  );

  begin
    -- `is true` keeps the planner from an index that would read the whole company.
    execute format(
      'select array(select id from public.leads where id = any ($1) and (%s) is true)',
      private.lead_filter_clause(company, offer.lead_filter)
    ) into chosen using read_ids;
  exception when invalid_parameter_value then
    -- The filter names a field that has since been deleted, and that no lead has.
    read_ids := '{}';
  end;

  insert into private.workflow_offers (workflow_id, trigger_type, event_key, chain, lead_count, lead_ids)
  select offer.workflow_id, offer.trigger_type, offer.event_key, offer.chain, offer.lead_count, chosen
  where cardinality(chosen) > 0;

  if cardinality(read_ids) < size then
    delete from private.workflow_offers where id = offer.id;
  else
    update private.workflow_offers
    set last_read = (
      select jsonb_build_array(created_at, quality_score, id) from public.leads where id = read_ids[size]
    )
    where id = offer.id;
  end if;
end;
$$;

-- Offers the `total` leads that pass a filter. The newest are read now, so none that arrives later
-- enters, and a worker reads the rest.
create function private.offer_filtered_leads(workflow uuid, trigger_type text, filter jsonb, total integer)
returns void
language plpgsql
set search_path = ''
as $$
declare
  few constant integer := 1000;
  company constant uuid := (select company_id from public.workflows where id = workflow);
  offer private.workflow_offers;
begin
  if total <= few then
    perform private.offer_leads(
      workflow, trigger_type, array(select private.filtered_lead_ids(company, filter))
    );
  elsif private.keep_workflow(workflow) then
    insert into private.workflow_offers (
      workflow_id, trigger_type, event_key, chain, lead_count, lead_filter, last_read
    )
    values (
      workflow, trigger_type, gen_random_uuid(), '[]', total, filter,
      jsonb_build_array('infinity', 0, workflow)
    )
    returning * into offer;
    perform private.select_offered_leads(offer, 100);
    perform private.wake_workflows(company);
  end if;
end;
$$;

create or replace function public.run_workflow(workflow_id uuid, lead_filter jsonb) returns integer
language plpgsql security definer
set search_path = ''
as $$
declare
  company constant uuid := private.require_writable_company();
  total integer;
begin
  if not exists (
    select from public.workflows
    where id = run_workflow.workflow_id and company_id = company and status = 'active'
  ) then
    raise exception 'Ese workflow no existe o no está activo.' using errcode = '22023';
  end if;

  total := public.count_leads(lead_filter);
  perform private.offer_filtered_leads(workflow_id, 'manual', lead_filter, total);
  return total;
end;
$$;

-- Takes up to `size` leads of the workflow's smallest event. None, while its filter is being read.
create function private.take_workflow_offer(workflow uuid, size integer) returns jsonb
language plpgsql
set search_path = ''
set enable_seqscan = off
set enable_sort = off
set jit = off
as $$
declare
  -- Reading a lead's id costs about this much less than running it.
  read_per_run constant integer := 25;
  first private.workflow_offers;
  offer private.workflow_offers;
  taken uuid[] := '{}';
  room integer := size;
begin
  for offer in
    select * from private.workflow_offers where workflow_id = workflow order by lead_count, id limit size
  loop
    if first.id is null then
      first := offer;
      if offer.lead_filter is not null then
        perform private.select_offered_leads(offer, size * read_per_run);
      end if;
    end if;
    exit when room <= 0 or offer.lead_filter is not null
      or (offer.trigger_type, offer.event_key, offer.chain)
        <> (first.trigger_type, first.event_key, first.chain);

    taken := taken || offer.lead_ids[:room];
    if cardinality(offer.lead_ids) > room then
      update private.workflow_offers set lead_ids = lead_ids[room + 1:] where id = offer.id;
    else
      delete from private.workflow_offers where id = offer.id;
    end if;
    room := size - cardinality(taken);
  end loop;

  return jsonb_build_object(
    'workflowId', workflow, 'trigger', first.trigger_type, 'eventKey', first.event_key,
    'chain', first.chain, 'leadIds', taken
  );
end;
$$;

-- What each of the company's workflows has to do.
create function private.workflow_agenda(company uuid)
returns table (workflow_id uuid, has_offers boolean, wake_at timestamptz)
language plpgsql stable
set search_path = ''
set enable_seqscan = off
set enable_sort = off
set jit = off
as $$
begin
  return query
    select workflow.id,
      (
        select offer.id from private.workflow_offers as offer where offer.workflow_id = workflow.id
        order by offer.lead_count, offer.id limit 1
      ) is not null,
      (
        select run.wake_at from public.workflow_executions as run
        where run.workflow_id = workflow.id and run.status = 'running' and run.wake_at is not null
        order by run.wake_at limit 1
      )
    from public.workflows as workflow
    where workflow.company_id = company and workflow.deleted_at is null;
end;
$$;

-- Here and in its neighbours, sorting is off so that the plan reads `size` entries of an index,
-- however few runs the statistics expect.
create function private.due_runs(workflow uuid, moment timestamptz, size integer) returns setof uuid
language plpgsql stable
set search_path = ''
set enable_sort = off
set jit = off
as $$
begin
  return query
    select id from public.workflow_executions
    where workflow_id = workflow and status = 'running' and wake_at <= moment
    order by wake_at desc limit size;
end;
$$;

-- One batch of the company's work, or null: offered leads, or `runIds` that are due. Small work
-- never waits for the end of large work, since the workflow is drawn by lot and the runs that came
-- due last go first. The lock is the one that every writer of many leads takes first.
create function private.take_workflow_batch(company uuid, moment timestamptz, size integer)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  drawn record;
begin
  perform private.lock_leads(company);
  -- A client's statement locks its leads in any order. The batch gives up before PostgreSQL would
  -- look for a deadlock, so that the client is never the one to fail.
  perform set_config('lock_timeout', '300ms', true);
  select workflow_id, has_offers and (wake_at <= moment and random() < 0.5) is not true as enrols
  into drawn
  from private.workflow_agenda(company) where has_offers or wake_at <= moment
  order by random() limit 1;

  if not found then
    return null;
  elsif drawn.enrols then
    return private.take_workflow_offer(drawn.workflow_id, size);
  end if;
  return jsonb_build_object('runIds', array(select private.due_runs(drawn.workflow_id, moment, size)));
end;
$$;

-- Locks the leads, and gives those whose earlier runs let them in.
-- A lead enters once for each event, and stays out while it is inside. A search and the creation of
-- its leads are one event. Only a person or a reply restarts a sequence that a reply or a seller
-- ended, and a change of stage or score never repeats one.
create function private.admit_to_workflow(workflow uuid, cause text, event text, lead_ids uuid[])
returns table (lead_id uuid, is_first_in_workflow boolean, is_first_in_company boolean)
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  locked constant uuid[] :=
    array(select id from public.leads where id = any (lead_ids) order by id for no key update);
begin
  return query
    select entrant, history.in_workflow = 0, history.in_company = 0
    from unnest(locked) as entrant, lateral (
      select count(*) as in_company,
        count(*) filter (where earlier.workflow_id = workflow) as in_workflow,
        bool_or(earlier.workflow_id = workflow and (
          earlier.status = 'running' or earlier.event_key = event
          or (cause, earlier.trigger_type) in (
            ('lead_created', 'search_completed'), ('search_completed', 'lead_created')
          )
          or (cause not in ('manual', 'reply_received') and (
            earlier.exit_reason in ('replied', 'stopped') or earlier.replied_at is not null
            or (cause <> 'schedule' and earlier.is_sequence and earlier.has_acted)
          ))
        )) as keeps_out
      from public.workflow_executions as earlier where earlier.lead_id = entrant
    ) as history
    where history.keeps_out is not true;
end;
$$;

-- Leads before runs, as a user's edit would lock them.
create function private.lock_workflow_runs(run_ids uuid[]) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  perform from public.leads
  where id = any (array(select lead_id from public.workflow_executions where id = any (run_ids)))
  order by id for no key update;
  perform from public.workflow_executions where id = any (run_ids) order by id for no key update;
end;
$$;

-- Stores runs of one workflow, new or not, with their step logs. A run's `news` says whether it has
-- just started or ended.
create function private.save_workflow_runs(runs jsonb, steps jsonb, workflow_name text) returns void
language plpgsql
set search_path = ''
as $$
begin
  with saved as materialized (
    select run.*, entry -> 'news' as news
    from jsonb_array_elements(runs) as entry,
      jsonb_populate_record(null::public.workflow_executions, entry) as run
  ), stored as (
    insert into public.workflow_executions as run (
      id, company_id, workflow_id, workflow_version, lead_id, trigger_type, event_key, chain,
      is_sample, is_sequence, step_count, started_at, created_at,
      is_first_in_workflow, is_first_in_company, is_won,
      status, exit_reason, error_message, completed_at, current_step, expected_stage, has_acted,
      next_run_at, wake_at, postponed_until, is_held, is_dead_lettered
    )
    select id, company_id, workflow_id, workflow_version, lead_id, trigger_type, event_key, chain,
      is_sample, is_sequence, step_count, started_at, started_at,
      is_first_in_workflow, is_first_in_company, is_won,
      status, exit_reason, error_message, completed_at, current_step, expected_stage, has_acted,
      next_run_at, wake_at, postponed_until, is_held, is_dead_lettered
    from saved
    on conflict (id) do update
    set (
      status, exit_reason, error_message, completed_at, current_step, expected_stage, has_acted,
      next_run_at, wake_at, postponed_until, is_held, is_dead_lettered
    ) = (
      excluded.status, excluded.exit_reason, excluded.error_message, excluded.completed_at,
      excluded.current_step, excluded.expected_stage, excluded.has_acted, excluded.next_run_at,
      excluded.wake_at, excluded.postponed_until, excluded.is_held, excluded.is_dead_lettered
    )
  ), told as (
    -- Later than the changes that its steps made in this transaction.
    insert into public.lead_events (company_id, lead_id, kind, summary, created_at)
    select company_id, lead_id, 'workflow', format('Completó el workflow «%s».', workflow_name),
      now() + interval '1 microsecond'
    from saved where news ? 'workflow_completed'
  )
  insert into public.metrics_events (company_id, event_type, event_data, ts)
  select company_id, event.key,
    jsonb_build_object('lead_id', lead_id, 'workflow_id', workflow_id, 'execution_id', id) || event.value,
    case event.key when 'workflow_started' then started_at else completed_at end
  from saved, jsonb_each(news) as event
  where not is_sample;

  if steps = '[]' then
    return;
  end if;
  insert into public.workflow_steps as step (
    execution_id, position, company_id, action_type, status, detail, attempts, due_at, finished_at, task_id
  )
  select execution_id, position, (runs -> 0 ->> 'company_id')::uuid, action_type, status, detail,
    attempts, due_at, finished_at, task_id
  from jsonb_populate_recordset(null::public.workflow_steps, steps)
  on conflict (execution_id, position) do update
  set status = excluded.status, detail = excluded.detail, attempts = excluded.attempts,
    finished_at = excluded.finished_at, due_at = coalesce(step.due_at, excluded.due_at),
    task_id = coalesce(excluded.task_id, step.task_id);
end;
$$;

-- `changes` has an entry for each lead's id. `chain` tells the triggers on `leads` which workflows
-- caused what they see.
create function private.apply_workflow_changes(changes jsonb, chain jsonb) returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  lead_ids constant uuid[] := array(select jsonb_object_keys(changes)::uuid);
begin
  perform set_config('leadflow.workflow_chain', chain::text, true);
  update public.leads
  set (stage, owner_id, tags) = (
    select coalesce(change ->> 'stage', stage), coalesce((change ->> 'ownerId')::uuid, owner_id),
      tags || array(select jsonb_array_elements_text(change -> 'addedTags'))
    from jsonb_extract_path(changes, id::text) as change
  )
  where id = any (lead_ids);
end;
$$;

create or replace function private.follow_sequence_task() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' and new.completed_at is not null and new.kind <> 'task' and not exists (
    select from public.lead_calls where lead_id = new.lead_id and task_id = new.id
  ) then
    perform private.mark_contacted(new.lead_id);
  end if;

  -- The run before its step, as the engine locks them.
  perform private.wake_runs(array[execution_id])
  from public.workflow_steps where task_id = old.id and status = 'waiting';
  if tg_op = 'UPDATE' then
    update public.workflow_steps set task_done_at = new.completed_at where task_id = new.id;
  end if;
  return null;
end;
$$;

create or replace function private.follow_workflow_changes() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  -- A schedule counts from now: times that passed while it was paused or different are not owed.
  if (new.status, new.triggers) is distinct from (old.status, old.triggers) then
    delete from private.workflow_schedules where workflow_id = new.id;
    if new.status = 'active' and new.triggers @> '[{"type": "schedule"}]' then
      perform private.enqueue('workflow-schedules', '{}', null, null);
    end if;
  end if;

  if new.status = 'active' and old.status <> 'active' then
    perform private.enqueue(
      'workflow-resume', jsonb_build_object('companyId', new.company_id, 'workflowId', new.id)
    );
  end if;
  return null;
end;
$$;

create or replace function public.resume_workflow_run(execution_id uuid) returns void
language plpgsql security definer
set search_path = ''
as $$
declare
  company constant uuid := private.require_writable_company();
begin
  perform from public.leads
  where id = (
    select lead_id from public.workflow_executions where id = execution_id and company_id = company
  )
  for no key update;
  if not found then
    raise exception 'Esa ejecución no existe.' using errcode = '22023';
  end if;

  with resumed as (
    update public.workflow_executions
    set review = case when review is not null then 'resumed' end, postponed_until = null
    where id = execution_id and status = 'running'
      and (review = 'pending' or postponed_until is not null)
    returning lead_id, workflow_id
  )
  insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
  select company, resumed.lead_id, 'workflow',
    format('Se reanudó el workflow «%s».', workflow.name), private.acting_user_id()
  from resumed join public.workflows as workflow on workflow.id = resumed.workflow_id;

  if found then
    perform private.wake_runs(array[execution_id]);
  end if;
end;
$$;

create or replace function public.retry_workflow_execution(execution_id uuid) returns void
language plpgsql security definer
set search_path = ''
as $$
begin
  update public.workflow_executions
  set status = 'running', is_dead_lettered = false, error_message = null, completed_at = null
  where id = execution_id and company_id = private.require_writable_company()
    and status = 'failed' and lead_id is not null;
  if not found then
    raise exception 'Solo se puede reintentar una ejecución fallida.' using errcode = '22023';
  end if;

  perform private.wake_runs(array[execution_id]);
end;
$$;

-- One step of resuming an active workflow. Returns whether it may have more runs on hold.
create function private.wake_held_runs(workflow uuid, size integer) returns boolean
language plpgsql
set search_path = ''
set enable_seqscan = off
set enable_bitmapscan = off
set jit = off
as $$
declare
  run_ids uuid[];
begin
  perform private.lock_leads(company_id) from public.workflows where id = workflow and status = 'active';
  if not found then
    return false;
  end if;

  perform set_config('lock_timeout', '300ms', true);
  run_ids := array(
    select id from public.workflow_executions where workflow_id = workflow and is_held limit size
  );
  perform private.lock_workflow_runs(run_ids);
  perform private.wake_runs(run_ids);
  return cardinality(run_ids) = size;
exception when lock_not_available then
  return true;
end;
$$;

-- Before any row, so that a deletion and a batch of runs never wait for each other.
create function private.await_workflow_batch() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  perform private.lock_leads(private.current_company_id());
  return null;
end;
$$;

create trigger await_workflow_batch before delete on public.workflows
  for each statement when (private.is_client()) execute function private.await_workflow_batch();

create function private.latest_runs(workflow uuid, size integer) returns setof uuid
language plpgsql stable
set search_path = ''
set enable_sort = off
set jit = off
as $$
begin
  return query
    select id from public.workflow_executions where workflow_id = workflow
    order by created_at desc, id desc limit size;
end;
$$;

-- A workflow with many runs is emptied and hidden at once, and a job deletes them in steps.
create function private.defer_workflow_deletion() returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
  perform private.latest_runs(old.id, 101) offset 100;
  if not found then
    return old;
  end if;

  update public.workflows
  set deleted_at = now(), status = 'draft', triggers = '[]', conditions = '[]', actions = '[]'
  where id = old.id;
  perform private.enqueue(
    'workflow-deletion', jsonb_build_object('companyId', old.company_id, 'workflowId', old.id)
  );
  return null;
end;
$$;

-- One step of that job. Returns whether there is more to delete.
create function private.delete_workflow_runs(workflow uuid, size integer) returns boolean
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  run_ids uuid[];
begin
  perform private.lock_leads(company_id) from public.workflows
  where id = workflow and deleted_at is not null;
  if not found then
    return false;
  end if;

  perform set_config('lock_timeout', '300ms', true);
  run_ids := array(select private.latest_runs(workflow, size));
  perform private.lock_workflow_runs(run_ids);
  delete from public.workflow_executions where id = any (run_ids);
  if cardinality(run_ids) < size then
    delete from public.workflows where id = workflow;
  end if;
  return cardinality(run_ids) = size;
exception when lock_not_available then
  return true;
end;
$$;

create trigger defer_workflow_deletion before delete on public.workflows
  for each row when (private.is_client()) execute function private.defer_workflow_deletion();

alter policy "Members create workflows in their own name" on public.workflows
  with check (
    company_id = (select private.writable_company_id())
    and user_id = (select private.current_user_id()) and deleted_at is null
  );
alter policy "Members read their company's workflows" on public.workflows
  using (company_id = (select private.current_company_id()) and deleted_at is null);
alter policy "Members edit their company's workflows" on public.workflows
  using (company_id = (select private.writable_company_id()) and deleted_at is null);
alter policy "Members delete their company's workflows" on public.workflows
  using (company_id = (select private.writable_company_id()) and deleted_at is null);

-- A subquery and not a join, so that a page of runs is still read in the order of its index.
alter policy "Members read their company's runs" on public.workflow_executions
  using (
    company_id = (select private.current_company_id())
    and (workflow_id in (select id from public.workflows)) is true
  );
