-- Generated from the migrations by `npm run schema`. Do not edit.

-- Where a company holds one person's data.
create type private.person as (
  lead_ids uuid[],
  emails text[],
  identity_keys text[],
  full_names text[]
);

-- Erased addresses that are still being looked for, as hashes, and how far the search has got.
create table private.mention_sweeps (
  company_id uuid not null,
  address_hashes text[] not null,
  stage integer not null default 1,
  after_id uuid not null default '00000000-0000-0000-0000-000000000000'::uuid,
  number_hashes text[] not null default '{}'::text[],
  clues text[] not null,
  after_key text[],
  constraint mention_sweeps_pkey
    primary key (company_id),
  constraint mention_sweeps_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.mention_sweeps enable row level security;

-- People and addresses that a company must not contact or store again. Matching uses hashes, so
-- an entry works on after the person's data is erased.
create table public.suppressions (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  kind text not null,
  key_hashes text[] not null,
  label text,
  reason text not null,
  created_by uuid,
  created_at timestamp with time zone not null default now(),
  constraint suppressions_pkey
    primary key (id),
  constraint suppressions_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint suppressions_created_by_fkey
    foreign key (created_by) references public.users(id) on delete set null,
  constraint suppressions_key_hashes_check
    check (cardinality(key_hashes) > 0),
  constraint suppressions_kind_check
    check (kind = any (array['email'::text, 'domain'::text, 'phone'::text, 'lead'::text])),
  constraint suppressions_reason_check
    check (reason = any (array['manual'::text, 'unsubscribed'::text, 'bounced'::text, 'objected'::text, 'erased'::text]))
);

alter table public.suppressions enable row level security;

grant delete, insert, select, update on public.suppressions to anon, authenticated, service_role;

create index suppressions_by_company
  on public.suppressions using btree (company_id, id);

create index suppressions_company_id_created_at_id_idx
  on public.suppressions using btree (company_id, created_at desc, id desc);

create index suppressions_created_by_idx
  on public.suppressions using btree (created_by) where created_by is not null;

create index suppressions_erased
  on public.suppressions using btree (company_id) where reason = 'erased'::text;

create index suppressions_key_hashes_idx
  on public.suppressions using gin (key_hashes) with (fastupdate=off);

create unique index suppressions_company_id_key_hashes_idx
  on public.suppressions using btree (company_id, (key_hashes[1]));

create policy "Members read their company's suppression list" on public.suppressions
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Owners and administrators lift a suppression" on public.suppressions
  for delete to authenticated
  using (company_id = (( select private.managed_company_id() as managed_company_id)));

create trigger announce_delete_to_company
  after delete on public.suppressions referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.suppressions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.suppressions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.suppressions referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.suppressions referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.suppressions referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create or replace function private.addresses_in(cells jsonb)
 returns text[]
 language sql
 immutable parallel safe
return array(select found.found[1] as found from regexp_matches(lower((addresses_in.cells)::text), '[^\s",;<>]*@[^\s",;<>]*'::text, 'g'::text) found(found));

-- A value of a query string, as `URLSearchParams` wrote it. One that is malformed stays as it is.
create or replace function private.decode_query_value(encoded text)
 returns text
 language plpgsql
 stable strict
 set search_path to ''
as $function$
begin
  return (
    select convert_from(string_agg(
      case when piece[1] ~ '^%..' then decode(substr(piece[1], 2), 'hex') else convert_to(piece[1], 'UTF8') end,
      ''::bytea order by place
    ), 'UTF8')
    from regexp_matches(replace(encoded, '+', ' '), '%[0-9A-Fa-f]{2}|.', 'g')
      with ordinality as pieces (piece, place)
  );
exception when character_not_in_repertoire then
  return encoded;
end;
$function$;

create or replace function private.deleted_full_names(deleted private.deleted_leads)
 returns text[]
 language sql
 immutable parallel safe
return array_remove((((deleted).lead ->> 'full_name'::text) || array(select (alias.value #>> '{record,full_name}'::text[]) from jsonb_array_elements(((deleted_full_names.deleted).related -> 'private.lead_aliases.lead_id'::text)) alias(value))), null::text);

-- The filter is replaced and not removed, or a view of one person would come to show everybody.
create or replace function private.erase_from_views(company uuid, person private.person)
 returns void
 language sql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.erase_mentions_in(sweep private.mention_sweeps, target text, columns text[], own_phone text, condition text)
 returns integer
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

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

create or replace function private.erasure_mark(mention text)
 returns text
 language sql
 immutable parallel safe
return case when (length(mention) < length('[borrado]'::text)) then '[…]'::text else '[borrado]'::text end;

-- Which of these hashes are of an erased address or number. The team's own addresses are neither.
create or replace function private.find_erased_hashes(company uuid, hashes text[])
 returns table(key_hash text, kind text)
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

create or replace function private.find_mentions(sweep private.mention_sweeps, parent_id uuid, size integer, out found_rows tid[], out last_key jsonb)
 returns record
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
 set jit to 'off'
as $function$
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

-- Stops whatever would go on acting on these rows once a mark stands in them. A second call
-- changes nothing, which matters because the sweep reads again the rows that have moved.
create or replace function private.halt_before_erasure(sweep private.mention_sweeps, target text, found_rows tid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- Salted with the company, so that two companies' lists cannot be compared.
create or replace function private.hash_keys(company uuid, keys text[])
 returns text[]
 language sql
 stable parallel safe
return array(select encode(sha256(convert_to(((hash_keys.company)::text || key.key), 'UTF8'::name)), 'hex'::text) as encode from unnest(hash_keys.keys) key(key) where (key.key is not null));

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

-- The same, of an entry that shares a hash with a record. An entry that does not hold the order of a
-- name, as none of 0.1.0 does, is nobody's namesake and goes on matching every order.
create or replace function private.is_entry_of_namesake(entry public.suppressions, probe text[], keys text[], full_names text[])
 returns boolean
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return entry.key_hashes && private.hash_keys(entry.company_id, private.name_word_sets(full_names))
    and not entry.key_hashes && (probe || private.hash_keys(
      entry.company_id,
      private.name_orders(full_names)
        || private.suppressible_keys(array(select key from unnest(keys) as key where not private.is_order_blind(key)))
    ));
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

-- Whether a record that shares a key with the person is somebody else, by the engine's `unlessReordered`.
create or replace function private.is_namesake(person private.person, keys text[], full_names text[])
 returns boolean
 language plpgsql
 immutable parallel safe
 set search_path to ''
as $function$
begin
  return private.name_word_sets(full_names) && private.name_word_sets(person.full_names)
    and not private.name_orders(full_names) && private.name_orders(person.full_names)
    and not exists (
      select from unnest(keys) as key where key = any (person.identity_keys) and not private.is_order_blind(key)
    );
end;
$function$;

-- The keys that two people with swapped surnames can share: a name with a company or a switchboard.
create or replace function private.is_order_blind(key text)
 returns boolean
 language sql
 immutable parallel safe
return ((key ~ '^(sample/)?[pxm]:'::text) and (key !~ '^(sample/)?m:\+(?:34[67]|3519|502[3-5]|503[67]|504[3789]|505[578]|506[678]|5076|519|535|549|55\d\d9|569|573|584|591[67]|5939|5959|5989)'::text));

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

-- Those that a lead has and has had.
create or replace function private.lead_full_names(lead public.leads)
 returns text[]
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return array_remove(
    lead.full_name || array(select record ->> 'full_name' from private.lead_aliases where lead_id = lead.id),
    null
  );
end;
$function$;

-- The ways to recognise one lead. Its phone counts only with its name, so that suppressing a
-- person leaves alone the colleagues who share a switchboard.
create or replace function private.lead_suppression_keys(email text, phone text, full_name text, company_name text)
 returns text[]
 language sql
 immutable parallel safe
return array[private.suppression_key('email'::text, email), ((private.suppression_key('name'::text, company_name) || '|'::text) || coalesce(private.suppression_key('name'::text, full_name), ''::text)), ((private.suppression_key('phone'::text, phone) || '|'::text) || coalesce(private.suppression_key('name'::text, full_name), ''::text))];

create or replace function private.mention_arguments(columns text[], own_phone text)
 returns text
 language sql
 immutable
 set search_path to ''
as $function$
  select format('$1, (select to_jsonb(texts) from (select %s) as texts), %s',
    string_agg(format('entry.%I', name), ', '), coalesce(own_phone, 'null'))
  from unnest(columns) as name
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

create or replace function private.mentions_erased(sweep private.mention_sweeps, document jsonb, own_phone text)
 returns boolean
 language sql
 stable
 set search_path to ''
return (private.without_mentions(sweep, document, own_phone) <> document);

-- The order of each name's words, whichever it begins at: `Acosta Bravo, Ana` has that of `Ana Acosta Bravo`.
create or replace function private.name_orders(full_names text[])
 returns text[]
 language sql
 immutable parallel safe
return array(select ('order:'::text || (select min((array_to_string((words.words[start.start:] || words.words[:(start.start - 1)]), ' '::text) collate "C")) as min from generate_subscripts(words.words, 1) start(start))) from unnest(name_orders.full_names) full_name(full_name), lateral string_to_array(private.name_words(full_name.full_name), ' '::text) words(words) where (cardinality(words.words) > 0));

-- The words of each name, sorted.
create or replace function private.name_word_sets(full_names text[])
 returns text[]
 language sql
 immutable parallel safe
return array(select ('words:'::text || array_to_string(array(select word.word from unnest(words.words) word(word) order by (word.word collate "C")), ' '::text)) from unnest(name_word_sets.full_names) full_name(full_name), lateral string_to_array(private.name_words(full_name.full_name), ' '::text) words(words) where (cardinality(words.words) > 0));

create or replace function private.person_directory_rows(company uuid, person private.person)
 returns setof private.directory_rows
 language sql
 stable
 set search_path to ''
begin atomic
 select entry.directory_id,
     entry.line,
     entry.raw,
     entry.record,
     entry.match_tags,
     entry.match_traits,
     entry.headcount_min,
     entry.headcount_max,
     entry.sort_key,
     entry.identity_keys,
     entry.normaliser_version
    from (private.directory_rows entry
      join public.directories on ((directories.id = entry.directory_id)))
   where ((directories.company_id = person_directory_rows.company) and (entry.identity_keys && (person_directory_rows.person).identity_keys) and (not private.is_namesake(person_directory_rows.person, entry.identity_keys, array[(entry.record ->> 'full_name'::text)])));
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

create or replace function private.person_phones(company uuid, person private.person)
 returns text[]
 language plpgsql
 stable
 set search_path to ''
as $function$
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
$function$;

create or replace function private.person_rejected_rows(company uuid, person private.person)
 returns setof public.upload_rejections
 language sql
 stable
 set search_path to ''
as $function$
  with naming as materialized (
    select * from public.upload_rejections where private.addresses_in(cells) && person.emails
  )
  select naming.* from naming join public.uploads on uploads.id = upload_id
  where uploads.company_id = company
$function$;

create or replace function private.phone_spellings(phone text)
 returns text[]
 language sql
 immutable parallel safe
 set search_path to ''
as $function$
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
$function$;

-- Idempotent. The person's own wish replaces a lesser reason, and nothing replaces an erasure.
create or replace function private.store_suppression(company uuid, entry_kind text, entry_keys text[], entry_label text, entry_reason text)
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.suppress(company uuid, kind text, value text, reason text)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.store_suppression(
    company, kind, array[private.suppression_key(kind, value)],
    case when reason <> 'erased' then lower(btrim(value)) end, reason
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

-- An identity key as the suppression list hashes it. A mailbox keeps the form that it always had.
create or replace function private.suppressible_keys(identity_keys text[])
 returns text[]
 language sql
 immutable parallel safe
return array(select case when (key.key ~~ 'e:%'::text) then ('email:'::text || substr(key.key, 3)) else ('identity:'::text || key.key) end as "case" from unnest(suppressible_keys.identity_keys) key(key));

create or replace function private.suppression_key(kind text, value text)
 returns text
 language sql
 immutable parallel safe
return ((kind || ':'::text) || nullif(case kind when 'phone'::text then regexp_replace(value, '\D'::text, ''::text, 'g'::text) when 'name'::text then btrim(regexp_replace(private.fold(value), '[\s.,]+'::text, ' '::text, 'g'::text)) else lower(btrim(value)) end, ''::text));

create or replace function private.suppression_probe(company uuid, email text, phone text, full_name text, company_name text, domain text)
 returns text[]
 language sql
 stable parallel safe
return private.hash_keys(company, (private.lead_suppression_keys(email, phone, full_name, company_name) || array[private.suppression_key('phone'::text, phone), private.suppression_key('domain'::text, domain), private.suppression_key('domain'::text, split_part(email, '@'::text, 2))]));

-- With the copies from which an undo would bring a value back. False when none is left.
create or replace function private.sweep_lead_mentions(sweep private.mention_sweeps, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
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
$function$;

-- One step. False once the sweep has ended.
create or replace function private.sweep_mentions(company uuid, size integer)
 returns boolean
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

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

-- Whether what a member typed holds a person's address, phone or name. Part of a name counts only
-- if it is all that was typed and finds no other lead.
create or replace function private.text_names_person(company uuid, typed text, person private.person)
 returns boolean
 language sql
 stable
 set search_path to ''
as $function$
  with written as (
    select array_remove(regexp_split_to_array(private.fold(typed), '[^[:alnum:]]+'), '') as words,
      regexp_replace(typed, '\D', '', 'g') as digits
  ),
  known as (
    select array_remove(regexp_split_to_array(private.fold(full_name), '[^[:alnum:]]+'), '') as words,
      regexp_replace(phone, '\D', '', 'g') as digits
    from (
      select full_name, phone from public.leads where id = any (person.lead_ids)
      union all
      select record ->> 'full_name', record ->> 'phone' from private.lead_aliases
      where lead_id = any (person.lead_ids)
    ) as versions
  )
  select exists (select from unnest(person.emails) as address where strpos(lower(typed), lower(address)) > 0)
    or exists (
      select from written, known
      where case
        when length(known.digits) >= 7 and strpos(written.digits, right(known.digits, 7)) > 0 then true
        when cardinality(known.words) > 1 and known.words <@ written.words then true
        when cardinality(written.words) > 0 and written.words <@ known.words then not exists (
          select from public.leads
          where company_id = company and id <> all (person.lead_ids)
            and search_text like all (select '%' || word || '%' from unnest(written.words) as word)
        )
      end
    )
$function$;

create or replace function private.without_addresses(sweep private.mention_sweeps, written text)
 returns text
 language sql
 stable
 set search_path to ''
as $function$
  select string_agg(gap || case
    when private.hash_keys(sweep.company_id, array[lower(address[1])]) && sweep.address_hashes
      then private.erasure_mark(address[1])
    else coalesce(address[1], '')
  end, '' order by place)
  from (values ('[[:alnum:]_][[:alnum:]._%+''-]*@[[:alnum:]-]+(?:\.[[:alnum:]-]+)+')) as whole (pattern),
    rows from (regexp_split_to_table(written, pattern), regexp_matches(written, pattern, 'g'))
      with ordinality as pieces (gap, address, place)
$function$;

-- Matches whole addresses, and reads JSON's escapes apart, since they end in letters.
create or replace function private.without_mentions(sweep private.mention_sweeps, document jsonb, own_phone text)
 returns jsonb
 language plpgsql
 stable
 set search_path to ''
as $function$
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
$function$;

create or replace function private.without_numbers(sweep private.mention_sweeps, written text, own_phone text)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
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
$function$;

create or replace function private.without_separators(written text)
 returns text
 language sql
 immutable parallel safe
return translate(lower(written), (' .()-'::text || chr(160)), ''::text);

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

grant execute on function public.erase_person(uuid,text) to authenticated;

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

grant execute on function public.export_person(uuid,text) to authenticated;

-- The list, newest first, 50 at a time. An erased person is still found by their exact address.
create or replace function public.list_suppressions(search text default ''::text, before_created_at timestamp with time zone default null::timestamp with time zone, before_id uuid default null::uuid)
 returns setof public.suppressions
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.list_suppressions(text,timestamp with time zone,uuid) to authenticated;
