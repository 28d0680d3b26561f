alter table private.upload_claims
  add column digest text,
  add column lead_updated_at timestamptz;

comment on column private.upload_claims.digest is
  'Of the row that made the claim. With `lead_updated_at`, it tells that a newer file changes nothing.';

-- A company's line is taken in order, a step at a time.
create index unsettled_leads_in_order on private.unsettled_leads (company_id, lead_id);
drop index private.unsettled_leads_company_id_idx;

create or replace function private.settle_leads_soon(lead_ids uuid[], typed_facts text[] default '{}')
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  company uuid;
begin
  for company in
    with added as (
      insert into private.unsettled_leads as waiting (lead_id, company_id, typed)
      select id, company_id, typed_facts from public.leads where id = any (lead_ids)
      on conflict (lead_id) do update
        set typed = array(select distinct unnest(waiting.typed || excluded.typed)), keeps_values = false
      returning company_id
    )
    select distinct company_id from added
  loop
    -- One job for each transaction: another's might run and end before this one commits.
    perform private.enqueue(
      'settle-leads', jsonb_build_object('companyId', company),
      singleton_key => pg_current_xact_id()::text || ':' || company
    );
  end loop;
end;
$$;

drop trigger forget_updates on public.organisations;
drop trigger index_updates on public.organisations;

create function private.reindex_organisation()
returns trigger
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  former constant text[] := array(select jsonb_array_elements(old.identity -> 'keys') ->> 'key');
  present constant text[] := array(select jsonb_array_elements(new.identity -> 'keys') ->> 'key');
begin
  if not former <@ present then
    delete from private.organisation_keys
    where company_id = old.company_id and organisation_id = old.id
      and key = any (array(select unnest(former) except select unnest(present)));
  end if;
  insert into private.organisation_keys (company_id, key, organisation_id)
  select new.company_id, key, new.id from unnest(present) as key where key <> all (former)
  on conflict do nothing;
  return null;
end;
$$;

-- Most updates change what an organisation says, and not its keys.
create trigger index_updates
  after update on public.organisations
  for each row when (new.identity -> 'keys' is distinct from old.identity -> 'keys')
  execute function private.reindex_organisation();

create or replace function private.forget_organisations()
returns trigger
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  delete from private.organisation_keys
  where ctid = any (array(
    select (
      select ctid from private.organisation_keys as held
      where (held.company_id, held.key, held.organisation_id)
        = (before.company_id, entry ->> 'key', before.id)
    )
    from old_organisations as before, jsonb_array_elements(before.identity -> 'keys') as entry
  ));
  perform private.drop_open_pairs(array(select id from old_organisations));
  return null;
end;
$$;
