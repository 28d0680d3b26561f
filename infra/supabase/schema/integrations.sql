-- Generated from the migrations by `npm run schema`. Do not edit.

create type private.webhook_event as (
  lead_id uuid,
  event jsonb
);

-- One job at a time writes to a CRM: two that both looked and found nothing would both create.
create table private.crm_leases (
  integration_id uuid not null,
  job_id text not null,
  held_until timestamp with time zone not null,
  paused_until timestamp with time zone,
  constraint crm_leases_pkey
    primary key (integration_id),
  constraint crm_leases_integration_id_fkey
    foreign key (integration_id) references public.integrations(id) on delete cascade
);

alter table private.crm_leases enable row level security;

-- The ids that a CRM gave. They outlive a disconnection, so connecting again duplicates nothing.
create table private.crm_links (
  company_id uuid not null,
  provider text not null,
  account_id text not null,
  object text not null,
  local_key text not null,
  remote_id text,
  lead_id uuid,
  written jsonb,
  unconfirmed jsonb,
  unconfirmed_since timestamp with time zone,
  constraint crm_links_pkey
    primary key (company_id, provider, account_id, object, local_key),
  constraint crm_links_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint crm_links_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade,
  constraint crm_links_object_check
    check (object = any (array['contact'::text, 'lead'::text, 'organisation'::text, 'organisation_details'::text]))
);

alter table private.crm_links enable row level security;

create index crm_links_lead_id_idx
  on private.crm_links using btree (lead_id) where lead_id is not null;

create index crm_links_remote_id_idx
  on private.crm_links using btree (company_id, remote_id) where object = 'contact'::text;

create table private.integration_secrets (
  integration_id uuid not null,
  sealed text not null,
  constraint integration_secrets_pkey
    primary key (integration_id),
  constraint integration_secrets_integration_id_fkey
    foreign key (integration_id) references public.integrations(id) on delete cascade
);

alter table private.integration_secrets enable row level security;

-- One lead sent to one outside service: a mail, a webhook call or a CRM write. Its id is the key
-- that every attempt carries.
create table public.integration_deliveries (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  integration_id uuid,
  provider text not null,
  lead_id uuid,
  execution_id uuid,
  step_position integer,
  status text not null default 'pending'::text,
  is_dead_lettered boolean not null default false,
  detail text not null default ''::text,
  attempts integer not null default 0,
  created_at timestamp with time zone not null default now(),
  finished_at timestamp with time zone,
  event jsonb,
  constraint integration_deliveries_pkey
    primary key (id),
  constraint integration_deliveries_execution_id_step_position_key
    unique (execution_id, step_position),
  constraint integration_deliveries_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint integration_deliveries_execution_id_fkey
    foreign key (execution_id) references public.workflow_executions(id) on delete set null,
  constraint integration_deliveries_integration_id_fkey
    foreign key (integration_id) references public.integrations(id) on delete set null,
  constraint integration_deliveries_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade,
  constraint integration_deliveries_status_check
    check (status = any (array['pending'::text, 'held'::text, 'sending'::text, 'sent'::text, 'skipped'::text, 'failed'::text, 'unknown'::text])),
  constraint integration_deliveries_subject_check
    check (lead_id is not null or event is not null)
);

alter table public.integration_deliveries enable row level security;

grant delete, insert, select, update on public.integration_deliveries to anon, authenticated, service_role;

create index integration_deliveries_by_company
  on public.integration_deliveries using btree (company_id, id);

create index integration_deliveries_company_id_created_at_id_idx
  on public.integration_deliveries using btree (company_id, created_at desc, id desc);

create index integration_deliveries_dead_lettered_idx
  on public.integration_deliveries using btree (integration_id) where is_dead_lettered;

create index integration_deliveries_integration_id_id_idx
  on public.integration_deliveries using btree (integration_id, id) where status = 'held'::text;

create index integration_deliveries_integration_id_status_idx
  on public.integration_deliveries using btree (integration_id, status);

create index integration_deliveries_lead_id_idx
  on public.integration_deliveries using btree (lead_id);

