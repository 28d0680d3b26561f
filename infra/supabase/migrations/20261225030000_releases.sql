-- The release store. Only the server reads and writes it, so its tables have no policies.

-- Files are stored by hash, so that versions share what they have in common.
create table private.release_files (
  integrity text primary key,
  gzip bytea not null,
  brotli bytea not null
);

create table private.shell_builds (
  build text primary key,
  manifest jsonb not null,
  started_at timestamptz not null default clock_timestamp()
);

create table private.releases (
  remote text not null,
  version text not null,
  manifest jsonb not null,
  -- The gzipped size of each script.
  sizes jsonb not null,
  -- Where browsers fetch its files, if not from the site.
  base_url text,
  published_by text not null,
  published_at timestamptz not null default clock_timestamp(),
  -- When it was published or last stopped being served: an open tab may still need it.
  last_needed_at timestamptz not null default now(),
  loads bigint not null default 0,
  load_failures bigint not null default 0,
  render_failures bigint not null default 0,
  primary key (remote, version)
);

create function private.keep_release_immutable() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise exception 'Una versión publicada no puede cambiar.' using errcode = '22023';
end;
$$;

create trigger keep_immutable before update of remote, version, manifest, sizes, base_url
on private.releases for each row execute function private.keep_release_immutable();

-- The registry.
create table private.remotes (
  name text primary key,
  active text,
  fallback text,
  canary text,
  canary_percent integer check (canary_percent between 1 and 100),
  -- The versions that were active before, oldest first. A rollback takes the last.
  earlier jsonb not null default '[]',
  -- Whether a person made the last choice, which the site's own build then respects.
  pinned boolean not null default false,
  check ((canary is null) = (canary_percent is null)),
  foreign key (name, active) references private.releases,
  foreign key (name, fallback) references private.releases,
  foreign key (name, canary) references private.releases
);

call private.enable_live_updates('private.remotes', 'platform');

create table private.release_history (
  id bigint generated always as identity primary key,
  remote text not null,
  action text not null,
  version text,
  previous_version text,
  actor text not null,
  detail text,
  created_at timestamptz not null default now()
);

create index on private.release_history (remote, id);

-- One row for each signed-in user and version, however many reports they send.
create table private.release_reports (
  remote text not null,
  version text not null,
  user_id uuid not null references public.users on delete cascade,
  company_id uuid not null references public.companies on delete cascade,
  failed boolean not null,
  reported_at timestamptz not null default now(),
  primary key (remote, version, user_id),
  foreign key (remote, version) references private.releases on delete cascade
);

create index on private.release_reports (user_id);
create index on private.release_reports (company_id);

alter table private.release_files enable row level security;
alter table private.shell_builds enable row level security;
alter table private.releases enable row level security;
alter table private.remotes enable row level security;
alter table private.release_history enable row level security;
alter table private.release_reports enable row level security;
