-- The merge of two organisations, or its undo, whose leads are still moving. The organisations are no
-- foreign keys, so that deleting one costs nothing here: the move then finds no leads, and ends.
create table private.organisation_moves (
  company_id uuid primary key references public.companies (id) on delete cascade,
  from_id uuid not null,
  to_id uuid not null,
  is_undo boolean not null
);

alter table private.organisation_moves enable row level security;

-- The leads that an organisation had when it was absorbed, and that an undo gives back to it.
create table private.moved_leads (
  absorbed_id uuid not null,
  lead_id uuid not null references public.leads (id) on delete cascade,
  primary key (absorbed_id, lead_id)
);

create index on private.moved_leads (lead_id);

alter table private.moved_leads enable row level security;

insert into private.moved_leads (absorbed_id, lead_id)
select merges.absorbed_id, leads.id
from public.merges, jsonb_array_elements_text(snapshot -> 'lead_ids') as moved (id)
join public.leads on leads.id = moved.id::uuid
where merges.organisation_id is not null;

-- Of these leads, moves and returns those that the company's move has yet to reach.
create function private.move_leads(company uuid, lead_ids uuid[])
returns table (id uuid, organisation_id uuid)
language plpgsql
set search_path = ''
set enable_seqscan = off
as $$
#variable_conflict use_column
declare
  pending private.organisation_moves;
  moving uuid[];
begin
  select * into pending from private.organisation_moves where company_id = company;
  if not found then
    return;
  end if;

  -- `is true` keeps the planner from reading the whole organisation.
  moving := array(
    select id from public.leads
    where id = any (lead_ids) and (organisation_id = pending.from_id) is true
    order by id for no key update
  );
  if pending.is_undo then
    with returned as (
      delete from private.moved_leads
      where lead_id = any (lead_ids) and (absorbed_id = pending.to_id) is true
      returning lead_id
    )
    select array(select unnest(moving) intersect select lead_id from returned) into moving;
  else
    insert into private.moved_leads select pending.from_id, unnest(moving) on conflict do nothing;
  end if;

  return query
    update public.leads set organisation_id = pending.to_id where id = any (moving)
    returning id, organisation_id;
end;
$$;

-- Up to `size` of the leads that a move has yet to reach.
create function private.leads_to_move(pending private.organisation_moves, size integer)
returns uuid[]
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set enable_bitmapscan = off
as $$
begin
  if pending.is_undo then
    return array(select lead_id from private.moved_leads where absorbed_id = pending.to_id limit size);
  end if;
  return array(select id from public.leads where organisation_id = pending.from_id limit size);
end;
$$;

-- Moves up to `size` leads. False once the move has ended.
create function private.advance_organisation_move(company uuid, size integer)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  pending private.organisation_moves;
begin
  select * into pending from private.organisation_moves where company_id = company;
  perform from private.move_leads(company, private.leads_to_move(pending, size));
  if private.leads_to_move(pending, 1) <> '{}' then
    return true;
  end if;

  delete from private.organisation_moves where company_id = company;
  perform private.drop_empty_organisations(array[pending.from_id, pending.to_id]);
  return false;
end;
$$;

