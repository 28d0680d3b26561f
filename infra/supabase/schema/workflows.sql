-- Generated from the migrations by `npm run schema`. Do not edit.

create type private.lead_change as (
  id uuid,
  company_id uuid,
  old_stage text,
  new_stage text,
  score_change integer
);

-- Each statement appends its difference, so that writers never wait for one another. A job adds
-- the rows up.
create table private.run_tallies (
  workflow_id uuid not null,
  runs integer not null,
  finished integer not null,
  succeeded integer not null,
  leads integer not null,
  won integer not null,
  company_leads integer not null,
  company_won integer not null,
  constraint run_tallies_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table private.run_tallies enable row level security;

create index run_tallies_workflow_id_idx
  on private.run_tallies using btree (workflow_id);

create table private.step_tallies (
  workflow_id uuid not null,
  version integer not null,
  "position" integer not null,
  done integer not null,
  skipped integer not null,
  failed integer not null,
  bounced integer not null,
  replied integer not null,
  waiting integer not null,
  constraint step_tallies_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table private.step_tallies enable row level security;

create index step_tallies_workflow_id_idx
  on private.step_tallies using btree (workflow_id);

create table private.workflow_offers (
  id bigint not null generated always as identity,
  workflow_id uuid not null,
  trigger_type text not null,
  event_key text not null,
  chain jsonb not null,
  lead_count integer not null,
  lead_ids uuid[] not null default '{}'::uuid[],
  lead_filter jsonb,
  after_id uuid,
  created_until timestamp with time zone,
  constraint workflow_offers_pkey
    primary key (id),
  constraint workflow_offers_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table private.workflow_offers enable row level security;

create index workflow_offers_workflow_id_lead_count_id_idx
  on private.workflow_offers using btree (workflow_id, lead_count, id);

-- A scheduled workflow fires for the latest of its times that falls after `covered_until`.
create table private.workflow_schedules (
  workflow_id uuid not null,
  covered_until timestamp with time zone not null,
  constraint workflow_schedules_pkey
    primary key (workflow_id),
  constraint workflow_schedules_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table private.workflow_schedules enable row level security;

-- How many leads an "assign" step has dealt, which tells whose turn it is.
create table private.workflow_turns (
  workflow_id uuid not null,
  action_id text not null,
  dealt bigint not null,
  constraint workflow_turns_pkey
    primary key (workflow_id, action_id),
  constraint workflow_turns_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table private.workflow_turns enable row level security;

-- One lead's run through one workflow.
create table public.workflow_executions (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  workflow_id uuid not null,
  workflow_version integer not null,
  lead_id uuid,
  trigger_type text not null,
  event_key text not null,
  chain uuid[] not null,
  is_sample boolean not null default false,
  status text not null default 'running'::text,
  exit_reason text,
  expected_stage text,
  current_step integer not null default 0,
  step_count integer not null,
  next_run_at timestamp with time zone,
  is_held boolean not null default false,
  is_dead_lettered boolean not null default false,
  error_message text,
  started_at timestamp with time zone not null default now(),
  completed_at timestamp with time zone,
  created_at timestamp with time zone not null default now(),
  is_sequence boolean not null default false,
  has_acted boolean not null default false,
  review text,
  postponed_until timestamp with time zone,
  replied_at timestamp with time zone,
  bounced_at timestamp with time zone,
  former_lead uuid,
  is_first_in_workflow boolean not null default true,
  is_first_in_company boolean not null default true,
  is_won boolean not null default false,
  wake_at timestamp with time zone,
  constraint workflow_executions_pkey
    primary key (id),
  constraint workflow_executions_lead_id_workflow_id_event_key_key
    unique (lead_id, workflow_id, event_key),
  constraint workflow_executions_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint workflow_executions_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete set null,
  constraint workflow_executions_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade,
  constraint workflow_executions_exit_reason_check
    check (exit_reason = any (array['won'::text, 'lost'::text, 'suppressed'::text, 'erased'::text, 'merged'::text, 'replied'::text, 'stopped'::text])),
  constraint workflow_executions_review_check
    check (review = any (array['pending'::text, 'resumed'::text])),
  constraint workflow_executions_status_check
    check (status = any (array['running'::text, 'completed'::text, 'failed'::text, 'exited'::text]))
);

alter table public.workflow_executions enable row level security;

grant delete, insert, select, update on public.workflow_executions to anon, authenticated, service_role;

create index workflow_executions_by_company
  on public.workflow_executions using btree (company_id, id);

create index workflow_executions_company_id_created_at_id_idx
  on public.workflow_executions using btree (company_id, created_at desc, id desc);

create index workflow_executions_created_at_idx
  on public.workflow_executions using btree (created_at desc);

create index workflow_executions_former_lead_idx
  on public.workflow_executions using btree (former_lead) where former_lead is not null;

create index workflow_executions_to_wake
  on public.workflow_executions using btree (workflow_id, wake_at) where status = 'running'::text and wake_at is not null;

create index workflow_executions_workflow_id_created_at_id_idx
  on public.workflow_executions using btree (workflow_id, created_at desc, id desc);

create index workflow_executions_workflow_id_idx
  on public.workflow_executions using btree (workflow_id) where is_held;

create policy "Members read their company's runs" on public.workflow_executions
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)) and ((workflow_id in ( select workflows.id
   from public.workflows))) is true);

create trigger announce_delete_to_company
  after delete on public.workflow_executions referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.workflow_executions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.workflow_executions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger cancel_deliveries_on_delete
  before delete on public.workflow_executions
  for each row when (old.status = any (array['running'::text, 'failed'::text])) execute function private.cancel_deliveries_of_run('El workflow se eliminó.');

create trigger follow_deletes
  after delete on public.workflow_executions referencing old table as changed_runs
  for each statement execute function private.follow_counted_runs();

create trigger follow_inserts
  after insert on public.workflow_executions referencing new table as changed_runs
  for each statement execute function private.follow_counted_runs();

create trigger follow_updates
  after update on public.workflow_executions referencing old table as old_runs new table as new_runs
  for each statement execute function private.follow_updated_runs();

create trigger forget_erased_lead
  before update of lead_id on public.workflow_executions
  for each row when (old.lead_id is not null and new.lead_id is null) execute function private.forget_erased_lead();

create trigger log_delete_for_exports
  after delete on public.workflow_executions referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.workflow_executions referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.workflow_executions referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create view public.workflow_run_summaries with (security_invoker=on) as
 select id,
    workflow_id,
    workflow_version,
    lead_id,
    trigger_type,
    status,
    exit_reason,
    is_sample,
    status = 'running'::text and (is_held or (exists ( select
           from public.workflows
          where workflows.id = run.workflow_id and workflows.status <> 'active'::text))) as is_held,
    current_step,
    step_count,
    next_run_at,
    error_message,
    started_at,
    completed_at,
    created_at,
    ( select workflows.name
           from public.workflows
          where workflows.id = run.workflow_id) as workflow_name,
    ( select coalesce(leads.full_name, leads.company_name, leads.email) as "coalesce"
           from public.leads
          where leads.id = run.lead_id) as lead_name,
    is_sequence,
    has_acted,
    status = 'running'::text and review is not null and review = 'pending'::text as needs_review,
        case
            when status = 'running'::text then postponed_until
            else null::timestamp with time zone
        end as postponed_until,
    status = 'running'::text and (exists ( select
           from public.workflow_steps
          where workflow_steps.execution_id = run.id and workflow_steps."position" = run.current_step and workflow_steps.task_id is not null)) as awaits_task,
    replied_at,
    bounced_at
   from public.workflow_executions run;

grant delete, insert, select, update on public.workflow_run_summaries to anon, authenticated, service_role;

create table public.workflow_steps (
  execution_id uuid not null,
  "position" integer not null,
  company_id uuid not null,
  action_type text not null,
  status text not null,
  detail text not null default ''::text,
  attempts integer not null default 0,
  due_at timestamp with time zone,
  finished_at timestamp with time zone,
  task_id uuid,
  task_done_at timestamp with time zone,
  replied_at timestamp with time zone,
  bounced_at timestamp with time zone,
  constraint workflow_steps_pkey
    primary key (execution_id, "position"),
  constraint workflow_steps_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint workflow_steps_execution_id_fkey
    foreign key (execution_id) references public.workflow_executions(id) on delete cascade,
  constraint workflow_steps_status_check
    check (status = any (array['waiting'::text, 'running'::text, 'completed'::text, 'skipped'::text, 'failed'::text, 'unknown'::text]))
);

alter table public.workflow_steps enable row level security;

grant delete, insert, select, update on public.workflow_steps to anon, authenticated, service_role;

create index workflow_steps_by_company
  on public.workflow_steps using btree (company_id, execution_id, "position");

create index workflow_steps_task_id_idx
  on public.workflow_steps using btree (task_id) where task_id is not null;

create policy "Members read their company's steps" on public.workflow_steps
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger follow_deletes
  after delete on public.workflow_steps referencing old table as changed_steps
  for each statement execute function private.follow_counted_steps();

create trigger follow_inserts
  after insert on public.workflow_steps referencing new table as changed_steps
  for each statement execute function private.follow_counted_steps();

create trigger follow_updates
  after update on public.workflow_steps referencing old table as old_steps new table as new_steps
  for each statement execute function private.follow_updated_steps();

create trigger log_delete_for_exports
  after delete on public.workflow_steps referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.workflow_steps referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.workflow_steps referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- Filled by the server at each start.
create table public.workflow_templates (
  id text not null,
  name text not null,
  description text not null default ''::text,
  category text not null,
  tags text[] not null default '{}'::text[],
  triggers jsonb not null default '[]'::jsonb,
  conditions jsonb not null default '[]'::jsonb,
  actions jsonb not null default '[]'::jsonb,
  is_featured boolean not null default false,
  constraint workflow_templates_pkey
    primary key (id),
  constraint workflow_templates_category_check
    check (category = any (array['saas'::text, 'reactivacion'::text, 'enterprise'::text, 'ecommerce'::text, 'scoring'::text]))
);

alter table public.workflow_templates enable row level security;

grant delete, insert, select, update on public.workflow_templates to anon, authenticated, service_role;

create policy "Signed-in users read the templates" on public.workflow_templates
  for select to authenticated
  using (true);

-- The steps as they were when a run began, so that an edit leaves runs in progress alone.
create table public.workflow_versions (
  workflow_id uuid not null,
  version integer not null,
  company_id uuid not null,
  actions jsonb not null,
  constraint workflow_versions_pkey
    primary key (workflow_id, version),
  constraint workflow_versions_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint workflow_versions_workflow_id_fkey
    foreign key (workflow_id) references public.workflows(id) on delete cascade
);

alter table public.workflow_versions enable row level security;

grant delete, insert, select, update on public.workflow_versions to anon, authenticated, service_role;

create index workflow_versions_by_company
  on public.workflow_versions using btree (company_id, workflow_id, version);

create policy "Members read their company's workflow versions" on public.workflow_versions
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger log_delete_for_exports
  after delete on public.workflow_versions referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.workflow_versions referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.workflow_versions referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create table public.workflows (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null default private.current_company_id(),
  user_id uuid default private.current_user_id(),
  name text not null,
  description text not null default ''::text,
  status text not null default 'draft'::text,
  industry text not null default 'general'::text,
  ai_optimized boolean not null default false,
  triggers jsonb not null default '[]'::jsonb,
  conditions jsonb not null default '[]'::jsonb,
  actions jsonb not null default '[]'::jsonb,
  stats jsonb not null default '{}'::jsonb,
  version integer not null default 1,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  deleted_at timestamp with time zone,
  constraint workflows_pkey
    primary key (id),
  constraint workflows_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint workflows_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint workflows_industry_check
    check (industry = any (array['saas'::text, 'ecommerce'::text, 'fintech'::text, 'healthcare'::text, 'general'::text])),
  constraint workflows_status_check
    check (status = any (array['active'::text, 'paused'::text, 'draft'::text]))
);

alter table public.workflows enable row level security;

grant delete, insert, select, update on public.workflows to anon, authenticated, service_role;

create index workflows_by_company
  on public.workflows using btree (company_id, id);

create index workflows_company_id_status_idx
  on public.workflows using btree (company_id, status);

create index workflows_user_id_idx
  on public.workflows using btree (user_id) where user_id is not null;

create policy "Members create workflows in their own name" on public.workflows
  for insert to authenticated
  with check (company_id = (( select private.writable_company_id() as writable_company_id)) and user_id = (( select private.current_user_id() as current_user_id)) and deleted_at is null);

create policy "Members delete their company's workflows" on public.workflows
  for delete to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)) and deleted_at is null);

