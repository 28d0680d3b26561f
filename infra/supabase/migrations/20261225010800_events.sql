-- Written by the server alone: each search that charges adds one `credits_consumed`.
create table public.user_events (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  event text not null,
  credits integer,
  metadata jsonb not null default '{}',
  created_at timestamptz not null default now()
);

create index on public.user_events (company_id, created_at desc);

alter table public.user_events enable row level security;

create policy "Members read their company's events" on public.user_events
  for select to authenticated using (company_id = (select private.current_company_id()));

create table public.metrics_events (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  event_type text not null,
  event_data jsonb not null default '{}',
  ts timestamptz not null default now()
);

create index on public.metrics_events (company_id, ts desc);
create index on public.metrics_events (ts);

alter table public.metrics_events enable row level security;

create policy "Members read their company's metrics" on public.metrics_events
  for select to authenticated using (company_id = (select private.current_company_id()));

-- Stage times are left to the server, and a date far ahead would escape pruning.
create policy "Members record small workflow and error events" on public.metrics_events
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and event_type in ('workflow_started', 'workflow_completed', 'error_occurred')
    and octet_length(event_data::text) <= 2048
    and ts < now() + interval '1 hour'
  );

call private.enable_live_updates('public.metrics_events', 'company');
