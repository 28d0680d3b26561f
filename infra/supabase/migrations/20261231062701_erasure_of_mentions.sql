-- An erased address stayed in the custom fields and notes of other leads. No index finds those, so
-- a job reads the company's rows in steps.

-- Erased addresses that are still being looked for, as hashes, and how far the search has got.
create table private.mention_sweeps (
  company_id uuid primary key references public.companies on delete cascade,
  address_hashes text[] not null,
  stage integer not null default 1,
  after_id uuid not null default '00000000-0000-0000-0000-000000000000',
  after_deleted_at timestamptz not null default '-infinity',
  after_line integer not null default -1
);
alter table private.mention_sweeps enable row level security;

-- Matches whole addresses, and reads JSON's escapes apart, since they end in letters.
create function private.without_mentions(sweep private.mention_sweeps, document jsonb)
returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  written constant text := document::text;
  pattern constant text := '\\.|[[:alnum:]_][[:alnum:]._%+''-]*@[[:alnum:]-]+(?:\.[[:alnum:]-]+)+';
  erased text[];
begin
  if strpos(written, '@') = 0 then
    return document;
  end if;

  erased := array(
    select piece[1] from regexp_matches(written, pattern, 'g') as piece
    where private.hash_keys(sweep.company_id, array[lower(piece[1])]) && sweep.address_hashes
  );
  if cardinality(erased) = 0 then
    return document;
  end if;

  return (
    select string_agg(case when piece[1] = any (erased) then '[borrado]' else piece[1] end, '' order by place)
    from regexp_matches(written, pattern || '|.', 'g') with ordinality as pieces (piece, place)
  )::jsonb;
end;
$$;

create function private.mentions_erased(sweep private.mention_sweeps, document jsonb)
returns boolean
language sql stable set search_path = ''
return private.without_mentions(sweep, document) <> document;

-- With the copies from which an undo would bring a value back. False when none is left.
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
begin
  update public.leads set custom = private.without_mentions(sweep, custom)
  where id = any (ids) and private.mentions_erased(sweep, custom);

  update public.lead_notes set body = private.without_mentions(sweep, to_jsonb(body)) #>> '{}'
  where lead_id = any (ids) and private.mentions_erased(sweep, to_jsonb(body));

  update public.merges set snapshot = private.without_mentions(sweep, snapshot)
  where lead_id = any (ids) and private.mentions_erased(sweep, snapshot);

  update private.upload_claims
  set work = private.without_mentions(sweep, work),
    record = jsonb_set(record, '{custom}', private.without_mentions(sweep, coalesce(record -> 'custom', '{}')), false)
  where lead_id = any (ids) and private.mentions_erased(sweep, jsonb_build_array(record -> 'custom', work));

  update private.upload_bases
  set work = private.without_mentions(sweep, work),
    record = jsonb_set(record, '{custom}', private.without_mentions(sweep, coalesce(record -> 'custom', '{}')), false)
  where lead_id = any (ids) and private.mentions_erased(sweep, jsonb_build_array(record -> 'custom', work));

  if cardinality(ids) < size then
    return false;
  end if;
  update private.mention_sweeps set after_id = ids[size] where company_id = sweep.company_id;
  return true;
end;
$$;

create function private.sweep_trash_mentions(sweep private.mention_sweeps, size integer)
returns boolean
language plpgsql set search_path = '' set enable_seqscan = off
as $$
declare
  ids constant uuid[] := array(
    select id from private.deleted_leads
    where company_id = sweep.company_id and (deleted_at, id) > (sweep.after_deleted_at, sweep.after_id)
    order by deleted_at, id limit size
  );
begin
  update private.deleted_leads
  set lead = private.without_mentions(sweep, lead), related = private.without_mentions(sweep, related)
  where id = any (ids) and private.mentions_erased(sweep, lead || related);

  if cardinality(ids) < size then
    return false;
  end if;
  update private.mention_sweeps set after_id = reached.id, after_deleted_at = reached.deleted_at
  from private.deleted_leads as reached
  where reached.id = ids[size] and mention_sweeps.company_id = sweep.company_id;
  return true;
end;
$$;

-- `after_id` is the last directory that has been read to its end.
create function private.sweep_directory_mentions(sweep private.mention_sweeps, size integer)
returns boolean
language plpgsql set search_path = '' set enable_seqscan = off
as $$
declare
  directory constant uuid := (
    select id from public.directories
    where company_id = sweep.company_id and id > sweep.after_id
    order by id limit 1
  );
  lines constant integer[] := array(
    select line from private.directory_rows
    where directory_id = directory and line > sweep.after_line
    order by line limit size
  );
begin
  if directory is null then
    return false;
  end if;

  update private.directory_rows
  set raw = private.without_mentions(sweep, raw), record = private.without_mentions(sweep, record)
  where directory_id = directory and line = any (lines)
    and private.mentions_erased(sweep, raw || jsonb_build_array(record -> 'custom'));

  update private.mention_sweeps
  set after_id = case when cardinality(lines) < size then directory else after_id end,
    after_line = coalesce(lines[size], -1)
  where company_id = sweep.company_id;
  return true;
end;
$$;

-- One step. False once the sweep has ended.
create function private.sweep_mentions(company uuid, size integer)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  -- The trash comes twice, for the leads that go in or out of it meanwhile.
  stages constant text[] := array['directories', 'trash', 'leads', 'trash'];
  sweep private.mention_sweeps;
  has_more boolean;
begin
  perform private.lock_leads(company);
  select * into sweep from private.mention_sweeps where company_id = company;
  if not found then
    return false;
  end if;

  has_more := case stages[sweep.stage]
    when 'directories' then private.sweep_directory_mentions(sweep, size)
    when 'trash' then private.sweep_trash_mentions(sweep, size)
    when 'leads' then private.sweep_lead_mentions(sweep, size)
  end;
  if has_more then
    return true;
  elsif sweep.stage < cardinality(stages) then
    update private.mention_sweeps
    set stage = stage + 1, after_id = default, after_deleted_at = default, after_line = default
    where company_id = company;
    return true;
  end if;

  update public.custom_fields
  set options = array(
    select option from unnest(options) as option where not private.mentions_erased(sweep, to_jsonb(option))
  )
  where company_id = company and private.mentions_erased(sweep, to_jsonb(options));
  delete from private.mention_sweeps where company_id = company;
  return false;
end;
$$;

-- A sweep that is under way starts again, with both lists of addresses.
create function private.erase_mentions_soon(company uuid, addresses text[])
returns void
language plpgsql set search_path = ''
as $$
begin
  if cardinality(addresses) = 0 then
    return;
  end if;

  insert into private.mention_sweeps as sweep (company_id, address_hashes)
  values (company, private.hash_keys(company, addresses))
  on conflict (company_id) do update set
    address_hashes = sweep.address_hashes || excluded.address_hashes,
    stage = default, after_id = default, after_deleted_at = default, after_line = default;
  perform private.enqueue('erase-mentions', jsonb_build_object('companyId', company), now(), company::text);
end;
$$;

-- Deletes all that `export_person` shows, and leaves only hashes on the suppression list.
create or replace function public.erase_person(lead_id uuid default null::uuid, email text default null::text)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $$
declare
  company constant uuid := private.require_writable_company();
  person private.person;
  directory_count integer;
  rejected_count integer;
begin
  perform private.lock_leads(company);
  person := private.revive_person(company, lead_id, email);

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
  perform private.erase_from_views(company, person);
  perform private.destroy_leads(person.lead_ids);
  perform private.erase_mentions_soon(company, person.emails);

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$$;
