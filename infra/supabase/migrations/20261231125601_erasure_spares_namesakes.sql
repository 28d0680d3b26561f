-- Keys sort a name's words, so suppressing or erasing Ana Acosta Bravo also reached Ana Bravo Acosta.

alter type private.person add attribute full_names text[];

-- The keys that two people with swapped surnames can share: a name with a company or a switchboard.
create function private.is_order_blind(key text) returns boolean
language sql immutable parallel safe
return key ~ '^(sample/)?[pxm]:' and key !~
  '^(sample/)?m:\+(?:34[67]|3519|502[3-5]|503[67]|504[3789]|505[578]|506[678]|5076|519|535|549|55\d\d9|569|573|584|591[67]|5939|5959|5989)';

-- The words of each name, sorted.
create function private.name_word_sets(full_names text[]) returns text[]
language sql immutable parallel safe
return array(
  select 'words:' || array_to_string(array(select word from unnest(words) as word order by word collate "C"), ' ')
  from unnest(full_names) as full_name, string_to_array(private.name_words(full_name), ' ') as words
  where cardinality(words) > 0
);

-- The order of each name's words, whichever it begins at: `Acosta Bravo, Ana` has that of `Ana Acosta Bravo`.
create function private.name_orders(full_names text[]) returns text[]
language sql immutable parallel safe
return array(
  select 'order:' || (
    select min(array_to_string(words[start:] || words[:start - 1], ' ') collate "C")
    from generate_subscripts(words, 1) as start
  )
  from unnest(full_names) as full_name, string_to_array(private.name_words(full_name), ' ') as words
  where cardinality(words) > 0
);

-- Those that a lead has and has had.
create function private.lead_full_names(lead public.leads) returns text[]
language plpgsql stable set search_path = '' as $$
begin
  return array_remove(
    lead.full_name || array(select record ->> 'full_name' from private.lead_aliases where lead_id = lead.id),
    null
  );
end;
$$;

create function private.deleted_full_names(deleted private.deleted_leads) returns text[]
language sql immutable parallel safe
return array_remove((deleted.lead ->> 'full_name') || array(
  select alias #>> '{record,full_name}'
  from jsonb_array_elements(deleted.related -> 'private.lead_aliases.lead_id') as alias
), null);

-- Whether a record that shares a key with the person is somebody else, by the engine's `unlessReordered`.
create function private.is_namesake(person private.person, keys text[], full_names text[]) returns boolean
language plpgsql immutable parallel safe set search_path = '' as $$
begin
  return private.name_word_sets(full_names) && private.name_word_sets(person.full_names)
    and not private.name_orders(full_names) && private.name_orders(person.full_names)
    and not exists (
      select from unnest(keys) as key where key = any (person.identity_keys) and not private.is_order_blind(key)
    );
end;
$$;

-- The same, of an entry that shares a hash with a record. An entry that does not hold the order of a
-- name, as none of 0.1.0 does, is nobody's namesake and goes on matching every order.
create function private.is_entry_of_namesake(entry public.suppressions, probe text[], keys text[], full_names text[])
returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return entry.key_hashes && private.hash_keys(entry.company_id, private.name_word_sets(full_names))
    and not entry.key_hashes && (probe || private.hash_keys(
      entry.company_id,
      private.name_orders(full_names)
        || private.suppressible_keys(array(select key from unnest(keys) as key where not private.is_order_blind(key)))
    ));
end;
$$;

-- The first probe is how entries have been hashed from the start, so it must stay.
-- Expecting an early match, the planner would read the whole list; most calls match nothing.
create or replace function private.is_suppressed(company uuid, email text, phone text, full_name text, company_name text, domain text, identity_keys text[] default '{}'::text[], only_reason text default null::text)
 returns boolean
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
declare
  probe text[];
  hashes text[];
