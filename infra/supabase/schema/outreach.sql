-- Generated from the migrations by `npm run schema`. Do not edit.

-- The first UID of a folder that has not been read.
create table private.mailbox_folders (
  reader_id uuid not null,
  path text not null,
  uid_validity text not null,
  next_uid bigint not null,
  since timestamp with time zone not null,
  constraint mailbox_folders_pkey
    primary key (reader_id, path),
  constraint mailbox_folders_reader_id_fkey
    foreign key (reader_id) references private.mailbox_readers(id) on delete cascade
);

alter table private.mailbox_folders enable row level security;

-- How the reading of each mailbox with an IMAP server stands. Another account gets a new row, so
-- that a step still at work on the old one can save nothing.
create table private.mailbox_readers (
  id uuid not null default gen_random_uuid(),
  mailbox_id uuid not null,
  account text not null,
  connected_at timestamp with time zone not null default now(),
  caught_up_at timestamp with time zone not null default now(),
  failing_since timestamp with time zone,
  retry_at timestamp with time zone,
  constraint mailbox_readers_pkey
    primary key (id),
  constraint mailbox_readers_mailbox_id_key
    unique (mailbox_id),
  constraint mailbox_readers_mailbox_id_fkey
    foreign key (mailbox_id) references public.integrations(id) on delete cascade
);

alter table private.mailbox_readers enable row level security;

-- Each mailbox's line: pending deliveries that have no job until their turn comes. `mailbox_id` is
-- no foreign key, because the line of a mailbox that is gone still has to be sent elsewhere.
create table private.waiting_mail (
  delivery_id uuid not null,
  company_id uuid not null,
  mailbox_id uuid not null,
  goes_first boolean not null,
  ready_at timestamp with time zone not null,
  constraint waiting_mail_pkey
    primary key (delivery_id),
  constraint waiting_mail_delivery_id_fkey
    foreign key (delivery_id) references public.integration_deliveries(id) on delete cascade
);

alter table private.waiting_mail enable row level security;

create index waiting_mail_company_id_ready_at_idx
  on private.waiting_mail using btree (company_id, ready_at);

create index waiting_mail_mailbox_id_goes_first_ready_at_idx
  on private.waiting_mail using btree (mailbox_id, goes_first desc, ready_at);

create index waiting_mail_mailbox_id_ready_at_idx
  on private.waiting_mail using btree (mailbox_id, ready_at);

-- Only what a company has changed: the defaults are in the code. `*` is every other country.
create table public.contact_rules (
  company_id uuid not null default private.current_company_id(),
  country text not null,
  requires_consent boolean not null default false,
  weekdays jsonb,
  saturday jsonb,
  sunday jsonb,
  skips_holidays boolean not null default true,
  constraint contact_rules_pkey
    primary key (company_id, country),
  constraint contact_rules_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint contact_rules_country_check
    check (country ~ '^([A-Z]{2}|\*)$'::text)
);

alter table public.contact_rules enable row level security;

grant delete, insert, select, update on public.contact_rules to anon, authenticated, service_role;

create policy "Members read their company's contact rules" on public.contact_rules
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create policy "Owners change their company's contact rules" on public.contact_rules
  for all to authenticated
  using (company_id = (( select private.writable_company_id() as writable_company_id)) and (exists ( select
   from public.company_members
  where company_members.user_id = (( select private.current_user_id() as current_user_id)) and company_members.role = 'propietario'::text)));

create trigger announce_delete_to_company
  after delete on public.contact_rules referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.contact_rules referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.contact_rules referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger check_contact_rule
  before insert or update on public.contact_rules
  for each row execute function private.check_contact_rule();

create trigger limit_client_rows
  after insert on public.contact_rules referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rows('company_id', '250', 'Puedes tener hasta 250 reglas de contacto.');

create trigger log_delete_for_exports
  after delete on public.contact_rules referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.contact_rules referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.contact_rules referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger review_waiting_mail
  after insert or delete or update on public.contact_rules
  for each row execute function private.review_waiting_mail();

create trigger z_limit_client_sizes
  before insert or update on public.contact_rules
  for each row when (private.is_client()) execute function private.limit_client_sizes('country', '20', 'weekdays', '100', 'saturday', '100', 'sunday', '100');

