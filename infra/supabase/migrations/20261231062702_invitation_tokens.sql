-- Apart from the invitation, which its team reads. Closing a column would break `select=*`.
create table private.invitation_tokens (
  invitation_id uuid primary key references public.company_invitations on delete cascade,
  token_hash text not null unique
);
alter table private.invitation_tokens enable row level security;

insert into private.invitation_tokens (invitation_id, token_hash)
select id, token_hash from public.company_invitations;

alter table public.company_invitations drop column token_hash;

-- Inviting an address again replaces its link. The server has checked the inviter's rights.
create or replace function private.invite_member(company uuid, inviter uuid, invitee text, invited_role text, token text)
 returns uuid
 language plpgsql
 set search_path to ''
as $$
declare
  invitation_id uuid;
  replaced_id uuid;
begin
  perform private.lock_team(company);
  if exists (select from public.users where company_id = company and lower(email) = invitee) then
    raise exception 'Esa persona ya forma parte de tu equipo.' using errcode = 'PT409';
  end if;

  delete from public.company_invitations where company_id = company and email = invitee
  returning id into replaced_id;
  -- An invitation whose mail failed holds no seat.
  if private.free_seats(company) <= (
    select count(*) from public.company_invitations
    where company_id = company and expires_at > now() and mail_status is distinct from 'failed'
  ) then
    raise exception 'No quedan plazas en tu plan. Mejóralo o libera una para invitar a alguien más.'
      using errcode = 'PT402';
  end if;

  insert into public.company_invitations (company_id, email, role, invited_by)
  values (company, invitee, invited_role, inviter)
  returning id into invitation_id;
  insert into private.invitation_tokens (invitation_id, token_hash)
  values (invitation_id, private.hash_invitation_token(token));
  -- The log names an invitee through their invitation, so earlier entries follow the new one.
  if replaced_id is not null then
    update public.audit_logs
    set payload = jsonb_set(payload, '{metadata,invitation_id}', to_jsonb(invitation_id))
    where source = 'server' and payload #>> '{metadata,company_id}' = company::text
      and payload #>> '{metadata,invitation_id}' = replaced_id::text;
  end if;
  perform private.audit('MEMBER_INVITED', inviter, jsonb_build_object(
    'company_id', company, 'invitation_id', invitation_id, 'role', invited_role
  ));
  return invitation_id;
end;
$$;

-- The invitation behind a token, if it can be accepted now. Otherwise raises the reason.
create or replace function private.open_invitation(token text)
 returns public.company_invitations
 language plpgsql
 set search_path to ''
as $$
declare
  wanted constant uuid := (
    select invitation_id from private.invitation_tokens
    where token_hash = private.hash_invitation_token(token)
  );
  invitation public.company_invitations;
begin
  perform private.lock_team(company_id) from public.company_invitations where id = wanted;

  select * into invitation from public.company_invitations
  where id = wanted and expires_at > now();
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