create policy "Members edit their company's workflows" on public.workflows
  for update to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)) and deleted_at is null);

create policy "Members read their company's workflows" on public.workflows
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)) and deleted_at is null);

create trigger a_limit_client_updates
  before update on public.workflows
  for each row execute function private.limit_client_updates('name', 'description', 'status', 'industry', 'ai_optimized', 'triggers', 'conditions', 'actions');

create trigger announce_delete_to_company
  after delete on public.workflows referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.workflows referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.workflows referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger await_workflow_batch
  before delete on public.workflows
  for each statement when (private.is_client()) execute function private.await_workflow_batch();

create trigger defer_workflow_deletion
  before delete on public.workflows
  for each row when (private.is_client()) execute function private.defer_workflow_deletion();

create trigger follow_workflow_changes
  after insert or update of status, triggers on public.workflows
  for each row execute function private.follow_workflow_changes();

create trigger limit_client_rows
  after insert on public.workflows referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rows('company_id', '200', 'Puedes tener hasta 200 workflows. Elimina alguno para crear otro.');

create trigger log_delete_for_exports
  after delete on public.workflows referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.workflows referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.workflows referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger prepare_workflow
  before insert or update of name, description, status, industry, triggers, conditions, actions on public.workflows
  for each row execute function private.prepare_workflow();

