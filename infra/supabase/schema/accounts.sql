-- Generated from the migrations by `npm run schema`. Do not edit.

create trigger announce_delete_to_user
  after delete on auth.sessions referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger copy_email_to_profile
  after update of email on auth.users
  for each row when (new.email <> old.email) execute function private.copy_email_to_profile();

create trigger create_account
  after insert on auth.users
  for each row execute function private.create_account();

create trigger retire_account
  after delete on auth.users
  for each row execute function private.retire_account();

create trigger z_limit_client_sizes
  before insert or update of email, raw_user_meta_data on auth.users
  for each row execute function private.limit_client_sizes('email', '320', 'raw_user_meta_data', '4000');

-- The searches and contact searches that a key started, with the most that each could cost.
create table private.api_key_searches (
  search_id uuid not null,
  key_id uuid not null,
  max_credits integer not null,
  created_at timestamp with time zone not null default now(),
  constraint api_key_searches_pkey
    primary key (search_id),
  constraint api_key_searches_key_id_fkey
    foreign key (key_id) references private.api_keys(id) on delete cascade
);

alter table private.api_key_searches enable row level security;

create index api_key_searches_key_id_created_at_idx
  on private.api_key_searches using btree (key_id, created_at);

-- A key acts for its company, with no user. Revoked keys stay, so that their spending does.
create table private.api_keys (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  name text not null,
  scopes text[] not null,
  monthly_credit_cap integer not null,
  key_hash text not null,
  last_characters text not null,
  created_at timestamp with time zone not null default now(),
  last_used_at timestamp with time zone,
  revoked_at timestamp with time zone,
  constraint api_keys_pkey
    primary key (id),
  constraint api_keys_key_hash_key
    unique (key_hash),
  constraint api_keys_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint api_keys_monthly_credit_cap_check
    check (monthly_credit_cap >= 0),
  constraint api_keys_scopes_check
    check (scopes <> '{}'::text[] and scopes <@ '{read,write,search}'::text[])
);

alter table private.api_keys enable row level security;

create index api_keys_company_id_idx
  on private.api_keys using btree (company_id);

create table private.export_changes (
  export_id uuid not null,
  table_name text not null,
  place jsonb not null,
  digest text not null,
  former text,
  transaction_id text not null default pg_current_xact_id()::text
);

alter table private.export_changes enable row level security;

create index export_changes_export_id_table_name_place_idx
  on private.export_changes using btree (export_id, table_name, place);

-- Apart from the invitation, which its team reads. Closing a column would break `select=*`.
create table private.invitation_tokens (
  invitation_id uuid not null,
  token_hash text not null,
  constraint invitation_tokens_pkey
    primary key (invitation_id),
  constraint invitation_tokens_token_hash_key
    unique (token_hash),
  constraint invitation_tokens_invitation_id_fkey
    foreign key (invitation_id) references public.company_invitations(id) on delete cascade
);

alter table private.invitation_tokens enable row level security;

-- A company's export is one snapshot, read in short statements. No transaction stays open, since
-- the embedded database has one connection: while an export runs, writers log what they change.
create table private.open_exports (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  seen_at timestamp with time zone not null default now(),
  constraint open_exports_pkey
    primary key (id),
  constraint open_exports_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.open_exports enable row level security;

create index open_exports_company_id_idx
  on private.open_exports using btree (company_id);

create table private.platform_admins (
  user_id uuid not null,
  granted_at timestamp with time zone not null default now(),
  constraint platform_admins_pkey
    primary key (user_id),
  constraint platform_admins_user_id_fkey
    foreign key (user_id) references public.users(id) on delete cascade
);

alter table private.platform_admins enable row level security;

create trigger announce_delete_to_user
  after delete on private.platform_admins referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger announce_insert_to_user
  after insert on private.platform_admins referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger announce_update_to_user
  after update on private.platform_admins referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger audit_change
  after insert or delete on private.platform_admins
  for each row execute function private.audit_platform_admin();

-- Who has been sent the welcome mail.
create table private.welcomed_users (
  user_id uuid not null,
  constraint welcomed_users_pkey
    primary key (user_id),
  constraint welcomed_users_user_id_fkey
    foreign key (user_id) references public.users(id) on delete cascade
);

alter table private.welcomed_users enable row level security;

create table public.companies (
  id uuid not null default gen_random_uuid(),
  name text not null,
  country text,
  time_zone text not null default 'UTC'::text,
  plan_id text not null default 'prueba'::text,
  trial_ends_at timestamp with time zone,
  low_credits_threshold integer not null default 5,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  saved_value numeric not null default 0,
  saved_credit_value numeric not null default 0,
  constraint companies_pkey
    primary key (id),
  constraint companies_plan_id_fkey
    foreign key (plan_id) references public.plans(id),
  constraint companies_country_check
    check (country ~ '^[A-Z]{2}$'::text),
  constraint companies_low_credits_threshold_check
    check (low_credits_threshold >= 0 and low_credits_threshold <= 1000000),
  constraint companies_name_check
    check (length(btrim(name)) >= 1 and length(btrim(name)) <= 200)
);

alter table public.companies enable row level security;

grant delete, insert, select, update on public.companies to anon, authenticated, service_role;

create index companies_trial_ends_at_idx
  on public.companies using btree (trial_ends_at) where plan_id = 'prueba'::text;

create policy "Members read their company" on public.companies
  for select to authenticated
  using (id = (( select private.current_company_id() as current_company_id)));

create policy "Owners and administrators edit their company" on public.companies
  for update to authenticated
  using (id = (( select private.managed_company_id() as managed_company_id)));

create trigger a_limit_client_updates
  before update on public.companies
  for each row execute function private.limit_client_updates('name', 'country', 'time_zone', 'low_credits_threshold');

create trigger announce_delete_to_company
  after delete on public.companies referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'id');

