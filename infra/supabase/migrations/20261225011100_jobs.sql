-- Inserting a row starts a search.
create table public.jobs (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  -- Counts the company's searches from 1.
  search_number integer not null default 0,
  icp_description text not null,
  target_count integer not null default 20,
  company_size text,
  industry text,
  geography text,
  keywords text,
  -- The criteria in one line.
  search_string text,
  -- Given by the client, or else worked out from the description and the four fields above.
  criteria jsonb,
  not_understood text[] not null default '{}',
  -- Directory ids, outside sources by name, or `sample`. Null is every real source.
  sources text[],
  is_sample boolean not null default false,
  status text not null default 'pending'
    check (status in ('pending', 'processing', 'completed', 'failed')),
  progress integer not null default 0 check (progress between 0 and 100),
  leads_found integer not null default 0,
  current_stage text,
  estimated_completion timestamptz,
  receipt jsonb,
  error_message text,
  error_type text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  started_at timestamptz,
  completed_at timestamptz,
  unique (company_id, search_number)
);

create index on public.jobs (company_id, created_at desc);
create index on public.jobs (company_id) where status in ('pending', 'processing');

alter table public.jobs enable row level security;

create policy "Members read their company's searches" on public.jobs
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members start searches in their own name" on public.jobs
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and user_id = (select private.current_user_id())
  );

create policy "Members cancel their company's searches" on public.jobs
  for update to authenticated using (company_id = (select private.writable_company_id()));

create trigger touch_updated_at before update on public.jobs
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.jobs', 'company');

create function private.can_start_search(company uuid) returns boolean
language sql stable set search_path = ''
return (
  select plans.max_active_searches is null or plans.max_active_searches > (
    select count(*) from public.jobs where company_id = company and status in ('pending', 'processing')
  )
  from public.companies
  join public.plans on plans.id = companies.plan_id
  where companies.id = company
);

create function public.check_job_limits(input_user_id uuid) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.can_start_search(private.require_self(input_user_id));
end;
$$;

grant execute on function public.check_job_limits to authenticated;
