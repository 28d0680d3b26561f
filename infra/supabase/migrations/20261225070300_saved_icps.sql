-- A search form kept under a name, shared by the company.
create table public.saved_icps (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  name text not null,
  icp_description text not null,
  criteria jsonb,
  sources text[],
  target_count integer not null default 20,
  created_at timestamptz not null default now(),
  unique (company_id, name)
);

alter table public.saved_icps enable row level security;

create policy "Members read their company's saved ICPs" on public.saved_icps
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members save ICPs in their own name" on public.saved_icps
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and user_id = (select private.current_user_id())
  );

create policy "Members change their company's saved ICPs" on public.saved_icps
  for update to authenticated using (company_id = (select private.writable_company_id()));

create policy "Members delete their company's saved ICPs" on public.saved_icps
  for delete to authenticated using (company_id = (select private.writable_company_id()));

create trigger a_limit_client_updates before update on public.saved_icps
  for each row execute function
    private.limit_client_updates('name', 'icp_description', 'criteria', 'sources', 'target_count');

create function private.check_saved_icp() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.name := btrim(new.name);
  if coalesce(length(new.name), 0) not between 1 and 80 then
    raise exception 'El nombre debe tener entre 1 y 80 caracteres.' using errcode = '22023';
  elsif coalesce(new.icp_description, '') !~ '\S' then
    raise exception 'La descripción del ICP es requerida' using errcode = '22023';
  elsif new.target_count not between 1 and 10000 then
    raise exception 'El número de leads debe estar entre 1 y 10.000.' using errcode = '22023';
  elsif octet_length(concat(new.icp_description, new.criteria, new.sources)) > 49152 then
    raise exception 'El ICP es demasiado largo para guardarlo.' using errcode = '22023';
  elsif exists (
    select from public.saved_icps where company_id = new.company_id and name = new.name and id <> new.id
  ) then
    raise exception 'Ya hay un ICP guardado con ese nombre.' using errcode = '22023';
  elsif tg_op = 'INSERT'
    and (select count(*) from public.saved_icps where company_id = new.company_id) >= 200 then
    raise exception 'Puedes guardar hasta 200 ICP. Elimina alguno para guardar otro.'
      using errcode = 'PT429';
  end if;
  return new;
end;
$$;

create trigger check_saved_icp before insert or update on public.saved_icps
  for each row execute function private.check_saved_icp();

call private.enable_live_updates('public.saved_icps', 'company');
