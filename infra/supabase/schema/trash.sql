-- Generated from the migrations by `npm run schema`. Do not edit.

-- A deleted lead, with the rows that went with it by table, until it is restored or expires.
create table private.deleted_leads (
  id uuid not null,
  company_id uuid not null,
  lead jsonb not null,
  related jsonb not null,
  identity_keys text[] collate "C" not null,
  search_text text collate "C" not null,
  deleted_by uuid,
  deleted_at timestamp with time zone not null default now(),
  constraint deleted_leads_pkey
    primary key (id),
  constraint deleted_leads_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint deleted_leads_deleted_by_fkey
    foreign key (deleted_by) references public.users(id) on delete set null
);

alter table private.deleted_leads enable row level security;

create index deleted_leads_by_age
  on private.deleted_leads using btree (deleted_at);

create index deleted_leads_company_id_deleted_at_id_idx
  on private.deleted_leads using btree (company_id, deleted_at, id);

create index deleted_leads_deleted_by_idx
  on private.deleted_leads using btree (deleted_by) where deleted_by is not null;

create index deleted_leads_identity_keys_idx
  on private.deleted_leads using gin (identity_keys) with (gin_pending_list_limit='64');

-- Of a row that outlives the lead and only loses its link, the id is enough.
create or replace function private.copy_to_trash(lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  related constant text := (
    select string_agg(format(
      '(%L, (select jsonb_agg(%s) from %s as entry where entry.%I = leads.id))',
      source || '.' || source_column,
      case when cascades then 'entry' else 'entry.id' end, source, source_column
    ), ', ')
    from private.single_column_references() where target = 'public.leads'::regclass
  );
begin
  -- A note that is being written either is copied or finds the lead gone.
  perform from public.leads where id = any (lead_ids) order by id for update;
  -- Or the next file that lists them would bring them back as someone to contact.
  perform private.suppress_lead(leads, 'unsubscribed') from public.leads
  where id = any (lead_ids) and 'unsubscribed' = any (flags) and not is_sample;
  execute format(
    'insert into private.deleted_leads (
       id, company_id, lead, related, identity_keys, search_text, deleted_by
     )
     select id, company_id, to_jsonb(leads) - ''search_text'',
       (
         select coalesce(jsonb_object_agg(name, entries), ''{}'')
         from (values %s) as related (name, entries) where entries is not null
       ),
       array_remove(private.held_keys(leads) || private.identity_key(''e'', lower(email)), null),
       search_text, (select private.acting_user_id())
     from public.leads where id = any ($1)',
    related
  ) using lead_ids;
end;
$function$;

