-- Suppression and erasure use every key that identity does, earlier ones included. They do not
-- weigh a key against other facts: in doubt, the person is left alone.

-- An identity key as the suppression list hashes it. A mailbox keeps the form that it always had.
create function private.suppressible_keys(identity_keys text[]) returns text[]
language sql immutable parallel safe
return array(
  select case when key like 'e:%' then 'email:' || substr(key, 3) else 'identity:' || key end
  from unnest(identity_keys) as key
);

-- A person who was once their company's own row does not take the company's keys with them.
create function private.held_keys(lead public.leads) returns text[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select key from private.lead_keys
    where lead_id = lead.id and (lead.full_name is null or key !~ '^[tdn]:')
  );
end;
$$;

drop function private.is_suppressed;

-- The first probe is how entries have been hashed from the start, so it must stay.
-- Expecting an early match, the planner would read the whole list; most calls match nothing.
create function private.is_suppressed(
  company uuid,
  email text,
  phone text,
  full_name text,
  company_name text,
  domain text,
  identity_keys text[] default '{}',
  only_reason text default null
) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  probe text[];
begin
  if not exists (select from public.suppressions where company_id = company) then
    return false;
  end if;

  probe := private.suppression_probe(company, email, phone, full_name, company_name, domain)
    || private.hash_keys(company, private.suppressible_keys(identity_keys));
  return exists (
    select from public.suppressions
    where key_hashes && probe and reason = coalesce(only_reason, reason)
  );
end;
$$;

-- An edit does not lift a suppression, but an address that bounced can be corrected.
create function private.is_lead_suppressed(lead public.leads) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  held text[];
begin
  if not exists (select from public.suppressions where company_id = lead.company_id) then
    return false;
  end if;

  held := private.hash_keys(
    lead.company_id, private.suppressible_keys(private.held_keys(lead) || ('id:' || lead.id))
  );
  return exists (select from public.suppressions where key_hashes && held and reason <> 'bounced')
    or private.is_suppressed(
      lead.company_id, lead.email, lead.phone, lead.full_name, lead.company_name, lead.domain
    );
end;
$$;

create or replace function private.suppress_lead(lead public.leads, reason text) returns void
language plpgsql set search_path = '' as $$
declare
  versions constant public.leads[] := lead || array(
    select jsonb_populate_record(lead, record) from private.lead_aliases where lead_id = lead.id
  );
  identity_keys constant text[] := private.held_keys(lead)
    || array(select key from private.name_keys(lead))
    || ('id:' || lead.id);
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
$$;

create or replace function private.find_person(company uuid, lead uuid, mailbox text) returns private.person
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
    union
    select id from public.leads
    where mailbox is not null and company_id = company and lower(email) = mailbox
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

create function private.person_merged_rows(company uuid, person private.person)
returns setof private.upload_merges
language sql stable set search_path = ''
begin atomic
  select merged.*
  from private.upload_merges as merged
  join public.uploads on uploads.id = merged.upload_id
  where uploads.company_id = company and (
    merged.identity_keys && person.identity_keys
    or regexp_split_to_array(lower(merged.cells::text), '[\s",;<>]+') && person.emails
  );
end;

create or replace function public.export_person(lead_id uuid default null, email text default null)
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

