-- Generated from the migrations by `npm run schema`. Do not edit.

-- The leads of a running contact search, and where it stands. A step commits only if `step` is
-- still its own, so no step counts twice.
create table private.contact_search_runs (
  search_id uuid not null,
  lead_ids uuid[] not null,
  step integer not null default 0,
  state jsonb not null,
  constraint contact_search_runs_pkey
    primary key (search_id),
  constraint contact_search_runs_search_id_fkey
    foreign key (search_id) references public.contact_searches(id) on delete cascade
);

alter table private.contact_search_runs enable row level security;

-- The people that a company has paid Apollo to reveal, so that a repeated or retried search does
-- not pay again.
create table private.revealed_people (
  company_id uuid not null,
  apollo_id text not null,
  record jsonb,
  identity_keys text[] collate "C" not null default '{}'::text[],
  revealed_at timestamp with time zone not null default now(),
  constraint revealed_people_pkey
    primary key (company_id, apollo_id),
  constraint revealed_people_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.revealed_people enable row level security;

create index revealed_people_identity_keys_idx
  on private.revealed_people using gin (identity_keys);

-- Where a company's last search with some criteria stopped in an open source, so that the next one
-- goes on from there.
create table private.search_bookmarks (
  company_id uuid not null,
  source text not null,
  question text not null,
  cursor text not null,
  saved_at timestamp with time zone not null default now(),
  constraint search_bookmarks_pkey
    primary key (company_id, source, question),
  constraint search_bookmarks_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.search_bookmarks enable row level security;

-- The leads that a search has chosen and not yet delivered.
create table private.search_candidates (
  job_id uuid not null,
  "position" integer not null,
  lead jsonb not null,
  constraint search_candidates_pkey
    primary key (job_id, "position"),
  constraint search_candidates_job_id_fkey
    foreign key (job_id) references public.jobs(id) on delete cascade
);

alter table private.search_candidates enable row level security;

-- The identity keys of every lead that a search has weighed, so that it counts each once.
create table private.search_keys (
  job_id uuid not null,
  key text collate "C" not null,
  scope text,
  tax_id text,
  facts jsonb not null default '{}'::jsonb,
  constraint search_keys_job_id_fkey
    foreign key (job_id) references public.jobs(id) on delete cascade
);

alter table private.search_keys enable row level security;

create index search_keys_job_id_key_idx
  on private.search_keys using btree (job_id, key);

-- Where a running search stands. A step commits its work, this row and the next step's job
-- together, and only if `step` is still its own, so no step counts twice.
create table private.search_runs (
  job_id uuid not null,
  step integer not null,
  state jsonb not null,
  constraint search_runs_pkey
    primary key (job_id),
  constraint search_runs_job_id_fkey
    foreign key (job_id) references public.jobs(id) on delete cascade
);

alter table private.search_runs enable row level security;

-- The values that differ from the defaults. The server validates them, and reads them at each step.
create table private.search_settings (
  only_row boolean not null default true,
  settings jsonb not null,
  updated_at timestamp with time zone not null default now(),
  constraint search_settings_pkey
    primary key (only_row),
  constraint search_settings_only_row_check
    check (only_row)
);

alter table private.search_settings enable row level security;

-- How each outside source answered when it was last called.
create table private.source_health (
  source text not null,
  company_id uuid,
  status text not null,
  detail text,
  checked_at timestamp with time zone not null default now(),
  constraint source_health_source_company_id_key
    unique nulls not distinct (source, company_id),
  constraint source_health_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint source_health_status_check
    check (status = any (array['online'::text, 'degraded'::text, 'offline'::text]))
);

alter table private.source_health enable row level security;

create index source_health_company_id_idx
  on private.source_health using btree (company_id) where company_id is not null;

-- The leads that a search delivered free, having no email or phone. Only these can be charged
-- later, and charging one removes its row.
create table private.unpaid_leads (
  lead_id uuid not null,
  constraint unpaid_leads_pkey
    primary key (lead_id),
  constraint unpaid_leads_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade
);

alter table private.unpaid_leads enable row level security;

-- "Buscar contactos" on some leads, with its progress and its receipt. Only the server writes it.
create table public.contact_searches (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  user_id uuid,
  status text not null default 'processing'::text,
  progress integer not null default 0,
  receipt jsonb not null,
  created_at timestamp with time zone not null default now(),
  completed_at timestamp with time zone,
  constraint contact_searches_pkey
    primary key (id),
  constraint contact_searches_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint contact_searches_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint contact_searches_progress_check
    check (progress >= 0 and progress <= 100),
  constraint contact_searches_status_check
    check (status = any (array['processing'::text, 'completed'::text, 'cancelled'::text, 'failed'::text]))
);

alter table public.contact_searches enable row level security;

grant delete, insert, select, update on public.contact_searches to anon, authenticated, service_role;

create index contact_searches_by_company
  on public.contact_searches using btree (company_id, id);

create index contact_searches_company_id_created_at_idx
  on public.contact_searches using btree (company_id, created_at desc);

create index contact_searches_user_id_idx
  on public.contact_searches using btree (user_id) where user_id is not null;

create policy "Members read their company's contact searches" on public.contact_searches
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.contact_searches referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.contact_searches referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.contact_searches referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.contact_searches referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.contact_searches referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.contact_searches referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- When a saved ICP runs by itself, and how its last run went. Only the server writes it. Days and
-- hours are the company's own, so a change of time zone neither repeats nor loses a run.
create table public.icp_schedules (
  saved_icp_id uuid not null,
  company_id uuid not null,
  user_id uuid,
  frequency text not null,
  day integer not null,
  hour integer not null,
  max_credits integer not null,
  seller_ids uuid[] not null default '{}'::uuid[],
  next_turn integer not null default 0,
  next_run_on date,
  last_run_at timestamp with time zone,
  last_outcome text,
  last_job_id uuid,
  last_absent_sellers integer not null default 0,
  created_at timestamp with time zone not null default now(),
  constraint icp_schedules_pkey
    primary key (saved_icp_id),
  constraint icp_schedules_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint icp_schedules_last_job_id_fkey
    foreign key (last_job_id) references public.jobs(id) on delete set null,
  constraint icp_schedules_saved_icp_id_fkey
    foreign key (saved_icp_id) references public.saved_icps(id) on delete cascade,
  constraint icp_schedules_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint icp_schedules_check
    check (day >= 1 and day <=
case frequency
    when 'weekly'::text then 7
    else 31
end),
  constraint icp_schedules_frequency_check
    check (frequency = any (array['weekly'::text, 'monthly'::text])),
  constraint icp_schedules_hour_check
    check (hour >= 0 and hour <= 23),
  constraint icp_schedules_last_outcome_check
    check (last_outcome = any (array['started'::text, 'no_credits'::text, 'author_gone'::text])),
  constraint icp_schedules_max_credits_check
    check (max_credits >= 1 and max_credits <= 10000)
);

alter table public.icp_schedules enable row level security;

grant delete, insert, select, update on public.icp_schedules to anon, authenticated, service_role;

create index icp_schedules_by_company
  on public.icp_schedules using btree (company_id, saved_icp_id);

create index icp_schedules_last_job_id_idx
  on public.icp_schedules using btree (last_job_id);

create index icp_schedules_next_run_on_idx
  on public.icp_schedules using btree (next_run_on);

create index icp_schedules_user_id_idx
  on public.icp_schedules using btree (user_id) where user_id is not null;

create policy "Members read their company's schedules" on public.icp_schedules
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.icp_schedules referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.icp_schedules referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.icp_schedules referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.icp_schedules referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.icp_schedules referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.icp_schedules referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- The monitor reads the latest searches and runs of all companies.
create table public.jobs (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  user_id uuid,
  search_number integer not null default 0,
  icp_description text not null,
  target_count integer not null default 20,
  company_size text,
  industry text,
  geography text,
  keywords text,
  search_string text,
  criteria jsonb,
  not_understood text[] not null default '{}'::text[],
  sources text[],
  is_sample boolean not null default false,
  status text not null default 'pending'::text,
  progress integer not null default 0,
  leads_found integer not null default 0,
  current_stage text,
  estimated_completion timestamp with time zone,
  receipt jsonb,
  error_message text,
  error_type text,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  started_at timestamp with time zone,
  completed_at timestamp with time zone,
  only_reachable boolean not null default false,
  constraint jobs_pkey
    primary key (id),
  constraint jobs_company_id_search_number_key
    unique (company_id, search_number),
  constraint jobs_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint jobs_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint jobs_progress_check
    check (progress >= 0 and progress <= 100),
  constraint jobs_status_check
    check (status = any (array['pending'::text, 'processing'::text, 'completed'::text, 'failed'::text]))
);

alter table public.jobs enable row level security;

grant delete, insert, select, update on public.jobs to anon, authenticated, service_role;

create index jobs_by_company
  on public.jobs using btree (company_id, id);

create index jobs_company_id_created_at_idx
  on public.jobs using btree (company_id, created_at desc);

create index jobs_company_id_idx
  on public.jobs using btree (company_id) where status = any (array['pending'::text, 'processing'::text]);

create index jobs_completed_at_idx
  on public.jobs using btree (completed_at) where status = 'completed'::text;

create index jobs_created_at_idx
  on public.jobs using btree (created_at desc);

create index jobs_user_id_idx
  on public.jobs using btree (user_id) where user_id is not null;

create policy "Members cancel their company's searches" on public.jobs
  for update to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)));