begin
  if not exists (select from public.suppressions where company_id = company) then
    return false;
  end if;

  probe := private.suppression_probe(company, email, phone, full_name, company_name, domain);
  hashes := probe || private.hash_keys(company, private.suppressible_keys(identity_keys));
  return exists (
    select from public.suppressions as entry
    where key_hashes && hashes and reason = coalesce(only_reason, reason)
      and not private.is_entry_of_namesake(entry, probe, identity_keys, array[full_name])
  );
end;
$function$;

-- An edit does not lift a suppression, but an address that bounced can be corrected.
create or replace function private.is_lead_suppressed(lead public.leads)
 returns boolean
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
declare
  keys text[];
  held text[];
begin
  if not exists (select from public.suppressions where company_id = lead.company_id) then
    return false;
  end if;

  keys := private.held_keys(lead) || ('id:' || lead.id);
  held := private.hash_keys(lead.company_id, private.suppressible_keys(keys));
  return exists (
      select from public.suppressions as entry
      where key_hashes && held and reason <> 'bounced'
        and not private.is_entry_of_namesake(entry, '{}', keys, private.lead_full_names(lead))
    )
    or private.is_suppressed(
      lead.company_id, lead.email, lead.phone, lead.full_name, lead.company_name, lead.domain
    );
end;
$function$;

create or replace function private.suppress_lead(lead public.leads, reason text)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  versions constant public.leads[] := lead || array(
    select jsonb_populate_record(lead, record) from private.lead_aliases where lead_id = lead.id
  );
  identity_keys constant text[] := private.held_keys(lead)
    || array(select key from private.name_keys(lead))
    || ('id:' || lead.id);
  full_names constant text[] := private.lead_full_names(lead);
begin
  perform private.store_suppression(
    lead.company_id,
    'lead',
    array(
      select key
      from unnest(
        private.lead_suppression_keys(lead.email, lead.phone, lead.full_name, lead.company_name)
          -- A row with one of these numbers and no name is taken to be the same person.
          || array(select private.suppression_key('phone', phone) || '|' from unnest(versions))
          || private.suppressible_keys(identity_keys)
          || private.name_word_sets(full_names) || private.name_orders(full_names)
      ) with ordinality as listed (key, place)
      group by key
      order by min(place)
    ),
    case when reason <> 'erased' then
      concat_ws(' · ', lead.full_name, lead.company_name, coalesce(lead.email, lead.phone))
    end,
    reason
  );
end;
$function$;

create or replace function private.person_directory_rows(company uuid, person private.person)
returns setof private.directory_rows
language sql stable set search_path = ''
begin atomic
  select entry.* from private.directory_rows as entry
  join public.directories on directories.id = entry.directory_id
  where directories.company_id = company and entry.identity_keys && (person).identity_keys
    and not private.is_namesake(person, entry.identity_keys, array[entry.record ->> 'full_name']);
end;

create or replace function private.person_merged_rows(company uuid, person private.person)
 returns setof private.upload_merges
 language sql
 stable
 set search_path to ''
as $function$
  with naming as materialized (
    select * from private.upload_merges
    where (identity_keys || private.addresses_in(cells)) && (person.identity_keys || person.emails)
  )
  select naming.* from naming join public.uploads on uploads.id = upload_id
  where uploads.company_id = company and (
    private.addresses_in(cells) && person.emails
    or not private.is_namesake(person, identity_keys, array[joined_name])
  )
$function$;

-- The person is named by one of their leads, or by an address that need not be a lead's.
create or replace function private.find_person(company uuid, lead uuid, mailbox text)
 returns private.person
 language plpgsql
 stable
 set search_path to ''
as $function$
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
  person.full_names := array(
    select unnest(private.lead_full_names(leads)) from public.leads where id = any (person.lead_ids)
  );
  -- Someone who is only in a directory is known there by more than their address.
  person.full_names := person.full_names || array(
    select entry.record ->> 'full_name' from private.person_directory_rows(company, person) as entry
    where entry.record ->> 'email' = mailbox and not entry.record -> 'flags' ? 'role_email'
  );
  person.identity_keys := person.identity_keys || array(
    select distinct key
    from private.person_directory_rows(company, person) as entry, unnest(entry.identity_keys) as key
    where entry.record ->> 'email' = mailbox and not entry.record -> 'flags' ? 'role_email'
      and key ~ '^[lmpr]:'
  );
  return person;