create or replace function public.erase_person(lead_id uuid default null, email text default null)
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
  if email is not null then
    perform private.store_suppression(
      company, 'email',
      private.suppression_key('email', email) || private.suppressible_keys(person.identity_keys),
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

  delete from private.upload_merges
  where (upload_id, line) in (
    select upload_id, line from private.person_merged_rows(company, person)
  );
  update private.revealed_people set record = null, identity_keys = '{}'
  where company_id = company and identity_keys && person.identity_keys;
  -- A listed company stays listed, since that also rules out its people.
  delete from private.exclusion_keys
  where company_id = company and key not like 't:%'
    and (key = any (person.identity_keys) or facts -> 'ownMailbox' ?| person.emails);
  delete from public.leads where id = any (person.lead_ids);

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$$;

create or replace function public.list_leads(
  filter jsonb default '{}',
  sort_key text default 'created_at',
  descending boolean default true,
  after jsonb default null,
  page_size integer default 50
) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  if page_size is null or page_size not between 1 and 200 then
    raise exception 'Una página tiene entre 1 y 200 leads.' using errcode = '22023';
  end if;

  -- One row more than the page tells whether another page follows.
  return (
    select jsonb_build_object(
      'leads', coalesce(
        jsonb_agg(
          jsonb_build_object(
            'id', (lead).id,
            'full_name', (lead).full_name,
            'title', (lead).title,
            'company_name', (lead).company_name,
            'industry', (lead).industry,
            'company_size', (lead).company_size,
            'email', (lead).email,
            'phone', (lead).phone,
            'city', (lead).city,
            'region', (lead).region,
            'country', (lead).country,
            'quality_score', (lead).quality_score,
            'stage', (lead).stage,
            'owner_id', (lead).owner_id,
            'tags', (lead).tags,
            'source', (lead).source,
            'is_sample', (lead).is_sample,
            'created_at', (lead).created_at,
            'is_suppressed', private.is_lead_suppressed(lead)
          )
          order by place
        ) filter (where place <= page_size),
        '[]'
      ),
      'next', case when count(*) > page_size
        then jsonb_agg(cursor) filter (where place = page_size) -> 0
      end
    )
    from private.lead_page(company, list_leads.filter, sort_key, descending, after, page_size + 1)
      with ordinality as page (lead, cursor, place)
  );
end;
$$;

create or replace function public.get_lead(lead_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object('lead', (
    select to_jsonb(leads) - 'search_text' || jsonb_build_object(
      'search_number', jobs.search_number,
      'icp_description', jobs.icp_description,
      'is_suppressed', private.is_lead_suppressed(leads)
    )
    from public.leads
    left join public.jobs on jobs.id = leads.job_id
    where leads.id = lead_id and leads.company_id = company
  ));
end;
$$;

create or replace function private.lead_condition(key text, value jsonb) returns text
language plpgsql stable set search_path = '' as $$
declare
  scalar constant text := value #>> '{}';
  list text[];
begin
  case key
    when 'text' then
      return (
        select string_agg(
          format('search_text like %L', '%' || regexp_replace(word, '([\\%_])', '\\\1', 'g') || '%'),
          ' and '
        )
        from regexp_split_to_table(private.fold(left(scalar, 200)), '\s+') as word
        where word <> ''
      );
    when 'min_score' then return format('quality_score >= %s', scalar::integer);
    when 'max_score' then return format('quality_score <= %s', scalar::integer);
    when 'is_sample' then return case when scalar::boolean then 'is_sample' else 'not is_sample' end;
    when 'ids' then return format('id = any (%L)', private.text_array(value)::uuid[]);
    when 'except_ids', 'industries', 'company_sizes', 'countries', 'jobs', 'uploads', 'stages',
      'owners', 'tags' then
      list := private.text_array(value);
    else
      -- Ignoring a misspelt key would widen a bulk deletion.
      raise exception 'El filtro «%» no existe.', key using errcode = '22023';
  end case;

  if cardinality(list) = 0 then
    return null;
  end if;

  case key
    when 'except_ids' then return format('id <> all (%L)', list::uuid[]);
    when 'industries' then return format('left(industry, 300) = any (%L)', list);
    when 'company_sizes' then return format('left(company_size, 300) = any (%L)', list);
    when 'countries' then return format('country = any (%L)', list);
    when 'jobs' then return format('job_id = any (%L)', list::uuid[]);
    when 'uploads' then return format('upload_id = any (%L)', list::uuid[]);
    when 'stages' then return format('stage = any (%L)', list);
    when 'tags' then return format('tags <> ''{}'' and tags && %L', list);
    when 'owners' then
      return format('(owner_id = any (%L)', array_remove(list, 'none')::uuid[])
        || case when 'none' = any (list) then ' or owner_id is null)' else ')' end;
  end case;
exception when invalid_text_representation or numeric_value_out_of_range then
  raise exception 'El filtro «%» tiene un valor que no es válido.', key using errcode = '22023';
end;
$$;
