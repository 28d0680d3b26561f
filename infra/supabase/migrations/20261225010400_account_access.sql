create policy "Anyone reads the plans" on public.plans
  for select to anon, authenticated using (true);

create policy "Platform administrators edit the plans" on public.plans
  for update to authenticated using ((select public.is_admin_user()));

create trigger a_limit_client_updates before update on public.plans
  for each row execute function private.limit_client_updates(
    'name', 'monthly_credits', 'max_users', 'max_active_searches', 'monthly_price', 'annual_price'
  );

create policy "Members read their company" on public.companies
  for select to authenticated using (id = (select private.current_company_id()));

create policy "Owners and administrators edit their company" on public.companies
  for update to authenticated using (id = (select private.managed_company_id()));

create trigger a_limit_client_updates before update on public.companies
  for each row execute function private.limit_client_updates(
    'name', 'country', 'time_zone', 'low_credits_threshold'
  );

-- Only region names: Postgres reads an offset such as `UTC-5` with the opposite sign.
create function private.is_time_zone(name text) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  perform now() at time zone name;
  return coalesce(name ~ '^(UTC|[A-Za-z]+(/[A-Za-z_-]+){1,2})$', false);
exception when invalid_parameter_value then
  return false;
end;
$$;

create function private.check_company_time_zone() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not private.is_time_zone(new.time_zone) then
    raise exception 'La zona horaria «%» no existe.', new.time_zone using errcode = '22023';
  end if;
  return new;
end;
$$;

create trigger check_time_zone before insert or update of time_zone on public.companies
  for each row execute function private.check_company_time_zone();

create function private.copy_company_name_to_users() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.users set company_name = new.name where company_id = new.id;
  return null;
end;
$$;

create trigger copy_name_to_users after update of name on public.companies
  for each row when (new.name <> old.name)
  execute function private.copy_company_name_to_users();

create policy "Members read their team's profiles" on public.users
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Users edit their own profile" on public.users
  for update to authenticated using (id = (select private.current_user_id()));

-- Sign-up has already made the row. This lets an upsert reach its update branch.
create policy "Users upsert their own profile" on public.users
  for insert to authenticated with check (id = (select private.current_user_id()));

alter table public.users alter column company_id set default private.current_company_id();

create trigger a_limit_client_updates before update on public.users
  for each row execute function private.limit_client_updates(
    'full_name', 'company_name', 'updated_at'
  );

create policy "Members read their team's roles" on public.company_members
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Users listen to their own topics" on realtime.messages
  for select to authenticated using (
    (select private.current_user_id()) is not null
    and (select realtime.topic()) in (
      'platform',
      'user:' || (select private.current_user_id()),
      'company:' || (select private.current_company_id())
    )
  );
