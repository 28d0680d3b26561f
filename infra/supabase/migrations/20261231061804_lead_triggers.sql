drop trigger check_lead_deal on public.leads;
drop trigger check_lead_work on public.leads;
drop trigger date_stage_change on public.leads;
drop trigger forget_name_parts on public.leads;
drop trigger touch_updated_at on public.leads;
drop trigger untouch_updated_at on public.leads;
drop trigger keep_alias on public.leads;
drop trigger follow_moved_lead on public.leads;
drop trigger drop_emptied_merges on public.leads;
drop trigger index_custom_inserts on public.leads;
drop trigger index_custom_updates on public.leads;
drop trigger index_custom_deletes on public.leads;
drop trigger settle_revived_leads on public.leads;
drop function private.check_lead_deal(), private.check_lead_work(), private.date_stage_change(),
  private.forget_lead_name_parts(), private.keep_updated_at(), private.keep_lead_alias(),
  private.follow_moved_lead(), private.drop_emptied_merges(), private.index_new_custom_values(),
  private.index_changed_custom_values(), private.forget_custom_values(), private.settle_revived_leads();

-- Whoever fills a pending list empties it into the index, and on PGlite everybody waits for that.
alter index public.leads_by_text set (gin_pending_list_limit = 512);
alter index public.leads_by_tag set (gin_pending_list_limit = 64);

-- Trimmed, without blanks or repeats, in the order given.
create or replace function private.tidy_tags(tags text[]) returns text[]
language plpgsql immutable parallel safe set search_path = '' as $$
begin
  return array(
    select btrim(tag) from unnest(tags) with ordinality as given (tag, place)
    where btrim(tag) <> '' group by 1 order by min(place)
  );
end;
$$;

-- Checks what changes in a lead, and sets the columns that follow from it. The table's checks hold
-- some of the same rules, but only a raised error reaches the user in Spanish.
create function private.prepare_lead_update() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  tag text;
begin
  if (new.deal_value, new.deal_currency, new.lost_reason)
    is distinct from (old.deal_value, old.deal_currency, old.lost_reason)
  then
    if new.deal_value < 0 or new.deal_value >= 1e15 then
      raise exception 'El importe debe ser un número positivo de hasta 15 cifras.' using errcode = '22023';
    end if;
    if new.deal_currency !~ '^[A-Z]{3}$' then
      raise exception 'La moneda debe ser un código de tres letras, como EUR o COP.' using errcode = '22023';
    end if;
    new.lost_reason := nullif(btrim(new.lost_reason), '');
    if length(new.lost_reason) > 300 then
      raise exception 'El motivo de pérdida admite 300 caracteres.' using errcode = '22023';
    end if;
  end if;

  if new.stage is distinct from old.stage then
    if (new.stage in ('nuevo', 'contactado', 'calificado', 'ganado', 'perdido')) is not true then
      raise exception 'La etapa «%» no existe.', new.stage using errcode = '22023';
    end if;
    new.stage_before_loss := case when new.stage = 'perdido' then old.stage end;
    new.stage_changed_at := now();
  end if;

  if (new.legal_basis, new.legal_basis_note) is distinct from (old.legal_basis, old.legal_basis_note) then
    if (new.legal_basis in ('legitimate_interest', 'consent', 'contract')) is not true then
      raise exception 'La base legal «%» no existe.', new.legal_basis using errcode = '22023';
    end if;
    if length(new.legal_basis_note) > 500 then
      raise exception 'La prueba de la base legal admite 500 caracteres.' using errcode = '22023';
    end if;
  end if;

  if new.owner_id is not null and new.owner_id is distinct from old.owner_id then
    perform private.require_member(new.company_id, new.owner_id);
  end if;

  if new.tags is distinct from old.tags then
    new.tags := private.tidy_tags(new.tags);
    foreach tag in array new.tags loop
      if cardinality(new.tags) > 50 or length(tag) > 60 then
        raise exception 'Un lead admite 50 etiquetas de hasta 60 caracteres.' using errcode = '22023';
      end if;
    end loop;
  end if;

  -- A name that changes without its parts must not keep the old ones.
  if new.full_name is distinct from old.full_name
    and (new.first_name, new.last_name) is not distinct from (old.first_name, old.last_name)
  then
    new.first_name := null;
    new.last_name := null;
    new.needs_name_split := true;
  end if;

  -- Splitting a name, or giving a lead its first organisation after an upgrade, is nobody's change.
  if (new.needs_name_split or not old.needs_name_split)
    and current_setting('leadflow.grouping_leads', true) is distinct from 'on'
  then
    new.updated_at := now();
  end if;
  return new;