create trigger require_enabled_trigger
  before insert or update of status, triggers on public.workflows
  for each row when (new.status = 'active'::text and private.is_client()) execute function private.require_enabled_trigger();

create trigger z_limit_client_sizes
  before insert or update on public.workflows
  for each row when (private.is_client()) execute function private.limit_client_sizes('name', '120', 'description', '500', 'triggers', '500000', 'conditions', '500000', 'actions', '500000', 'stats', '1000');

create trigger z_limit_workflow_bytes
  before insert or update of triggers, conditions, actions on public.workflows
  for each row when (private.is_client()) execute function private.limit_workflow_bytes();

-- Locks the leads, and gives those whose earlier runs let them in.
-- A lead enters once for each event, and stays out while it is inside. A search and the creation of
-- its leads are one event. Only a person or a reply restarts a sequence that a reply or a seller
-- ended, and a change of stage or score never repeats one.
create or replace function private.admit_to_workflow(workflow uuid, cause text, event text, lead_ids uuid[])
 returns table(lead_id uuid, is_first_in_workflow boolean, is_first_in_company boolean)
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- `changes` has an entry for each lead's id. `chain` tells the triggers on `leads` which workflows
-- caused what they see.
create or replace function private.apply_workflow_changes(changes jsonb, chain jsonb)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- Before any row, so that a deletion and a batch of runs never wait for each other.
create or replace function private.await_workflow_batch()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.lock_leads(private.current_company_id());
  return null;