-- The one way to delete leads without the trash.
create or replace function private.destroy_leads(lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform set_config('leadflow.destroying_leads', 'on', true);
  delete from public.leads where id = any (lead_ids);
  perform set_config('leadflow.destroying_leads', '', true);
end;
$function$;

-- A company with no members is itself being deleted.
create or replace function private.keep_deleted_lead()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if not exists (select from private.deleted_leads where id = old.id) and exists (
    select from public.users join public.companies on companies.id = users.company_id
    where companies.id = old.company_id
  ) then
    perform private.copy_to_trash(array[old.id]);
  end if;
  return old;
end;
$function$;

-- Puts rows back as the foreign keys would have left them: without what has gone since, such as a
-- member or a search. A column that was added in the meantime takes its default.
create or replace function private.reinsert_rows(company uuid, destination regclass, entries jsonb)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  reference record;
  shape record;
begin
  for reference in select * from private.single_column_references() where source = destination loop
    execute format(
      'select jsonb_agg(case when is_valid then entry else entry || jsonb_build_object(%1$L, null) end)
       from jsonb_array_elements($1) as entry, lateral (
         select entry ->> %1$L is null or exists (
           select from %2$s as found
           where found.%3$I = (jsonb_populate_record(
             null::%4$s, jsonb_build_object(%1$L, entry -> %1$L)
           )).%1$I %5$s
         ) as is_valid
       ) as checked
       where is_valid or not $2',
      reference.source_column, reference.target, reference.target_column, destination,
      case when reference.target = 'public.users'::regclass then 'and found.company_id = $3' end
    ) into entries using entries, reference.cascades, company;
  end loop;

  for shape in
    select jsonb_agg(entry) as entries, columns
    from jsonb_array_elements(entries) as entry, lateral (
      select string_agg(quote_ident(attname), ', ' order by attnum) as columns
      from pg_catalog.pg_attribute
      where attrelid = destination and attnum > 0 and attgenerated = '' and entry ? attname
    ) as stored
    group by columns
  loop
    execute format(
      'insert into %1$s (%2$s) overriding system value
       select %2$s from jsonb_populate_recordset(null::%1$s, $1) on conflict do nothing',
      destination, shape.columns
    ) using shape.entries;
  end loop;
end;
$function$;

-- Takes leads out of the trash.
create or replace function private.revive_leads(company uuid, lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  revived private.deleted_leads[];
  reference record;
  entries jsonb;
begin
  with taken as (
    delete from private.deleted_leads as deleted
    where company_id = company and id = any (lead_ids)
    returning deleted
  )
  select array_agg(deleted) into revived from taken;
  if revived is null then
    return;
  end if;

  perform set_config('leadflow.reviving_leads', 'on', true);
  perform private.reinsert_rows(company, 'public.leads', (
    select jsonb_agg(lead) from unnest(revived)
  ));

  for reference in
    select * from private.single_column_references()
    where target = 'public.leads'::regclass order by source::oid
  loop
    select jsonb_agg(
      case when reference.cascades then entry else jsonb_build_object('id', entry) end
        || jsonb_build_object(reference.source_column, id)
    ) into entries
    from unnest(revived),
      jsonb_array_elements(related -> (reference.source || '.' || reference.source_column)) as entry;
    continue when entries is null;

    if reference.cascades then
      perform private.reinsert_rows(company, reference.source, entries);
    else
      execute format(
        'update %1$s as entry set %2$I = link.%2$I
         from jsonb_populate_recordset(null::%1$s, $1) as link
         where entry.id = link.id and entry.%2$I is null',
        reference.source, reference.source_column
      ) using entries;
    end if;
  end loop;
  perform set_config('leadflow.reviving_leads', '', true);

  delete from private.upload_claims as claim using public.uploads
  where claim.lead_id = any (array(select id from unnest(revived)))
    and uploads.id = claim.upload_id and uploads.status = 'undone';

  -- Their jobs ended when they found no lead.
  update public.integration_deliveries
  set status = case status when 'sending' then 'unknown' else 'skipped' end,
    detail = 'El lead se eliminó antes de terminar el envío.', finished_at = now()
  where status in ('pending', 'held', 'sending') and id = any (array(
    select (entry ->> 'id')::uuid
    from unnest(revived),
      jsonb_array_elements(related -> 'public.integration_deliveries.lead_id') as entry
  ));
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

-- Read from the catalogue, so that a new table which points to a lead is restored with it.
create or replace function private.single_column_references()
 returns table(source regclass, source_column name, target regclass, target_column name, cascades boolean)
 language sql
 stable
 set search_path to ''
as $function$
  select conrelid::regclass, own.attname, confrelid::regclass, other.attname, confdeltype = 'c'
  from pg_catalog.pg_constraint
  join pg_catalog.pg_attribute as own on own.attrelid = conrelid and own.attnum = conkey[1]
  join pg_catalog.pg_attribute as other on other.attrelid = confrelid and other.attnum = confkey[1]
  where contype = 'f' and cardinality(conkey) = 1
  union all
  -- These cascade by a trigger.
  select source, 'lead_id', 'public.leads', 'id', true
  from unnest(array['private.lead_keys', 'private.upload_claims']::regclass[]) as source
$function$;

-- The trash, last deleted first, 50 at a time.
create or replace function public.list_deleted_leads(search text default ''::text, before_deleted_at timestamp with time zone default null::timestamp with time zone, before_id uuid default null::uuid)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
  words constant text[] := regexp_split_to_array(private.fold(left(btrim(search), 200)), '\s+');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'deleted_at', deleted_at, 'deleted_by', deleted_by,
      'full_name', lead -> 'full_name', 'company_name', lead -> 'company_name',
      'email', lead -> 'email', 'phone', lead -> 'phone', 'stage', lead -> 'stage'
    )
    from private.deleted_leads
    where company_id = company and deleted_at > now() - interval '30 days'
      and (before_id is null or (deleted_at, id) < (before_deleted_at, before_id))
      and not exists (select from unnest(words) as word where strpos(search_text, word) = 0)
    order by deleted_at desc, id desc
    limit 50
  ));
end;
$function$;

grant execute on function public.list_deleted_leads(text,timestamp with time zone,uuid) to authenticated;