create or replace function private.drop_empty_organisations(ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
as $$
begin
  perform from public.organisations where id = any (ids) order by id for no key update;
  delete from public.organisations as organisation
  where id = any (ids)
    and not exists (select from public.leads where organisation_id = organisation.id offset 0)
    and not exists (
      select from private.organisation_moves
      where company_id = organisation.company_id and to_id = organisation.id offset 0
    );
end;
$$;

create or replace function private.leave_organisations(ids uuid[], undone_lead_ids text[])
 returns void
 language plpgsql
 set search_path to ''
as $$
declare
  bereft uuid[];
begin
  perform private.drop_empty_organisations(ids);
  -- What a lead said has gone ahead to where it was about to move. That is locked last, as an edit does.
  ids := ids || array(select to_id from private.organisation_moves where from_id = any (ids));
  -- The copy of an absorbed organisation goes with the last of its leads, as it would have itself.
  delete from public.merges as merge
  where organisation_id = any (ids)
    and not exists (select from private.moved_leads where absorbed_id = merge.absorbed_id offset 0)
    and not exists (select from public.organisations where id = merge.absorbed_id offset 0);
  update public.organisations set identity = private.without_contact_facts(identity)
  where id = any (ids) and identity <> private.without_contact_facts(identity);
  if cardinality(undone_lead_ids) = 0 then
    return;
  end if;

  with withdrawn as (
    update public.organisations set offers = (
      select jsonb_object_agg(fact.key, to_jsonb(array(
        select offer from jsonb_array_elements(fact.value) as offer
        where coalesce(offer ->> 'lead_id', '') <> all (undone_lead_ids)
      )))
      from jsonb_each(offers) as fact
    )
    where id = any (ids) and exists (
      select from jsonb_path_query(offers, '$.*[*].lead_id') as giver
      where giver #>> '{}' = any (undone_lead_ids)
    )
    returning id
  )
  select array_agg(id) into bereft from withdrawn;
  perform private.settle_organisations_soon(company_id, array_agg(id))
  from public.organisations where id = any (bereft) group by company_id;
end;
$$;

create or replace function private.absorb_lead(kept public.leads, absorbed public.leads)
 returns jsonb
 language plpgsql
 set search_path to ''
as $$
declare
  reference record;
  ids jsonb;
  related jsonb := '{}';
  notices jsonb;
begin
  -- One person must not get a sequence twice over.
  update public.workflow_executions as run
  set status = 'exited', exit_reason = 'merged', next_run_at = null, completed_at = now()
  where lead_id = absorbed.id and status = 'running' and exists (
    select from public.workflow_executions
    where lead_id = kept.id and workflow_id = run.workflow_id and status = 'running'
  );
  update public.workflow_executions as run set event_key = event_key || '@' || absorbed.id
  where lead_id = absorbed.id and exists (
    select from public.workflow_executions
    where (lead_id, workflow_id, event_key) = (kept.id, run.workflow_id, run.event_key)
  );

  with relinked as (
    update public.notifications set link = '/dashboard/leads?lead=' || kept.id
    where link = '/dashboard/leads?lead=' || absorbed.id
      and user_id in (select id from public.users where company_id = kept.company_id)
    returning id
  )
  select coalesce(jsonb_agg(id), '[]') into notices from relinked;

  for reference in select *, source || '.' || source_column as name from private.lead_references() loop
    if reference.has_id then
      execute format(
        'with moved as (update %1$s set %2$I = $1 where %2$I = $2 returning id)
         select coalesce(jsonb_agg(id), ''[]'') from moved',
        reference.source, reference.source_column
      ) into ids using kept.id, absorbed.id;
      related := related || jsonb_build_object(reference.name, ids);
    else
      related := related || jsonb_build_object(reference.name, jsonb_build_object(
        'kept', private.rows_of_lead(reference.source, reference.source_column, kept.id),
        'absorbed', private.rows_of_lead(reference.source, reference.source_column, absorbed.id)
      ));
    end if;
  end loop;

  perform private.inherit_dismissals(kept.id, absorbed.id);
  perform private.destroy_leads(array[absorbed.id]);

  perform private.reinsert_rows(kept.company_id, source, private.rows_for_lead(
    related -> (source || '.' || source_column) -> 'absorbed', source_column, kept.id
  ))
  from private.lead_references()
  where not has_id and source <> all (array['private.upload_bases', 'private.moved_leads']::regclass[]);

  insert into private.lead_aliases (lead_id, record)
  select kept.id, jsonb_array_elements(private.identifying_versions(absorbed))
  on conflict do nothing;

  -- A CRM that knew only the absorbed lead goes on updating that record.
  insert into private.crm_links (company_id, provider, account_id, object, local_key, remote_id, lead_id)
  select company_id, provider, account_id, object, kept.id, remote_id, kept.id
  from private.crm_links where lead_id = kept.id and local_key = absorbed.id::text
  on conflict do nothing;

  return jsonb_build_object(
    'lead', to_jsonb(absorbed) - 'search_text', 'related', related, 'notices', notices
  );
end;
$$;
