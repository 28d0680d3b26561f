-- An erased person's address stayed in other leads' tags, mails, calls and more, and their phone
-- stayed everywhere. One list of places now drives the sweep, and it looks for both.
drop function private.sweep_directory_mentions;
drop function private.sweep_trash_mentions;
drop function private.sweep_lead_mentions;
drop function private.text_without_mentions;
drop function private.mentions_erased;
drop function private.without_mentions;
drop function private.erase_mentions_soon;

alter table private.mention_sweeps
  drop column after_deleted_at,
  drop column after_line,
  add column number_hashes text[] not null default '{}',
  add column clues text[] not null default '{@}',
  add column after_key text[];
alter table private.mention_sweeps alter column clues drop default;
update private.mention_sweeps set stage = default, after_id = default;
comment on table private.mention_sweeps is
  'Erased addresses and numbers that are still being looked for, as hashes, and how far the search has
got. A clue is a few characters of one: too few to identify anybody, and enough to skip most rows.';

create function private.mention_places()
returns table (stage integer, target text, parent text, keys text, columns text[], own_phone text)
language sql immutable
as $$
  select (row_number() over ())::integer, target, parent, keys, columns::text[], own_phone
  from (values
    -- First, what could write a mention into a lead.
    ('private.directory_rows', 'directory_id', 'line', '{raw, record}', $x$record ->> 'phone'$x$),
    ('private.deleted_leads', 'company_id', 'deleted_at, id', '{lead, related, identity_keys, search_text}', $x$lead ->> 'phone'$x$),
    ('public.bulk_actions', 'company_id', 'id', '{change}', null),
    ('public.workflows', 'company_id', 'id', '{name, description, conditions, actions}', null),
    ('public.workflow_versions', 'company_id', 'workflow_id, version', '{actions}', null),
    ('public.organisations', 'company_id', 'id', '{offers, identity}', null),
    ('public.leads', 'company_id', 'id', null, null),
    -- Then their work. The history comes after the leads, whose cleaning it records.
    ('public.merges', 'company_id', 'id', '{snapshot, kept_name, absorbed_name}', '(select phone from public.leads where id = entry.lead_id)'),
    ('public.lead_notes', 'company_id', 'id', '{body}', null),
    ('public.tasks', 'company_id', 'id', '{title, prepared_text}', null),
    ('public.lead_calls', 'company_id', 'id', '{note, phone, sequence_tasks}', null),
    ('public.form_submissions', 'company_id', 'id', '{email, answers}', null),
    ('public.integration_deliveries', 'company_id', 'id', '{detail}', null),
    ('public.lead_mails', 'company_id', 'id', '{subject, text, detail, from_name, from_address, to_address}', null),
    ('public.workflow_executions', 'company_id', 'id', '{error_message}', null),
    ('public.workflow_steps', 'company_id', 'execution_id, position', '{detail}', null),
    ('public.lead_events', 'company_id', 'id', '{summary}', null),
    ('public.notifications', 'user_id', 'created_at, id', '{title, message}', null),
    -- Then the rest.
    ('public.uploads', 'company_id', 'id', '{file_name, error_message, sample, column_values, value_choices}', null),
    ('public.upload_rejections', 'upload_id', 'line', '{cells, reason}', null),
    ('private.upload_merges', 'upload_id', 'line', '{cells, joined_name, identity_keys}', null),
    ('public.directories', 'company_id', 'id', '{name}', null),
    ('public.custom_fields', 'company_id', 'id', '{options}', null),
    ('public.jobs', 'company_id', 'id', '{icp_description, company_size, industry, geography, keywords, search_string, criteria, not_understood, receipt}', null),
    ('public.saved_icps', 'company_id', 'id', '{icp_description, criteria}', null),
    ('public.suppressions', 'company_id', 'id', '{label}', null),
    ('public.integrations', 'company_id', 'id', '{last_error, replies_error}', null),
    ('public.mailbox_states', 'company_id', 'mailbox_id', '{refusal}', null),
    ('public.metrics_events', 'company_id', 'id', '{event_data}', null),
    -- Again, for the leads that were deleted meanwhile.
    ('private.deleted_leads', 'company_id', 'deleted_at, id', '{lead, related, identity_keys, search_text}', $x$lead ->> 'phone'$x$)
  ) as places (target, parent, keys, columns, own_phone)