create policy "Members read their company's searches" on public.jobs
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Members start searches in their own name" on public.jobs
  for insert to authenticated
  with check (company_id = (( select private.writable_company_id() as writable_company_id)) and user_id = (( select private.current_user_id() as current_user_id)));

create trigger a_admit_search
  before insert on public.jobs
  for each row when (private.is_client()) execute function private.admit_search();

create trigger a_limit_client_updates
  before update on public.jobs
  for each row execute function private.limit_client_updates('status', 'error_message', 'error_type', 'updated_at', 'completed_at');

create trigger admit_cancellation
  before update on public.jobs
  for each row when (private.is_client()) execute function private.admit_cancellation();

create trigger announce_delete_to_company
  after delete on public.jobs referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.jobs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.jobs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger close_search
  before update of status on public.jobs
  for each row when ((old.status = any (array['pending'::text, 'processing'::text])) and (new.status = any (array['completed'::text, 'failed'::text]))) execute function private.close_search();

create trigger enqueue_search
  after insert on public.jobs
  for each row when (new.status = 'pending'::text) execute function private.enqueue_search();

create trigger limit_client_rate
  after insert on public.jobs referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rate('1000', 'Tu empresa llegó al límite de 1.000 búsquedas en un día.');

create trigger log_delete_for_exports
  after delete on public.jobs referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.jobs referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.jobs referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger notify_icp_sellers
  after update of status on public.jobs
  for each row when (old.status = 'processing'::text and new.status <> 'processing'::text) execute function private.notify_icp_sellers();

