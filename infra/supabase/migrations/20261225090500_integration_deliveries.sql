-- One lead sent to one outside service: a mail, a webhook call or a CRM write. Its id is the key
-- that every attempt carries.
create table public.integration_deliveries (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  integration_id uuid references public.integrations on delete set null,
  provider text not null,
  lead_id uuid not null references public.leads on delete cascade,
  execution_id uuid references public.workflow_executions on delete set null,
  -- Null when a person sent it by hand.
  step_position integer,
  -- `held` waits, with no job, for a workflow to be resumed or a key to be mended. `sending` is a
  -- mail that was handed to its server, and `unknown` one for which no answer was recorded.
  status text not null default 'pending'
    check (status in ('pending', 'held', 'sending', 'sent', 'skipped', 'failed', 'unknown')),
  is_dead_lettered boolean not null default false,
  detail text not null default '',
  attempts integer not null default 0,
  created_at timestamptz not null default now(),
  finished_at timestamptz,
  unique (execution_id, step_position)
);

create index on public.integration_deliveries (company_id, created_at desc, id desc);
create index on public.integration_deliveries (integration_id, status);
create index on public.integration_deliveries (lead_id);

alter table public.integration_deliveries enable row level security;

create policy "Members read their company's deliveries" on public.integration_deliveries
  for select to authenticated using (company_id = (select private.current_company_id()));

call private.enable_live_updates('public.integration_deliveries', 'company');

create function private.cancel_deliveries_of_run() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.integration_deliveries
  set status = 'skipped', is_dead_lettered = false, detail = tg_argv[0], finished_at = now()
  where execution_id = old.id and (status in ('pending', 'held') or is_dead_lettered);
  return old;
end;
$$;

create trigger cancel_deliveries_on_exit after update on public.workflow_executions
  for each row when (old.status <> 'exited' and new.status = 'exited')
  execute function private.cancel_deliveries_of_run('El lead salió del workflow.');

create trigger cancel_deliveries_on_delete before delete on public.workflow_executions
  for each row when (old.status in ('running', 'failed'))
  execute function private.cancel_deliveries_of_run('El workflow se eliminó.');

create view public.integration_delivery_summaries with (security_invoker = on) as
select
  delivery.id, delivery.integration_id, delivery.provider, delivery.lead_id, delivery.execution_id,
  delivery.status, delivery.detail, delivery.attempts, delivery.created_at, delivery.finished_at,
  delivery.step_position is null as is_manual,
  (select coalesce(full_name, company_name, email) from public.leads where id = delivery.lead_id)
    as lead_name
from public.integration_deliveries as delivery;

-- Makes deliveries pending and gives them jobs: one each, or one for a batch to a CRM.
create function private.queue_deliveries(delivery_ids uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  batch record;
begin
  for batch in
    with queued as (
      update public.integration_deliveries
      set status = 'pending', is_dead_lettered = false, finished_at = null
      where id = any (delivery_ids)
      returning id, provider, integration_id
    )
    select provider, array_agg(id) as ids
    from (
      select *, (row_number() over (partition by integration_id) - 1)
        / case when provider in ('smtp', 'webhook') then 1 else 50 end as number
      from queued
    ) as numbered
    group by provider, integration_id, number
  loop
    perform private.enqueue(
      case batch.provider when 'smtp' then 'outreach-mail' when 'webhook' then 'webhook-delivery'
        else 'crm-sync' end,
      case when batch.provider in ('smtp', 'webhook')
        then jsonb_build_object('deliveryId', batch.ids[1])
        else jsonb_build_object('deliveryIds', batch.ids)
      end,
      null,
      null
    );
  end loop;
end;
$$;

-- Sends leads to a CRM or a webhook by hand. Returns how many were queued: sample leads, and
-- those already on their way, are left out.
create function public.send_leads(integration_id uuid, lead_filter jsonb) returns integer
language plpgsql security definer set search_path = '' as $$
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
      and waiting.step_position is null
  );
  if cardinality(lead_ids) > most_leads then
    raise exception 'Puedes enviar hasta 10.000 leads de una vez. Afina el filtro.'
      using errcode = '22023';
  end if;

  with created as (
    insert into public.integration_deliveries (company_id, integration_id, provider, lead_id)
    select company, target.id, target.provider, id
    from public.leads where id = any (lead_ids) and not is_sample
    returning id
  )
  select coalesce(array_agg(id), '{}') into delivery_ids from created;

  perform private.queue_deliveries(delivery_ids);
  return cardinality(delivery_ids);
end;
$$;

grant execute on function public.send_leads to authenticated;

-- Takes a failed run up again at the step that failed.
create function public.retry_workflow_execution(execution_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.workflow_executions
  set status = 'running', is_dead_lettered = false, error_message = null, completed_at = null
  where id = execution_id and company_id = private.require_writable_company()
    and status = 'failed' and lead_id is not null;
  if not found then
    raise exception 'Solo se puede reintentar una ejecución fallida.' using errcode = '22023';
  end if;

  perform private.enqueue(
    'workflow-step', jsonb_build_object('executionId', execution_id), null, null
  );
end;
$$;

grant execute on function public.retry_workflow_execution to authenticated;
