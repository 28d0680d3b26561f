-- Generated from the migrations by `npm run schema`. Do not edit.

create table private.directory_rows (
  directory_id uuid not null,
  line integer not null,
  raw jsonb not null,
  record jsonb not null,
  match_tags text[] not null,
  match_traits smallint not null,
  headcount_min integer,
  headcount_max integer,
  sort_key text collate "C" not null,
  identity_keys text[] collate "C" not null,
  normaliser_version integer not null,
  constraint directory_rows_pkey
    primary key (directory_id, line),
  constraint directory_rows_directory_id_fkey
    foreign key (directory_id) references public.directories(id) on delete cascade
);

alter table private.directory_rows alter raw set statistics 0;

alter table private.directory_rows alter record set statistics 0;

alter table private.directory_rows enable row level security;

create index directory_rows_directory_id_match_traits_sort_key_line_idx
  on private.directory_rows using btree (directory_id, match_traits, sort_key, line);

create index directory_rows_identity_keys_idx
  on private.directory_rows using gin (identity_keys) with (fastupdate=off);

create index directory_rows_match_tags_idx
  on private.directory_rows using gin (match_tags) with (gin_pending_list_limit='128');

-- The rows whose lead is spread over several of a search's directories. The search reads them
-- merged, from here, and skips them in their directories.
create table private.search_merges (
  job_id uuid not null,
  directory_id uuid not null,
  line integer not null,
  lead jsonb,
  score integer,
  sort_key text collate "C",
  is_unplaced boolean,
  constraint search_merges_pkey
    primary key (job_id, directory_id, line),
  constraint search_merges_job_id_fkey
    foreign key (job_id) references public.jobs(id) on delete cascade
);

alter table private.search_merges enable row level security;

create index search_merges_job_id_expr_sort_key_directory_id_line_idx
  on private.search_merges using btree (job_id, (- score), sort_key, directory_id, line) where lead is not null;

-- What a lead holds apart from its claims, and the values that no file may change. A lead that is
-- only what its uploads say has no row.
create table private.upload_bases (
  lead_id uuid not null,
  record jsonb not null,
  work jsonb not null default '{}'::jsonb,
  typed text[] not null default '{}'::text[],
  constraint upload_bases_pkey
    primary key (lead_id),
  constraint upload_bases_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade
);

alter table private.upload_bases enable row level security;

-- The file itself, kept until its import ends.
create table private.upload_chunks (
  upload_id uuid not null,
  "position" integer not null,
  content bytea not null,
  constraint upload_chunks_pkey
    primary key (upload_id, "position"),
  constraint upload_chunks_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete cascade
);

alter table private.upload_chunks alter content set storage external;

alter table private.upload_chunks enable row level security;

create trigger limit_waiting_files
  after insert on private.upload_chunks
  for each row execute function private.limit_waiting_files();

-- What an upload says of a lead. A lead's values are its claims played in order, so any one of
-- them can be taken back.
create table private.upload_claims (
  upload_id uuid not null,
  lead_id uuid not null,
  "position" integer not null,
  record jsonb not null,
  work jsonb not null default '{}'::jsonb,
  digest text,
  lead_updated_at timestamp with time zone,
  constraint upload_claims_pkey
    primary key (upload_id, lead_id),
  constraint upload_claims_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete cascade
);

alter table private.upload_claims enable row level security;

create index upload_claims_lead_id_idx
  on private.upload_claims using btree (lead_id);

-- A list to search. Clients see that it exists and how long it is, and never its rows.
create table public.directories (
  id uuid not null default gen_random_uuid(),
  company_id uuid,
  upload_id uuid,
  name text not null,
  status text not null default 'importing'::text,
  is_sample boolean not null default false,
  row_count integer not null default 0,
  reading_plan jsonb not null default '{}'::jsonb,
  normaliser_version integer not null default 0,
  created_at timestamp with time zone not null default now(),
  constraint directories_pkey
    primary key (id),
  constraint directories_upload_id_key
    unique (upload_id),
  constraint directories_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint directories_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete set null,
  constraint directories_status_check
    check (status = any (array['importing'::text, 'ready'::text, 'removing'::text]))
);

alter table public.directories enable row level security;

grant delete, insert, select, update on public.directories to anon, authenticated, service_role;

create index directories_by_company
  on public.directories using btree (company_id, id);

