-- Serialises changes to one team, so two owners cannot leave at once nor two people take one seat.
create function private.lock_team(company uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform from public.companies where id = company for no key update;
end;
$$;

create function private.is_last_owner(member_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.company_members as member
  where member.user_id = member_id and member.role = 'propietario' and not exists (
    select from public.company_members as other
    where other.company_id = member.company_id
      and other.role = 'propietario' and other.user_id <> member_id
  )
);

-- Refuses if the member's going would leave other people with no owner.
create function private.require_free_to_go(member_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  company constant uuid := (select company_id from public.users where id = member_id);
begin
  perform private.lock_team(company);
  if private.is_last_owner(member_id)
    and exists (select from public.users where company_id = company and id <> member_id)
  then
    raise exception 'Eres el último propietario. Nombra a otro antes de dejar el equipo.'
      using errcode = 'PT409';
  end if;
end;
$$;

create function private.move_member(member_id uuid, company uuid, new_role text) returns void
language plpgsql set search_path = '' as $$
begin
  -- They speak of the former company's searches and leads.
  delete from public.notifications where user_id = member_id;
  update public.users
  set company_id = company, company_name = (select name from public.companies where id = company)
  where id = member_id;
  update public.company_members set role = new_role, joined_at = now() where user_id = member_id;
end;
$$;

-- However a member goes, the company keeps an owner, or is deleted once it is empty.
create function private.after_member_leaves() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  heir public.company_members;
begin
  perform private.lock_team(old.company_id);
  perform private.announce_change('company:' || old.company_id, 'users', 'DELETE');
  perform private.announce_change('company:' || old.company_id, 'company_members', 'DELETE');

  select * into heir from public.company_members
  where company_id = old.company_id
  order by role <> 'propietario', role <> 'administrador', joined_at
  limit 1;

  if not found then
    delete from public.company_invitations where company_id = old.company_id;
    perform private.enqueue('delete-company', jsonb_build_object('companyId', old.company_id));
  elsif heir.role <> 'propietario' then
    update public.company_members set role = 'propietario' where user_id = heir.user_id;
  end if;
  return null;
end;
$$;

create trigger after_member_is_deleted after delete on public.company_members
  for each row execute function private.after_member_leaves();
create trigger after_member_moves after update of company_id on public.company_members
  for each row when (new.company_id <> old.company_id)
  execute function private.after_member_leaves();

-- Returns the caller's company if the caller may manage this member. Only owners manage owners.
create function private.require_authority_over(member_id uuid, new_role text default null)
returns uuid
language plpgsql set search_path = '' as $$
declare
  company uuid;
  member_role text;
begin
  perform private.lock_team(private.require_company());
  company := private.require_managed_company();

  select role into member_role from public.company_members
  where user_id = member_id and company_id = company;
  if not found then
    raise exception 'Esa persona no pertenece a tu equipo.' using errcode = 'PT404';
  end if;

  if 'propietario' in (member_role, new_role) and not exists (
    select from public.company_members
    where user_id = private.current_user_id() and role = 'propietario'
  ) then
    raise exception 'Solo un propietario puede nombrar o cambiar a otro propietario.'
      using errcode = '42501';
  end if;
  return company;
end;
$$;

create function public.set_member_role(member_id uuid, new_role text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company constant uuid := private.require_authority_over(member_id, new_role);
begin
  if new_role is null or new_role not in ('propietario', 'administrador', 'miembro') then
    raise exception 'El rol debe ser propietario, administrador o miembro.' using errcode = '22023';
  end if;
  if new_role <> 'propietario' and private.is_last_owner(member_id) then
    raise exception 'La empresa necesita al menos un propietario.' using errcode = 'PT409';
  end if;

  update public.company_members set role = new_role where user_id = member_id;
  perform private.audit('MEMBER_ROLE_CHANGED', private.current_user_id(),
    jsonb_build_object('company_id', company, 'member_id', member_id, 'role', new_role));
end;
$$;

-- With the caller's own id, this is leaving. The member gets an empty company, with no trial.
create function public.remove_member(member_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company constant uuid := case when member_id = private.current_user_id()
    then private.require_company()
    else private.require_authority_over(member_id)
  end;
  empty_company uuid;
begin
  perform private.lock_team(company);
  if private.is_last_owner(member_id) then
    raise exception 'Eres el último propietario. Nombra a otro antes de dejar el equipo.'
      using errcode = 'PT409';
  end if;

  insert into public.companies (name, country, time_zone, plan_id)
  select 'Mi empresa', country, time_zone, 'gratuito' from public.companies where id = company
  returning id into empty_company;

  -- Or an administrator could come back through an invitation of their own making.
  delete from public.company_invitations where company_id = company and invited_by = member_id;
  perform private.move_member(member_id, empty_company, 'propietario');

  insert into public.notifications (user_id, title, message)
  select member_id, format('Ya no formas parte de %s', name),
    'Conservas tu cuenta, ahora con una empresa vacía en el Plan Gratuito.'
  from public.companies where id = company;
  perform private.audit('MEMBER_REMOVED', private.current_user_id(),
    jsonb_build_object('company_id', company, 'member_id', member_id));
end;
$$;

create function public.list_team() returns table (
  user_id uuid, full_name text, email text, role text, joined_at timestamptz, has_seat boolean
)
language sql stable security definer set search_path = ''
begin atomic
  select users.id, users.full_name, users.email, member.role, member.joined_at,
    private.has_seat(users.id)
  from public.company_members as member
  join public.users on users.id = member.user_id
  where member.company_id = (select private.require_company())
  order by member.role <> 'propietario', member.joined_at, users.id;
end;

grant execute on function public.set_member_role, public.remove_member, public.list_team
  to authenticated;
