-- An organisation and, where the source names one, a person in it.
create table public.leads (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  -- Null for a lead that the company uploaded itself.
  job_id uuid references public.jobs on delete set null,
  company_name text,
  tax_id text,
  full_name text,
  title text,
  email text,
  phone text,
  website text,
  industry text,
  company_size text,
  city text,
  region text,
  country text,
  quality_score integer not null default 0 check (quality_score between 0 and 100),
  reasons jsonb not null default '[]',
  source text not null,
  is_sample boolean not null default false,
  fw3_processed boolean not null default false,
  enriched_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create index on public.leads (job_id) where job_id is not null;

alter table public.leads enable row level security;

create policy "Members read their company's leads" on public.leads
  for select to authenticated using (company_id = (select private.current_company_id()));

create trigger touch_updated_at before update on public.leads
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.leads', 'company');