create trigger number_search
  before insert on public.jobs
  for each row when (new.search_number = 0) execute function private.number_search();

create trigger touch_updated_at
  before update on public.jobs
  for each row execute function private.touch_updated_at();

create trigger webhooks_publish_completed_search
  after update of status on public.jobs
  for each row when (new.status = 'completed'::text and old.status <> 'completed'::text and not new.is_sample) execute function private.publish_completed_search();

create trigger workflows_offer_search_leads
  after update of status on public.jobs
  for each row when (new.status = 'completed'::text and old.status <> 'completed'::text) execute function private.offer_search_leads();

create trigger z_limit_client_sizes
  before insert on public.jobs
  for each row when (private.is_client()) execute function private.limit_client_sizes('icp_description', '2000', 'company_size', '2000', 'industry', '2000', 'geography', '2000', 'keywords', '2000', 'criteria', '32768', 'sources', '8192', 'search_string', '2000', 'not_understood', '2000', 'current_stage', '100', 'receipt', '2000', 'error_message', '500', 'error_type', '100');

-- A search form kept under a name, shared by the company.
create table public.saved_icps (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  user_id uuid,
  name text not null,
  icp_description text not null,
  criteria jsonb,
  sources text[],
  target_count integer not null default 20,
  created_at timestamp with time zone not null default now(),
  only_reachable boolean not null default false,
  constraint saved_icps_pkey
    primary key (id),
  constraint saved_icps_company_id_name_key
    unique (company_id, name),
  constraint saved_icps_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint saved_icps_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null
);