create trigger announce_insert_to_company
  after insert on public.companies referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'id');

create trigger announce_update_to_company
  after update on public.companies referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'id');

create trigger check_time_zone
  before insert or update of time_zone on public.companies
  for each row execute function private.check_company_time_zone();

create trigger copy_name_to_users
  after update of name on public.companies
  for each row when (new.name <> old.name) execute function private.copy_company_name_to_users();

create trigger forget_company
  before delete on public.companies
  for each row execute function private.forget_company();

create trigger touch_updated_at
  before update on public.companies
  for each row execute function private.touch_updated_at();

create trigger z_limit_client_sizes
  before update on public.companies
  for each row when (private.is_client()) execute function private.limit_client_sizes('name', '200', 'country', '20', 'time_zone', '100');

-- An invitation holds a seat until it is accepted, withdrawn or expires.
create table public.company_invitations (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  email text not null,
  role text not null,
  invited_by uuid,
  created_at timestamp with time zone not null default now(),
  expires_at timestamp with time zone not null default now() + '7 days'::interval,
  mail_status text default 'queued'::text,
  mail_error text,
  constraint company_invitations_pkey
    primary key (id),
  constraint company_invitations_company_id_email_key
    unique (company_id, email),
  constraint company_invitations_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint company_invitations_invited_by_fkey
    foreign key (invited_by) references public.users(id) on delete cascade,
  constraint company_invitations_email_check
    check (email = lower(email)),
  constraint company_invitations_mail_status_check
    check (mail_status = any (array['queued'::text, 'delayed'::text, 'sent'::text, 'failed'::text])),
  constraint company_invitations_role_check
    check (role = any (array['administrador'::text, 'miembro'::text]))
);

alter table public.company_invitations enable row level security;

grant delete, insert, select, update on public.company_invitations to anon, authenticated, service_role;

create index company_invitations_by_company
  on public.company_invitations using btree (company_id, id);

create index company_invitations_invited_by_idx
  on public.company_invitations using btree (invited_by) where invited_by is not null;

create policy "Owners and administrators read their invitations" on public.company_invitations
  for select to authenticated
  using (company_id = (( select private.managed_company_id() as managed_company_id)));

create policy "Owners and administrators withdraw invitations" on public.company_invitations
  for delete to authenticated
  using (company_id = (( select private.managed_company_id() as managed_company_id)));

create trigger announce_delete_to_company
  after delete on public.company_invitations referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.company_invitations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.company_invitations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger audit_closing
  after delete on public.company_invitations
  for each row execute function private.audit_closed_invitation();

create trigger log_delete_for_exports
  after delete on public.company_invitations referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.company_invitations referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.company_invitations referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- The foreign key keeps a membership in step with `users.company_id`.
create table public.company_members (
  user_id uuid not null,
  company_id uuid not null,
  role text not null,
  joined_at timestamp with time zone not null default now(),
  constraint company_members_pkey
    primary key (user_id),
  constraint company_members_company_id_user_id_fkey
    foreign key (company_id, user_id) references public.users(company_id, id) on update cascade on delete cascade,
  constraint company_members_role_check
    check (role = any (array['propietario'::text, 'administrador'::text, 'miembro'::text]))
);

alter table public.company_members enable row level security;

