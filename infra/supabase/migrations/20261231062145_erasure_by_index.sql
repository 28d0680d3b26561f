-- Finding a person read every lead, exclusion and rejected or merged row of their company.

create function private.addresses_in(cells jsonb)
returns text[]
language sql immutable parallel safe
return array(
  select found[1] from regexp_matches(lower(cells::text), '[^\s",;<>]*@[^\s",;<>]*', 'g') as found
);

create index upload_rejections_by_address on public.upload_rejections
  using gin (private.addresses_in(cells)) with (gin_pending_list_limit = 256);
create index upload_merges_by_person on private.upload_merges
  using gin ((identity_keys || private.addresses_in(cells))) with (gin_pending_list_limit = 256);
create index exclusion_keys_by_mailbox on private.exclusion_keys
  using gin ((facts -> 'ownMailbox')) where facts -> 'ownMailbox' is not null;
create index on private.revealed_people using gin (identity_keys);

create or replace function private.person_rejected_rows(company uuid, person private.person)
returns setof public.upload_rejections
language sql stable set search_path = ''
as $$
  with naming as materialized (
    select * from public.upload_rejections where private.addresses_in(cells) && person.emails
  )
  select naming.* from naming join public.uploads on uploads.id = upload_id
  where uploads.company_id = company
$$;

create or replace function private.person_merged_rows(company uuid, person private.person)
returns setof private.upload_merges
language sql stable set search_path = ''
as $$
  with naming as materialized (
    select * from private.upload_merges
    where (identity_keys || private.addresses_in(cells)) && (person.identity_keys || person.emails)
  )
  select naming.* from naming join public.uploads on uploads.id = upload_id
  where uploads.company_id = company
$$;

create or replace function private.find_person(company uuid, lead uuid, mailbox text)
 returns private.person
 language plpgsql
 stable
 set search_path to ''
as $$
declare
  person private.person;
begin
  mailbox := lower(btrim(mailbox));
  if num_nonnulls(lead, mailbox) <> 1 or mailbox !~ '^\S+@\S+\.\S+$' then
    raise exception 'Indica un lead o un correo válido.' using errcode = '22023';
  end if;

  person.lead_ids := array(
    select id from public.leads where company_id = company and id = lead
    union
    select id from public.leads
    where mailbox is not null and company_id = company and email is not null
      and left(lower(email), 320) = left(mailbox, 320) and lower(email) = mailbox
    union
    select lead_id from private.lead_keys
    where company_id = company and key = private.identity_key('e', mailbox)
  );
  if lead is not null and cardinality(person.lead_ids) = 0 then
    raise exception 'Este lead ya no existe.' using errcode = 'PT404';
  end if;

  -- A shared mailbox and a company's keys also lead to colleagues, so they are left out.
  person.emails := array(
    select mailbox where mailbox is not null
    union
    (
      select lower(email) from public.leads
      where id = any (person.lead_ids) and email is not null and 'invalid_email' <> all (flags)
      union
      select substr(key, 3) from private.lead_keys
      where lead_id = any (person.lead_ids) and key like 'e:%'
      except
      select lower(email) from public.leads
      where id = any (person.lead_ids) and 'role_email' = any (flags)
      except
      select record ->> 'email' from private.lead_aliases
      where lead_id = any (person.lead_ids) and record -> 'flags' ? 'role_email'
    )
  );
  person.identity_keys := array(
    select private.identity_key('e', unnest(person.emails))
    union
    select key from public.leads, unnest(private.held_keys(leads)) as key
    where id = any (person.lead_ids) and key ~ '^[lmprtx]:'
  );
  -- Someone who is only in a directory is known there by more than their address.
  person.identity_keys := person.identity_keys || array(
    select distinct key
    from private.person_directory_rows(company, person) as entry, unnest(entry.identity_keys) as key
    where entry.record ->> 'email' = mailbox and not entry.record -> 'flags' ? 'role_email'
      and key ~ '^[lmpr]:'
  );
  return person;
end;
$$;
