-- People and addresses that a company must not contact or store again. Matching uses hashes, so
-- an entry works on after the person's data is erased.
create table public.suppressions (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  kind text not null check (kind in ('email', 'domain', 'phone', 'lead')),
  key_hashes text[] not null check (cardinality(key_hashes) > 0),
  -- What the list shows. Null once the person is erased.
  label text,
  reason text not null
    check (reason in ('manual', 'unsubscribed', 'bounced', 'objected', 'erased')),
  created_by uuid references public.users on delete set null,
  created_at timestamptz not null default now()
);

create unique index on public.suppressions (company_id, (key_hashes[1]));
create index on public.suppressions (company_id, created_at desc, id desc);
create index on public.suppressions using gin (key_hashes) with (fastupdate = off);

alter table public.suppressions enable row level security;

create policy "Members read their company's suppression list" on public.suppressions
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Owners and administrators lift a suppression" on public.suppressions
  for delete to authenticated using (company_id = (select private.managed_company_id()));

call private.enable_live_updates('public.suppressions', 'company');

-- Salted with the company, so that two companies' lists cannot be compared.
create function private.hash_keys(company uuid, keys text[]) returns text[]
language sql stable parallel safe
return array(
  select encode(sha256(convert_to(company::text || key, 'UTF8')), 'hex')
  from unnest(keys) as key
  where key is not null
);

create function private.suppression_key(kind text, value text) returns text
language sql immutable parallel safe
return kind || ':' || nullif(
  case kind
    when 'phone' then regexp_replace(value, '\D', '', 'g')
    when 'name' then btrim(regexp_replace(private.fold(value), '[\s.,]+', ' ', 'g'))
    else lower(btrim(value))
  end,
  ''
);

-- The ways to recognise one lead. Its phone counts only with its name, so that suppressing a
-- person leaves alone the colleagues who share a switchboard.
create function private.lead_suppression_keys(
  email text,
  phone text,
  full_name text,
  company_name text
) returns text[]
language sql immutable parallel safe
return array[
  private.suppression_key('email', email),
  private.suppression_key('name', company_name) || '|'
    || coalesce(private.suppression_key('name', full_name), ''),
  private.suppression_key('phone', phone) || '|'
    || coalesce(private.suppression_key('name', full_name), '')
];

create function private.suppression_probe(
  company uuid,
  email text,
  phone text,
  full_name text,
  company_name text,
  domain text
) returns text[]
language sql stable parallel safe
return private.hash_keys(
  company,
  private.lead_suppression_keys(email, phone, full_name, company_name) || array[
    private.suppression_key('phone', phone),
    private.suppression_key('domain', domain),
    private.suppression_key('domain', split_part(email, '@', 2))
  ]
);

-- Expecting an early match, the planner would read the whole list; most calls match nothing.
create function private.is_suppressed(
  company uuid,
  email text,
  phone text,
  full_name text,
  company_name text,
  domain text
) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  probe text[];
begin
  if not exists (select from public.suppressions where company_id = company) then
    return false;
  end if;

  probe := private.suppression_probe(company, email, phone, full_name, company_name, domain);
  return exists (select from public.suppressions where key_hashes && probe);
end;
$$;

-- Idempotent. The person's own wish replaces a lesser reason, and nothing replaces an erasure.
create function private.store_suppression(
  company uuid,
  entry_kind text,
  entry_keys text[],
  entry_label text,
  entry_reason text
) returns void
language plpgsql set search_path = '' as $$
declare
  hashes constant text[] := private.hash_keys(company, entry_keys);
  by_weight constant text[] := array['manual', 'bounced', 'unsubscribed', 'objected', 'erased'];
begin
  if cardinality(hashes) = 0 then
    return;
  end if;

  insert into public.suppressions as entry (company_id, kind, key_hashes, label, reason, created_by)
  values (company, entry_kind, hashes, entry_label, entry_reason, private.acting_user_id())
  on conflict (company_id, (key_hashes[1])) do update set
    key_hashes = entry.key_hashes
      || array(select unnest(excluded.key_hashes) except select unnest(entry.key_hashes)),
    label = case when excluded.label is not null then entry.label end,
    reason = by_weight[
      greatest(array_position(by_weight, entry.reason), array_position(by_weight, excluded.reason))
    ];
end;
$$;

create function private.suppress(company uuid, kind text, value text, reason text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.store_suppression(
    company, kind, array[private.suppression_key(kind, value)],
    case when reason <> 'erased' then lower(btrim(value)) end, reason
  );
end;
$$;

create function private.suppress_lead(lead public.leads, reason text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.store_suppression(
    lead.company_id,
    'lead',
    private.lead_suppression_keys(lead.email, lead.phone, lead.full_name, lead.company_name)
      -- A row with this number and no name is taken to be the same person.
      || (private.suppression_key('phone', lead.phone) || '|'),
    case when reason <> 'erased' then
      concat_ws(' · ', lead.full_name, lead.company_name, coalesce(lead.email, lead.phone))
    end,
    reason
  );
end;
$$;