grant delete, insert, select, update on public.company_members to anon, authenticated, service_role;

create index company_members_by_company
  on public.company_members using btree (company_id, user_id);

create policy "Members read their team's roles" on public.company_members
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger after_member_is_deleted
  after delete on public.company_members
  for each row execute function private.after_member_leaves();

create trigger after_member_moves
  after update of company_id on public.company_members
  for each row when (new.company_id <> old.company_id) execute function private.after_member_leaves();

create trigger announce_delete_to_company
  after delete on public.company_members referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.company_members referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.company_members referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.company_members referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.company_members referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.company_members referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger withhold_second_trial
  after insert on public.company_members
  for each row when (new.role = 'propietario'::text) execute function private.withhold_second_trial();

create table public.notifications (
  id uuid not null default gen_random_uuid(),
  user_id uuid not null,
  type text not null default 'other'::text,
  title text not null,
  message text not null default ''::text,
  link text,
  read boolean not null default false,
  created_at timestamp with time zone not null default now(),
  about_company_id uuid,
  about_user_id uuid,
  constraint notifications_pkey
    primary key (id),
  constraint notifications_about_company_id_fkey
    foreign key (about_company_id) references public.companies(id) on delete cascade,
  constraint notifications_user_id_fkey
    foreign key (user_id) references public.users(id) on delete cascade,
  constraint notifications_link_check
    check (link ~ '^/[^/\\]'::text),
  constraint notifications_type_check
    check (type = any (array['job_completed'::text, 'job_failed'::text, 'low_credits'::text, 'other'::text]))
);

alter table public.notifications enable row level security;

grant delete, insert, select, update on public.notifications to anon, authenticated, service_role;

create index notifications_about_company_id_idx
  on public.notifications using btree (about_company_id) where about_company_id is not null;

create index notifications_about_user_id_idx
  on public.notifications using btree (about_user_id) where about_user_id is not null;

create index notifications_link_idx
  on public.notifications using btree (link);

create index notifications_user_id_created_at_idx
  on public.notifications using btree (user_id, created_at desc);

create policy "Users delete their notifications" on public.notifications
  for delete to authenticated
  using (user_id = (( select private.current_user_id() as current_user_id)));

create policy "Users mark their notifications as read" on public.notifications
  for update to authenticated
  using (user_id = (( select private.current_user_id() as current_user_id)));

create policy "Users read their notifications" on public.notifications
  for select to authenticated
  using (user_id = (( select private.current_user_id() as current_user_id)) and created_at >= (( select private.member_since() as member_since)));

create trigger a_limit_client_updates
  before update on public.notifications
  for each row execute function private.limit_client_updates('read');

create trigger announce_delete_to_user
  after delete on public.notifications referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger announce_insert_to_user
  after insert on public.notifications referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

create trigger announce_update_to_user
  after update on public.notifications referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'user_id');

-- A null limit means no limit. Prices are euros a month; the annual one is billed yearly.
create table public.plans (
  id text not null,
  name text not null,
  monthly_credits integer,
  max_users integer,
  max_active_searches integer,
  monthly_price numeric(10,2),
  annual_price numeric(10,2),
  "position" integer not null,
  constraint plans_pkey
    primary key (id),
  constraint plans_annual_price_check
    check (annual_price > 0::numeric),
  constraint plans_max_active_searches_check
    check (max_active_searches > 0),
  constraint plans_max_users_check
    check (max_users > 0),
  constraint plans_monthly_credits_check
    check (monthly_credits >= 0),
  constraint plans_monthly_price_check
    check (monthly_price > 0::numeric),
  constraint plans_name_check
    check (length(name) >= 1 and length(name) <= 60)
);

alter table public.plans enable row level security;

grant delete, insert, select, update on public.plans to anon, authenticated, service_role;

create policy "Anyone reads the plans" on public.plans
  for select to anon, authenticated
  using (true);

create policy "Platform administrators edit the plans" on public.plans
  for update to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create trigger a_limit_client_updates
  before update on public.plans
  for each row execute function private.limit_client_updates('name', 'monthly_credits', 'max_users', 'max_active_searches', 'monthly_price', 'annual_price');

create trigger announce_delete_to_platform
  after delete on public.plans referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_insert_to_platform
  after insert on public.plans referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_update_to_platform
  after update on public.plans referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger audit_change
  after update on public.plans
  for each row execute function private.audit_row_change('PLAN_EDITED');

create trigger check_prices
  before update on public.plans
  for each row execute function private.check_plan_prices();

create trigger z_limit_client_sizes
  before update on public.plans
  for each row when (private.is_client()) execute function private.limit_client_sizes('name', '60');