-- A lead's mails in both directions. An outgoing one has the id of its delivery.
create table public.lead_mails (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  lead_id uuid not null,
  mailbox_id uuid,
  direction text not null,
  kind text not null,
  status text not null default 'received'::text,
  detail text not null default ''::text,
  message_id text not null,
  thread_id uuid not null,
  reference_ids text[] not null default '{}'::text[],
  from_name text not null default ''::text,
  from_address text not null,
  to_address text not null,
  subject text not null,
  text text not null,
  execution_id uuid,
  step_position integer,
  author_id uuid,
  sent_at timestamp with time zone not null,
  handled_at timestamp with time zone,
  constraint lead_mails_pkey
    primary key (id),
  constraint lead_mails_author_id_fkey
    foreign key (author_id) references public.users(id) on delete set null,
  constraint lead_mails_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint lead_mails_execution_id_fkey
    foreign key (execution_id) references public.workflow_executions(id) on delete set null,
  constraint lead_mails_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade,
  constraint lead_mails_mailbox_id_fkey
    foreign key (mailbox_id) references public.integrations(id) on delete set null,
  constraint lead_mails_direction_check
    check (direction = any (array['out'::text, 'in'::text])),
  constraint lead_mails_kind_check
    check (kind = any (array['step'::text, 'manual'::text, 'reply'::text, 'auto_reply'::text, 'bounce'::text, 'opt_out'::text])),
  constraint lead_mails_status_check
    check (status = any (array['waiting'::text, 'sending'::text, 'sent'::text, 'unknown'::text, 'bounced'::text, 'failed'::text, 'received'::text]))
);

alter table public.lead_mails enable row level security;

grant delete, insert, select, update on public.lead_mails to anon, authenticated, service_role;

create index lead_mails_author_id_idx
  on public.lead_mails using btree (author_id) where author_id is not null;

create index lead_mails_by_company
  on public.lead_mails using btree (company_id, id);

create index lead_mails_company_id_message_id_idx
  on public.lead_mails using btree (company_id, message_id);

create index lead_mails_execution_id_idx
  on public.lead_mails using btree (execution_id) where execution_id is not null;

create index lead_mails_lead_id_sent_at_idx
  on public.lead_mails using btree (lead_id, sent_at);

create index lead_mails_mailbox_id_idx
  on public.lead_mails using btree (mailbox_id) where mailbox_id is not null;

create index lead_mails_recipient_idx
  on public.lead_mails using btree (company_id, "left"(lower(to_address), 320), sent_at) where direction = 'out'::text;

create index lead_mails_waiting_replies
  on public.lead_mails using btree (company_id, lead_id, sent_at) where kind = 'reply'::text and handled_at is null;

create policy "Members read their company's mails with leads" on public.lead_mails
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.lead_mails referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.lead_mails referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.lead_mails referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger count_touch
  after insert or update of status on public.lead_mails
  for each row when (current_setting('leadflow.reviving_leads'::text, true) is distinct from 'on'::text) execute function private.follow_counted_mail();

create trigger follow_activity_deletes
  after delete on public.lead_mails referencing old table as changed_rows
  for each statement execute function private.follow_lead_activity();

create trigger follow_activity_inserts
  after insert on public.lead_mails referencing new table as changed_rows
  for each statement execute function private.follow_lead_activity();

create trigger follow_activity_moves
  after update of lead_id on public.lead_mails
  for each row execute function private.follow_moved_activity();

create trigger follow_activity_updates
  after update on public.lead_mails referencing new table as changed_rows
  for each statement execute function private.follow_lead_activity();

create trigger forget_reply_notices
  after delete on public.lead_mails
  for each row when (old.kind = any (array['reply'::text, 'opt_out'::text])) execute function private.forget_reply_notices();

create trigger handle_answered_replies
  after insert or update of status on public.lead_mails
  for each row when (new.kind = 'manual'::text and (new.status = any (array['sent'::text, 'unknown'::text])) and current_setting('leadflow.reviving_leads'::text, true) is distinct from 'on'::text) execute function private.handle_answered_replies();

create trigger log_delete_for_exports
  after delete on public.lead_mails referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.lead_mails referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.lead_mails referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger webhooks_publish_reply
  after insert on public.lead_mails
  for each row when (new.kind = 'reply'::text and current_setting('leadflow.reviving_leads'::text, true) is distinct from 'on'::text) execute function private.publish_reply();