alter table public.saved_icps enable row level security;

grant delete, insert, select, update on public.saved_icps to anon, authenticated, service_role;

create index saved_icps_by_company
  on public.saved_icps using btree (company_id, id);

create index saved_icps_user_id_idx
  on public.saved_icps using btree (user_id) where user_id is not null;

create policy "Members change their company's saved ICPs" on public.saved_icps
  for update to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)));

create policy "Members delete their company's saved ICPs" on public.saved_icps
  for delete to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)));

create policy "Members read their company's saved ICPs" on public.saved_icps
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Members save ICPs in their own name" on public.saved_icps
  for insert to authenticated
  with check (company_id = (( select private.writable_company_id() as writable_company_id)) and user_id = (( select private.current_user_id() as current_user_id)));

create trigger a_limit_client_updates
  before update on public.saved_icps
  for each row execute function private.limit_client_updates('name', 'icp_description', 'criteria', 'sources', 'target_count', 'only_reachable');

create trigger announce_delete_to_company
  after delete on public.saved_icps referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.saved_icps referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.saved_icps referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger check_saved_icp
  before insert or update on public.saved_icps
  for each row execute function private.check_saved_icp();

create trigger limit_client_rows
  after insert on public.saved_icps referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rows('company_id', '200', 'Puedes guardar hasta 200 ICP. Elimina alguno para guardar otro.');

create trigger log_delete_for_exports
  after delete on public.saved_icps referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.saved_icps referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.saved_icps referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger z_limit_client_sizes
  before insert or update on public.saved_icps
  for each row when (private.is_client()) execute function private.limit_client_sizes('name', '80', 'icp_description', '2000', 'criteria', '32768', 'sources', '8192');

-- The one change that a client may make is to cancel a search that is still active.
create or replace function private.admit_cancellation()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  if new.status <> 'failed' or coalesce(new.error_type, 'USER_CANCELLED') <> 'USER_CANCELLED' then
    raise exception 'Una búsqueda solo se puede cancelar.' using errcode = '42501';
  elsif old.status not in ('pending', 'processing') then
    raise exception 'La búsqueda ya terminó y no se puede cancelar.' using errcode = '22023';
  end if;
  new.error_type := 'USER_CANCELLED';
  new.error_message := 'Cancelado por el usuario';
  return new;
end;
$function$;

-- Whatever a client sends, its search starts from nothing, for its own company and within its plan.
create or replace function private.admit_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  sample_names constant text[] :=
    array['sample'] || array(select id::text from public.directories where is_sample);