$$;
comment on function private.mention_places is
  'Where a company''s texts can mention somebody, in the order they are swept. An index on `parent` and
`keys` must lead through each. `own_phone` is SQL for the number that a row keeps as its own.';

create function private.without_separators(written text)
returns text
language sql immutable parallel safe
return translate(lower(written), ' .()-' || chr(160), '');

create function private.phone_spellings(phone text)
returns text[]
language sql immutable parallel safe set search_path = ''
as $$
  select array(
    select distinct spelling
    from ltrim(regexp_replace(phone, '\D', '', 'g'), '0') as digits,
      -- No calling code starts another, and those that are not listed have three digits.
      length(coalesce(
        substring(digits from '^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58])'), left(digits, 3)
      )) as code_length,
      unnest(array[
        digits,
        case when starts_with(phone, '+') then substr(digits, code_length + 1) end,
        -- Argentine mobiles have a 9 that nobody writes at home.
        case when starts_with(phone, '+549') then substr(digits, 4) end
      ]) as spelling
    where length(spelling) between 7 and 15
  )
$$;
comment on function private.phone_spellings is 'A number''s digits, with and without its calling code.';

create function private.erasure_mark(mention text)
returns text
language sql immutable parallel safe
return case when length(mention) < length('[borrado]') then '[…]' else '[borrado]' end;
comment on function private.erasure_mark is
  'Never longer than what it replaces, so a text stays within what its column admits.';

create function private.without_addresses(sweep private.mention_sweeps, written text)
returns text
language sql stable set search_path = ''
as $$
  select string_agg(gap || case
    when private.hash_keys(sweep.company_id, array[lower(address[1])]) && sweep.address_hashes
      then private.erasure_mark(address[1])
    else coalesce(address[1], '')
  end, '' order by place)
  from (values ('[[:alnum:]_][[:alnum:]._%+''-]*@[[:alnum:]-]+(?:\.[[:alnum:]-]+)+')) as whole (pattern),
    rows from (regexp_split_to_table(written, pattern), regexp_matches(written, pattern, 'g'))
      with ordinality as pieces (gap, address, place)
$$;

create function private.without_numbers(sweep private.mention_sweeps, written text, own_phone text)
returns text
language plpgsql stable set search_path = ''
as $$
declare
  gap constant text := '[ .()' || chr(160) || '-]{0,3}';
  -- An opening bracket that closes within the number, a calling code and a trunk zero.
  lead_in constant text := '(?<!\d)(?:\((?=\+?\d{1,4}\)))?(?:(?:\+|00)\d{0,3}' || gap || ')?0?';
  digits text;
begin
  -- Only hashes are known, so each stretch of digits that ends in a clue is tried.
  for digits in
    select candidate
    from regexp_matches(private.without_separators(written), '[0-9]{7,}', 'g') as run,
      generate_series(7, length(run[1])) as ending,
      generate_series(7, case when substr(run[1], ending - 3, 4) = any (sweep.clues) then least(ending, 15) end) as size,
      substr(run[1], ending - size + 1, size) as candidate
    where private.hash_keys(sweep.company_id, array[candidate]) && sweep.number_hashes
      and candidate <> all (private.phone_spellings(own_phone))
    group by candidate
    order by length(candidate) desc
  loop
    written := regexp_replace(
      written,
      lead_in || array_to_string(string_to_array(digits, null), gap) || '(?!\d)',
      private.erasure_mark(digits),
      'g'
    );
  end loop;
  return written;
end;
$$;

create function private.without_mentions(sweep private.mention_sweeps, document jsonb, own_phone text)
returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  squeezed constant text := private.without_separators(document::text);
  -- Their digits can spell a number by chance.
  id_or_date constant text := '^([0-9a-f-]{32,}$|\d{4}-\d\d-\d\d(T|$))';