end;
$function$;

-- `find_person` for an erasure. Their deleted leads come back first, so that whatever only those
-- knew of the person is found and suppressed too.
create or replace function private.revive_person(company uuid, wanted uuid, mailbox text)
 returns private.person
 language plpgsql
 set search_path to ''
as $function$
declare
  was_deleted constant boolean := exists (select from private.deleted_leads where id = wanted);
  person private.person;
  other private.person;
  other_ids uuid[];
  other_id uuid;
begin
  perform private.revive_leads(company, array[wanted]);
  person := private.find_person(company, wanted, mailbox);

  other_ids := array(
    select id from private.deleted_leads as deleted
    where company_id = company and identity_keys && person.identity_keys
      and not private.is_namesake(person, identity_keys, private.deleted_full_names(deleted))
  );
  perform private.revive_leads(company, other_ids);
  -- A file may have brought them again since. A namesake with an address of their own is another.
  other_ids := other_ids || array(
    select distinct lead.id
    from private.lead_keys as held join public.leads as lead on lead.id = held.lead_id
    where was_deleted and held.company_id = company and held.key = any (person.identity_keys) and (
      held.key ~ '^[elmrx]:'
      or (held.key ~ '^p:' and (lead.email is null or cardinality(person.emails) = 0))
    ) and not private.is_namesake(person, array[held.key], private.lead_full_names(lead))
  );

  foreach other_id in array other_ids loop
    other := private.find_person(company, other_id, null);
    person.lead_ids := array(select distinct unnest(person.lead_ids || other.lead_ids));
    person.emails := array(select distinct unnest(person.emails || other.emails));
    person.full_names := person.full_names || other.full_names;
    person.identity_keys := array(select distinct unnest(person.identity_keys || other.identity_keys));
  end loop;
  return person;
end;
$function$;

-- Deletes all that `export_person` shows, and leaves only hashes on the suppression list.
create or replace function public.erase_person(lead_id uuid default null::uuid, email text default null::text)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_writable_company();
  person private.person;
  phones text[];
  keys text[];
  directory_count integer;
  rejected_count integer;
begin
  perform private.lock_leads(company);
  person := private.revive_person(company, lead_id, email);
  phones := private.person_phones(company, person);

  perform private.suppress_lead(leads, 'erased') from public.leads where id = any (person.lead_ids);
  perform private.suppress(company, 'email', address, 'erased') from unnest(person.emails) as address;
  if email is not null then
    perform private.store_suppression(
      company, 'email',
      private.suppression_key('email', email) || private.suppressible_keys(person.identity_keys)
        || private.name_word_sets(person.full_names) || private.name_orders(person.full_names),
      null, 'erased'
    );
  end if;

  -- An earlier entry for the same person still spells out who they are.
  update public.suppressions as entry set label = null, reason = 'erased'
  from public.leads as lead
  where lead.id = any (person.lead_ids) and entry.key_hashes && private.hash_keys(
    company,
    private.lead_suppression_keys(null, lead.phone, lead.full_name, lead.company_name)
      || private.suppressible_keys(person.identity_keys || ('id:' || lead.id))
  ) and not private.is_entry_of_namesake(entry, '{}', person.identity_keys || ('id:' || lead.id), person.full_names);

  with removed as (
    delete from private.directory_rows
    where (directory_id, line) in (
      select directory_id, line from private.person_directory_rows(company, person)
    )
    returning directory_id, sort_key
  ),
  recounted as (
    update public.directories set row_count = greatest(row_count - lost.leads, 0)
    from (select directory_id, count(distinct sort_key) as leads from removed group by 1) as lost
    where directories.id = lost.directory_id
  )
  select count(*) into directory_count from removed;

  delete from public.upload_rejections
  where (upload_id, line) in (
    select upload_id, line from private.person_rejected_rows(company, person)
  );
  get diagnostics rejected_count = row_count;

  delete from private.upload_merges
  where (upload_id, line) in (
    select upload_id, line from private.person_merged_rows(company, person)
  );
  update private.revealed_people set record = null, identity_keys = '{}'
  where company_id = company and identity_keys && person.identity_keys
    and not private.is_namesake(person, identity_keys, array[record ->> 'full_name']);
  keys := person.identity_keys || array(select private.identity_key('f', unnest(phones)));
  -- A listed company stays listed, since that also rules out its people.
  delete from private.exclusion_keys
  where company_id = company and key not like 't:%'
    and (key = any (keys) or facts -> 'ownMailbox' ?| person.emails)
    and (
      facts -> 'ownMailbox' ?| person.emails or not private.is_order_blind(key)
      or not private.is_namesake(person, array[key], array(select jsonb_array_elements_text(facts -> 'person')))
    );
  perform private.erase_from_views(company, person);
  perform private.destroy_leads(person.lead_ids);
  perform private.erase_mentions_soon(
    company, person.emails, phones,
    private.suppressible_keys(array(select 'id:' || unnest(person.lead_ids))) || private.suppression_key('email', email)
  );

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$function$;