begin
  if private.current_user_id() is null then
    raise exception 'Usuario no autenticado' using errcode = '42501';
  elsif coalesce(new.icp_description, '') !~ '[^\s\u00a0\u200b]' then
    raise exception 'La descripción del ICP es requerida' using errcode = '22023';
  elsif new.company_id is null then
    raise exception 'El ID de la empresa es requerido' using errcode = '22023';
  elsif new.company_id <> private.require_writable_company() then
    raise exception 'No puedes crear búsquedas para otra empresa.' using errcode = '42501';
  elsif length(new.icp_description) > 2000
    or length(concat(new.company_size, new.industry, new.geography, new.keywords)) > 2000 then
    raise exception 'La descripción del ICP no puede superar los 2000 caracteres.'
      using errcode = '22023';
  elsif new.target_count not between 1 and 10000 then
    raise exception 'El número de leads debe estar entre 1 y 10.000.' using errcode = '22023';
  elsif jsonb_typeof(new.criteria) <> 'object' or octet_length(new.criteria::text) > 32768 then
    raise exception 'Los criterios de la búsqueda no son válidos.' using errcode = '22023';
  elsif cardinality(new.sources) > 200 or octet_length(new.sources::text) > 8192 then
    raise exception 'La búsqueda nombra demasiadas fuentes.' using errcode = '22023';
  end if;

  new.is_sample := coalesce(new.is_sample or new.sources && sample_names, false);
  if new.is_sample and not new.sources <@ sample_names then
    raise exception 'El directorio de ejemplo no se puede combinar con fuentes reales.'
      using errcode = '22023';
  end if;

  -- The lock makes searches that arrive together count one another.
  perform private.lock_credits(new.company_id);
  if not private.can_start_search(new.company_id) then
    raise exception 'Límite de jobs alcanzado para tu plan' using errcode = 'PT429';
  end if;

  new.user_id := coalesce(new.user_id, private.current_user_id());
  new.target_count := coalesce(new.target_count, 20);
  new.search_number := 0;
  new.status := 'pending';
  new.progress := 0;
  new.leads_found := 0;
  new.not_understood := '{}';
  new.search_string := null;
  new.current_stage := null;
  new.estimated_completion := null;
  new.receipt := null;
  new.error_message := null;
  new.error_type := null;
  new.created_at := now();
  new.updated_at := now();
  new.started_at := null;
  new.completed_at := null;
  return new;
end;
$function$;

create or replace function private.can_start_search(company uuid)
 returns boolean
 language sql
 stable
 set search_path to ''
return (select ((plans.max_active_searches is null) or (plans.max_active_searches > (select count(*) as count from public.jobs where ((jobs.company_id = can_start_search.company) and (jobs.status = any (array['pending'::text, 'processing'::text])))))) from (public.companies join public.plans on ((plans.id = companies.plan_id))) where (companies.id = can_start_search.company));

-- Charges for the leads that were delivered free and have gained a contact in one step.
create or replace function private.charge_contacts(search_id uuid, step integer, leads integer)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  run public.contact_searches;
  unlimited boolean;
begin
  select * into strict run from public.contact_searches where id = search_id;
  unlimited := private.has_unlimited_credits(run.company_id);
  if private.post_credits(
    run.company_id, 'contact', case when unlimited then 0 else -leads end,
    format('contact:%s:%s', search_id, step),
    format('Contacto encontrado para %s', case leads when 1 then '1 lead' else leads || ' leads' end),
    run.user_id, null, leads
  ) then
    insert into public.user_events (company_id, user_id, event, credits, metadata)
    values (
      run.company_id, run.user_id, 'credits_consumed', leads,
      jsonb_build_object(
        'remaining_credits', private.credit_balance(run.company_id),
        'consumed_for', 'contact_search',
        'contact_search_id', search_id,
        'unlimited', unlimited
      )
    );
  end if;
end;
$function$;

