-- Leaving a team, deleting an account and disconnecting an integration take effect in the request,
-- and a job then clears the rows that name them, a few at a time.

-- Without an index, each deleted row has its foreign keys read the whole table that points to it.
do $$
declare
  reference record;
begin
  for reference in
    select conrelid::regclass as source, attname, attnotnull
    from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid <> 'public.plans'::regclass
      and connamespace in ('public'::regnamespace, 'private'::regnamespace)
      and not exists (
        select from pg_index
        where indrelid = conrelid and indkey[0] = attnum
          and coalesce(pg_get_expr(indpred, indrelid) = format('(%I IS NOT NULL)', attname), true)
      )
    order by conname
  loop
    execute format(
      'create index on %s (%I) %s', reference.source, reference.attname,
      case when not reference.attnotnull then format('where %I is not null', reference.attname) end
    );
  end loop;
end;
$$;

create function private.new_discarded_company()
returns uuid
language plpgsql set search_path = ''
as $$
declare
  company uuid;
begin
  insert into public.companies (name, plan_id) values ('Empresa eliminada', 'gratuito')
  returning id into company;
  perform private.enqueue('delete-company', jsonb_build_object('companyId', company));
  return company;
end;
$$;
comment on function private.new_discarded_company is
  'A company with no members, which a job deletes in steps. A row that many others point to moves
here to be gone at once, where deleting it would update them all in one statement.';

create function private.remove_integration(target_id uuid)
returns void
language plpgsql set search_path = ''
as $$
declare
  removed public.integrations;
begin
  select * into removed from public.integrations where id = target_id for no key update;
  if not found then
    return;
  end if;

  delete from private.integration_secrets where integration_id = target_id;
  delete from public.mailbox_states where mailbox_id = target_id;
  update public.integrations set company_id = private.new_discarded_company(), user_id = null
  where id = target_id;

  perform private.announce_change('company:' || removed.company_id, 'integrations', 'DELETE');
  if removed.provider = 'smtp' then
    perform private.enqueue('mail-review', jsonb_build_object('companyId', removed.company_id));
  end if;
end;
$$;

drop trigger release_mail_of_mailbox on public.integrations;
drop function private.release_mail_of_mailbox;

create function private.release_orphaned_delivery()
returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if exists (select from public.companies where id = new.company_id) then
    perform private.queue_deliveries(array[new.id]);
  end if;
  return null;
end;
$$;
comment on function private.release_orphaned_delivery is
  'What was held for an integration that is gone finds another, or is skipped so that its run goes on.';

create trigger release_orphan
  after update of integration_id on public.integration_deliveries
  for each row when (new.integration_id is null and new.status = 'held')
  execute function private.release_orphaned_delivery();

create or replace function private.disconnect_mailbox_of_member()
returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.remove_integration(id) from public.integrations where user_id = old.id;
  return null;
end;
$$;

create function private.lock_member(member_id uuid)
returns void
language plpgsql set search_path = ''
as $$
declare
  company uuid;
begin
  loop
    begin
      select company_id into company from public.users where id = member_id for update;
      perform from public.companies where id = company for no key update nowait;
      return;
    exception when lock_not_available then
      perform pg_sleep(0.02);
    end;
  end loop;
end;
$$;
comment on function private.lock_member is
  'Locks a member and their team. Jobs take the two in either order, so it never holds one while it
waits for the other.';

create function private.member_since()
returns timestamptz
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select joined_at from public.company_members where user_id = (select private.current_user_id())
  );
end;
$$;
grant execute on function private.member_since to authenticated;

-- Earlier ones speak of a former company's searches and leads, and are being deleted.
alter policy "Users read their notifications" on public.notifications
  using (user_id = (select private.current_user_id()) and created_at >= (select private.member_since()));

drop trigger release_work on public.users;
drop function private.release_departed_member_work;

create or replace function private.move_member(member_id uuid, company uuid, new_role text)
returns void
language plpgsql set search_path = ''
as $$
declare
  departure constant jsonb := (
    select jsonb_build_object('companyId', company_id, 'userId', id)
    from public.users where id = member_id
  );
begin
  update public.users
  set company_id = company, company_name = (select name from public.companies where id = company)
  where id = member_id;
  update public.company_members set role = new_role, joined_at = now() where user_id = member_id;

  perform private.enqueue('release-member', departure);
  -- For what a transaction that is still running assigns to them.
  perform private.enqueue('release-member', departure, now() + interval '1 minute');
end;
$$;

create or replace function public.accept_invitation(token text)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  caller constant uuid := private.current_user_id();
  company uuid;
  invitation public.company_invitations;
begin
  perform private.lock_member(caller);
  company := private.require_company();
  invitation := private.open_invitation(token);
  if invitation.email <> (select lower(email) from public.users where id = caller) then
    raise exception 'La invitación es para otra dirección de correo.' using errcode = '42501';
  end if;

  -- Or they would come back to some of their former leads and not to others.
  if company <> invitation.company_id and exists (
    select from public.leads where owner_id = caller and company_id = invitation.company_id
    union all
    select from public.tasks where assignee_id = caller and company_id = invitation.company_id
  ) then
    raise exception 'Aún estamos liberando los leads que tenías en este equipo. Acepta en unos minutos.'
      using errcode = 'PT409';
  end if;

  perform private.require_free_to_go(caller);
  -- A company that this leaves empty is deleted.
  if not exists (select from public.users where company_id = company and id <> caller) then
    perform private.require_nothing_to_lose(company);
  end if;
  perform private.move_member(caller, invitation.company_id, invitation.role);
  perform private.close_invitation(invitation);
