-- An organisation and, where the source names one, a person in it.
create table public.leads (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  -- Null for a lead that the company uploaded itself.
  job_id uuid references public.jobs on delete set null,
  -- The upload that created it, if one did.
  upload_id uuid,

  company_name text,
  tax_id text,
  full_name text,
  title text,
  email text,
  phone text,
  website text,
  linkedin_url text,
  industry text,
  company_size text,
  address text,
  city text,
  region text,
  country text,

  -- What the engine derived from the values above.
  domain text,
  activity_code text,
  activity_scheme text,
  keywords text,
  sector_ids text[] not null default '{}',
  place_ids text[] not null default '{}',
  headcount_min integer,
  headcount_max integer,
  seniority text,
  department text,
  flags text[] not null default '{}',
  quality_score integer not null default 0 check (quality_score between 0 and 100),
  reasons jsonb not null default '[]',
  source text not null,
  -- The fields that came from somewhere other than `source`.
  field_sources jsonb not null default '{}',
  is_sample boolean not null default false,
  fw3_processed boolean not null default false,
  enriched_at timestamptz,

  -- The team's own work on the lead.
  stage text not null default 'nuevo'
    check (stage in ('nuevo', 'contactado', 'calificado', 'ganado', 'perdido')),
  -- How far a lost lead had come, for the funnel.
  stage_before_loss text,
  owner_id uuid references public.users on delete set null,
  tags text[] not null default '{}',
  legal_basis text not null default 'legitimate_interest'
    check (legal_basis in ('legitimate_interest', 'consent', 'contract')),
  legal_basis_note text,

  search_text text collate "C" not null generated always as (
    private.fold(
      coalesce(full_name, '') || ' ' || coalesce(company_name, '') || ' '
        || coalesce(title, '') || ' ' || coalesce(email, '')
    )
  ) stored,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create index on public.leads (job_id) where job_id is not null;
create index on public.leads (upload_id) where upload_id is not null;

alter table public.leads enable row level security;

create policy "Members read their company's leads" on public.leads
  for select to authenticated using (company_id = (select private.current_company_id()));

create trigger touch_updated_at before update on public.leads
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.leads', 'company');