create table public.users (
  id uuid not null,
  company_id uuid not null default private.current_company_id(),
  email text not null,
  full_name text not null default ''::text,
  company_name text not null default ''::text,
  created_at timestamp with time zone not null default now(),
  updated_at timestamp with time zone not null default now(),
  wants_weekly_report boolean not null default true,
  constraint users_pkey
    primary key (id),
  constraint users_company_id_id_key
    unique (company_id, id),
  constraint users_company_id_fkey
    foreign key (company_id) references public.companies(id),
  constraint users_company_name_check
    check (length(company_name) <= 200),
  constraint users_full_name_check
    check (length(full_name) <= 200)
);

alter table public.users enable row level security;

grant delete, insert, select, update on public.users to anon, authenticated, service_role;

create policy "Members read their team's profiles" on public.users
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Users edit their own profile" on public.users
  for update to authenticated
  using (id = (( select private.current_user_id() as current_user_id)));

create policy "Users upsert their own profile" on public.users
  for insert to authenticated
  with check (id = (( select private.current_user_id() as current_user_id)));

create trigger a_limit_client_updates
  before update on public.users
  for each row execute function private.limit_client_updates('full_name', 'company_name', 'wants_weekly_report', 'updated_at');

create trigger announce_delete_to_company
  after delete on public.users referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_delete_to_user
  after delete on public.users referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'id');

create trigger announce_insert_to_company
  after insert on public.users referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_user
  after insert on public.users referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'id');

create trigger announce_update_to_company
  after update on public.users referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_user
  after update on public.users referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('user', 'id');

create trigger disconnect_mailbox_of_member
  after update of company_id on public.users
  for each row when (new.company_id <> old.company_id) execute function private.disconnect_mailbox_of_member();

create trigger forget_user
  before delete on public.users
  for each row execute function private.forget_user();

create trigger forget_user_in_history
  before delete on public.users
  for each row execute function private.forget_user_in_history();

create trigger log_delete_for_exports
  after delete on public.users referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.users referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.users referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger move_used_trial
  after update of email on public.users
  for each row when (new.email <> old.email) execute function private.move_used_trial();

create trigger release_views_on_delete
  before delete on public.users
  for each row execute function private.release_member_views();

create trigger release_views_on_move
  after update of company_id on public.users
  for each row when (new.company_id <> old.company_id) execute function private.release_member_views();

create trigger touch_updated_at
  before update on public.users
  for each row execute function private.touch_updated_at();

create trigger z_limit_client_sizes
  before insert or update on public.users
  for each row when (private.is_client()) execute function private.limit_client_sizes('email', '320', 'full_name', '200', 'company_name', '200');

-- However a member goes, the company keeps an owner, or is deleted once it is empty.
create or replace function private.after_member_leaves()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- Names and free text go. Ids, figures and the product's own words stay.
create or replace function private.anonymise_audit_payload(payload jsonb)
 returns jsonb
 language sql
 immutable
return jsonb_build_object('metadata', ('{"of_deleted_company": true}'::jsonb || (select coalesce(jsonb_object_agg(jsonb_each.key, jsonb_each.value), '{}'::jsonb) as "coalesce" from jsonb_each((anonymise_audit_payload.payload -> 'metadata'::text)) jsonb_each(key, value) where ((jsonb_each.key = any (array['plan'::text, 'role'::text])) or (jsonb_each.key ~~ '%\_id'::text) or (jsonb_typeof(jsonb_each.value) = any (array['number'::text, 'boolean'::text]))))));

-- Only the server sets this claim: no session token has it, and a key is no token.
create or replace function private.api_key_company_id(any_scope text[])
 returns uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return (
    select company_id from private.api_keys
    where id = (auth.jwt() ->> 'api_key_id')::uuid and revoked_at is null and scopes && any_scope
  );
end;
$function$;

-- This month's credits. A search counts for its maximum until it ends, and then for its charge.
create or replace function private.api_key_credits(key uuid)
 returns integer
 language sql
 stable
 set search_path to ''
as $function$
  select coalesce(sum(coalesce(
    (jobs.receipt ->> 'charged')::integer,
    (contacts.receipt ->> 'charged')::integer,
    started.max_credits
  )), 0)::integer
  from private.api_key_searches as started
  left join public.jobs on jobs.id = started.search_id and jobs.status in ('completed', 'failed')
  left join public.contact_searches as contacts
    on contacts.id = started.search_id and contacts.status <> 'processing'
  where started.key_id = key and started.created_at >= date_trunc('month', now(), 'UTC');
