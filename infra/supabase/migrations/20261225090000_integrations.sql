-- Written by the server alone, which tests the credentials before it stores them.
create table public.integrations (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  provider text not null check (provider in (
    'hubspot', 'salesforce', 'pipedrive', 'smtp', 'webhook', 'apollo', 'hunter', 'denue'
  )),
  name text not null,
  status text not null default 'connected' check (status in ('connected', 'revoked')),
  settings jsonb not null default '{}',
  field_mapping jsonb not null default '{}',
  -- The account on the other side, for a CRM.
  account_id text not null default '',
  last_error text,
  checked_at timestamptz,
  created_at timestamptz not null default now()
);

create index on public.integrations (company_id);
create unique index on public.integrations (company_id, provider) where provider <> 'webhook';

alter table public.integrations enable row level security;

create policy "Members read their company's integrations" on public.integrations
  for select to authenticated using (company_id = (select private.current_company_id()));

call private.enable_live_updates('public.integrations', 'company');

create table private.integration_secrets (
  integration_id uuid primary key references public.integrations on delete cascade,
  sealed text not null
);

-- The ids that a CRM gave. They outlive a disconnection, so connecting again duplicates nothing.
create table private.crm_links (
  company_id uuid not null references public.companies on delete cascade,
  provider text not null,
  account_id text not null,
  object text not null check (object in ('contact', 'lead', 'organisation')),
  local_key text not null,
  remote_id text not null,
  lead_id uuid references public.leads on delete cascade,
  primary key (company_id, provider, account_id, object, local_key)
);

create index on private.crm_links (lead_id) where lead_id is not null;

-- One job at a time writes to a CRM: two that both looked and found nothing would both create.
create table private.crm_leases (
  integration_id uuid primary key references public.integrations on delete cascade,
  job_id text not null,
  held_until timestamptz not null,
  -- Set when the CRM asks for a pause.
  paused_until timestamptz
);

alter table private.integration_secrets enable row level security;
alter table private.crm_links enable row level security;
alter table private.crm_leases enable row level security;