create or replace function private.check_saved_icp()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  new.name := btrim(new.name);
  if coalesce(length(new.name), 0) not between 1 and 80 then
    raise exception 'El nombre debe tener entre 1 y 80 caracteres.' using errcode = '22023';
  elsif coalesce(new.icp_description, '') !~ '\S' then
    raise exception 'La descripción del ICP es requerida' using errcode = '22023';
  elsif new.target_count not between 1 and 10000 then
    raise exception 'El número de leads debe estar entre 1 y 10.000.' using errcode = '22023';
  elsif octet_length(concat(new.icp_description, new.criteria, new.sources)) > 49152 then
    raise exception 'El ICP es demasiado largo para guardarlo.' using errcode = '22023';
  elsif exists (
    select from public.saved_icps where company_id = new.company_id and name = new.name and id <> new.id
  ) then
    raise exception 'Ya hay un ICP guardado con ese nombre.' using errcode = '22023';
  elsif tg_op = 'INSERT'
    and (select count(*) from public.saved_icps where company_id = new.company_id) >= 200 then
    raise exception 'Puedes guardar hasta 200 ICP. Elimina alguno para guardar otro.'
      using errcode = 'PT429';
  end if;
  return new;
end;
$function$;

-- However a search ends, the same transaction charges its reachable leads and releases the rest.
create or replace function private.close_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  was_cancelled constant boolean := new.error_type is not distinct from 'USER_CANCELLED';
  charged constant integer := coalesce((new.receipt ->> 'charged')::integer, new.leads_found);
begin
  new.completed_at := now();
  new.estimated_completion := null;
  if new.status = 'failed' then
    new.receipt := coalesce(
      new.receipt,
      jsonb_build_object(
        'requested', new.target_count, 'found', 0, 'found_is_minimum', false, 'already_yours', 0,
        'excluded', 0, 'duplicates', 0, 'delivered', 0, 'remaining', 0, 'charged', 0,
        'sources', '[]'::jsonb
      )
    ) || jsonb_build_object('shortfall', jsonb_build_object(
      'reason', case when was_cancelled then 'cancelled' else 'failed' end,
      'message', case
        when was_cancelled then 'Se canceló antes de terminar. Solo se cobran los leads entregados con contacto.'
        else coalesce(new.error_message, 'Error desconocido')
      end
    ));
  end if;

  perform private.settle_credits(new, case when new.is_sample then 0 else charged end);
  perform private.forget_search_rows(new);
  -- The run of a search that broke is kept, so that retrying its dead letter is recognised.
  if new.status = 'completed' or was_cancelled then
    delete from private.search_runs where job_id = new.id;
  end if;
  if not was_cancelled then
    perform private.notify_search_end(new);
  end if;
  return new;
end;
$function$;

create or replace function private.enqueue_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.enqueue(
    'search-step', jsonb_build_object('companyId', new.company_id, 'jobId', new.id, 'step', 0)
  );
  return null;
end;
$function$;

create or replace function private.forget_search_rows(search public.jobs)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  -- It may have weighed as many matches as the company has leads. Each candidate has a key.
  if exists (select from private.search_keys where job_id = search.id offset 2000)
    or exists (select from private.search_merges where job_id = search.id offset 2000)
  then
    perform private.enqueue(
      'forget-search', jsonb_build_object('companyId', search.company_id, 'jobId', search.id)
    );
    return;
  end if;
  delete from private.search_candidates where job_id = search.id;
  delete from private.search_keys where job_id = search.id;
  delete from private.search_merges where job_id = search.id;
end;
$function$;

-- A statement for the notes, of leads and of calls, that hold every word. Null if no word has the
-- three characters that their indexes need.
create or replace function private.lead_notes_matching(company uuid, query text)
 returns text
 language sql
 stable
