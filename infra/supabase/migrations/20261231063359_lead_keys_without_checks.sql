-- A lead has four or five keys and claims, and checking each against it was a tenth of an upload.
-- Whoever writes them has the lead locked, or has just created it.
alter table private.lead_keys drop constraint lead_keys_lead_id_fkey;
alter table private.upload_claims drop constraint upload_claims_lead_id_fkey;

create function private.forget_lead_keys_and_claims()
returns trigger
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  ids constant uuid[] := array(select id from old_leads);
begin
  delete from private.lead_keys where lead_id = any (ids);
  delete from private.upload_claims where lead_id = any (ids);
  return null;
end;
$$;

comment on function private.forget_lead_keys_and_claims is
  'In place of two foreign keys, which would cost a check per row. Whoever writes a key or a claim must hold its lead.';

create trigger forget_keys_and_claims
  after delete on public.leads referencing old table as old_leads
  for each statement execute function private.forget_lead_keys_and_claims();

create or replace function private.single_column_references()
returns table (source regclass, source_column name, target regclass, target_column name, cascades boolean)
language sql
stable
set search_path = ''
as $$
  select conrelid::regclass, own.attname, confrelid::regclass, other.attname, confdeltype = 'c'
  from pg_catalog.pg_constraint
  join pg_catalog.pg_attribute as own on own.attrelid = conrelid and own.attnum = conkey[1]
  join pg_catalog.pg_attribute as other on other.attrelid = confrelid and other.attnum = confkey[1]
  where contype = 'f' and cardinality(conkey) = 1
  union all
  -- These cascade by a trigger.
  select source, 'lead_id', 'public.leads', 'id', true
  from unnest(array['private.lead_keys', 'private.upload_claims']::regclass[]) as source
$$;