-- Mails sent on each of the company's own days, for its daily cap.
create table public.mail_usage (
  company_id uuid not null,
  day date not null,
  sent integer not null,
  constraint mail_usage_pkey
    primary key (company_id, day),
  constraint mail_usage_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table public.mail_usage enable row level security;

grant delete, insert, select, update on public.mail_usage to anon, authenticated, service_role;

create policy "Members read their company's mail usage" on public.mail_usage
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger log_delete_for_exports
  after delete on public.mail_usage referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.mail_usage referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.mail_usage referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- What decides when a mailbox may send again.
create table public.mailbox_states (
  mailbox_id uuid not null,
  company_id uuid not null,
  day date,
  sent_on_day integer not null default 0,
  last_mail_at timestamp with time zone,
  jitter double precision not null default 0,
  paused_until timestamp with time zone,
  refusal text,
  unreachable_since timestamp with time zone,
  constraint mailbox_states_pkey
    primary key (mailbox_id),
  constraint mailbox_states_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint mailbox_states_mailbox_id_fkey
    foreign key (mailbox_id) references public.integrations(id) on delete cascade
);

alter table public.mailbox_states enable row level security;

grant delete, insert, select, update on public.mailbox_states to anon, authenticated, service_role;

create index mailbox_states_by_company
  on public.mailbox_states using btree (company_id, mailbox_id);

create policy "Members read their company's mailbox states" on public.mailbox_states
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.mailbox_states referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.mailbox_states referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.mailbox_states referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.mailbox_states referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.mailbox_states referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.mailbox_states referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create or replace function private.check_contact_rule()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  if coalesce(new.weekdays, new.saturday, new.sunday) is null then
    raise exception 'Deja abierto al menos un día.' using errcode = '22023';
  end if;
  if not (private.is_opening_hours(new.weekdays) and private.is_opening_hours(new.saturday)
      and private.is_opening_hours(new.sunday)) then
    raise exception 'Cada horario debe empezar antes de terminar.' using errcode = '22023';
  end if;
  return new;
end;
$function$;

-- A member's credentials never stay with a company that they have left.
create or replace function private.disconnect_mailbox_of_member()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.remove_integration(id) from public.integrations where user_id = old.id;
  return null;
end;
$function$;

-- Saving or testing a mailbox is how a person says that its server should be asked again.
create or replace function private.end_mailbox_pause()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.mailbox_states set paused_until = null
  where mailbox_id = new.id and paused_until is not null;
  return null;
end;
$function$;

-- Keeps the line and the lead's mails in step with a delivery, whoever changes it.
create or replace function private.follow_mail_delivery()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  has_not_left constant boolean := new.status in ('pending', 'held', 'skipped', 'failed');
begin
  if new.status <> 'pending' then
    delete from private.waiting_mail where delivery_id = new.id;
  end if;

  -- A step's mail that never left is in its run's log, and no part of the conversation.
  delete from public.lead_mails
  where id = new.id and kind = 'step' and status = 'sending' and has_not_left;
  update public.lead_mails
  set status = case
      when new.status in ('pending', 'held') then 'waiting'
      when new.status = 'skipped' then 'failed'
      else new.status
    end,
    detail = case when new.status in ('sending', 'sent') then '' else new.detail end
  where id = new.id and status <> 'bounced';
  return null;
end;
$function$;

-- The notice of a reply names the lead and quotes them, so it must not outlive an erasure.
create or replace function private.forget_reply_notices()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  delete from public.notifications
  where link = '/dashboard/leads?lead=' || old.lead_id
    and not exists (select from public.leads where id = old.lead_id);
  return null;
end;
$function$;

create or replace function private.is_opening_hours(hours jsonb)
 returns boolean
 language sql
 immutable
return ((hours is null) or coalesce((((hours ->> 'from'::text) ~ '^([01]\d|2[0-3]):[0-5]\d$'::text) and ((hours ->> 'to'::text) ~ '^(([01]\d|2[0-3]):[0-5]\d|24:00)$'::text) and ((hours ->> 'from'::text) < (hours ->> ('to'::text collate "C")))), false));

grant execute on function private.is_opening_hours(jsonb) to authenticated, service_role;

-- A first mail that waits for the former owner's mailbox looks for the new owner's.
create or replace function private.reroute_mail_of_leads(lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  delivery record;
begin
  for delivery in
    select id, status from public.integration_deliveries
    where lead_id = any (lead_ids) and provider = 'smtp' and status in ('pending', 'held')
    for update
  loop
    delete from private.waiting_mail where delivery_id = delivery.id;
    -- A pending one that stands in no line has a job already.
    if found or delivery.status = 'held' then
      perform private.queue_deliveries(array[delivery.id]);
    end if;
  end loop;
end;
$function$;

-- Has a company's waiting mail judged again, after a change to what it waits for.
create or replace function private.review_waiting_mail()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := coalesce(new.company_id, old.company_id);
begin
  if exists (select from private.waiting_mail where company_id = company) then
    perform private.enqueue('mail-review', jsonb_build_object('companyId', company));
  end if;
  return null;
end;
$function$;