begin
  if not exists (select from unnest(sweep.clues) as clue where strpos(squeezed, clue) > 0) then
    return document;
  elsif jsonb_typeof(document) = 'string' and document #>> '{}' !~ id_or_date then
    return to_jsonb(private.without_numbers(sweep, private.without_addresses(sweep, document #>> '{}'), own_phone));
  elsif jsonb_typeof(document) = 'array' then
    return (
      select jsonb_agg(private.without_mentions(sweep, item, own_phone) order by place)
      from jsonb_array_elements(document) with ordinality as items (item, place)
    );
  elsif jsonb_typeof(document) = 'object' then
    -- A mark would pass for a tag or for a lead's contact, and make two strangers look alike.
    return (
      select jsonb_object_agg(key, case
        when cleaned = value then value
        when key in ('email', 'phone') and document ? 'flags' and cleaned <@ '["[borrado]", "[…]"]' then 'null'
        when key in ('tags', 'options', 'companyPhone', 'companyMailbox') and jsonb_typeof(cleaned) = 'array'
          then cleaned - '{[borrado], […]}'::text[]
        else cleaned
      end)
      from jsonb_each(document), private.without_mentions(sweep, value, own_phone) as cleaned
    );
  end if;
  return document;
end;
$$;
comment on function private.without_mentions is
  'Replaces whole addresses and numbers in a document''s texts. `own_phone` is the number of the lead
that the document describes, which stays.';

create function private.mentions_erased(sweep private.mention_sweeps, document jsonb, own_phone text)
returns boolean
language sql stable set search_path = ''
return private.without_mentions(sweep, document, own_phone) <> document;

create function private.mention_arguments(columns text[], own_phone text)
returns text
language sql immutable set search_path = ''
as $$
  select format('$1, (select to_jsonb(texts) from (select %s) as texts), %s',
    string_agg(format('entry.%I', name), ', '), coalesce(own_phone, 'null'))
  from unnest(columns) as name
$$;
comment on function private.mention_arguments is
  'The arguments of `without_mentions` for a row called `entry`, as SQL in which `$1` is the sweep.';

create function private.erase_mentions_in(
  sweep private.mention_sweeps, target text, columns text[], own_phone text, condition text
)
returns integer
language plpgsql set search_path = ''
as $$
declare
  changed integer;
begin
  execute format(
    'update %1$s as entry
     set (%2$s) = (select %2$s from jsonb_populate_record(entry, private.without_mentions(%3$s)))
     where %4$s and private.mentions_erased(%3$s)',
    target,
    (select string_agg(quote_ident(name), ', ') from unnest(columns) as name),
    private.mention_arguments(columns, own_phone),
    condition
  ) using sweep;
  get diagnostics changed = row_count;
  return changed;
end;
$$;

create function private.sweep_lead_mentions(sweep private.mention_sweeps, size integer)
returns boolean
language plpgsql set search_path = '' set enable_seqscan = off
as $$
declare
  ids constant uuid[] := array(
    select id from public.leads
    where company_id = sweep.company_id and id > sweep.after_id
    order by id limit size
  );
  -- Read from the catalogue, so that a new field is covered.
  texts constant text[] := array(
    select attname from pg_catalog.pg_attribute
    where attrelid = 'public.leads'::regclass and attnum > 0 and attgenerated = ''
      and atttypid = any ('{text, text[], jsonb}'::regtype[])
  );
  of_leads constant text := format('lead_id = any (%L)', ids);
  leads_phone constant text := '(select phone from public.leads where id = entry.lead_id)';
begin
  -- Whoever also had the address was suppressed through it, and must stay so without it.
  perform private.suppress_lead(leads, 'erased') from public.leads where id = any (array(
    select lead_id from private.lead_keys
    where lead_id = any (ids) and key like 'e:%' and private.mentions_erased(sweep, to_jsonb(key), null)
  ));
  perform private.erase_mentions_in(sweep, 'public.leads', texts, 'phone', format('id = any (%L)', ids));

  perform private.erase_mentions_in(sweep, target, columns::text[], leads_phone, of_leads)
  from (values
    ('public.merges', '{snapshot}'),
    ('private.upload_claims', '{record, work}'),
    ('private.upload_bases', '{record, work}'),
    ('private.crm_links', '{written, unconfirmed}')
  ) as copies (target, columns);

  -- Two of a lead's aliases may come out the same, which an update would refuse.
  with removed as (
    delete from private.lead_aliases as entry
    where lead_id = any (ids)
      and private.mentions_erased(sweep, record, (select phone from public.leads where id = entry.lead_id))
    returning lead_id, record
  )
  insert into private.lead_aliases
  select lead_id, private.without_mentions(sweep, record, (select phone from public.leads where id = removed.lead_id))
  from removed
  on conflict do nothing;

  delete from private.lead_keys as entry
  where lead_id = any (ids)
    and private.mentions_erased(sweep, to_jsonb(key), (select phone from public.leads where id = entry.lead_id));

  if cardinality(ids) < size then
    return false;
  end if;
  update private.mention_sweeps set after_id = ids[size] where company_id = sweep.company_id;
  return true;
end;
$$;
comment on function private.sweep_lead_mentions is
  'Leads, each with the copies from which an undo would bring a value back. False when none is left.';

create function private.find_mentions(sweep private.mention_sweeps, parent_id uuid, size integer,
  out found_rows tid[], out last_key jsonb)
language plpgsql stable set search_path = '' set enable_seqscan = off set enable_sort = off set jit = off
as $$
declare
  place record;
begin
  select * into place from private.mention_places() where stage = sweep.stage;
  execute format(
    'select array_agg(ctid) filter (where private.mentions_erased(%1$s)), (array_agg(jsonb_build_array(%2$s)))[$3]
     from (select ctid, * from %3$s where %4$I = $2 and %5$s order by %2$s limit $3) as entry',
    private.mention_arguments(place.columns, place.own_phone), place.keys, place.target, place.parent,
    coalesce(
      '(' || place.keys || ') > (' || (select string_agg(quote_literal(part), ', ') from unnest(sweep.after_key) as part) || ')',
      'true'
    )
  ) into found_rows, last_key using sweep, parent_id, size;
end;
$$;
comment on function private.find_mentions is
  'Reads the next rows of the sweep''s place. `last_key` is null when the parent has no more.';

create function private.sweep_place_mentions(sweep private.mention_sweeps, size integer)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  place record;
  parent_ids uuid[];
  page record;
begin
  select * into place from private.mention_places() where stage = sweep.stage;
  parent_ids := case place.parent
    when 'company_id' then array[sweep.company_id]
    when 'directory_id' then array(
      select id from public.directories where company_id = sweep.company_id and id >= sweep.after_id order by id limit 2
    )
    when 'upload_id' then array(
      select id from public.uploads where company_id = sweep.company_id and id >= sweep.after_id order by id limit 2
    )
    when 'user_id' then array(
      select id from public.users where company_id = sweep.company_id and id >= sweep.after_id order by id limit 2
    )
  end;
  if cardinality(parent_ids) = 0 then
    return false;
  elsif place.parent <> 'company_id' and parent_ids[1] <> sweep.after_id then
    -- The one that was being read has been deleted.
    sweep.after_key := null;
  end if;

  select * into page from private.find_mentions(sweep, parent_ids[1], size);
  if page.found_rows is not null then
    -- A row that somebody changed in between has moved, so the page is read again.
    if cardinality(page.found_rows) > private.erase_mentions_in(
      sweep, place.target, place.columns, place.own_phone,
      format('ctid = any (%L::tid[]) and (%I = %L) is true', page.found_rows, place.parent, parent_ids[1])
    ) then
      return true;
    end if;
  end if;

  if page.last_key is not null then
    update private.mention_sweeps set after_id = parent_ids[1], after_key = private.text_array(page.last_key)
    where company_id = sweep.company_id;
  elsif cardinality(parent_ids) > 1 then
    update private.mention_sweeps set after_id = parent_ids[2], after_key = null
    where company_id = sweep.company_id;
  else
    return false;
  end if;
  return true;
end;
$$;
comment on function private.sweep_place_mentions is
  'Any place but the leads. `after_id` is the parent that is being read. False when no row is left.';

create or replace function private.sweep_mentions(company uuid, size integer)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  sweep private.mention_sweeps;
  has_more boolean;
begin
  perform private.lock_leads(company);
  select * into sweep from private.mention_sweeps where company_id = company;
  if not found then
    return false;
  end if;

  has_more := case (select target from private.mention_places() where stage = sweep.stage)
    when 'public.leads' then private.sweep_lead_mentions(sweep, size)
    else private.sweep_place_mentions(sweep, size)
  end;
  if has_more then
    return true;
  elsif exists (select from private.mention_places() where stage > sweep.stage) then
    update private.mention_sweeps set stage = stage + 1, after_id = default, after_key = null
    where company_id = company;
  else
    delete from private.mention_sweeps where company_id = company;
  end if;
  return false;
end;
$$;
comment on function private.sweep_mentions is
  'One step. False at the end of each place, and the sweep''s row goes after the last.';

create function private.person_phones(company uuid, person private.person)
returns text[]
language plpgsql stable set search_path = ''
as $$
declare
  phone_field constant text :=
    '^(otro_)?(tel|telefono|movil|cel|celular|whatsapp|phone|mobile)(_?(\d+|movil|celular|fijo|personal|directo))*$';
  held constant text[] := array(
    select phone from public.leads where id = any (person.lead_ids)
    union
    select record ->> 'phone' from private.lead_aliases where lead_id = any (person.lead_ids)
    union
    select record ->> 'phone' from private.person_directory_rows(company, person)
    union
    select value from public.leads, jsonb_each_text(custom) where id = any (person.lead_ids) and key ~ phone_field
  );
  number text;
  digits text;
  is_shared boolean;
  numbers text[] := '{}';
begin
  foreach number in array held loop
    digits := (select spelling from unnest(private.phone_spellings(number)) as spelling order by length(spelling) limit 1);
    continue when digits is null;
    -- Planned for each number, so that the index of the text finds it.
    execute format(
      'select count(*) > 0 from public.leads
       where search_text like %L and company_id = $1 and id <> all ($2) and phone like %L',
      '%' || digits || '%', '%' || digits
    ) into is_shared using company, person.lead_ids;
    if not is_shared then
      numbers := numbers || number;
    end if;
  end loop;
  return numbers;
end;
$$;
comment on function private.person_phones is
  'The numbers that are a person''s alone. One that another lead has too is a switchboard.';

create function private.erase_mentions_soon(company uuid, addresses text[], phones text[])
returns void
language plpgsql set search_path = ''
as $$
declare
  -- People try a workflow on a lead with their own details, which are in every mail that they sent.
  outside constant text[] := array(
    select unnest(addresses)
    except select lower(email) from public.users where company_id = company
    except select lower(settings ->> 'from_email') from public.integrations where company_id = company
  );
  is_of_team constant boolean := cardinality(addresses) > 0 and cardinality(outside) = 0;
  numbers constant text[] := array(select unnest(private.phone_spellings(phone)) from unnest(phones) as phone);
begin
  if is_of_team or cardinality(outside || numbers) = 0 then
    return;
  end if;

  insert into private.mention_sweeps as sweep (company_id, address_hashes, number_hashes, clues)
  values (
    company, private.hash_keys(company, outside), private.hash_keys(company, numbers),
    array(
      select substring(private.without_separators(address) from '\w{0,2}@\w{0,2}') from unnest(outside) as address
      union
      select right(number, 4) from unnest(numbers) as number
    )
  )
  on conflict (company_id) do update set
    address_hashes = sweep.address_hashes || excluded.address_hashes,
    number_hashes = sweep.number_hashes || excluded.number_hashes,
    clues = sweep.clues || excluded.clues,
    stage = default, after_id = default, after_key = null;
  perform private.enqueue('erase-mentions', jsonb_build_object('companyId', company), now(), company::text);
end;
$$;
comment on function private.erase_mentions_soon is
  'A sweep that is under way starts again, looking for both people.';

create or replace function private.erase_from_views(company uuid, person private.person)
 returns void
 language sql
 set search_path to ''
as $$
  with cleaned as (
    select id,
      case when private.text_names_person(company, name, person) then '[borrado]' else name end as name,
      array_to_string(array(
        select case
          when key ~ '^(q|tag|(dato|campo)\.[a-z\d_]+(\.q)?)$' and private.text_names_person(
            company, private.decode_query_value(substr(pair, length(key) + 2)), person
          ) then key || '=%5Bborrado%5D'
          else pair
        end
        from string_to_table(address, '&') with ordinality as pairs (pair, place),
          split_part(pair, '=', 1) as key
        order by place
      ), '&') as address
    from public.lead_views where company_id = company
  )
  update public.lead_views as saved set name = cleaned.name, address = cleaned.address
  from cleaned
  where saved.id = cleaned.id and (saved.name, saved.address) <> (cleaned.name, cleaned.address)
$$;

create or replace function public.erase_person(lead_id uuid default null::uuid, email text default null::text)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $$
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
  keys := person.identity_keys || array(select private.identity_key('f', unnest(phones)));
  -- A listed company stays listed, since that also rules out its people.
  delete from private.exclusion_keys
  where company_id = company and key not like 't:%'
    and (key = any (keys) or facts -> 'ownMailbox' ?| person.emails);
  perform private.erase_from_views(company, person);
  perform private.destroy_leads(person.lead_ids);
  perform private.erase_mentions_soon(company, person.emails, phones);

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$$;
