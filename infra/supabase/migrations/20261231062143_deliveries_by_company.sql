-- Each job names its company, which gives it its turns, and no backlog is released at once.

create or replace function private.queue_deliveries(delivery_ids uuid[])
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $$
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
$$;

create or replace function private.queue_delivery_batches(provider text, delivery_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $$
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
$$;

create or replace function private.queue_webhook_events(webhook public.integrations, events private.webhook_event[])
 returns void
 language plpgsql
 set search_path to ''
as $$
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
$$;

comment on function private.queue_webhook_events is
  'A bulk change is spaced out, behind the webhook''s earlier ones. That spares the receiver, and lets
a small change, such as a form''s lead, pass its own company''s upload.';

create index on public.integration_deliveries (integration_id, id) where status = 'held';

create function private.release_held_deliveries(target_id uuid, after_id uuid)
returns void
language plpgsql set search_path = ''
as $$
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
$$;

create function private.hurry_retries(company uuid, target_id uuid, failed_before timestamptz, most integer)
returns integer
language plpgsql set search_path = ''
as $$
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
$$;
comment on function private.hurry_retries is
  'Leaves what has failed again since `failed_before`, or a job would spend all its attempts at once.';

create or replace function private.hurry_deliveries(target_id uuid)
returns integer
language plpgsql set search_path = ''
as $$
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
$$;
