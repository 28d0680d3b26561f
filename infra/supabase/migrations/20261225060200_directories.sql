-- A list to search. Clients see that it exists and how long it is, and never its rows.
create table public.directories (
  id uuid primary key default gen_random_uuid(),
  -- Null for one that every company can search.
  company_id uuid references public.companies on delete cascade,
  upload_id uuid unique references public.uploads on delete set null,
  name text not null,
  status text not null default 'importing' check (status in ('importing', 'ready', 'removing')),
  is_sample boolean not null default false,
  -- Distinct leads. A company with several branches has a row for each, and counts once.
  row_count integer not null default 0,
  -- The headers, mapping and country with which its raw rows are read.
  reading_plan jsonb not null default '{}',
  normaliser_version integer not null default 0,
  created_at timestamptz not null default now()
);

create index on public.directories (company_id);
create unique index only_one_sample_directory on public.directories (is_sample) where is_sample;

alter table public.directories enable row level security;

create policy "Members see their company's directories and the shared ones" on public.directories
  for select to authenticated using (
    company_id = (select private.current_company_id())
    or (company_id is null and (select private.current_user_id()) is not null)
  );

create function private.announce_directory() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.announce_change(
    coalesce('company:' || coalesce(new.company_id, old.company_id), 'platform'),
    'directories',
    tg_op
  );
  return null;
end;
$$;

create trigger announce_change after insert or update or delete on public.directories
  for each row execute function private.announce_directory();

create table private.directory_rows (
  directory_id uuid not null references public.directories on delete cascade,
  line integer not null,
  -- The cells as the file had them.
  raw jsonb not null,
  -- The normalised record, its blanks filled from the other rows of the same lead.
  record jsonb not null,
  match_tags text[] not null,
  match_traits smallint not null,
  headcount_min integer,
  headcount_max integer,
  sort_key text collate "C" not null,
  identity_keys text[] collate "C" not null,
  normaliser_version integer not null,
  primary key (directory_id, line)
);

create index on private.directory_rows (directory_id, match_traits, sort_key, line);
-- A short pending list: flushing a long one would stall the embedded database for everyone.
create index on private.directory_rows using gin (match_tags) with (gin_pending_list_limit = 128);
create index on private.directory_rows using gin (identity_keys) with (fastupdate = off);

-- No query filters by these, and sorting their samples is most of what `analyze` would do.
alter table private.directory_rows alter raw set statistics 0, alter record set statistics 0;

alter table private.directory_rows enable row level security;