create policy "Members read their company's deliveries" on public.integration_deliveries
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.integration_deliveries referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.integration_deliveries referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.integration_deliveries referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger follow_mail_delivery
  after update on public.integration_deliveries
  for each row when (new.provider = 'smtp'::text and (new.status <> old.status or new.detail <> old.detail)) execute function private.follow_mail_delivery();

create trigger log_delete_for_exports
  after delete on public.integration_deliveries referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.integration_deliveries referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.integration_deliveries referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger release_orphan
  after update of integration_id on public.integration_deliveries
  for each row when (new.integration_id is null and new.status = 'held'::text) execute function private.release_orphaned_delivery();

create view public.integration_delivery_summaries with (security_invoker=on) as
 select id,
    integration_id,
    provider,
    lead_id,
    execution_id,
    status,
    detail,
    attempts,
    created_at,
    finished_at,
    step_position is null and event is null as is_manual,
    ( select coalesce(leads.full_name, leads.company_name, leads.email) as "coalesce"
           from public.leads
          where leads.id = delivery.lead_id) as lead_name,
    event ->> 'type'::text as event_type
   from public.integration_deliveries delivery;

grant delete, insert, select, update on public.integration_delivery_summaries to anon, authenticated, service_role;

-- Written by the server alone, which tests the credentials before it stores them.
create table public.integrations (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  provider text not null,
  name text not null,
  status text not null default 'connected'::text,
  settings jsonb not null default '{}'::jsonb,
  field_mapping jsonb not null default '{}'::jsonb,
  account_id text not null default ''::text,
  last_error text,
  checked_at timestamp with time zone,
  created_at timestamp with time zone not null default now(),
  warned_at timestamp with time zone,
  user_id uuid,
  replies_error text,
  constraint integrations_pkey
    primary key (id),
  constraint integrations_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint integrations_user_id_fkey
    foreign key (user_id) references public.users(id) on delete cascade,
  constraint integrations_status_check
    check (status = any (array['connected'::text, 'revoked'::text])),
  constraint integrations_user_id_check
    check (user_id is null or provider = 'smtp'::text)
);

alter table public.integrations enable row level security;

grant delete, insert, select, update on public.integrations to anon, authenticated, service_role;

create index integrations_by_company
  on public.integrations using btree (company_id, id);

create unique index integrations_company_id_provider_idx
  on public.integrations using btree (company_id, provider) where provider <> 'webhook'::text and user_id is null;

create unique index integrations_user_id_idx
  on public.integrations using btree (user_id) where user_id is not null;

create policy "Members read their company's integrations" on public.integrations
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.integrations referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.integrations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.integrations referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger end_mailbox_pause
  after update of checked_at on public.integrations
  for each row when (new.provider = 'smtp'::text) execute function private.end_mailbox_pause();

create trigger limit_client_rows
  after insert on public.integrations referencing new table as new_rows
  for each statement execute function private.limit_client_rows('company_id', '500', 'Puedes tener hasta 500 integraciones. Elimina alguna para añadir otra.');

create trigger log_delete_for_exports
  after delete on public.integrations referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.integrations referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.integrations referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger review_waiting_mail
  after insert or update of settings, checked_at on public.integrations
  for each row when (new.provider = 'smtp'::text) execute function private.review_waiting_mail();

create trigger review_waiting_mail_of_deleted
  after delete on public.integrations
  for each row when (old.provider = 'smtp'::text) execute function private.review_waiting_mail();

create or replace function private.cancel_deliveries_of_run()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.integration_deliveries
  set status = 'skipped', is_dead_lettered = false, detail = tg_argv[0], finished_at = now()
  where execution_id = old.id and (status in ('pending', 'held') or is_dead_lettered);
  return old;
end;
$function$;

-- Moves the existing jobs and adds none, so that no delivery is attempted twice at once.
create or replace function private.hurry_deliveries(target_id uuid)
 returns integer
 language plpgsql
 set search_path to ''
as $function$
declare
  at_once constant integer := 200;
  company constant uuid := (select company_id from public.integrations where id = target_id);
  waiting integer;
