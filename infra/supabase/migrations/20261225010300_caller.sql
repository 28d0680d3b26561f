-- Who is calling. Policies wrap these in `(select …)`, so each runs once per statement.

-- A signed token outlives its session, so the session must still exist.
create function private.current_user_id() returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select session.user_id
    from auth.sessions as session
    where session.id = (auth.jwt() ->> 'session_id')::uuid and session.user_id = auth.uid()
  );
end;
$$;

create function private.current_company_id() returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return (select company_id from public.users where id = (select private.current_user_id()));
end;
$$;

-- Seats go to owners first and then by seniority. After a downgrade, the rest can only read.
create function private.has_seat(member_id uuid) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (
    select
    from public.company_members as member
    join public.companies as company on company.id = member.company_id
    join public.plans as plan on plan.id = company.plan_id
    where member.user_id = member_id
      and member.user_id in (
        select seated.user_id
        from public.company_members as seated
        where seated.company_id = company.id
        order by seated.role <> 'propietario', seated.joined_at, seated.user_id
        limit plan.max_users
      )
  );
end;
$$;

-- The caller's company if the caller may change its data, and otherwise null.
create function private.writable_company_id() returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return case when private.has_seat(private.current_user_id())
    then private.current_company_id()
  end;
end;
$$;

-- The caller's company if the caller is one of its owners or administrators, and otherwise null.
create function private.managed_company_id() returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select company_id
    from public.company_members
    where user_id = (select private.current_user_id())
      and role in ('propietario', 'administrador')
      and private.has_seat(user_id)
  );
end;
$$;

create function public.is_admin_user() returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (
    select from private.platform_admins where user_id = (select private.current_user_id())
  );
end;
$$;

grant execute on function
  private.current_user_id,
  private.current_company_id,
  private.writable_company_id,
  private.managed_company_id
to authenticated;
grant execute on function public.is_admin_user to anon, authenticated;

-- Guards for `security definer` functions. Each returns the caller's company or refuses.

create function private.require_company() returns uuid
language plpgsql stable set search_path = '' as $$
declare
  company constant uuid := private.current_company_id();
begin
  if company is null then
    raise exception 'Usuario no autenticado' using errcode = '42501';
  end if;
  return company;
end;
$$;

create function private.require_writable_company() returns uuid
language plpgsql stable set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  if private.writable_company_id() is null then
    raise exception 'Tu acceso es de solo lectura: el equipo supera los usuarios de su plan.'
      using errcode = '42501';
  end if;
  return company;
end;
$$;

create function private.require_managed_company() returns uuid
language plpgsql stable set search_path = '' as $$
declare
  company constant uuid := private.require_writable_company();
begin
  if private.managed_company_id() is null then
    raise exception 'Solo un propietario o administrador de la empresa puede hacer esto.'
      using errcode = '42501';
  end if;
  return company;
end;
$$;

-- For RPCs that take `input_user_id`: any id but the caller's is refused.
create function private.require_self(input_user_id uuid) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  if input_user_id is distinct from private.current_user_id() then
    raise exception 'Solo puedes consultar tu propia cuenta.' using errcode = '42501';
  end if;
  return company;
end;
$$;

create function private.require_platform_admin() returns void
language plpgsql stable set search_path = '' as $$
begin
  if not public.is_admin_user() then
    raise exception 'Sin permisos: solo los administradores pueden hacer esto.'
      using errcode = '42501';
  end if;
end;
$$;
