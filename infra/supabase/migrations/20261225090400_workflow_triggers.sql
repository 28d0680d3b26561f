-- Offers leads to a workflow. A worker tests the conditions, so the cost here is one job per
-- batch. Batches are spaced out, or one large upload would keep every other company waiting.
create function private.offer_leads(
  workflow uuid,
  trigger_type text,
  lead_ids uuid[],
  event_key text default gen_random_uuid()::text
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  batch_size constant integer := 500;
  -- A step sets this while it changes a lead.
  chain constant jsonb :=
    coalesce(nullif(current_setting('leadflow.workflow_chain', true), ''), '[]');
begin
  if chain ? workflow::text then
    return;
  end if;

  for batch in 0 .. (coalesce(cardinality(lead_ids), 0) + batch_size - 1) / batch_size - 1 loop
    perform private.enqueue(
      'workflow-enrolment',
      jsonb_build_object(
        'workflowId', workflow,
        'trigger', trigger_type,
        'eventKey', event_key,
        'chain', chain,
        'leadIds', lead_ids[batch * batch_size + 1 : (batch + 1) * batch_size]
      ),
      now() + batch * interval '15 seconds',
      null
    );
  end loop;
end;
$$;

create function private.listening_workflows(company_ids uuid[], trigger_type text)
returns table (workflow_id uuid, company_id uuid, parameters jsonb[])
language sql stable set search_path = '' as $$
  select workflow.id, workflow.company_id, array_agg(coalesce(listener -> 'parameters', '{}'))
  from public.workflows as workflow, jsonb_array_elements(workflow.triggers) as listener
  where workflow.company_id = any (company_ids)
    and workflow.status = 'active'
    and listener ->> 'type' = trigger_type
    and listener -> 'enabled' is distinct from 'false'
  group by workflow.id;
$$;

create function private.offer_new_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  listener record;
begin
  for listener in
    select * from private.listening_workflows(
      array(select distinct company_id from new_leads), 'lead_created'
    )
  loop
    perform private.offer_leads(
      listener.workflow_id,
      'lead_created',
      array(select id from new_leads where company_id = listener.company_id),
      'created'
    );
  end loop;
  return null;
end;
$$;

create trigger workflows_offer_new_leads after insert on public.leads
  referencing new table as new_leads
  for each statement execute function private.offer_new_leads();

create type private.lead_change as (
  id uuid, company_id uuid, old_stage text, new_stage text, score_change integer
);

create function private.end_runs_of_closed_leads(changes private.lead_change[]) returns void
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  update public.workflow_executions as run
  set status = 'exited',
      exit_reason = case change.new_stage when 'ganado' then 'won' else 'lost' end,
      next_run_at = null,
      completed_at = now()
  from unnest(changes) as change
  where run.lead_id = change.id
    and run.status = 'running'
    and change.new_stage in ('ganado', 'perdido')
    and change.new_stage <> change.old_stage
    and run.expected_stage is distinct from change.new_stage;

  perform private.refresh_workflow_stats_soon(affected.workflow_id)
  from (
    select distinct run.workflow_id
    from unnest(changes) as change
    join public.workflow_executions as run on run.lead_id = change.id
    where (change.old_stage = 'ganado') <> (change.new_stage = 'ganado')
  ) as affected;
end;
$$;

create function private.offer_changed_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  company_ids constant uuid[] := array(select distinct company_id from new_leads);
  changes private.lead_change[];
  listener record;
begin
  if not exists (select from public.workflows where company_id = any (company_ids)) then
    return null;
  end if;

  -- Grouped and not joined: a join planned for one row would be quadratic for a bulk change.
  changes := array(
    select (id, company_id, max(old_stage), max(new_stage), sum(score))::private.lead_change
    from (
      select id, company_id, stage as old_stage, null as new_stage, -quality_score as score
      from old_leads
      union all
      select id, company_id, null, stage, quality_score from new_leads
    ) as sides
    group by id, company_id
    having max(old_stage) <> max(new_stage) or sum(score) <> 0
  );
  if cardinality(changes) = 0 then
    return null;
  end if;
  perform private.end_runs_of_closed_leads(changes);

  for listener in select * from private.listening_workflows(company_ids, 'stage_changed') loop
    perform private.offer_leads(listener.workflow_id, 'stage_changed', array(
      select change.id from unnest(changes) as change
      where change.company_id = listener.company_id
        and change.new_stage <> change.old_stage
        and exists (
          select from unnest(listener.parameters) as wanted
          where coalesce(wanted ->> 'stage', change.new_stage) = change.new_stage
        )
    ));
  end loop;

  for listener in select * from private.listening_workflows(company_ids, 'score_changed') loop
    perform private.offer_leads(listener.workflow_id, 'score_changed', array(
      select change.id from unnest(changes) as change
      where change.company_id = listener.company_id
        and change.score_change <> 0
        and exists (
          select from unnest(listener.parameters) as wanted
          where coalesce(wanted ->> 'direction', 'any')
            in ('any', case when change.score_change > 0 then 'up' else 'down' end)
        )
    ));
  end loop;
  return null;
end;
$$;

create trigger workflows_offer_changed_leads after update on public.leads
  referencing old table as old_leads new table as new_leads
  for each statement execute function private.offer_changed_leads();

create function private.offer_search_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.offer_leads(
    listener.workflow_id,
    'search_completed',
    array(select id from public.leads where job_id = new.id),
    'search:' || new.id
  )
  from private.listening_workflows(array[new.company_id], 'search_completed') as listener;
  return null;
end;
$$;

create trigger workflows_offer_search_leads after update of status on public.jobs
  for each row when (new.status = 'completed' and old.status <> 'completed')
  execute function private.offer_search_leads();

create function private.follow_workflow_changes() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- A schedule counts from now: times that passed while it was paused or different are not owed.
  if (new.status, new.triggers) is distinct from (old.status, old.triggers) then
    delete from private.workflow_schedules where workflow_id = new.id;
    if new.status = 'active' and new.triggers @> '[{"type": "schedule"}]' then
      perform private.enqueue('workflow-schedules', '{}', null, null);
    end if;
  end if;

  if new.status = 'active' and old.status <> 'active' then
    perform private.enqueue('workflow-resume', jsonb_build_object('workflowId', new.id), null, null);
  end if;
  return null;
end;
$$;

create trigger follow_workflow_changes after insert or update of status, triggers
  on public.workflows for each row execute function private.follow_workflow_changes();

-- Returns how many leads were offered. Those that fail the conditions will not enter.
create function public.run_workflow(workflow_id uuid, lead_filter jsonb) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  company constant uuid := private.require_writable_company();
  lead_ids uuid[];
begin
  if not exists (
    select from public.workflows
    where id = run_workflow.workflow_id and company_id = company and status = 'active'
  ) then
    raise exception 'Ese workflow no existe o no está activo.' using errcode = '22023';
  end if;

  lead_ids := array(select private.filtered_lead_ids(company, lead_filter));
  perform private.offer_leads(workflow_id, 'manual', lead_ids);
  return cardinality(lead_ids);
end;
$$;

grant execute on function public.run_workflow to authenticated;