-- All that the company holds on a person: their leads, every public table that points to a lead,
-- and their rows in the company's files.
create or replace function public.export_person(lead_id uuid default null::uuid, email text default null::text)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
  person constant private.person := private.find_person(company, lead_id, email);
  related record;
  related_rows jsonb;
  result jsonb;
begin
  result := jsonb_build_object(
    'exported_at', now(),
    'leads', array(
      select to_jsonb(leads) - 'search_text' from public.leads where id = any (person.lead_ids)
    ),
    'deleted_leads', array(
      select to_jsonb(deleted) - 'identity_keys' from private.deleted_leads as deleted
      where company_id = company and identity_keys && person.identity_keys
        and not private.is_namesake(person, identity_keys, private.deleted_full_names(deleted))
    ),
    'uploaded_values', array(
      select claim.record || claim.work from private.upload_claims as claim
      where claim.lead_id = any (person.lead_ids)
    ),
    'directory_rows', array(
      select jsonb_build_object('file', record -> 'source', 'line', line, 'cells', raw)
      from private.person_directory_rows(company, person)
    ),
    'rejected_rows', array(
      select to_jsonb(rejection) from private.person_rejected_rows(company, person) as rejection
    ),
    'merged_rows', array(
      select to_jsonb(merged) - 'identity_keys'
      from private.person_merged_rows(company, person) as merged
    ),
    'earlier_values', array(
      select record from private.lead_aliases as alias where alias.lead_id = any (person.lead_ids)
    ),
    'provider_records', array(
      select revealed.record from private.revealed_people as revealed
      where company_id = company and identity_keys && person.identity_keys
        and not private.is_namesake(person, identity_keys, array[revealed.record ->> 'full_name'])
    )
  );

  for related in
    select class.relname as table_name, attribute.attname as column_name
    from pg_catalog.pg_constraint as reference
    join pg_catalog.pg_class as class on class.oid = reference.conrelid
    join pg_catalog.pg_attribute as attribute
      on attribute.attrelid = class.oid and attribute.attnum = reference.conkey[1]
    where reference.confrelid = 'public.leads'::regclass
      and class.relnamespace = 'public'::regnamespace
  loop
    execute format(
      'select coalesce(jsonb_agg(entry), ''[]'') from public.%I as entry where %I = any ($1)',
      related.table_name, related.column_name
    ) into related_rows using person.lead_ids;
    result := result || jsonb_build_object(related.table_name, related_rows);
  end loop;
  return result;
end;
$function$;