end;
$function$;

-- Withdraws what these runs were waiting for.
create or replace function private.close_exited_runs(run_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- A workflow with many runs is emptied and hidden at once, and a job deletes them in steps.
create or replace function private.defer_workflow_deletion()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- One step of that job. Returns whether there is more to delete.
create or replace function private.delete_workflow_runs(workflow uuid, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- Here and in its neighbours, sorting is off so that the plan reads `size` entries of an index,
-- however few runs the statistics expect.
create or replace function private.due_runs(workflow uuid, moment timestamp with time zone, size integer)
 returns setof uuid
 language plpgsql
 stable
 set search_path to ''
 set enable_sort to 'off'
as $function$
begin
  return query
    select id from public.workflow_executions
    where workflow_id = workflow and status = 'running' and wake_at <= moment
    order by wake_at desc limit size;
end;
$function$;

create or replace function private.end_runs_of_closed_leads(changes private.lead_change[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

-- Queues a job, unless the same one is waiting and will start no later. A singleton key would make
-- transactions wait for one another, and let the job start before this one commits. The share lock
-- keeps the waiting job from any worker until then.
create or replace function private.enqueue_unless_waiting(queue text, payload jsonb, delay interval)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

-- A company that is being deleted takes everything along, so these triggers then do nothing.
create or replace function private.follow_counted_runs()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.follow_counted_steps()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- A call or a WhatsApp message that is done is a touch, unless its outcome says otherwise. Done or
-- deleted, it frees its run.
create or replace function private.follow_sequence_task()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.follow_updated_runs()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

create or replace function private.follow_updated_steps()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if exists (select from new_steps) then
    perform private.tally_steps(
      array(select step::public.workflow_steps from new_steps as step),
      array(select step::public.workflow_steps from old_steps as step)
    );
  end if;
  return null;
end;
$function$;

create or replace function private.follow_workflow_changes()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- The run of an erased lead stays, for the figures, without the texts that could name the person.
create or replace function private.forget_erased_lead()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- False while the workflow is being deleted. Otherwise it stays until this transaction ends.
create or replace function private.keep_workflow(workflow uuid)
 returns boolean
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
begin
  perform from public.workflows where id = workflow and deleted_at is null for key share;
  return found;
end;
$function$;

create or replace function private.latest_runs(workflow uuid, size integer)
 returns setof uuid
 language plpgsql
 stable
 set search_path to ''
 set enable_sort to 'off'
 set jit to 'off'
as $function$
begin
  return query
    select id from public.workflow_executions where workflow_id = workflow
    order by created_at desc, id desc limit size;
end;
$function$;

create or replace function private.listening_workflows(company_ids uuid[], trigger_type text)
 returns table(workflow_id uuid, company_id uuid, parameters jsonb[])
 language sql
 stable
 set search_path to ''
as $function$
  select workflow.id, workflow.company_id, array_agg(coalesce(listener -> 'parameters', '{}'))
  from public.workflows as workflow, jsonb_array_elements(workflow.triggers) as listener
  where workflow.company_id = any (company_ids)
    and workflow.status = 'active'
    and listener ->> 'type' = trigger_type
    and listener -> 'enabled' is distinct from 'false'
  group by workflow.id;
$function$;

-- Leads before runs, as a user's edit would lock them.
create or replace function private.lock_workflow_runs(run_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
begin
  perform from public.leads
  where id = any (array(select lead_id from public.workflow_executions where id = any (run_ids)))
  order by id for no key update;
  perform from public.workflow_executions where id = any (run_ids) order by id for no key update;
end;
$function$;

create or replace function private.mark_contacted(lead uuid)
 returns void
 language sql
 set search_path to ''
as $function$
  update public.leads set stage = 'contactado' where id = lead and stage = 'nuevo';
$function$;

-- For after runs have changed hands or gone. An entrant is a lead, or what an erased one left.
create or replace function private.mark_first_runs(entrants uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

create or replace function private.offer_changed_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company_ids constant uuid[] := array(select distinct company_id from new_leads);
  changes private.lead_change[];
  listener record;
begin
  if not exists (select from public.workflows where company_id = any (company_ids)) then
    return null;
  end if;

  -- Grouped and not joined: a join planned for one row would be quadratic for a bulk change.
  changes := array(
    select (id, company_id, max(old_stage), max(new_stage), sum(score))::private.lead_change
    from (
      select id, company_id, stage as old_stage, null as new_stage, -quality_score as score
      from old_leads
      union all
      select id, company_id, null, stage, quality_score from new_leads
    ) as sides
    group by id, company_id
    having max(old_stage) <> max(new_stage) or sum(score) <> 0
  );
  if cardinality(changes) = 0 then
    return null;
  end if;
  perform private.end_runs_of_closed_leads(changes);

  for listener in select * from private.listening_workflows(company_ids, 'stage_changed') loop
    perform private.offer_leads(listener.workflow_id, 'stage_changed', array(
      select change.id from unnest(changes) as change
      where change.company_id = listener.company_id
        and change.new_stage <> change.old_stage
        and exists (
          select from unnest(listener.parameters) as wanted
          where coalesce(wanted ->> 'stage', change.new_stage) = change.new_stage
        )
    ));
  end loop;

  for listener in select * from private.listening_workflows(company_ids, 'score_changed') loop
    perform private.offer_leads(listener.workflow_id, 'score_changed', array(
      select change.id from unnest(changes) as change
      where change.company_id = listener.company_id
        and change.score_change <> 0
        and exists (
          select from unnest(listener.parameters) as wanted
          where coalesce(wanted ->> 'direction', 'any')
            in ('any', case when change.score_change > 0 then 'up' else 'down' end)
        )
    ));
  end loop;
  return null;
end;
$function$;

-- Offers the `total` leads that pass a filter. The newest are read now, so none that arrives later
-- enters, and a worker reads the rest.
create or replace function private.offer_filtered_leads(workflow uuid, trigger_type text, filter jsonb, total integer)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  few constant integer := 1000;
  company constant uuid := (select company_id from public.workflows where id = workflow);
begin
  if total <= few then
    perform private.offer_leads(
      workflow, trigger_type, array(select private.filtered_lead_ids(company, filter))
    );
  elsif private.keep_workflow(workflow) then
    insert into private.workflow_offers (
      workflow_id, trigger_type, event_key, chain, lead_count, lead_filter, after_id, created_until
    )
    values (
      workflow, trigger_type, gen_random_uuid(), '[]', total, filter,
      '00000000-0000-0000-0000-000000000000',
      (select max(created_at) from public.leads where company_id = company)
    );
    perform private.wake_workflows(company);
  end if;
end;
$function$;

-- Offers leads to a workflow. A worker tests the conditions, so the cost here is a list of ids.
create or replace function private.offer_leads(workflow uuid, trigger_type text, lead_ids uuid[], event_key text default (gen_random_uuid())::text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.offer_new_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  listener record;
begin
  for listener in
    select * from private.listening_workflows(
      array(select distinct company_id from new_leads), 'lead_created'
    )
  loop
    perform private.offer_leads(
      listener.workflow_id,
      'lead_created',
      array(select id from new_leads where company_id = listener.company_id),
      'created'
    );
  end loop;
  return null;
end;
$function$;

create or replace function private.offer_search_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.offer_leads(
    listener.workflow_id,
    'search_completed',
    array(select id from public.leads where job_id = new.id),
    'search:' || new.id
  )
  from private.listening_workflows(array[new.company_id], 'search_completed') as listener;
  return null;
end;
$function$;

create or replace function private.percentage(part bigint, whole bigint)
 returns numeric
 language sql
 immutable
return coalesce(round(((100.0 * (part)::numeric) / (nullif(whole, 0))::numeric), 1), (0)::numeric);

-- The outline is checked here. The engine checks each parameter before a lead enters.
create or replace function private.prepare_workflow()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
declare
  problem text;
begin
  new.name := btrim(coalesce(new.name, ''));
  problem := case
    when new.name = '' then 'El nombre del workflow es requerido'
    when length(new.name) > 120 or length(new.description) > 500
      then 'El nombre admite 120 caracteres y la descripción, 500.'
    when jsonb_typeof(new.triggers) <> 'array' or jsonb_typeof(new.conditions) <> 'array'
      or jsonb_typeof(new.actions) <> 'array'
      then 'Los disparadores, las condiciones y los pasos deben ser listas.'
    when octet_length((new.triggers || new.conditions || new.actions)::text) > 500000
      then 'El workflow es demasiado grande.'
    when new.status = 'active' and new.triggers = '[]'
      then 'Un workflow activo necesita al menos un disparador.'
    when new.status = 'active' and new.actions = '[]'
      then 'Un workflow activo necesita al menos un paso.'
  end;
  if problem is not null then
    raise exception '%', problem using errcode = '22023';
  end if;

  if tg_op = 'INSERT' then
    new.version := 1;
    new.stats := '{"total_executions": 0, "finished_executions": 0, "success_rate": 0,
      "avg_conversion_rate": 0, "leads_processed": 0, "last_execution": null}';
    return new;
  end if;

  new.updated_at := now();
  if (new.name, new.description, new.industry, new.triggers, new.conditions, new.actions)
    is distinct from (old.name, old.description, old.industry, old.triggers, old.conditions, old.actions)
  then
    new.version := old.version + 1;
  end if;
  return new;
end;
$function$;

-- Adds up a workflow's tallies, and publishes its figures in `workflows.stats`.
create or replace function private.refresh_workflow_stats(workflow uuid)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
as $function$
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
$function$;

-- The queue may not be installed, and the published figures are already these.
create or replace function private.refresh_workflow_stats_soon(workflow uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.enqueue_unless_waiting(
    'workflow-stats', jsonb_build_object('companyId', company_id, 'workflowId', id), '2 seconds'
  )
  from public.workflows where id = workflow;
end;
$function$;

create or replace function private.require_enabled_trigger()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  if (new.status, new.triggers) is distinct from (old.status, old.triggers) and not exists (
    select from jsonb_array_elements(new.triggers) as listener
    where listener ? 'type' and listener -> 'enabled' is distinct from 'false'
  ) then
    raise exception 'Un workflow activo necesita al menos un disparador habilitado.'
      using errcode = '22023';
  end if;
  return new;
end;
$function$;

-- Stores runs of one workflow, new or not, with their step logs. A run's `news` says whether it has
-- just started or ended.
create or replace function private.save_workflow_runs(runs jsonb, steps jsonb, workflow_name text)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- Reads the company's next `size` leads, newest first, and offers those that pass the filter.
create or replace function private.select_offered_leads(offer private.workflow_offers, size integer)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
 set jit to 'off'
as $function$
declare
  company constant uuid := (select company_id from public.workflows where id = offer.workflow_id);
  read_ids uuid[];
  chosen uuid[];
begin
  read_ids := array(
    select id from public.leads
    where company_id = company and id > offer.after_id
    order by id limit size
  );

  begin
    -- `is true` keeps the planner from an index that would read the whole company.
    execute format(
      'select array(select id from public.leads where id = any ($1) and (created_at <= $2 and %s) is true)',
      private.lead_test_clause(company, offer.lead_filter)
    ) into chosen using read_ids, offer.created_until;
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
    update private.workflow_offers set after_id = read_ids[size] where id = offer.id;
  end if;
end;
$function$;

-- One batch of the company's work, or null: offered leads, or `runIds` that are due. Small work
-- never waits for the end of large work, since the workflow is drawn by lot and the runs that came
-- due last go first. The lock is the one that every writer of many leads takes first.
create or replace function private.take_workflow_batch(company uuid, moment timestamp with time zone, size integer)
 returns jsonb
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- Takes up to `size` leads of the workflow's smallest event. None, while its filter is being read.
create or replace function private.take_workflow_offer(workflow uuid, size integer)
 returns jsonb
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
as $function$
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
$function$;

create or replace function private.tally_runs(added public.workflow_executions[], removed public.workflow_executions[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.tally_steps(added public.workflow_steps[], removed public.workflow_steps[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

-- One step of resuming an active workflow. Returns whether it may have more runs on hold.
create or replace function private.wake_held_runs(workflow uuid, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_bitmapscan to 'off'
as $function$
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
$function$;

-- Has the engine look at these runs, which is harmless when they have nothing to do.
create or replace function private.wake_runs(run_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $function$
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
$function$;

create or replace function private.wake_workflows(company uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.enqueue_unless_waiting(
    'workflow-runs', jsonb_build_object('companyId', company), '0'
  );
end;
$function$;

-- Removes the calls and WhatsApp messages that these runs asked for and nobody has made yet.
create or replace function private.withdraw_sequence_tasks(run_ids uuid[])
 returns void
 language sql
 set search_path to ''
as $function$
  delete from public.tasks
  where completed_at is null and id in (
    select task_id from public.workflow_steps where execution_id = any (run_ids)
  );
$function$;

-- What each of the company's workflows has to do.
create or replace function private.workflow_agenda(company uuid)
 returns table(workflow_id uuid, has_offers boolean, wake_at timestamp with time zone)
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
as $function$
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
$function$;

create or replace function public.get_workflow_stats()
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.get_workflow_stats() to authenticated;

-- A step is known by its id, so its figures follow it when an edit moves it.
create or replace function public.get_workflow_step_stats(workflow_id uuid)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.get_workflow_step_stats(uuid) to authenticated;

-- Lifts a hold for review and a postponement. The step's own delay still stands.
create or replace function public.resume_workflow_run(execution_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.resume_workflow_run(uuid) to authenticated;

-- Returns how many leads were offered. Those that fail the conditions will not enter.
create or replace function public.run_workflow(workflow_id uuid, lead_filter jsonb)
 returns integer
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.run_workflow(uuid,jsonb) to authenticated;

create or replace function public.stop_workflow_run(execution_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_writable_company();
begin
  -- The lead is locked first, as the engine does.
  perform from public.leads
  where id = (
    select lead_id from public.workflow_executions where id = execution_id and company_id = company
  )
  for no key update;
  if not found then
    raise exception 'Esa ejecución no existe.' using errcode = '22023';
  end if;

  with stopped as (
    update public.workflow_executions
    set status = 'exited', exit_reason = 'stopped', next_run_at = null, completed_at = now()
    where id = execution_id and status = 'running'
    returning lead_id, workflow_id
  )
  insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
  select company, stopped.lead_id, 'workflow',
    format('Se detuvo el workflow «%s» para este lead.', workflow.name), private.acting_user_id()
  from stopped join public.workflows as workflow on workflow.id = stopped.workflow_id;
end;
$function$;

grant execute on function public.stop_workflow_run(uuid) to authenticated;
