-- Where a running search stands. A step commits its work, this row and the next step's job
-- together, and only if `step` is still its own, so no step counts twice.
create table private.search_runs (
  job_id uuid primary key references public.jobs on delete cascade,
  step integer not null,
  state jsonb not null
);

alter table private.search_runs enable row level security;

-- The leads that a search has chosen and not yet delivered.
create table private.search_candidates (
  job_id uuid not null references public.jobs on delete cascade,
  position integer not null,
  lead jsonb not null,
  primary key (job_id, position)
);

alter table private.search_candidates enable row level security;

-- The identity keys of every lead that a search has weighed, so that it counts each once.
create table private.search_keys (
  job_id uuid not null references public.jobs on delete cascade,
  key text collate "C" not null,
  scope text,
  tax_id text
);

create index on private.search_keys (job_id, key);

alter table private.search_keys enable row level security;

-- The values that differ from the defaults. The server validates them, and reads them at each step.
create table private.search_settings (
  only_row boolean primary key default true check (only_row),
  settings jsonb not null,
  updated_at timestamptz not null default now()
);

alter table private.search_settings enable row level security;