create unique index only_one_sample_directory
  on public.directories using btree (is_sample) where is_sample;

create policy "Members see their company's directories and the shared ones" on public.directories
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)) or company_id is null and (( select private.current_user_id() as current_user_id)) is not null);

create trigger announce_change
  after insert or delete or update on public.directories
  for each row execute function private.announce_directory();

create trigger audit_addition
  after update of status on public.directories
  for each row when (new.company_id is null and old.status = 'importing'::text and new.status = 'ready'::text) execute function private.audit_shared_directory();

create trigger log_delete_for_exports
  after delete on public.directories referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.directories referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.directories referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create table public.upload_rejections (
  upload_id uuid not null,
  line integer not null,
  reason text not null,
  cells jsonb not null,
  constraint upload_rejections_pkey
    primary key (upload_id, line),
  constraint upload_rejections_upload_id_fkey
    foreign key (upload_id) references public.uploads(id) on delete cascade
);

alter table public.upload_rejections enable row level security;

grant delete, insert, select, update on public.upload_rejections to anon, authenticated, service_role;

create index upload_rejections_by_address
  on public.upload_rejections using gin (private.addresses_in(cells)) with (gin_pending_list_limit='256');

create policy "Whoever reads an upload reads its rejected rows" on public.upload_rejections
  for select to authenticated
  using ((upload_id in ( select uploads.id
   from public.uploads)));

-- A file on its way to becoming a directory, leads or an exclusion list. Only the server writes it.
create table public.uploads (
  id uuid not null default gen_random_uuid(),
  company_id uuid,
  user_id uuid,
  purpose text not null,
  file_name text not null,
  byte_size integer not null default 0,
  status text not null default 'draft'::text,
  error_message text,
  sheets jsonb not null default '[]'::jsonb,
  sheet text,
  header_line integer,
  headers jsonb not null default '[]'::jsonb,
  mapping jsonb not null default '[]'::jsonb,
  country text,
  sample jsonb not null default '[]'::jsonb,
  total_rows integer not null default 0,
  created_count integer not null default 0,
  updated_count integer not null default 0,
  unchanged_count integer not null default 0,
  duplicate_count integer not null default 0,
  rejected_count integer not null default 0,
  next_item integer not null default 0,
  created_at timestamp with time zone not null default now(),
  finished_at timestamp with time zone,
  encoding text,
  custom jsonb not null default '[]'::jsonb,
  kept_count integer not null default 0,
  column_values jsonb not null default '[]'::jsonb,
  value_choices jsonb not null default '[]'::jsonb,
  constraint uploads_pkey
    primary key (id),
  constraint uploads_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint uploads_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint uploads_check
    check (company_id is not null or purpose = 'directory'::text),
  constraint uploads_purpose_check
    check (purpose = any (array['directory'::text, 'leads'::text, 'exclusion'::text])),
  constraint uploads_status_check
    check (status = any (array['draft'::text, 'importing'::text, 'completed'::text, 'failed'::text, 'undoing'::text, 'undone'::text]))
);

alter table public.uploads enable row level security;

grant delete, insert, select, update on public.uploads to anon, authenticated, service_role;

create index uploads_by_company
  on public.uploads using btree (company_id, id);

create index uploads_company_id_created_at_idx
  on public.uploads using btree (company_id, created_at desc);

create index uploads_user_id_idx
  on public.uploads using btree (user_id) where user_id is not null;

create policy "Members read their company's uploads" on public.uploads
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Platform administrators read the shared uploads" on public.uploads
  for select to authenticated
  using (company_id is null and ( select public.is_admin_user() as is_admin_user));

create trigger announce_status
  after update of status on public.uploads
  for each row execute function private.announce_upload_status();

create trigger log_delete_for_exports
  after delete on public.uploads referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.uploads referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.uploads referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create or replace function private.announce_directory()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.announce_change(
    coalesce('company:' || coalesce(new.company_id, old.company_id), 'platform'),
    'directories',
    tg_op
  );
  return null;
end;
$function$;

-- Progress is announced by the importer, at its own pace, and not on each batch.
create or replace function private.announce_upload(company uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.announce_change(coalesce('company:' || company, 'platform'), 'uploads', 'UPDATE');
end;
$function$;

create or replace function private.announce_upload_status()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.announce_upload(new.company_id);
  return null;
end;
$function$;
