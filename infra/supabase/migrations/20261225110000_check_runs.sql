-- Each run of the diagnostic checks. The server writes it as the checks advance.
create table public.check_runs (
  id uuid primary key default gen_random_uuid(),
  suite text not null check (suite in ('stage', 'components', 'journey', 'readiness')),
  user_id uuid references public.users on delete set null,
  status text not null default 'running' check (status in ('running', 'passed', 'failed')),
  results jsonb not null,
  duration_ms integer,
  created_at timestamptz not null default now()
);

create index on public.check_runs (created_at desc);

alter table public.check_runs enable row level security;

create policy "Platform administrators read the check runs" on public.check_runs
  for select to authenticated using ((select public.is_admin_user()));

create function private.announce_to_platform_admins() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.announce_change('user:' || user_id, tg_table_name, tg_op)
  from private.platform_admins;
  return null;
end;
$$;

create trigger announce_to_admins after insert or update on public.check_runs
  for each statement execute function private.announce_to_platform_admins();
create trigger announce_to_admins after insert or delete on private.dead_letters
  for each statement execute function private.announce_to_platform_admins();

-- The monitor reads the latest searches and runs of all companies.
create index on public.jobs (created_at desc);
create index on public.jobs (completed_at) where status = 'completed';
create index on public.workflow_executions (created_at desc);
