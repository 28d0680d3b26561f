-- The list, newest first, 50 at a time. An erased person is still found by their exact address.
create function public.list_suppressions(
  search text default '',
  before_created_at timestamptz default null,
  before_id uuid default null
) returns setof public.suppressions
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
  wanted constant text := private.fold(btrim(coalesce(search, '')));
  hashes constant text[] :=
    private.hash_keys(company, array[private.suppression_key('email', search)]);
begin
  return query
    select * from public.suppressions
    where company_id = company
      and (before_id is null or (created_at, id) < (before_created_at, before_id))
      and (wanted = '' or strpos(private.fold(label), wanted) > 0 or key_hashes && hashes)
    order by created_at desc, id desc
    limit 50;
end;
$$;

-- Where a company holds one person's data.
create type private.person as (lead_ids uuid[], emails text[], identity_keys text[]);

-- The person is named by one of their leads, or by an address that need not be a lead's.
create function private.find_person(company uuid, lead uuid, mailbox text) returns private.person
language plpgsql stable set search_path = '' as $$
declare
  person private.person;
begin
  mailbox := lower(btrim(mailbox));
  if num_nonnulls(lead, mailbox) <> 1 or mailbox !~ '^\S+@\S+\.\S+$' then
    raise exception 'Indica un lead o un correo válido.' using errcode = '22023';
  end if;

  person.lead_ids := array(
    select id from public.leads where company_id = company and id = lead
    union all
    select id from public.leads
    where mailbox is not null and company_id = company and lower(email) = mailbox
  );
  if lead is not null and cardinality(person.lead_ids) = 0 then
    raise exception 'Este lead ya no existe.' using errcode = 'PT404';
  end if;

  -- A shared mailbox and a company's keys also lead to colleagues, so they are left out.
  person.emails := array(
    select mailbox where mailbox is not null
    union
    select lower(email) from public.leads
    where id = any (person.lead_ids) and email is not null
      and not flags && '{role_email,invalid_email}'
  );
  person.identity_keys := array(
    select 'e:' || unnest(person.emails)
    union
    select key from private.lead_keys where lead_id = any (person.lead_ids) and key ~ '^[plx]:'
  );
  return person;
end;
$$;

create function private.person_directory_rows(company uuid, person private.person)
returns setof private.directory_rows
language sql stable set search_path = ''
begin atomic
  select entry.*
  from private.directory_rows as entry
  join public.directories on directories.id = entry.directory_id
  where directories.company_id = company and entry.identity_keys && person.identity_keys;
end;

create function private.person_rejected_rows(company uuid, person private.person)
returns setof public.upload_rejections
language sql stable set search_path = ''
begin atomic
  select rejection.*
  from public.upload_rejections as rejection
  join public.uploads on uploads.id = rejection.upload_id
  where uploads.company_id = company
    and regexp_split_to_array(lower(rejection.cells::text), '[\s",;<>]+') && person.emails;
end;

-- All that the company holds on a person: their leads, every public table that points to a lead,
-- and their rows in the company's files.
create function public.export_person(lead_id uuid default null, email text default null)
returns jsonb
language plpgsql stable security definer set search_path = '' as $$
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
    'directory_rows', array(
      select jsonb_build_object('file', record -> 'source', 'line', line, 'cells', raw)
      from private.person_directory_rows(company, person)
    ),
    'rejected_rows', array(
      select to_jsonb(rejection) from private.person_rejected_rows(company, person) as rejection
    ),
    'provider_records', array(
      select revealed.record from private.revealed_people as revealed
      where company_id = company and identity_keys && person.identity_keys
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
$$;

-- Deletes all that `export_person` shows, and leaves only hashes on the suppression list.
create function public.erase_person(lead_id uuid default null, email text default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  company constant uuid := private.require_writable_company();
  person private.person;
  directory_count integer;
  rejected_count integer;
begin
  perform private.lock_leads(company);
  person := private.find_person(company, lead_id, email);

  perform private.suppress_lead(leads, 'erased') from public.leads where id = any (person.lead_ids);
  perform private.suppress(company, 'email', address, 'erased') from unnest(person.emails) as address;

  -- An earlier entry for the same person still spells out who they are.
  update public.suppressions as entry set label = null, reason = 'erased'
  from public.leads as lead
  where lead.id = any (person.lead_ids) and entry.key_hashes && private.hash_keys(
    company, private.lead_suppression_keys(null, lead.phone, lead.full_name, lead.company_name)
  );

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

  update private.revealed_people set record = null, identity_keys = '{}'
  where company_id = company and identity_keys && person.identity_keys;
  delete from private.exclusion_keys where company_id = company and key = any (person.identity_keys);
  delete from public.leads where id = any (person.lead_ids);

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$$;

grant execute on function public.list_suppressions, public.export_person, public.erase_person
  to authenticated;
