create table public.workflows (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null default private.current_company_id()
    references public.companies on delete cascade,
  user_id uuid default private.current_user_id() references public.users on delete set null,
  name text not null,
  description text not null default '',
  status text not null default 'draft' check (status in ('active', 'paused', 'draft')),
  industry text not null default 'general'
    check (industry in ('saas', 'ecommerce', 'fintech', 'healthcare', 'general')),
  ai_optimized boolean not null default false,
  triggers jsonb not null default '[]',
  conditions jsonb not null default '[]',
  actions jsonb not null default '[]',
  -- Recomputed from the runs a moment after they change. Sample leads are not counted.
  stats jsonb not null default '{}',
  version integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create index on public.workflows (company_id, status);

alter table public.workflows enable row level security;

create policy "Members read their company's workflows" on public.workflows
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members create workflows in their own name" on public.workflows
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and user_id = (select private.current_user_id())
  );

create policy "Members edit their company's workflows" on public.workflows
  for update to authenticated using (company_id = (select private.writable_company_id()));

create policy "Members delete their company's workflows" on public.workflows
  for delete to authenticated using (company_id = (select private.writable_company_id()));

create trigger a_limit_client_updates before update on public.workflows
  for each row execute function private.limit_client_updates(
    'name', 'description', 'status', 'industry', 'ai_optimized', 'triggers', 'conditions', 'actions'
  );

-- The outline is checked here. The engine checks each parameter before a lead enters.
create function private.prepare_workflow() returns trigger
language plpgsql set search_path = '' as $$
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
$$;

create trigger prepare_workflow
  before insert or update of name, description, status, industry, triggers, conditions, actions
  on public.workflows for each row execute function private.prepare_workflow();

call private.enable_live_updates('public.workflows', 'company');

-- The steps as they were when a run began, so that an edit leaves runs in progress alone.
create table public.workflow_versions (
  workflow_id uuid not null references public.workflows on delete cascade,
  version integer not null,
  company_id uuid not null references public.companies on delete cascade,
  actions jsonb not null,
  primary key (workflow_id, version)
);

alter table public.workflow_versions enable row level security;

create policy "Members read their company's workflow versions" on public.workflow_versions
  for select to authenticated using (company_id = (select private.current_company_id()));

-- Filled by the server at each start.
create table public.workflow_templates (
  id text primary key,
  name text not null,
  description text not null default '',
  category text not null
    check (category in ('saas', 'reactivacion', 'enterprise', 'ecommerce', 'scoring')),
  tags text[] not null default '{}',
  triggers jsonb not null default '[]',
  conditions jsonb not null default '[]',
  actions jsonb not null default '[]',
  is_featured boolean not null default false
);

alter table public.workflow_templates enable row level security;

create policy "Signed-in users read the templates" on public.workflow_templates
  for select to authenticated using (true);

-- A scheduled workflow fires for the latest of its times that falls after `covered_until`.
create table private.workflow_schedules (
  workflow_id uuid primary key references public.workflows on delete cascade,
  covered_until timestamptz not null
);

-- How many leads an "assign" step has dealt, which tells whose turn it is.
create table private.workflow_turns (
  workflow_id uuid not null references public.workflows on delete cascade,
  action_id text not null,
  dealt bigint not null,
  primary key (workflow_id, action_id)
);

alter table private.workflow_schedules enable row level security;
alter table private.workflow_turns enable row level security;
