-- An invitation holds a seat until it is accepted, withdrawn or expires.
create table public.company_invitations (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  email text not null check (email = lower(email)),
  role text not null check (role in ('administrador', 'miembro')),
  -- The token itself is only in the mail, so holding it proves the address.
  token_hash text not null unique,
  invited_by uuid references public.users on delete cascade,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null default now() + interval '7 days',
  unique (company_id, email)
);

alter table public.company_invitations enable row level security;

create policy "Owners and administrators read their invitations" on public.company_invitations
  for select to authenticated using (company_id = (select private.managed_company_id()));

create policy "Owners and administrators withdraw invitations" on public.company_invitations
  for delete to authenticated using (company_id = (select private.managed_company_id()));

call private.enable_live_updates('public.company_invitations', 'company');

create function private.hash_invitation_token(token text) returns text
language sql immutable strict
return encode(sha256(convert_to(token, 'utf8')), 'hex');

-- Null on a plan with no limit.
create function private.free_seats(company uuid) returns bigint
language sql stable set search_path = ''
return (
  select plans.max_users - (select count(*) from public.company_members where company_id = company)
  from public.companies
  join public.plans on plans.id = companies.plan_id
  where companies.id = company
);

-- Inviting an address again replaces its link. The server has checked the inviter's rights.
create function private.invite_member(
  company uuid, inviter uuid, invitee text, invited_role text, token text
) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_team(company);
  if exists (select from public.users where company_id = company and lower(email) = invitee) then
    raise exception 'Esa persona ya forma parte de tu equipo.' using errcode = 'PT409';
  end if;

  delete from public.company_invitations where company_id = company and email = invitee;
  if private.free_seats(company) <= (
    select count(*) from public.company_invitations
    where company_id = company and expires_at > now()
  ) then
    raise exception 'No quedan plazas en tu plan. Mejóralo o libera una para invitar a alguien más.'
      using errcode = 'PT402';
  end if;

  insert into public.company_invitations (company_id, email, role, token_hash, invited_by)
  values (company, invitee, invited_role, private.hash_invitation_token(token), inviter);
  perform private.audit('MEMBER_INVITED', inviter,
    jsonb_build_object('company_id', company, 'role', invited_role));
end;
$$;

-- The invitation behind a token, if it can be accepted now. Otherwise raises the reason.
create function private.open_invitation(token text) returns public.company_invitations
language plpgsql set search_path = '' as $$
declare
  hash constant text := private.hash_invitation_token(token);
  invitation public.company_invitations;
begin
  perform private.lock_team(company_id) from public.company_invitations where token_hash = hash;

  select * into invitation from public.company_invitations
  where token_hash = hash and expires_at > now();
  if not found then
    raise exception 'La invitación ha expirado, se canceló o ya fue aceptada. Pide una nueva.'
      using errcode = 'PT404';
  end if;
  if private.free_seats(invitation.company_id) <= 0 then
    raise exception 'El equipo no tiene plazas libres en su plan. Avisa a quien te invitó.'
      using errcode = 'PT402';
  end if;
  return invitation;
end;
$$;

create function private.close_invitation(invitation public.company_invitations) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.company_invitations where id = invitation.id;
  insert into public.notifications (user_id, title, message, link)
  select id, 'Invitación aceptada', format('%s ya forma parte del equipo.', invitation.email),
    '/dashboard/configuracion/equipo'
  from public.users where id = invitation.invited_by;
end;
$$;

-- Part of sign-up. Joining takes the token: an invitation alone must not capture whoever signs up.
create function private.create_invited_account(new_user uuid, address text, metadata jsonb)
returns boolean
language plpgsql set search_path = '' as $$
declare
  invitation public.company_invitations;
begin
  if metadata ->> 'invitation_token' is null then
    return false;
  end if;

  invitation := private.open_invitation(metadata ->> 'invitation_token');
  if invitation.email is distinct from lower(address) then
    raise exception 'La invitación es para otra dirección de correo.' using errcode = '42501';
  end if;

  insert into public.users (id, company_id, email, full_name, company_name)
  select new_user, id, address, coalesce(left(btrim(metadata ->> 'full_name'), 200), ''), name
  from public.companies where id = invitation.company_id;
  insert into public.company_members (user_id, company_id, role)
  values (new_user, invitation.company_id, invitation.role);

  perform private.close_invitation(invitation);
  return true;
end;
$$;

-- For someone who has an account. A company that this leaves empty is deleted.
create function public.accept_invitation(token text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  caller constant uuid := private.current_user_id();
  invitation public.company_invitations;
begin
  perform private.require_company();
  invitation := private.open_invitation(token);
  if invitation.email <> (select lower(email) from public.users where id = caller) then
    raise exception 'La invitación es para otra dirección de correo.' using errcode = '42501';
  end if;

  perform private.require_free_to_go(caller);
  perform private.move_member(caller, invitation.company_id, invitation.role);
  perform private.close_invitation(invitation);
end;
$$;

grant execute on function public.accept_invitation to authenticated;