end;
$$;

create trigger check_and_prepare_update before update on public.leads
  for each row execute function private.prepare_lead_update();

-- Keeps in step all that is derived from new leads.
create function private.follow_inserted_leads() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, sum(amount))::private.tally_change
    from new_leads as lead, private.lead_facets(lead)
    group by company_id, is_sample, facet, value
  ));
  perform private.refresh_idle_leads(array(
    select id from new_leads where stage in ('contactado', 'calificado')
  ));

  insert into private.custom_values (lead_id, field_id, is_sample, value)
  select lead.id, field.id, lead.is_sample, private.custom_sort_value(field.value)
  from new_leads as lead, lateral (
    select id, lead.custom -> key as value from public.custom_fields
    where company_id = lead.company_id and lead.custom -> key <> 'null'
    offset 0
  ) as field
  where lead.custom <> '{}';

  if current_setting('leadflow.reviving_leads', true) = 'on' then
    perform private.settle_leads_soon(array(select id from new_leads));
  end if;
  return null;
end;
$$;

create trigger follow_inserted_leads after insert on public.leads
  referencing new table as new_leads
  for each statement execute function private.follow_inserted_leads();

-- Writes the history, and keeps in step what is derived from the columns that changed. Plans are
-- made once, often for a single row, and then serve thousands. So the two sides meet in a full join,
-- which PostgreSQL never runs as a nested loop.
create function private.follow_updated_leads() returns trigger
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  actor uuid;
  changed record;
  company_ids uuid[];
begin
  select
    array_agg(distinct after.company_id) as company_ids,
    bool_or(after.custom <> before.custom) as has_custom,
    array_agg(id) filter (
      where (after.stage, after.owner_id, after.stage_changed_at)
          is distinct from (before.stage, before.owner_id, before.stage_changed_at)
        and array[before.stage, after.stage] && '{contactado, calificado}'
    ) as under_way,
    array_agg(id) filter (where after.owner_id is distinct from before.owner_id) as reassigned,
    array_agg(distinct before.organisation_id) filter (
      where nullif(before.organisation_id, after.organisation_id) is not null
    ) as left_organisations,
    array_agg(distinct after.company_id) filter (
      where after.needs_name_split and after.full_name is distinct from before.full_name
    ) as renaming_companies,
    -- A lead that loses an identifying value is still known by it.
    array_agg((id, private.identifying_values(before))::private.lead_aliases) filter (where coalesce(
      nullif(before.company_name, after.company_name), nullif(before.tax_id, after.tax_id),
      nullif(before.full_name, after.full_name), nullif(before.email, after.email),
      nullif(before.phone, after.phone), nullif(before.linkedin_url, after.linkedin_url),
      nullif(before.domain, after.domain), nullif(before.address, after.address),
      nullif(before.city, after.city), nullif(before.country, after.country)
    ) is not null) as aliases
  into changed
  from old_leads as before full join new_leads as after using (id);

  -- Deleting a company clears its leads' owners on the way.
  company_ids := array(select id from public.companies where id = any (changed.company_ids));
  if cardinality(company_ids) = 0 then
    return null;
  end if;
  actor := private.acting_user_id();

  if changed.has_custom then
    with change as materialized (
      select after.company_id, after.id as lead_id, after.is_sample, field.*
      from old_leads as before full join new_leads as after using (id), lateral (
        select id as field_id, label, is_deleted, nullif(after.custom -> key, 'null') as value
        from public.custom_fields
        where company_id = after.company_id and after.custom -> key is distinct from before.custom -> key
        offset 0
      ) as field
    ),
    removed as (
      delete from private.custom_values where ctid = any (array(
        select (
          select ctid from private.custom_values as entry
          where (entry.lead_id, entry.field_id) = (change.lead_id, change.field_id)
        )
        from change where value is null
      ))
    ),
    stored as (
      insert into private.custom_values (lead_id, field_id, is_sample, value)
      select lead_id, field_id, is_sample, private.custom_sort_value(value)
      from change where value is not null
      on conflict (lead_id, field_id) do update set value = excluded.value
    )
    insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
    select company_id, lead_id, 'fields',
      'Datos actualizados: ' || string_agg(label, ', ' order by field_id), actor
    from change where not is_deleted
    group by company_id, lead_id;
  end if;

  insert into public.lead_events (company_id, lead_id, kind, summary, about_user_id, actor_id)
  select after.company_id, id, kind, summary, about_user_id, actor
  from old_leads as before full join new_leads as after using (id),
    private.describe_lead_changes(before, after)
  where array_position(company_ids, after.company_id) is not null;

  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, sum(amount))::private.tally_change
    from (
      select company_id, is_sample, facet, value, amount from new_leads as lead, private.lead_facets(lead)
      union all
      select company_id, is_sample, facet, value, -amount from old_leads as lead, private.lead_facets(lead)
    ) as sides
    group by company_id, is_sample, facet, value
    having sum(amount) <> 0
  ));

  if changed.aliases is not null then
    insert into private.lead_aliases select * from unnest(changed.aliases) on conflict do nothing;
  end if;
  if changed.under_way is not null then
    perform private.refresh_idle_leads(changed.under_way);
  end if;
  if changed.reassigned is not null then
    perform private.reroute_mail_of_leads(changed.reassigned);
  end if;
  if changed.left_organisations is not null then
    perform private.drop_empty_organisations(changed.left_organisations);
  end if;
  -- One job for each transaction: another's might run and end before this one commits.
  perform private.enqueue(
    'split-lead-names', jsonb_build_object('companyId', company),
    singleton_key => pg_current_xact_id() || ':' || company
  ) from unnest(changed.renaming_companies) as company;
  return null;