begin
  update public.integrations set warned_at = null where id = target_id and warned_at is not null;

  select count(*) into waiting from public.integration_deliveries
  where integration_id = target_id and provider <> 'smtp' and status = 'pending' and attempts > 0;
  if waiting > 0 and private.hurry_retries(company, target_id, clock_timestamp(), at_once) = at_once then
    perform private.enqueue('hurry-deliveries', jsonb_build_object(
      'companyId', company, 'integrationId', target_id, 'failedBefore', clock_timestamp()
    ));
  end if;
  return waiting;
end;
$function$;

create or replace function private.hurry_retries(company uuid, target_id uuid, failed_before timestamp with time zone, most integer)
 returns integer
 language plpgsql
 set search_path to ''
as $function$
declare
  hurried integer;
begin
  update pgboss.job set start_after = now() - interval '1 millisecond'
  where name in ('webhook-delivery', 'crm-sync') and state = 'retry' and id = any (array(
    select id from pgboss.job
    where name in ('webhook-delivery', 'crm-sync') and state < 'active' and state = 'retry'
      -- Jobs that an earlier release stored name no company.
      and coalesce(data ->> 'companyId', '') collate "C" in (company::text, '')
      and start_after > now() and coalesce(started_on, created_on) <= failed_before
      and target_id = (
        select integration_id from public.integration_deliveries as delivery
        where delivery.id = coalesce(data ->> 'deliveryId', data #>> '{deliveryIds,0}')::uuid
      )
    limit most
  ));
  get diagnostics hurried = row_count;
  perform pg_notify('leadflow_queue', 'webhook-delivery'), pg_notify('leadflow_queue', 'crm-sync');
  return hurried;
end;
$function$;

create or replace function private.publish_completed_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.queue_webhook_events(webhook, array[
    (null, jsonb_build_object('type', 'search.completed', 'search_id', new.id))::private.webhook_event
  ])
  from private.subscribed_webhooks(array[new.company_id], 'search.completed') as webhook;
  return null;
end;
$function$;

create or replace function private.publish_new_leads()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.queue_webhook_events(webhook, array(
    select (id, '{"type": "lead.created"}'::jsonb)::private.webhook_event
    from new_leads where company_id = webhook.company_id and not is_sample
  ))
  from private.subscribed_webhooks(
    array(select distinct company_id from new_leads), 'lead.created'
  ) as webhook;
  return null;
end;
$function$;

create or replace function private.publish_reply()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.queue_webhook_events(webhook, array(
    select (id, jsonb_build_object('type', 'reply.received', 'reply_id', new.id))::private.webhook_event
    from public.leads where id = new.lead_id and not is_sample
  ))
  from private.subscribed_webhooks(array[new.company_id], 'reply.received') as webhook;
  return null;
end;
$function$;

create or replace function private.publish_stage_changes()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  -- Grouped and not joined: a join planned for one row would be quadratic for a bulk change.
  perform private.queue_webhook_events(webhook, array(
    select (id, jsonb_build_object(
      'type', 'lead.stage_changed', 'previous_stage', max(old_stage), 'stage', max(new_stage)
    ))::private.webhook_event
    from (
      select id, company_id, is_sample, stage as old_stage, null as new_stage from old_leads
      union all
      select id, company_id, is_sample, null, stage from new_leads
    ) as sides
    where company_id = webhook.company_id and not is_sample
    group by id
    having max(old_stage) <> max(new_stage)
  ))
  from private.subscribed_webhooks(
    array(select distinct company_id from new_leads), 'lead.stage_changed'
  ) as webhook;
  return null;
end;
$function$;

-- Makes deliveries pending and gives them jobs: one each, or one for a batch to a CRM.
create or replace function private.queue_deliveries(delivery_ids uuid[])
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  batch record;
begin
  for batch in
    with queued as (
      update public.integration_deliveries
      set status = 'pending', is_dead_lettered = false, finished_at = null
      where id = any (delivery_ids)
      returning id, company_id, provider, integration_id
    )
    select company_id, provider, array_agg(id) as ids
    from (
      select *, (row_number() over (partition by integration_id) - 1)
        / case when provider in ('smtp', 'webhook') then 1 else 50 end as number
      from queued
    ) as numbered
    group by company_id, provider, integration_id, number
  loop
    perform private.enqueue(
      case batch.provider when 'smtp' then 'outreach-mail' when 'webhook' then 'webhook-delivery'
        else 'crm-sync' end,
      jsonb_build_object('companyId', batch.company_id) || case when batch.provider in ('smtp', 'webhook')
        then jsonb_build_object('deliveryId', batch.ids[1])
        else jsonb_build_object('deliveryIds', batch.ids)
      end,
      null,
      null
    );
  end loop;
end;
$function$;

-- One job for many deliveries, since a job for each of 10,000 takes seconds to queue.
create or replace function private.queue_delivery_batches(provider text, delivery_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  queue constant text := case provider when 'webhook' then 'webhook-batch' else 'crm-sync' end;
  batch_size constant integer := case provider when 'webhook' then 200 else 50 end;
  company constant uuid := (
    select company_id from public.integration_deliveries where id = delivery_ids[1]
  );
begin
  for start in 1..cardinality(delivery_ids) by batch_size loop
    perform private.enqueue(
      queue,
      jsonb_build_object('companyId', company, 'deliveryIds', delivery_ids[start:start + batch_size - 1])
    );
  end loop;
end;
$function$;

-- A bulk change is spaced out, behind the webhook's earlier ones, or one large upload would keep
-- every other company's calls waiting. A small change goes at once.
create or replace function private.queue_webhook_events(webhook public.integrations, events private.webhook_event[])
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  batch_size constant integer := 200;
  time_per_call constant interval := '50 milliseconds';
  -- Well under the rows that an upload writes at a time.
  is_bulk constant boolean := cardinality(events) > 20;
  -- Not `now()`: a change that waited for another's lock must be dated after it.
  happened_at constant timestamptz := clock_timestamp();
  due_at timestamptz := now();
  delivery_ids uuid[];
begin
  if cardinality(events) = 0 then
    return;
  end if;

  with created as (
    insert into public.integration_deliveries
      (company_id, integration_id, provider, lead_id, event, created_at)
    select webhook.company_id, webhook.id, 'webhook', lead_id, event, happened_at from unnest(events)
    returning id
  )
  select array_agg(id) into delivery_ids from created;

  if is_bulk then
    due_at := greatest(due_at, (
      select start_after from pgboss.job
      where name = 'webhook-batch' and state < 'active'
        and coalesce(data ->> 'companyId', '') collate "C" = webhook.company_id::text
        and singleton_key like webhook.id || ':%'
      order by start_after desc limit 1
    ));
  end if;

  for start in 1..cardinality(delivery_ids) by batch_size loop
    perform private.enqueue(
      'webhook-batch',
      jsonb_build_object(
        'companyId', webhook.company_id, 'deliveryIds', delivery_ids[start:start + batch_size - 1]
      ),
      due_at,
      case when is_bulk then webhook.id || ':' || delivery_ids[start] end
    );
    due_at := due_at + cardinality(delivery_ids[start:start + batch_size - 1]) * time_per_call;
  end loop;

  -- An empty batch marks the end of the line. A row for it would make writers wait for each other.
  if is_bulk then
    perform private.enqueue(
      'webhook-batch',
      jsonb_build_object('companyId', webhook.company_id, 'deliveryIds', '[]'::jsonb),
      due_at,
      webhook.id || ':after ' || delivery_ids[1]
    );
  end if;
end;
$function$;

create or replace function private.release_held_deliveries(target_id uuid, after_id uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  page_size constant integer := 100;
  held constant uuid[] := array(
    select id from public.integration_deliveries
    where integration_id = target_id and status = 'held'
      and id > coalesce(after_id, '00000000-0000-0000-0000-000000000000')
    order by id limit page_size
  );
begin
  perform private.queue_deliveries(held);
  perform private.enqueue('release-deliveries', jsonb_build_object(
    'companyId', company_id, 'integrationId', id, 'after', held[page_size]
  ))
  from public.integrations where id = target_id and cardinality(held) = page_size;
end;
$function$;

-- Sends again what ran out of attempts or is waiting for one. Returns how many.
create or replace function private.resend_deliveries(target_id uuid)
 returns integer
 language plpgsql
 set search_path to ''
as $function$
declare
  failed_ids constant uuid[] := array(
    select id from public.integration_deliveries
    where integration_id = target_id and is_dead_lettered
    order by created_at limit 10000
  );
begin
  delete from private.dead_letters
  where id in (
    select letter.id
    from private.dead_letters as letter,
      jsonb_array_elements_text(
        coalesce(letter.data -> 'deliveryIds', jsonb_build_array(letter.data -> 'deliveryId'))
      ) as listed (delivery_id)
    where letter.queue in ('webhook-delivery', 'crm-sync')
      and listed.delivery_id in (select unnest(failed_ids)::text)
  );
  -- Each job opens its delivery again, with the run that failed on it.
  perform private.queue_delivery_batches(provider, failed_ids)
  from public.integrations where id = target_id;
  return cardinality(failed_ids) + private.hurry_deliveries(target_id);
end;
$function$;

-- The lock keeps a disconnection at the same moment from failing the write that causes the event.
create or replace function private.subscribed_webhooks(company_ids uuid[], event_type text)
 returns setof public.integrations
 language plpgsql
 set search_path to ''
as $function$
begin
  return query
    select * from public.integrations
    where company_id = any (company_ids) and provider = 'webhook' and status = 'connected'
      and settings -> 'events' ? event_type
    for key share;
end;
$function$;

-- Takes a failed run up again at the step that failed.
create or replace function public.retry_workflow_execution(execution_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.workflow_executions
  set status = 'running', is_dead_lettered = false, error_message = null, completed_at = null
  where id = execution_id and company_id = private.require_writable_company()
    and status = 'failed' and lead_id is not null;
  if not found then
    raise exception 'Solo se puede reintentar una ejecución fallida.' using errcode = '22023';
  end if;

  perform private.wake_runs(array[execution_id]);
end;
$function$;

grant execute on function public.retry_workflow_execution(uuid) to authenticated;

-- Sends leads to a CRM or a webhook by hand. Returns how many were queued: sample leads, and
-- those already on their way, are left out.
create or replace function public.send_leads(integration_id uuid, lead_filter jsonb)
 returns integer
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  most_leads constant integer := 10000;
  company constant uuid := private.require_writable_company();
  target public.integrations;
  lead_ids uuid[];
  delivery_ids uuid[];
begin
  select * into target from public.integrations
  where id = send_leads.integration_id and company_id = company and status = 'connected'
    and provider in ('hubspot', 'salesforce', 'pipedrive', 'webhook');
  if not found then
    raise exception 'Esa integración no existe o no está conectada.' using errcode = '22023';
  end if;

  lead_ids := array(
    select private.filtered_lead_ids(company, lead_filter)
    except
    select waiting.lead_id from public.integration_deliveries as waiting
    where waiting.integration_id = target.id and waiting.status = 'pending'
      and waiting.step_position is null and waiting.event is null
  );
  if cardinality(lead_ids) > most_leads then
    raise exception 'Puedes enviar hasta 10.000 leads de una vez. Afina el filtro.'
      using errcode = '22023';
  end if;

  -- This send takes the place of one that failed, which must not be sent again later.
  update public.integration_deliveries as failed set is_dead_lettered = false
  where failed.integration_id = target.id and failed.is_dead_lettered
    and failed.step_position is null and failed.event is null
    and failed.lead_id in (select unnest(lead_ids));

  with created as (
    insert into public.integration_deliveries (company_id, integration_id, provider, lead_id)
    select company, target.id, target.provider, id
    from public.leads where id = any (lead_ids) and not is_sample
    returning id
  )
  select coalesce(array_agg(id), '{}') into delivery_ids from created;

  perform private.queue_delivery_batches(target.provider, delivery_ids);
  return cardinality(delivery_ids);
end;
$function$;

grant execute on function public.send_leads(uuid,jsonb) to authenticated;
