-- A lead's history. Its arrival, notes and tasks are shown from their own rows, so inserting a
-- lead writes nothing here.
create table public.lead_events (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  lead_id uuid not null references public.leads on delete cascade,
  kind text not null,
  summary text not null,
  -- Null for the work of a search, an upload or a workflow.
  actor_id uuid references public.users on delete set null,
  created_at timestamptz not null default now()
);

create index on public.lead_events (lead_id, created_at desc);
create index on public.lead_events (company_id);

alter table public.lead_events enable row level security;

create policy "Members read their company's lead history" on public.lead_events
  for select to authenticated using (company_id = (select private.current_company_id()));

call private.enable_live_updates('public.lead_events', 'company');

-- The signed-in user, or the one for whom the server says that it acts.
create function private.acting_user_id() returns uuid
language sql stable
return coalesce(
  private.current_user_id(),
  nullif(current_setting('leadflow.acting_user_id', true), '')::uuid
);

-- Nested loops are off: the plan is made once, often for a single row, and then serves thousands.
create function private.record_lead_changes() returns trigger
language plpgsql security definer set search_path = '' set enable_nestloop = off set jit = off as $$
begin
  insert into public.lead_events (company_id, lead_id, kind, summary, actor_id)
  select company_id, id, (change).kind, (change).summary, (select private.acting_user_id())
  from (
    select after.company_id, after.id, private.describe_lead_changes(before, after) as change
    from old_leads as before
    join new_leads as after using (id)
    -- Deleting a company clears its leads' owners on the way.
    join public.companies on companies.id = after.company_id
  ) as changes;
  return null;
end;
$$;

create function private.describe_lead_changes(before public.leads, after public.leads)
returns table (kind text, summary text)
language plpgsql stable set search_path = '' as $$
declare
  changed text;
begin
  if after.stage <> before.stage then
    kind := 'stage';
    summary := format('Pasó de %s a %s', initcap(before.stage), initcap(after.stage));
    return next;
  end if;

  if after.owner_id is distinct from before.owner_id then
    kind := 'owner';
    select 'Asignado a ' || coalesce(nullif(full_name, ''), email) into summary
    from public.users where id = after.owner_id;
    summary := coalesce(summary, 'Quedó sin responsable');
    return next;
  end if;

  if after.tags <> before.tags then
    kind := 'tags';
    for summary in
      select format('Etiqueta «%s» añadida', tag)
      from unnest(after.tags) as tag where tag <> all (before.tags)
      union all
      select format('Etiqueta «%s» quitada', tag)
      from unnest(before.tags) as tag where tag <> all (after.tags)
    loop
      return next;
    end loop;
  end if;

  if (after.legal_basis, after.legal_basis_note)
    is distinct from (before.legal_basis, before.legal_basis_note) then
    kind := 'legal_basis';
    summary := 'Base legal: ' || case after.legal_basis
      when 'consent' then 'consentimiento'
      when 'contract' then 'relación contractual'
      else 'interés legítimo'
    end || coalesce(' (' || after.legal_basis_note || ')', '');
    return next;
  end if;

  changed := concat_ws(
    ', ',
    case when after.full_name is distinct from before.full_name then 'nombre' end,
    case when after.title is distinct from before.title then 'cargo' end,
    case when after.email is distinct from before.email then 'correo' end,
    case when after.phone is distinct from before.phone then 'teléfono' end,
    case when after.linkedin_url is distinct from before.linkedin_url then 'LinkedIn' end,
    case when after.company_name is distinct from before.company_name then 'empresa' end,
    case when after.tax_id is distinct from before.tax_id then 'identificación fiscal' end,
    case when after.website is distinct from before.website then 'sitio web' end,
    case when after.industry is distinct from before.industry then 'sector' end,
    case when after.company_size is distinct from before.company_size then 'tamaño' end,
    case when (after.address, after.city, after.region, after.country)
      is distinct from (before.address, before.city, before.region, before.country)
      then 'ubicación' end
  );
  if changed <> '' then
    kind := 'fields';
    summary := 'Datos actualizados: ' || changed;
    return next;
  end if;
end;
$$;

create trigger record_changes after update on public.leads
  referencing old table as old_leads new table as new_leads
  for each statement execute function private.record_lead_changes();