end;
$$;

create trigger follow_updated_leads after update on public.leads
  referencing old table as old_leads new table as new_leads
  for each statement execute function private.follow_updated_leads();

-- An organisation keeps what a deleted lead said of it, unless that lead's upload is being undone.
create function private.leave_organisations(ids uuid[], undone_lead_ids text[]) returns void
language plpgsql set search_path = '' as $$
declare
  bereft uuid[];
begin
  -- The copy of an absorbed organisation goes with the last of its leads, as it would have itself.
  delete from public.merges
  where organisation_id = any (ids) and not exists (
    select from public.leads where id = any (private.text_array(snapshot -> 'lead_ids')::uuid[]) offset 0
  );
  perform private.drop_empty_organisations(ids);
  update public.organisations set identity = private.without_contact_facts(identity)
  where id = any (ids) and identity <> private.without_contact_facts(identity);
  if cardinality(undone_lead_ids) = 0 then
    return;
  end if;

  with withdrawn as (
    update public.organisations set offers = (
      select jsonb_object_agg(fact.key, to_jsonb(array(
        select offer from jsonb_array_elements(fact.value) as offer
        where coalesce(offer ->> 'lead_id', '') <> all (undone_lead_ids)
      )))
      from jsonb_each(offers) as fact
    )
    where id = any (ids) and exists (
      select from jsonb_path_query(offers, '$.*[*].lead_id') as giver
      where giver #>> '{}' = any (undone_lead_ids)
    )
    returning id
  )
  select array_agg(id) into bereft from withdrawn;
  perform private.settle_leads_soon(array(
    select id from public.leads where organisation_id = any (bereft)
  ));
end;
$$;

-- Takes deleted leads out of all that was derived from them and has no foreign key.
create or replace function private.follow_deleted_leads() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if not exists (select from old_leads) then
    return null;
  end if;

  perform private.drop_open_pairs(array(select id from old_leads));
  perform private.leave_organisations(
    array(select distinct organisation_id from old_leads where organisation_id is not null),
    array(
      select lead.id::text from old_leads as lead
      where (select status from public.uploads where id = lead.upload_id) = 'undoing'
    )
  );
  delete from private.idle_leads
  where lead_id = any (array(select id from old_leads where stage in ('contactado', 'calificado')));
  delete from private.custom_values
  where lead_id = any (array(select id from old_leads where custom <> '{}'));
  perform private.add_to_tallies(array(
    select (company_id, is_sample, facet, value, -sum(amount))::private.tally_change
    from old_leads as lead, private.lead_facets(lead)
    group by company_id, is_sample, facet, value
  ));
  return null;
end;
$$;

create or replace function private.announce_changed_rows() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  audience constant text := tg_argv[0];
  audience_column constant text := tg_argv[1];
  audience_id uuid;
begin
  -- A cascade fires this on every table that it reaches, mostly with no row.
  if not exists (select from changed_rows) then
    return null;
  end if;

  if audience = 'platform' then
    perform private.announce_change(audience, tg_table_name, tg_op);
    return null;
  end if;

  for audience_id in execute format(
    'select distinct %1$I from changed_rows where %1$I is not null', audience_column
  ) loop
    perform private.announce_change(audience || ':' || audience_id, tg_table_name, tg_op);
  end loop;
  return null;
end;
$$;