$function$;

create or replace function private.check_company_time_zone()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if not private.is_time_zone(new.time_zone) then
    raise exception 'La zona horaria «%» no existe.', new.time_zone using errcode = '22023';
  end if;
  return new;
end;
$function$;

create or replace function private.close_invitation(invitation public.company_invitations)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  delete from public.company_invitations where id = invitation.id;
  insert into public.notifications (user_id, title, message, link, about_user_id)
  select inviter.id, 'Invitación aceptada',
    format('%s ya forma parte del equipo.', invitation.email), '/dashboard/configuracion/equipo',
    invitee.id
  from public.users as inviter, public.users as invitee
  where inviter.id = invitation.invited_by
    and invitee.company_id = invitation.company_id and lower(invitee.email) = invitation.email;
end;
$function$;

create or replace function private.copy_company_name_to_users()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.users set company_name = new.name where company_id = new.id;
  return null;
end;
$function$;

create or replace function private.copy_email_to_profile()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.users set email = new.email where id = new.id;
  return null;
end;
$function$;

-- Metadata is whatever the caller sent, so it is trimmed to fit and never refused.
create or replace function private.create_account()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  metadata constant jsonb := new.raw_user_meta_data;
  company public.companies;
begin
  if private.create_invited_account(new.id, new.email, metadata) then
    return null;
  end if;

  insert into public.companies (name, country, time_zone, trial_ends_at)
  values (
    coalesce(nullif(left(btrim(metadata ->> 'company_name'), 200), ''), 'Mi empresa'),
    substring(metadata ->> 'country' from '^[A-Z]{2}$'),
    case when private.is_time_zone(metadata ->> 'time_zone')
      then metadata ->> 'time_zone' else 'UTC'
    end,
    now() + interval '14 days'
  )
  returning * into company;

  insert into public.users (id, company_id, email, full_name, company_name)
  values (
    new.id,
    company.id,
    coalesce(new.email, ''),
    coalesce(left(btrim(metadata ->> 'full_name'), 200), ''),
    company.name
  );

  insert into public.company_members (user_id, company_id, role)
  values (new.id, company.id, 'propietario');
  return null;
end;
$function$;

-- Part of sign-up. Joining takes the token: an invitation alone must not capture whoever signs up.
create or replace function private.create_invited_account(new_user uuid, address text, metadata jsonb)
 returns boolean
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.current_company_id()
 returns uuid
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return coalesce(
    (select company_id from public.users where id = (select private.current_user_id())),
    private.api_key_company_id('{read,write,search}')
  );
end;
$function$;

grant execute on function private.current_company_id() to authenticated;

-- A signed token outlives its session, so the session must still exist.
create or replace function private.current_user_id()
 returns uuid
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return (
    select session.user_id
    from auth.sessions as session
    where session.id = (auth.jwt() ->> 'session_id')::uuid and session.user_id = auth.uid()
  );
end;
$function$;

grant execute on function private.current_user_id() to authenticated;

create or replace function private.forget_company()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.forget_user()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.forget_user_in_history()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.lead_events
  set summary = 'Asignado a alguien que eliminó su cuenta', about_user_id = null
  where about_user_id = old.id;
  return old;
end;
$function$;

-- Null on a plan with no limit.
create or replace function private.free_seats(company uuid)
 returns bigint
 language sql
 stable
 set search_path to ''
return (select (plans.max_users - (select count(*) as count from public.company_members where (company_members.company_id = free_seats.company))) from (public.companies join public.plans on ((plans.id = companies.plan_id))) where (companies.id = free_seats.company));

-- Seats go to owners first and then by seniority. After a downgrade, the rest can only read.
create or replace function private.has_seat(member_id uuid)
 returns boolean
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.hash_invitation_token(token text)
 returns text
 language sql
 immutable strict
return encode(sha256(convert_to(token, 'utf8'::name)), 'hex'::text);

-- Inviting an address again replaces its link. The server has checked the inviter's rights.
create or replace function private.invite_member(company uuid, inviter uuid, invitee text, invited_role text, token text)
 returns uuid
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.is_last_owner(member_id uuid)
 returns boolean
 language sql
 stable
 set search_path to ''
return (exists (select from public.company_members member where ((member.user_id = is_last_owner.member_id) and (member.role = 'propietario'::text) and (not (exists (select from public.company_members other where ((other.company_id = member.company_id) and (other.role = 'propietario'::text) and (other.user_id <> is_last_owner.member_id))))))));

