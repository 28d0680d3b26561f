-- How each outside source answered when it was last called.
create table private.source_health (
  source text not null,
  -- Null for a source that needs no key, and so is the same for every company.
  company_id uuid references public.companies on delete cascade,
  status text not null check (status in ('online', 'degraded', 'offline')),
  detail text,
  checked_at timestamptz not null default now(),
  unique nulls not distinct (source, company_id)
);

alter table private.source_health enable row level security;

-- The people that a company has paid Apollo to reveal, so that a repeated or retried search does
-- not pay again.
create table private.revealed_people (
  company_id uuid not null references public.companies on delete cascade,
  apollo_id text not null,
  -- Null for someone erased or suppressed, or whom Apollo could not reveal.
  record jsonb,
  identity_keys text[] collate "C" not null default '{}',
  revealed_at timestamptz not null default now(),
  primary key (company_id, apollo_id)
);

alter table private.revealed_people enable row level security;
