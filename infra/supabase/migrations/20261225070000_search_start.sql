-- Whatever a client sends, its search starts from nothing, for its own company and within its plan.
create function private.admit_search() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  sample_names constant text[] :=
    array['sample'] || array(select id::text from public.directories where is_sample);
begin
  if private.current_user_id() is null then
    raise exception 'Usuario no autenticado' using errcode = '42501';
  elsif coalesce(new.icp_description, '') !~ '[^\s\u00a0\u200b]' then
    raise exception 'La descripción del ICP es requerida' using errcode = '22023';
  elsif new.company_id is null then
    raise exception 'El ID de la empresa es requerido' using errcode = '22023';
  elsif new.company_id <> private.require_writable_company() then
    raise exception 'No puedes crear búsquedas para otra empresa.' using errcode = '42501';
  elsif length(new.icp_description) > 2000
    or length(concat(new.company_size, new.industry, new.geography, new.keywords)) > 2000 then
    raise exception 'La descripción del ICP no puede superar los 2000 caracteres.'
      using errcode = '22023';
  elsif new.target_count not between 1 and 10000 then
    raise exception 'El número de leads debe estar entre 1 y 10.000.' using errcode = '22023';
  elsif jsonb_typeof(new.criteria) <> 'object' or octet_length(new.criteria::text) > 32768 then
    raise exception 'Los criterios de la búsqueda no son válidos.' using errcode = '22023';
  elsif cardinality(new.sources) > 200 or octet_length(new.sources::text) > 8192 then
    raise exception 'La búsqueda nombra demasiadas fuentes.' using errcode = '22023';
  end if;

  new.is_sample := coalesce(new.is_sample or new.sources && sample_names, false);
  if new.is_sample and not new.sources <@ sample_names then
    raise exception 'El directorio de ejemplo no se puede combinar con fuentes reales.'
      using errcode = '22023';
  end if;

  -- The lock makes searches that arrive together count one another.
  perform private.lock_credits(new.company_id);
  if not private.can_start_search(new.company_id) then
    raise exception 'Límite de jobs alcanzado para tu plan' using errcode = 'PT429';
  end if;

  new.user_id := coalesce(new.user_id, private.current_user_id());
  new.target_count := coalesce(new.target_count, 20);
  new.search_number := 0;
  new.status := 'pending';
  new.progress := 0;
  new.leads_found := 0;
  new.not_understood := '{}';
  new.search_string := null;
  new.current_stage := null;
  new.estimated_completion := null;
  new.receipt := null;
  new.error_message := null;
  new.error_type := null;
  new.created_at := now();
  new.updated_at := now();
  new.started_at := null;
  new.completed_at := null;
  return new;
end;
$$;

create trigger a_admit_search before insert on public.jobs
  for each row when (private.is_client()) execute function private.admit_search();

create function private.number_search() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_credits(new.company_id);
  select coalesce(max(search_number), 0) + 1 into new.search_number
  from public.jobs where company_id = new.company_id;
  return new;
end;
$$;

create trigger number_search before insert on public.jobs
  for each row when (new.search_number = 0) execute function private.number_search();

create function private.enqueue_search() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.enqueue('search-step', jsonb_build_object('jobId', new.id, 'step', 0));
  return null;
end;
$$;

create trigger enqueue_search after insert on public.jobs
  for each row when (new.status = 'pending') execute function private.enqueue_search();
