create policy "Members work on their company's leads" on public.leads
  for update to authenticated using (company_id = (select private.writable_company_id()));

create policy "Members delete their company's leads" on public.leads
  for delete to authenticated using (company_id = (select private.writable_company_id()));

-- Contact details are absent: they change through the server, which normalises them.
create trigger a_limit_client_updates before update on public.leads
  for each row when (private.is_client())
  execute function private.limit_client_updates(
    'stage', 'owner_id', 'tags', 'legal_basis', 'legal_basis_note',
    'full_name', 'company_name', 'title', 'industry', 'company_size', 'updated_at'
  );

create function private.mark_manual_edits() returns trigger
language plpgsql set search_path = '' as $$
declare
  field text;
begin
  foreach field in array tg_argv loop
    continue when to_jsonb(new) -> field = to_jsonb(old) -> field;
    if length(to_jsonb(new) ->> field) > 300 then
      raise exception 'Usa como máximo 300 caracteres.' using errcode = '22023';
    end if;
    new.field_sources := new.field_sources || jsonb_build_object(field, 'Edición manual');
  end loop;
  return new;
end;
$$;

create trigger mark_manual_edits
  before update of full_name, company_name, title, industry, company_size on public.leads
  for each row when (private.is_client())
  execute function private.mark_manual_edits(
    'full_name', 'company_name', 'title', 'industry', 'company_size'
  );

create function private.require_member(company uuid, member uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not exists (select from public.users where id = member and company_id = company) then
    raise exception 'Esa persona no forma parte de tu equipo.' using errcode = '22023';
  end if;
end;
$$;

-- Trimmed, without blanks or repeats, in the order given.
create function private.tidy_tags(tags text[]) returns text[]
language sql immutable parallel safe
return array(
  select btrim(tag)
  from unnest(tags) with ordinality as given (tag, place)
  where btrim(tag) <> ''
  group by 1
  order by min(place)
);

-- The table's checks hold the same rules, but only a raised error reaches the user in Spanish.
create function private.check_lead_work() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.stage is null
    or new.stage not in ('nuevo', 'contactado', 'calificado', 'ganado', 'perdido') then
    raise exception 'La etapa «%» no existe.', new.stage using errcode = '22023';
  end if;
  if new.stage <> old.stage then
    new.stage_before_loss := case when new.stage = 'perdido' then old.stage end;
  end if;

  if new.legal_basis is null
    or new.legal_basis not in ('legitimate_interest', 'consent', 'contract') then
    raise exception 'La base legal «%» no existe.', new.legal_basis using errcode = '22023';
  end if;
  if length(new.legal_basis_note) > 500 then
    raise exception 'La prueba de la base legal admite 500 caracteres.' using errcode = '22023';
  end if;

  if new.owner_id is not null and new.owner_id is distinct from old.owner_id then
    perform private.require_member(new.company_id, new.owner_id);
  end if;

  if new.tags is distinct from old.tags then
    new.tags := private.tidy_tags(new.tags);
    if cardinality(new.tags) > 50
      or exists (select from unnest(new.tags) as tag where length(tag) > 60) then
      raise exception 'Un lead admite 50 etiquetas de hasta 60 caracteres.' using errcode = '22023';
    end if;
  end if;
  return new;
end;
$$;

create trigger check_lead_work
  before update of stage, owner_id, tags, legal_basis, legal_basis_note on public.leads
  for each row execute function private.check_lead_work();