end;
$$;

create or replace function public.remove_member(member_id uuid)
returns void
language plpgsql security definer set search_path = ''
as $$
declare
  company uuid;
  empty_company uuid;
begin
  perform private.lock_member(id) from public.users
  where id = member_id and company_id = (select private.current_company_id());
  -- With the caller's own id, this is leaving.
  company := case when member_id = private.current_user_id()
    then private.require_company()
    else private.require_authority_over(member_id)
  end;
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

  insert into public.notifications (user_id, title, message, about_company_id)
  select member_id, format('Ya no formas parte de %s', name),
    'Conservas tu cuenta, ahora con una empresa vacía en el Plan Gratuito.', company
  from public.companies where id = company;
  perform private.audit('MEMBER_REMOVED', private.current_user_id(),
    jsonb_build_object('company_id', company, 'member_id', member_id));
end;
$$;

create or replace function private.after_member_leaves()
returns trigger
language plpgsql security definer set search_path = ''
as $$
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
    -- The job takes a while, and meanwhile nothing may come in or go out in the company's name.
    delete from public.company_invitations where company_id = old.company_id;
    delete from public.web_forms where company_id = old.company_id;
    update private.api_keys set revoked_at = now()
    where company_id = old.company_id and revoked_at is null;
    delete from private.integration_secrets
    where integration_id in (select id from public.integrations where company_id = old.company_id);
    perform private.enqueue('delete-company', jsonb_build_object('companyId', old.company_id));
  elsif heir.role <> 'propietario' then
    update public.company_members set role = 'propietario' where user_id = heir.user_id;
  end if;
  return null;
end;
$$;

alter table public.users drop constraint users_id_fkey;
drop trigger forget_audited_actor on public.users;
drop function private.forget_audited_actor;

create function private.retire_account()
returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  profile public.users;
begin
  perform private.lock_member(old.id);
  select * into profile from public.users where id = old.id;
  if not found then
    return null;
  end if;

  -- What it did stays in each history, as the act of a deleted account.
  update public.audit_logs
  set user_id = null, payload = jsonb_set(payload, '{metadata,by_deleted_account}', 'true')
  where user_id = old.id and source = 'server';
  update private.release_history set actor = 'Cuenta eliminada' where actor = profile.email;
  update public.cms_versions set changed_by_name = 'Cuenta eliminada' where changed_by = old.id;
  update public.orders set user_id = null where user_id = old.id;
  -- From here the address can sign up again, with no second trial.
  update private.used_trials set user_id = null where user_id = old.id;

  delete from private.platform_admins where user_id = old.id;
  delete from public.company_invitations where invited_by = old.id;
  delete from public.company_members where user_id = old.id;

  -- A last member goes with their company, whose leads need not be updated first.
  if exists (select from public.company_members where company_id = profile.company_id) then
    profile.company_id := private.new_discarded_company();
  end if;
  update public.users
  set company_id = profile.company_id, email = '', full_name = 'Cuenta eliminada', company_name = ''
  where id = old.id;
  return null;
end;
$$;
comment on function private.retire_account is
  'The profile stays, nameless and in a company with no members, until nothing points to it.';

create trigger retire_account
  after delete on auth.users
  for each row execute function private.retire_account();

create or replace function private.audit_platform_admin()
returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.audit(
    case tg_op when 'INSERT' then 'ADMIN_GRANTED' else 'ADMIN_REVOKED' end,
    null,
    jsonb_build_object('member_id', id)
  )
  -- Nobody revoked the rights of an account that is being deleted.
  from auth.users where id = coalesce(new.user_id, old.user_id);
  return null;
end;
$$;

create or replace function private.refuse_ledger_change()
returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- A company with no members is being deleted.
  if tg_op = 'DELETE'
    and not exists (select from public.company_members where company_id = old.company_id)
  then
    return old;
  end if;
  raise exception 'Los movimientos de créditos no se pueden modificar.' using errcode = '42501';
end;
$$;

create or replace function public.list_companies(search text default ''::text, after_id uuid default null::uuid, page_size integer default 50)
 returns table(id uuid, name text, owner_email text, plan_id text, plan_name text, unlimited boolean, credits integer, members integer, created_at timestamp with time zone)
 language plpgsql
 stable security definer
 set search_path to ''
as $$
declare
  wanted constant text := private.fold(btrim(coalesce(search, '')));
begin
  perform private.require_platform_admin();

  return query
  select
    company.id,
    company.name,
    team.owner_email,
    plan.id,
    plan.name,
    plan.monthly_credits is null,
    private.credit_balance(company.id),
    team.members,
    company.created_at
  from public.companies as company
  join public.plans as plan on plan.id = company.plan_id
  cross join lateral (
    select
      count(*)::integer as members,
      min(users.email) filter (where member.role = 'propietario') as owner_email,
      bool_or(strpos(lower(users.email), wanted) > 0) as has_wanted_email
    from public.company_members as member
    join public.users on users.id = member.user_id
    where member.company_id = company.id
  ) as team
  -- One with no members is being deleted.
  where team.members > 0
    and (strpos(private.fold(company.name), wanted) > 0 or team.has_wanted_email)
    and (after_id is null or (company.created_at, company.id) < (
      select last_seen.created_at, last_seen.id
      from public.companies as last_seen
      where last_seen.id = after_id
    ))
  order by company.created_at desc, company.id desc
  limit least(greatest(page_size, 1), 200);
end;
$$;
