-- A job now rewrites the log of a deleted account or company in steps, and the triggers see to the few
-- entries that it leaves. Each index leads only to what is still to be done.
drop index public.audit_logs_about_company;

create index audit_logs_about_company on public.audit_logs ((payload #>> '{metadata,company_id}'))
where source = 'server' and payload #> '{metadata,of_deleted_company}' is null;

create index audit_logs_about_invitation on public.audit_logs ((payload #>> '{metadata,invitation_id}'))
where source = 'server';

create index audit_logs_by_user_and_source on public.audit_logs (user_id, source);

create or replace function private.anonymise_audit_payload(payload jsonb)
returns jsonb
language sql
immutable
return jsonb_build_object('metadata', '{"of_deleted_company": true}' || (
  select coalesce(jsonb_object_agg(key, value), '{}')
  from jsonb_each(payload -> 'metadata')
  where key in ('plan', 'role') or key like '%\_id' or jsonb_typeof(value) in ('number', 'boolean')
));

create or replace function private.forget_company()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $$
begin
  -- An open Checkout can still be paid, and then its order must be there to record it.
  delete from public.orders
  where company_id = old.id and method = 'manual' and status not in ('paid', 'refunded');
  update public.orders set user_id = null where company_id = old.id;
  update public.audit_logs set payload = private.anonymise_audit_payload(payload)
  where source = 'server' and payload #>> '{metadata,company_id}' = old.id::text
    and payload #> '{metadata,of_deleted_company}' is null;
  return old;
end;
$$;

create or replace function private.forget_user()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $$
begin
  -- A browser's report may hold anything that was on its screen.
  delete from public.audit_logs where user_id = old.id and source = 'browser';
  -- What it did stays, as the act of a deleted account.
  update public.audit_logs
  set user_id = null, payload = jsonb_set(payload, '{metadata,by_deleted_account}', 'true')
  where user_id = old.id and source = 'server';
  delete from public.notifications where about_user_id = old.id;
  return old;
end;
$$;

create or replace function private.retire_account()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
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