return case when (query ~ '[[:alnum:]]{3}'::text) then format('select lead_id, body from public.lead_notes where company_id = %1$L and %2$s
   union all
   select lead_id, note from public.lead_calls where company_id = %1$L and note is not null and %3$s'::text, company, private.text_has_words('private.fold(body)'::text, query), private.text_has_words('private.fold(note)'::text, query)) else null::text end;

-- A condition on a lead's own row. Phones and tax IDs are stored bare, but typed in groups, with a
-- zero to dial out or, in a NIT, with a check digit that is not kept.
create or replace function private.lead_row_text_condition(query text)
 returns text
 language plpgsql
 stable strict
 set search_path to ''
as $function$
declare
  typed constant text := btrim(private.fold(left(query, 200)));
begin
  if typed !~ '^([a-z]{1,2}[ .-]?|[a-z]{3,4}-?)?[\d ().+/-]+[a-z\d]{0,3}$'
    or length(regexp_replace(typed, '\D', '', 'g')) < 6
  then
    return private.text_has_words('search_text', query);
  end if;

  return (
    select '(' || string_agg(distinct private.text_contains('search_text', spelling), ' or ') || ')'
    from unnest(array[typed, regexp_replace(typed, '(?<=\d{3}\.?\d{3}) ?- ?\d$', '')]) as written,
      lateral (select regexp_replace(written, '[^a-z\d]', '', 'g')) as compact (bare),
      unnest(array[typed, regexp_replace(bare, '^0{1,2}', '')]) as spelling
  );
end;
$function$;

-- However a scheduled search ends, each seller hears of the leads that it dealt them.
create or replace function private.notify_icp_sellers()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  insert into public.notifications (user_id, title, message, link)
  select lead.owner_id,
    case count(*) when 1 then 'Tienes 1 lead nuevo' else format('Tienes %s leads nuevos', count(*)) end,
    format('De la búsqueda programada «%s».', icp.name),
    format('/dashboard/leads?job=%s&owner=%s', new.id, lead.owner_id)
  from public.icp_schedules as schedule
  join public.saved_icps as icp on icp.id = schedule.saved_icp_id
  join public.leads as lead on lead.job_id = new.id and lead.owner_id = any (schedule.seller_ids)
  where schedule.last_job_id = new.id
  group by lead.owner_id, icp.name;
  return null;
end;
$function$;

create or replace function private.notify_search_end(job public.jobs)
 returns void
 language sql
 set search_path to ''
begin atomic
 insert into public.notifications (user_id, type, title, message, link)  select users.id,
             ('job_'::text || (notify_search_end.job).status),
             format(
                 case (notify_search_end.job).status
                     when 'completed'::text then 'Búsqueda #%s completada'::text
                     else 'La búsqueda #%s falló'::text
                 end, (notify_search_end.job).search_number) as format,
                 case
                     when ((notify_search_end.job).status = 'failed'::text) then coalesce((notify_search_end.job).error_message, 'Error desconocido'::text)
                     when ((notify_search_end.job).leads_found = 0) then coalesce(((notify_search_end.job).receipt #>> '{shortfall,message}'::text[]), 'Sin leads nuevos.'::text)
                     when ((notify_search_end.job).leads_found = 1) then 'Se encontró 1 lead. Revisa la sección Leads.'::text
                     else format('Se encontraron %s leads. Revisa la sección Leads.'::text, (notify_search_end.job).leads_found)
                 end as format,
             ('/dashboard/busquedas?busqueda='::text || (notify_search_end.job).id)
            from public.users
           where ((users.id = (notify_search_end.job).user_id) and (users.company_id = (notify_search_end.job).company_id));
end;

create or replace function private.number_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.lock_credits(new.company_id);
  select coalesce(max(search_number), 0) + 1 into new.search_number
  from public.jobs where company_id = new.company_id;
  return new;
end;
$function$;

-- A lead matches by its own row, or by one of its notes. A few such leads are named, so that both
-- halves can use an index.
create or replace function private.text_condition(company uuid, query text)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  few constant integer := 1500;
  on_row constant text := private.lead_row_text_condition(query);
  notes constant text := private.lead_notes_matching(company, query);
  noted uuid[] := '{}';
begin
  if on_row is not null and notes is not null then
    execute format('select array(select lead_id from (%s) as note limit %s)', notes, few + 1) into noted;
  end if;
  return case
    when noted = '{}' then on_row
    when cardinality(noted) <= few then format('(%s or id = any (%L))', on_row, noted)
    else format('(%s or id in (select lead_id from (%s) as note))', on_row, notes)
  end;
end;
$function$;

create or replace function private.text_contains(expression text, part text)
 returns text
 language sql
 stable
return format('%s like %L'::text, expression, (('%'::text || regexp_replace(part, '([\\%_])'::text, '\\\1'::text, 'g'::text)) || '%'::text));

-- The condition that `expression` holds every word of the query, or null if that has none.
create or replace function private.text_has_words(expression text, query text)
 returns text
 language sql
 stable
return (select string_agg(private.text_contains(text_has_words.expression, word.word), ' and '::text) as string_agg from regexp_split_to_table(private.fold("left"(text_has_words.query, 200)), '\s+'::text) word(word) where (word.word <> ''::text));

create or replace function public.check_job_limits(input_user_id uuid)
 returns boolean
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return private.can_start_search(private.require_self(input_user_id));
end;
$function$;

grant execute on function public.check_job_limits(uuid) to authenticated;

-- The few best of what the list's text search finds, and their organisations. A name that starts
-- with the query comes first. Each source gives a handful, so a common word costs no more than a rare one.
create or replace function public.find_leads(query text)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
 set jit to 'off'
as $function$
declare
  company constant uuid := private.require_company();
  on_row constant text := private.lead_row_text_condition(query);
  notes constant text := private.lead_notes_matching(company, query);
  prefix constant text := private.lead_sort_text(btrim(query));
  hits jsonb := '[]';
begin
  if on_row is not null and notes is not null then
    execute format(
      'select coalesce(jsonb_agg(hit), ''[]'') from (
         (
           select id, 2 as rank, null as note from public.leads
           where company_id = %L and %s order by quality_score desc, id desc limit 9
         )
         union all (select lead_id, 3, left(body, 160) from (%s) as note limit 9)
       ) as hit',
      company, on_row, notes
    ) into hits;
  end if;

  return (
    with hit as (
      select * from jsonb_to_recordset(hits) as found (id uuid, rank integer, note text)
      union all (
        select id, 1, null from public.leads
        where on_row is not null and company_id = company
          and private.lead_sort_text(company_name) collate "C" between prefix and prefix || '}'
        order by private.lead_sort_text(company_name) collate "C", id limit 5
      )
      union all (
        select id, 1, null from public.leads
        where on_row is not null and company_id = company
          and private.lead_sort_text(coalesce(full_name, company_name, email)) collate "C"
            between prefix and prefix || '}'
        order by private.lead_sort_text(coalesce(full_name, company_name, email)) collate "C", id limit 5
      )
    ),
    best as (
      select lead.*, hit.note, row_number() over (
        order by is_sample, hit.rank, length(coalesce(full_name, company_name)) * (hit.rank = 1)::integer,
          quality_score desc, lead.id
      ) as place
      from (select distinct on (id) * from hit order by id, rank) as hit, lateral (
        select id, organisation_id, full_name, company_name, email, phone, tax_id, city, stage,
          is_sample, quality_score
        from public.leads where id = hit.id offset 0
      ) as lead
      order by place limit 8
    )
    select jsonb_build_object(
      'leads', array(
        select to_jsonb(best) - array['organisation_id', 'quality_score', 'place'] from best order by place
      ),
      'organisations', array(
        select jsonb_build_object('id', id, 'company_name', company_name, 'tax_id', tax_id)
        from (select organisation_id, min(place) as place from best group by 1) as met, lateral (
          select id, company_name, tax_id from public.organisations
          where id = organisation_id and company_name is not null offset 0
        ) as organisation
        order by place limit 3
      )
    )
  );
end;
$function$;

grant execute on function public.find_leads(text) to authenticated;
