-- A file on its way to becoming a directory, leads or an exclusion list. Only the server writes it.
create table public.uploads (
  id uuid primary key default gen_random_uuid(),
  -- Null for a directory that the operator shares with every company.
  company_id uuid references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  purpose text not null check (purpose in ('directory', 'leads', 'exclusion')),
  file_name text not null,
  byte_size integer not null default 0,
  status text not null default 'draft'
    check (status in ('draft', 'importing', 'completed', 'failed', 'undoing', 'undone')),
  error_message text,

  -- How the user chose to read it.
  sheets jsonb not null default '[]',
  sheet text,
  header_line integer,
  headers jsonb not null default '[]',
  mapping jsonb not null default '[]',
  country text,
  -- Its first rows, for the preview. Emptied when the import starts.
  sample jsonb not null default '[]',

  -- The receipt: once completed, the five counts add up to `total_rows`.
  total_rows integer not null default 0,
  created_count integer not null default 0,
  updated_count integer not null default 0,
  unchanged_count integer not null default 0,
  duplicate_count integer not null default 0,
  rejected_count integer not null default 0,
  -- Moves in the transaction that stores a batch, so that none is stored twice or skipped.
  next_item integer not null default 0,

  created_at timestamptz not null default now(),
  finished_at timestamptz,
  check (company_id is not null or purpose = 'directory')
);

create index on public.uploads (company_id, created_at desc);

alter table public.uploads enable row level security;

create policy "Members read their company's uploads" on public.uploads
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Platform administrators read the shared uploads" on public.uploads
  for select to authenticated using (company_id is null and (select public.is_admin_user()));

-- Progress is announced by the importer, at its own pace, and not on each batch.
create function private.announce_upload(company uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.announce_change(coalesce('company:' || company, 'platform'), 'uploads', 'UPDATE');
end;
$$;

create function private.announce_upload_status() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.announce_upload(new.company_id);
  return null;
end;
$$;

create trigger announce_status after update of status on public.uploads
  for each row execute function private.announce_upload_status();

-- The file itself, kept until its import ends.
create table private.upload_chunks (
  upload_id uuid not null references public.uploads on delete cascade,
  position integer not null,
  content bytea not null,
  primary key (upload_id, position)
);

alter table private.upload_chunks alter column content set storage external;
alter table private.upload_chunks enable row level security;

create table public.upload_rejections (
  upload_id uuid not null references public.uploads on delete cascade,
  line integer not null,
  reason text not null,
  cells jsonb not null,
  primary key (upload_id, line)
);

alter table public.upload_rejections enable row level security;

create policy "Whoever reads an upload reads its rejected rows" on public.upload_rejections
  for select to authenticated using (upload_id in (select id from public.uploads));

-- What an upload changed in a lead that was there before it, so that it can be undone.
create table private.upload_changes (
  upload_id uuid not null references public.uploads on delete cascade,
  lead_id uuid not null references public.leads on delete cascade,
  before jsonb not null,
  after jsonb not null,
  primary key (upload_id, lead_id)
);

create index on private.upload_changes (lead_id);

alter table private.upload_changes enable row level security;
