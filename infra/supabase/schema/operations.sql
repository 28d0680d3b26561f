-- Generated from the migrations by `npm run schema`. Do not edit.

-- Entries hold ids, and names are looked up here, so a deletion leaves no name behind.
create view private.audit_entries with (security_invoker=true) as
 select entry.id,
    entry.source,
    entry.event_type,
    entry.payload,
    entry.created_at,
    actor.email as user_email,
        case entry.source
            when 'server'::text then coalesce(titles.title, entry.event_type)
            else coalesce(nullif(entry.payload ->> 'message'::text, ''::text), entry.event_type)
        end as title,
        case
            when actor.id is not null then coalesce(nullif(actor.full_name, ''::text), actor.email)
            when entry.source = 'browser'::text then 'Visitante'::text
            when trusted.details ? 'by_deleted_account'::text then 'Cuenta eliminada'::text
            else coalesce(release.actor, 'Operador del servidor'::text)
        end as actor_name,
    coalesce(company.name,
        case
            when trusted.details ? 'company_id'::text then 'Empresa eliminada'::text
            else null::text
        end) as company_name,
    nullif(concat_ws(' · '::text, nullif(member.full_name, ''::text), coalesce(member.email, invitation.email,
        case
            when trusted.details ? 'member_id'::text then 'Cuenta eliminada'::text
            else null::text
        end), 'Rol de '::text || (trusted.details ->> 'role'::text), orders.reference, orders.description, 'Plan '::text || coalesce(plans.name, trusted.details ->> 'plan'::text), '+'::text || (trusted.details ->> 'amount'::text), trusted.details ->> 'reason'::text, coalesce(trusted.details ->> 'name'::text, trusted.details #>> '{after,name}'::text[], trusted.details #>> '{before,name}'::text[]),
        case trusted.details #>> '{after,enabled}'::text[]
            when 'true'::text then 'Activada'::text
            when 'false'::text then 'Desactivada'::text
            else null::text
        end, 'Trabajos: '::text || jsonb_array_length(trusted.details -> 'ids'::text)), ''::text) as subject
   from public.audit_logs entry
     cross join lateral ( select
                case entry.source
                    when 'server'::text then entry.payload -> 'metadata'::text
                    else null::jsonb
                end as details) trusted
     left join private.audit_titles titles on titles.event_type = entry.event_type
     left join public.users actor on actor.id = entry.user_id
     left join public.companies company on company.id =
        case entry.source
            when 'server'::text then (trusted.details ->> 'company_id'::text)::uuid
            else actor.company_id
        end
     left join public.users member on member.id = ((trusted.details ->> 'member_id'::text)::uuid)
     left join public.company_invitations invitation on invitation.id = ((trusted.details ->> 'invitation_id'::text)::uuid)
     left join public.orders on orders.id = ((trusted.details ->> 'order_id'::text)::uuid)
     left join public.plans on plans.id = (trusted.details ->> 'plan'::text)
     left join private.release_history release on release.id = ((trusted.details ->> 'change_id'::text)::bigint);

-- What the log calls each event of the server. A new event adds its row.
create table private.audit_titles (
  event_type text not null,
  title text not null,
  constraint audit_titles_pkey
    primary key (event_type)
);

alter table private.audit_titles enable row level security;

-- Browsers report errors and actions here, and the server records changes to teams and money.
create table public.audit_logs (
  id uuid not null default gen_random_uuid(),
  user_id uuid,
  source text not null default 'browser'::text,
  event_type text not null,
  payload jsonb not null default '{}'::jsonb,
  created_at timestamp with time zone not null default now(),
  constraint audit_logs_pkey
    primary key (id),
  constraint audit_logs_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint audit_logs_source_check
    check (source = any (array['browser'::text, 'server'::text]))
);

alter table public.audit_logs enable row level security;

grant delete, insert, select, update on public.audit_logs to anon, authenticated, service_role;

create index audit_logs_about_company
  on public.audit_logs using btree ((payload #>> '{metadata,company_id}'::text[])) where source = 'server'::text and (payload #> '{metadata,of_deleted_company}'::text[]) is null;

create index audit_logs_about_invitation
  on public.audit_logs using btree ((payload #>> '{metadata,invitation_id}'::text[])) where source = 'server'::text;

create index audit_logs_by_user_and_source
  on public.audit_logs using btree (user_id, source);

create index audit_logs_created_at_idx
  on public.audit_logs using btree (created_at);

create index audit_logs_user_id_created_at_idx
  on public.audit_logs using btree (user_id, created_at);

create policy "Anyone reports from a browser" on public.audit_logs
  for insert to anon, authenticated
  with check (source = 'browser'::text);

create policy "Platform administrators read the log" on public.audit_logs
  for select to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create trigger admit_entry
  before insert on public.audit_logs
  for each row when (new.source = 'browser'::text) execute function private.admit_audit_entry();

create trigger z_limit_client_sizes
  before insert on public.audit_logs
  for each row when (private.is_client()) execute function private.limit_client_sizes('event_type', '80', 'payload', '16000');

-- Each run of the diagnostic checks. The server writes it as the checks advance.
create table public.check_runs (
  id uuid not null default gen_random_uuid(),
  suite text not null,
  user_id uuid,
  status text not null default 'running'::text,
  results jsonb not null,
  duration_ms integer,
  created_at timestamp with time zone not null default now(),
  constraint check_runs_pkey
    primary key (id),
  constraint check_runs_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint check_runs_status_check
    check (status = any (array['running'::text, 'passed'::text, 'failed'::text])),
  constraint check_runs_suite_check
    check (suite = any (array['stage'::text, 'components'::text, 'journey'::text, 'readiness'::text]))
);

alter table public.check_runs enable row level security;

grant delete, insert, select, update on public.check_runs to anon, authenticated, service_role;

create index check_runs_created_at_idx
  on public.check_runs using btree (created_at desc);

create index check_runs_user_id_idx
  on public.check_runs using btree (user_id) where user_id is not null;

create policy "Platform administrators read the check runs" on public.check_runs
  for select to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create trigger announce_to_admins
  after insert or update on public.check_runs
  for each statement execute function private.announce_to_platform_admins();

-- A feature is available when its flag and those of all its dependencies are on.
create table public.feature_flags (
  id text not null,
  name text not null,
  description text not null default ''::text,
  enabled boolean not null,
  category text not null,
  dependencies text[] not null default '{}'::text[],
  required_permissions text[] not null default '{}'::text[],
  updated_at timestamp with time zone not null default now(),
  remote text,
  constraint feature_flags_pkey
    primary key (id),
  constraint feature_flags_category_check
    check (category = any (array['core'::text, 'advanced'::text, 'debug'::text])),
  constraint feature_flags_id_check
    check (id ~ '^[a-z][a-z0-9-]*$'::text)
);

alter table public.feature_flags enable row level security;

grant delete, insert, select, update on public.feature_flags to anon, authenticated, service_role;

create policy "Anyone reads the flags" on public.feature_flags
  for select to anon, authenticated
  using (true);

create policy "Platform administrators switch the flags" on public.feature_flags
  for update to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create trigger a_limit_client_updates
  before update on public.feature_flags
  for each row execute function private.limit_client_updates('enabled');

create trigger announce_delete_to_platform
  after delete on public.feature_flags referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_insert_to_platform
  after insert on public.feature_flags referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_update_to_platform
  after update on public.feature_flags referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger audit_change
  after update on public.feature_flags
  for each row execute function private.audit_row_change('FLAG_CHANGED');

create trigger touch_updated_at
  before update on public.feature_flags
  for each row execute function private.touch_updated_at();

create table public.metrics_events (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  event_type text not null,
  event_data jsonb not null default '{}'::jsonb,
  ts timestamp with time zone not null default now(),
  constraint metrics_events_pkey
    primary key (id),
  constraint metrics_events_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table public.metrics_events enable row level security;

grant delete, insert, select, update on public.metrics_events to anon, authenticated, service_role;

create index metrics_events_by_company
  on public.metrics_events using btree (company_id, id);

create index metrics_events_company_id_ts_idx
  on public.metrics_events using btree (company_id, ts desc);

create index metrics_events_ts_idx
  on public.metrics_events using btree (ts);

create policy "Members read their company's metrics" on public.metrics_events
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Members record small workflow and error events" on public.metrics_events
  for insert to authenticated
  with check (company_id = (( select private.writable_company_id() as writable_company_id)) and (event_type = any (array['workflow_started'::text, 'workflow_completed'::text, 'error_occurred'::text])) and octet_length(event_data::text) <= 2048 and ts < (now() + '01:00:00'::interval));

create trigger announce_delete_to_company
  after delete on public.metrics_events referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.metrics_events referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.metrics_events referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger limit_client_rate
  after insert on public.metrics_events referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rate('10000', 'Tu empresa llegó al límite de 10.000 eventos en un día.');

create trigger log_delete_for_exports
  after delete on public.metrics_events referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.metrics_events referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.metrics_events referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger z_limit_client_sizes
  before insert on public.metrics_events
  for each row when (private.is_client()) execute function private.limit_client_sizes('event_type', '80', 'event_data', '2048');

-- Written by the server alone: each search that charges adds one `credits_consumed`.
create table public.user_events (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  user_id uuid,
  event text not null,
  credits integer,
  metadata jsonb not null default '{}'::jsonb,
  created_at timestamp with time zone not null default now(),
  constraint user_events_pkey
    primary key (id),
  constraint user_events_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint user_events_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null
);

alter table public.user_events enable row level security;

grant delete, insert, select, update on public.user_events to anon, authenticated, service_role;

create index user_events_by_company
  on public.user_events using btree (company_id, id);

create index user_events_company_id_created_at_idx
  on public.user_events using btree (company_id, created_at desc);

create index user_events_user_id_idx
  on public.user_events using btree (user_id) where user_id is not null;

create policy "Members read their company's events" on public.user_events
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger log_delete_for_exports
  after delete on public.user_events referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.user_events referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.user_events referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger warn_of_low_credits
  after insert on public.user_events
  for each row when (new.event = 'credits_consumed'::text) execute function private.warn_of_low_credits();

-- Each user has an hourly allowance, and all visitors share one.
create or replace function private.admit_audit_entry()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  hourly_allowance constant integer := 600;
  max_payload_bytes constant integer := 8192;
  since constant timestamptz := now() - interval '1 hour';
  recent_entries integer;
begin
  new.user_id := private.current_user_id();
  new.created_at := now();

  if length(new.event_type) not between 1 and 80 or jsonb_typeof(new.payload) <> 'object' then
    raise exception 'El registro necesita un tipo breve y un objeto como contenido.'
      using errcode = '22023';
  end if;

  if new.user_id is null then
    select count(*) into recent_entries from public.audit_logs
    where user_id is null and created_at > since and source = 'browser';
  else
    select count(*) into recent_entries from public.audit_logs
    where user_id = new.user_id and created_at > since and source = 'browser';
  end if;
  if recent_entries >= hourly_allowance then
    raise exception 'Demasiados registros. Intenta más tarde.' using errcode = 'PT429';
  end if;

  if octet_length(new.payload::text) > max_payload_bytes then
    new.payload := jsonb_build_object(
      'message', left(new.payload ->> 'message', 500), 'truncated', true
    );
  end if;
  new.payload := private.scrub_audit_payload(new.payload);
  return new;
end;
$function$;

create or replace function private.announce_to_platform_admins()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.announce_change('user:' || user_id, tg_table_name, tg_op)
  from private.platform_admins;
  return null;
end;
$function$;

create or replace function private.audit(event text, actor uuid, details jsonb)
 returns void
 language sql
 set search_path to ''
begin atomic
 insert into public.audit_logs (user_id, source, event_type, payload)
   values (audit.actor, 'server'::text, audit.event, jsonb_build_object('metadata', audit.details));
end;

create or replace function private.audit_closed_invitation()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  member constant uuid := (
    select id from public.users where company_id = old.company_id and lower(email) = old.email
  );
  details constant jsonb := jsonb_build_object('company_id', old.company_id, 'role', old.role);
begin
  if member is not null then
    -- The entry never holds the address, so it names the account from now on.
    update public.audit_logs
    set payload = jsonb_set(payload, '{metadata,member_id}', to_jsonb(member))
    where source = 'server' and payload #>> '{metadata,company_id}' = old.company_id::text
      and payload #>> '{metadata,invitation_id}' = old.id::text;
    perform private.audit('MEMBER_JOINED', member, details);
  elsif private.current_user_id() is not null then
    perform private.audit('INVITATION_WITHDRAWN', private.current_user_id(), details);
  end if;
  return null;
end;
$function$;

create or replace function private.audit_content()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.audit('CONTENT_PUBLISHED', new.changed_by, jsonb_build_object(
    'name', format('%s.%s', new.section, new.content_key), 'version', new.version_number
  ));
  return null;
end;
$function$;

create or replace function private.audit_page()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  event constant text := case
    when tg_op = 'DELETE' then 'PAGE_DELETED'
    when new.status = 'published' and old.status is distinct from 'published' then 'PAGE_PUBLISHED'
    when tg_op = 'INSERT' then 'PAGE_CREATED'
    when new.status <> old.status then 'PAGE_UNPUBLISHED'
    else 'PAGE_EDITED'
  end;
begin
  perform private.audit(event, private.current_user_id(), jsonb_build_object(
    'page_id', coalesce(new.id, old.id), 'name', coalesce(new.title, old.title)
  ));
  return null;
end;
$function$;

create or replace function private.audit_platform_admin()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

create or replace function private.audit_release()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.audit(
    'RELEASE_' || upper(new.action),
    (select id from public.users where email = new.actor limit 1),
    jsonb_build_object('change_id', new.id, 'name', concat_ws(' ', new.remote, new.version))
  );
  return null;
end;
$function$;

-- Its argument is the event's name.
create or replace function private.audit_row_change()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.audit(tg_argv[0], private.current_user_id(),
    jsonb_build_object('before', to_jsonb(old), 'after', to_jsonb(new)));
  return null;
end;
$function$;

create or replace function private.audit_shared_directory()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.audit('SHARED_DIRECTORY_ADDED', user_id,
    jsonb_build_object('directory_id', new.id, 'name', new.name))
  from public.uploads where id = new.upload_id;
  return null;
end;
$function$;

create or replace function private.require_existing_company(company uuid)
 returns void
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  if not exists (select from public.companies where id = company) then
    raise exception 'La empresa no existe.' using errcode = 'PT404';
  end if;
end;
$function$;

-- The browser scrubs first. This covers any other client of the data API.
create or replace function private.scrub_audit_payload(payload jsonb)
 returns jsonb
 language plpgsql
 immutable
 set search_path to ''
as $function$
declare
  content text := payload::text;
begin
  content := regexp_replace(content, '(https?://[^\s"\\?#]*)[?#][^\s"\\]*', '\1', 'g');
  content := regexp_replace(content, 'eyJ[\w-]+\.[\w-]+(\.[\w-]*)?', '[oculto]', 'g');
  content := regexp_replace(
    content,
    '([{ ]"\w*(?:password|token|secret|authorization)\w*": )"(?:[^"\\]|\\.)*"',
    '\1"[oculto]"',
    'gi'
  );
  return content::jsonb;
end;
$function$;

create or replace function public.assign_company_plan(company uuid, plan text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.require_platform_admin();
  perform private.require_existing_company(company);
  perform private.assign_plan(company, plan);
  perform private.audit('PLAN_ASSIGNED', private.current_user_id(),
    jsonb_build_object('company_id', company, 'plan', plan));
end;
$function$;

grant execute on function public.assign_company_plan(uuid,text) to authenticated;

-- Sending the same `request_id` again grants nothing more.
create or replace function public.grant_credits(company uuid, amount integer, reason text, request_id uuid default gen_random_uuid())
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  explanation constant text := btrim(coalesce(reason, ''));
  entry_key constant text := 'grant:' || coalesce(request_id, gen_random_uuid());
  earlier public.credit_ledger;
begin
  perform private.require_platform_admin();
  perform private.require_existing_company(company);
  if amount is null or amount not between 1 and 1000000 then
    raise exception 'La cantidad debe estar entre 1 y 1.000.000.' using errcode = '22023';
  end if;
  if length(explanation) not between 1 and 200 then
    raise exception 'Escribe un motivo de hasta 200 caracteres.' using errcode = '22023';
  end if;

  if private.post_credits(company, 'grant', amount, entry_key, explanation) then
    perform private.audit('CREDITS_GRANTED', private.current_user_id(),
      jsonb_build_object('company_id', company, 'amount', amount, 'reason', explanation));
    perform private.notify_managers(company, 'Recibiste créditos',
      format('+%s: %s', amount, explanation));
    return;
  end if;

  -- The same `request_id` again is a success only if it asks for the same.
  select * into earlier from public.credit_ledger where idempotency_key = entry_key;
  if (earlier.company_id, earlier.amount, earlier.description) <> (company, amount, explanation) then
    raise exception
      'El envío anterior sí llegó y concedió % créditos («%»). Para dar más, haz otra concesión.',
      earlier.amount, earlier.description using errcode = 'PT409';
  end if;
end;
$function$;

grant execute on function public.grant_credits(uuid,integer,text,uuid) to authenticated;

-- Newest first. Every word of `search` must appear. Pass the last row's id as `after_id` for the
-- next page.
create or replace function public.list_audit_logs(from_source text default null::text, search text default ''::text, after_id uuid default null::uuid, page_size integer default 50)
 returns table(id uuid, source text, event_type text, payload jsonb, user_email text, created_at timestamp with time zone, title text, actor_name text, company_name text, subject text)
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  patterns constant text[] := array(
    select '%' || regexp_replace(word, '([\\%_])', '\\\1', 'g') || '%'
    from regexp_split_to_table(private.fold(coalesce(search, '')), '\s+') as word
    where word <> ''
  );
begin
  perform private.require_platform_admin();

  return query
  select entry.id, entry.source, entry.event_type, entry.payload, entry.user_email,
    entry.created_at, entry.title, entry.actor_name, entry.company_name, entry.subject
  from private.audit_entries as entry
  where entry.source = coalesce(from_source, entry.source)
    and private.fold(concat_ws(' ',
      entry.title, entry.actor_name, entry.user_email, entry.company_name, entry.subject,
      entry.event_type, entry.payload
    )) like all (patterns)
    and (after_id is null or (entry.created_at, entry.id) < (
      select last_seen.created_at, last_seen.id
      from public.audit_logs as last_seen
      where last_seen.id = after_id
    ))
  order by entry.created_at desc, entry.id desc
  limit least(greatest(page_size, 1), 200);
end;
$function$;

grant execute on function public.list_audit_logs(text,text,uuid,integer) to authenticated;

-- Newest first. Pass the last row's id as `after_id` for the next page.
create or replace function public.list_companies(search text default ''::text, after_id uuid default null::uuid, page_size integer default 50)
 returns table(id uuid, name text, owner_email text, plan_id text, plan_name text, unlimited boolean, credits integer, members integer, created_at timestamp with time zone)
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.list_companies(text,uuid,integer) to authenticated;
