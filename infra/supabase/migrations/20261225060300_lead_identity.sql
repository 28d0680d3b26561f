-- The engine derives the keys. Two holders of a key are the same lead unless their scopes or
-- their tax IDs differ.

-- The keys by which a company's leads are recognised.
create table private.lead_keys (
  company_id uuid not null,
  key text collate "C" not null,
  scope text,
  lead_id uuid not null references public.leads on delete cascade,
  -- The upload that taught an existing lead this key. Undoing it takes the key away.
  upload_id uuid,
  primary key (company_id, key, lead_id)
);

create index on private.lead_keys (lead_id);

alter table private.lead_keys enable row level security;

-- The leads that a company has paid for. It holds only hashes, so it can outlive them.
create table private.deliveries (
  company_id uuid not null references public.companies on delete cascade,
  key text collate "C" not null,
  scope text,
  tax_id text
);

create index on private.deliveries (company_id, key);

alter table private.deliveries enable row level security;

-- The companies and people that a company's searches must leave out.
create table private.exclusion_keys (
  company_id uuid not null,
  key text collate "C" not null,
  scope text,
  tax_id text,
  upload_id uuid not null references public.uploads on delete cascade
);

create index on private.exclusion_keys (company_id, key);
create index on private.exclusion_keys (upload_id);

alter table private.exclusion_keys enable row level security;

-- Whoever adds leads to a company holds this from looking for them until the commit.
create function private.lock_leads(company uuid) returns void
language sql
return pg_advisory_xact_lock(hashtextextended('leads:' || company, 0));