-- Only region names: Postgres reads an offset such as `UTC-5` with the opposite sign.
create or replace function private.is_time_zone(name text)
 returns boolean
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  perform now() at time zone name;
  return coalesce(name ~ '^(UTC|[A-Za-z]+(/[A-Za-z_-]+){1,2})$', false);
exception when invalid_parameter_value then
  return false;
end;
$function$;

create or replace function private.lock_member(member_id uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- Serialises changes to one team, so two owners cannot leave at once nor two people take one seat.
create or replace function private.lock_team(company uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform from public.companies where id = company for no key update;
end;
$function$;

create or replace function private.log_for_exports()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
 set "TimeZone" to 'UTC'
as $function$
declare
  logging constant text :=
    'insert into private.export_changes (export_id, table_name, place, digest, former)
     select export.id, $1, version.place, md5(version.content), case when $2 then version.content end
     from private.open_exports as export, lateral (
       select jsonb_build_array(%s) as place, changed::text as content
       from %I as changed where changed.company_id = export.company_id offset 0
     ) as version';
  key_columns text;
begin
  if not exists (select from private.open_exports) then
    return null;
  end if;

  key_columns := array_to_string(private.primary_key_of(tg_relid), ', ');
  if tg_op <> 'INSERT' then
    execute format(logging, key_columns, 'old_rows') using tg_table_name, true;
  end if;
  if tg_op <> 'DELETE' then
    execute format(logging, key_columns, 'new_rows') using tg_table_name, false;
  end if;
  return null;
end;
$function$;

create or replace function private.make_exportable(target regclass)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  key_columns constant text[] := private.primary_key_of(target);
  operation text;
  transitions text;
begin
  for operation, transitions in values
    ('insert', 'new table as new_rows'),
    ('update', 'old table as old_rows new table as new_rows'),
    ('delete', 'old table as old_rows')
  loop
    execute format(
      'create trigger %I after %s on %s referencing %s
       for each statement execute function private.log_for_exports()',
      format('log_%s_for_exports', operation), operation, target, transitions
    );
  end loop;

  if key_columns[1] <> 'company_id' then
    execute format(
      'create index %I on %s (company_id, %s)',
      (select relname || '_by_company' from pg_catalog.pg_class where oid = target),
      target, array_to_string(key_columns, ', ')
    );
  end if;
end;
$function$;

-- The caller's company if the caller is one of its owners or administrators, and otherwise null.
create or replace function private.managed_company_id()
 returns uuid
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return (
    select company_id
    from public.company_members
    where user_id = (select private.current_user_id())
      and role in ('propietario', 'administrador')
      and private.has_seat(user_id)
  );
end;
$function$;

grant execute on function private.managed_company_id() to authenticated;

create or replace function private.member_since()
 returns timestamp with time zone
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return (
    select joined_at from public.company_members where user_id = (select private.current_user_id())
  );
end;
$function$;

grant execute on function private.member_since() to authenticated;

create or replace function private.move_member(member_id uuid, company uuid, new_role text)
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.new_discarded_company()
 returns uuid
 language plpgsql
 set search_path to ''
as $function$
declare
  company uuid;
begin
  insert into public.companies (name, plan_id) values ('Empresa eliminada', 'gratuito')
  returning id into company;
  perform private.enqueue('delete-company', jsonb_build_object('companyId', company));
  return company;
end;
$function$;

create or replace function private.notify_managers(company uuid, title text, message text)
 returns void
 language sql
 set search_path to ''
begin atomic
 insert into public.notifications (user_id, title, message, link)  select company_members.user_id,
             notify_managers.title as title,
             notify_managers.message as message,
             '/dashboard/creditos'
            from public.company_members
           where ((company_members.company_id = notify_managers.company) and (company_members.role <> 'miembro'::text));
end;

-- The invitation behind a token, if it can be accepted now. Otherwise raises the reason.
create or replace function private.open_invitation(token text)
 returns public.company_invitations
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.primary_key_of(target regclass)
 returns text[]
 language sql
 stable
 set search_path to ''
as $function$
  select array_agg(quote_ident(attname) order by array_position(conkey, attnum))
  from pg_catalog.pg_constraint
  join pg_catalog.pg_attribute on attrelid = conrelid and attnum = any (conkey)
  where conrelid = target and contype = 'p'
$function$;

create or replace function private.release_orphaned_delivery()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if exists (select from public.companies where id = new.company_id) then
    perform private.queue_deliveries(array[new.id]);
  end if;
  return null;
end;
$function$;

create or replace function private.remove_integration(target_id uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- Returns the caller's company if the caller may manage this member. Only owners manage owners.
create or replace function private.require_authority_over(member_id uuid, new_role text default null::text)
 returns uuid
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.require_company()
 returns uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  company constant uuid := private.current_company_id();
begin
  if company is null then
    raise exception 'Usuario no autenticado' using errcode = '42501';
  end if;
  return company;
end;
$function$;

-- Refuses if the member's going would leave other people with no owner.
create or replace function private.require_free_to_go(member_id uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

create or replace function private.require_managed_company()
 returns uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_writable_company();
begin
  if private.managed_company_id() is null then
    raise exception 'Solo un propietario o administrador de la empresa puede hacer esto.'
      using errcode = '42501';
  end if;
  return company;
end;
$function$;

-- Adds the open Checkout. It lasts an hour from its order, and its webhook gets five minutes more.
create or replace function private.require_nothing_to_lose(company uuid)
 returns void
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  hand_over constant text :=
    'Nombra antes a otro propietario en Configuración, o pide la invitación para otro correo.';
  obstacle text;
begin
  select case
    when saved_value > 0 or exists (
      select from public.subscriptions
      where company_id = company and ended_at is null
        and (paid_until > now() or stripe_subscription_id is not null)
    ) then 'tiempo de plan ya pagado. ' || hand_over
    when private.credit_balance(company) > 0
      and exists (select from public.orders where company_id = company and status = 'paid')
    then 'créditos comprados. Úsalos antes de aceptar, o pide la invitación para otro correo.'
    when exists (
      select from public.orders
      where company_id = company and method = 'manual' and status = 'pending'
    ) then 'un pedido pendiente. Cancélalo antes en Créditos.'
    when exists (
      select from public.orders
      where company_id = company and method = 'stripe' and status = 'pending'
        and created_at > now() - interval '65 minutes'
    ) then 'un pago con tarjeta sin terminar. Caduca en una hora: acepta la invitación después.'
    when exists (select from public.leads where company_id = company)
    then 'leads. Expórtalos y elimínalos antes en Leads, o nombra a otro propietario.'
    when exists (select from public.directories where company_id = company)
    then 'directorios. Elimínalos antes, o nombra a otro propietario.'
    when exists (
      select from public.jobs where company_id = company and status in ('pending', 'processing')
    ) then 'una búsqueda en curso. Cancélala antes en Búsquedas.'
  end
  into obstacle
  from public.companies where id = company;

  if obstacle is not null then
    raise exception 'Eres el único miembro de tu empresa: aceptar la eliminaría, y tiene %', obstacle
      using errcode = 'PT409';
  end if;
end;
$function$;

create or replace function private.require_platform_admin()
 returns void
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  if not public.is_admin_user() then
    raise exception 'Sin permisos: solo los administradores pueden hacer esto.'
      using errcode = '42501';
  end if;
end;
$function$;

-- For RPCs that take `input_user_id`: any id but the caller's is refused.
create or replace function private.require_self(input_user_id uuid)
 returns uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  if input_user_id is distinct from private.current_user_id() then
    raise exception 'Solo puedes consultar tu propia cuenta.' using errcode = '42501';
  end if;
  return company;
end;
$function$;

create or replace function private.require_writable_company()
 returns uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  if private.writable_company_id() is null then
    raise exception 'Tu acceso es de solo lectura: el equipo supera los usuarios de su plan.'
      using errcode = '42501';
  end if;
  return company;
end;
$function$;

-- Gives an account that nobody has confirmed the name and company of its latest sign-up.
create or replace function private.restart_account(account uuid, metadata jsonb)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  update public.users set full_name = coalesce(left(btrim(metadata ->> 'full_name'), 200), '')
  where id = account;

  -- One that came with an invitation is in a team's company, which is not its to rename.
  update public.companies set
    name = coalesce(nullif(left(btrim(metadata ->> 'company_name'), 200), ''), 'Mi empresa'),
    country = substring(metadata ->> 'country' from '^[A-Z]{2}$'),
    time_zone = case when private.is_time_zone(metadata ->> 'time_zone')
      then metadata ->> 'time_zone' else 'UTC'
    end
  where id = (select company_id from public.users where id = account)
    and created_at = (select created_at from public.users where id = account);
end;
$function$;

create or replace function private.retire_account()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

-- Whatever a client sends, so that a member cannot sign as a key.
create or replace function private.stamp_api_key()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  new.api_key_name := nullif(current_setting('leadflow.acting_key', true), '');
  return new;
end;
$function$;

-- Watches what searches keep, not the ledger, where a reservation lowers the balance for a moment.
create or replace function private.warn_of_low_credits()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  remaining constant integer := private.credit_balance(new.company_id);
begin
  insert into public.notifications (user_id, type, title, message, link)
  select
    users.id,
    'low_credits',
    case remaining when 0 then 'Te has quedado sin créditos' else 'Te quedan pocos créditos' end,
    format('Saldo del equipo: %s. Añade créditos para seguir recibiendo leads.', remaining),
    '/dashboard/creditos'
  from public.users
  join public.companies on companies.id = users.company_id
  where companies.id = new.company_id
    and not private.has_unlimited_credits(companies.id)
    and remaining < companies.low_credits_threshold
    and remaining + new.credits >= companies.low_credits_threshold
    and not exists (
      select from public.notifications as earlier
      where earlier.user_id = users.id and earlier.type = 'low_credits' and not earlier.read
        and earlier.created_at > now() - interval '1 hour'
    );
  return null;
end;
$function$;

-- The caller's company if the caller may change its data, and otherwise null.
create or replace function private.writable_company_id()
 returns uuid
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return case when private.has_seat(private.current_user_id())
    then private.current_company_id()
    else private.api_key_company_id('{write}')
  end;
end;
$function$;

grant execute on function private.writable_company_id() to authenticated;

-- For someone who has an account. A company that this leaves empty is deleted.
create or replace function public.accept_invitation(token text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.accept_invitation(text) to authenticated;

create or replace function public.assign_trial_credits(input_user_id uuid)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  trial_credits constant integer := 20;
  company constant uuid := private.require_self(input_user_id);
  assigned boolean := false;
begin
  if exists (select from public.companies where id = company and trial_ends_at is not null) then
    assigned := private.post_credits(
      company, 'trial', trial_credits, 'trial:' || company, 'Créditos de prueba', input_user_id
    );
  end if;

  return jsonb_build_object(
    'success', assigned,
    'credits_assigned', case when assigned then trial_credits else 0 end,
    'message', case when assigned
      then 'Créditos de prueba asignados'
      else 'Los créditos de prueba ya fueron asignados'
    end
  );
end;
$function$;

grant execute on function public.assign_trial_credits(uuid) to authenticated;

-- All that the site needs to know about the caller, in one request.
create or replace function public.get_account()
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  perform private.require_company();

  return (
    select jsonb_build_object(
      'profile', to_jsonb(users),
      'company', to_jsonb(companies),
      'plan', to_jsonb(plans),
      'role', company_members.role,
      'is_admin', public.is_admin_user(),
      'read_only', not private.has_seat(users.id),
      'credits', private.credit_balance(companies.id)
    )
    from public.users
    join public.company_members on company_members.user_id = users.id
    join public.companies on companies.id = users.company_id
    join public.plans on plans.id = companies.plan_id
    where users.id = (select private.current_user_id())
  );
end;
$function$;

grant execute on function public.get_account() to authenticated;

-- `credit_type` is the kind of the latest entry that added credits, or `none`.
create or replace function public.get_user_credits(input_user_id uuid)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_self(input_user_id);
  latest_kind text;
begin
  select kind into latest_kind
  from public.credit_ledger
  where company_id = company and kind in ('trial', 'plan', 'pack', 'grant')
  order by id desc
  limit 1;

  return jsonb_build_object(
    'total_credits', private.credit_balance(company),
    'credit_type', coalesce(latest_kind, 'none'),
    'unlimited', private.has_unlimited_credits(company)
  );
end;
$function$;

grant execute on function public.get_user_credits(uuid) to authenticated;

create or replace function public.is_admin_user()
 returns boolean
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
begin
  return exists (
    select from private.platform_admins where user_id = (select private.current_user_id())
  );
end;
$function$;

grant execute on function public.is_admin_user() to anon, authenticated;

create or replace function public.list_team()
 returns table(user_id uuid, full_name text, email text, role text, joined_at timestamp with time zone, has_seat boolean)
 language sql
 stable security definer
 set search_path to ''
begin atomic
 select users.id,
     users.full_name,
     users.email,
     member.role,
     member.joined_at,
     private.has_seat(users.id) as has_seat
    from (public.company_members member
      join public.users on ((users.id = member.user_id)))
   where (member.company_id = ( select private.require_company() as require_company))
   order by (member.role <> 'propietario'::text), member.joined_at, users.id;
end;

grant execute on function public.list_team() to authenticated;

-- With the caller's own id, this is leaving. The member gets an empty company, with no trial.
create or replace function public.remove_member(member_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.remove_member(uuid) to authenticated;

create or replace function public.set_member_role(member_id uuid, new_role text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.set_member_role(uuid,text) to authenticated;
