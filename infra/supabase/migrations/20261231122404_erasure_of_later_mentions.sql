-- An erasure also keeps later mentions out, and stops what it rewrites from acting on its marks.

create index suppressions_erased on public.suppressions (company_id) where reason = 'erased';

-- Which of these hashes are of an erased address or number. The team's own addresses are neither.
create function private.find_erased_hashes(company uuid, hashes text[])
returns table (key_hash text, kind text)
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
as $$
begin
  return query
    with listed as materialized (select * from public.suppressions where key_hashes && hashes)
    select held, listed.kind
    from listed, unnest(listed.key_hashes) as held
    where listed.reason = 'erased' and held = any (hashes) and held <> all (private.hash_keys(company, array(
      select private.suppression_key('email', email) from public.users where company_id = company
      union all
      select private.suppression_key('email', settings ->> 'from_email')
      from public.integrations where company_id = company
    )));
end;
$$;

drop function private.erase_mentions_soon(uuid, text[], text[]);

-- A sweep that is under way starts again, with both lists of addresses. The person's entries on the
-- suppression list, which have one of `entry_keys`, keep the hashes of their numbers for later files.
create or replace function private.erase_mentions_soon(company uuid, addresses text[], phones text[], entry_keys text[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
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

  update public.suppressions
  set key_hashes = key_hashes || array(
    select unnest(private.hash_keys(company, array(select 'number:' || unnest(numbers))))
    except select unnest(key_hashes)
  )
  where cardinality(numbers) > 0 and key_hashes && private.hash_keys(company, entry_keys);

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
  perform private.erase_mentions_soon(
    company, person.emails, phones,
    private.suppressible_keys(array(select 'id:' || unnest(person.lead_ids))) || private.suppression_key('email', email)
  );

  return jsonb_build_object(
    'leads', cardinality(person.lead_ids), 'file_rows', directory_count + rejected_count
  );
end;
$function$;

-- A person who was once their company's own row does not take the company's keys with them. A narrow
-- key (`c:`) only helps to find the holders of another.
create or replace function private.held_keys(lead public.leads)
 returns text[]
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return array(
    select key from private.lead_keys
    where lead_id = lead.id and key not like 'c:%' and (lead.full_name is null or key !~ '^[tdn]:')
  );
end;
$function$;

create or replace function private.mention_places()
 returns table(stage integer, target text, parent text, keys text, columns text[], own_phone text)
 language sql
 immutable
as $function$
  select (row_number() over ())::integer, target, parent, keys, columns::text[], own_phone
  from (values
    -- First, what could write a mention into a lead.
    ('private.directory_rows', 'directory_id', 'line', '{raw, record, identity_keys, sort_key}', $x$record ->> 'phone'$x$),
    ('private.deleted_leads', 'company_id', 'deleted_at, id', '{lead, related, identity_keys, search_text}', $x$lead ->> 'phone'$x$),
    ('public.bulk_actions', 'company_id', 'id', '{change, error}', null),
    ('public.workflows', 'company_id', 'id', '{name, description, triggers, conditions, actions}', null),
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
    ('public.uploads', 'company_id', 'id', '{file_name, error_message, headers, custom, sample, column_values, value_choices}', null),
    ('public.upload_rejections', 'upload_id', 'line', '{cells, reason}', null),
    ('private.upload_merges', 'upload_id', 'line', '{cells, joined_name, identity_keys}', null),
    ('public.directories', 'company_id', 'id', '{name, reading_plan}', null),
    ('public.custom_fields', 'company_id', 'id', '{options}', null),
    ('public.jobs', 'company_id', 'id', '{icp_description, company_size, industry, geography, keywords, search_string, criteria, not_understood, receipt, error_message}', null),
    ('public.contact_searches', 'company_id', 'id', '{receipt}', null),
    ('private.revealed_people', 'company_id', 'apollo_id', '{record, identity_keys}', $x$record ->> 'phone'$x$),
    ('public.saved_icps', 'company_id', 'id', '{icp_description, criteria}', null),
    ('public.suppressions', 'company_id', 'id', '{label}', null),
    ('public.integrations', 'company_id', 'id', '{last_error, replies_error}', null),
    ('public.mailbox_states', 'company_id', 'mailbox_id', '{refusal}', null),
    ('public.metrics_events', 'company_id', 'id', '{event_data}', null),
    ('public.user_events', 'company_id', 'id', '{metadata}', null),
    -- Again, for the leads that were deleted meanwhile.
    ('private.deleted_leads', 'company_id', 'deleted_at, id', '{lead, related, identity_keys, search_text}', $x$lead ->> 'phone'$x$)
  ) as places (target, parent, keys, columns, own_phone)
$function$;

-- Stops whatever would go on acting on these rows once a mark stands in them. A second call
-- changes nothing, which matters because the sweep reads again the rows that have moved.
create function private.halt_before_erasure(sweep private.mention_sweeps, target text, found_rows tid[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  company constant uuid := sweep.company_id;
  cause constant text := 'Citaba el correo o el teléfono de una persona borrada.';
begin
  case target
  when 'public.workflows' then
    with rewritten as (
      select id from public.workflows
      where ctid = any (found_rows) and company_id = company and private.mentions_erased(
        sweep, jsonb_path_query_array(actions, '$[*].parameters') || conditions, null
      )
    ),
    -- Whoever has not entered yet would do so under the rewritten definition.
    withdrawn as (
      delete from private.workflow_offers where workflow_id in (select id from rewritten)
    ),
    paused as (
      update public.workflows set status = 'paused'
      where id in (select id from rewritten) and status = 'active' and deleted_at is null
      returning id, name
    )
    insert into public.notifications (user_id, title, message, link)
    select user_id, format('Se pausó «%s»', paused.name),
      cause || ' Revisa sus condiciones y sus pasos antes de activarlo.', '/dashboard/workflows/' || paused.id
    from paused, public.company_members
    where company_id = company and role in ('propietario', 'administrador');

  when 'public.workflow_versions' then
    with marked as (
      select ctid as place, (
        select jsonb_agg(
          case when private.mentions_erased(sweep, step -> 'parameters', null)
            then step || '{"is_erased": true}' else step end
          order by position
        )
        from jsonb_array_elements(actions) with ordinality as steps (step, position)
      ) as actions
      from public.workflow_versions where ctid = any (found_rows) and company_id = company
    )
    update public.workflow_versions as kept set actions = marked.actions
    from marked
    where kept.ctid = any (found_rows) and kept.ctid = marked.place and kept.actions <> marked.actions;

  when 'public.bulk_actions' then
    perform private.end_bulk_action(id, 'failed', cause) from public.bulk_actions
    where ctid = any (found_rows) and company_id = company and status = 'running';

  when 'public.lead_mails' then
    update public.integration_deliveries set status = 'skipped', detail = cause, finished_at = now()
    where status in ('pending', 'held') and id = any (array(
      select id from public.lead_mails
      where ctid = any (found_rows) and company_id = company and kind = 'manual'
    ));

  when 'public.saved_icps' then
    with paused as (
      update public.icp_schedules as schedule set next_run_on = null
      from public.saved_icps as icp
      where icp.ctid = any (found_rows) and icp.company_id = company
        and schedule.saved_icp_id = icp.id and next_run_on is not null
      returning icp.name
    )
    insert into public.notifications (user_id, title, message, link)
    select user_id, format('Se pausó la búsqueda programada «%s»', private.without_mentions(sweep, to_jsonb(paused.name), null) #>> '{}'),
      cause || ' Revísala antes de reanudarla.', '/dashboard/busquedas'
    from paused, public.company_members
    where company_id = company and role in ('propietario', 'administrador');

  else
    null;
  end case;
end;
$$;

create or replace function private.sweep_place_mentions(sweep private.mention_sweeps, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
as $function$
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
    perform private.halt_before_erasure(sweep, place.target, page.found_rows);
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
$function$;

-- The stages have new numbers.
update private.mention_sweeps set stage = default, after_id = default, after_key = null where stage > 1;
