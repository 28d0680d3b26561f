-- A selection was read in an order that includes the score, so a lead whose score rose meanwhile
-- could pass from the unread part to the read one. An id never changes.
alter table private.workflow_offers
  drop column last_read,
  add column after_id uuid,
  add column created_until timestamptz;
-- One that was being read starts again: a lead enters once for each event.
update private.workflow_offers
set after_id = '00000000-0000-0000-0000-000000000000', created_until = now()
where lead_filter is not null;

create or replace function private.select_offered_leads(offer private.workflow_offers, size integer)
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set enable_sort to 'off'
 set jit to 'off'
as $$
declare
  company constant uuid := (select company_id from public.workflows where id = offer.workflow_id);
  read_ids uuid[];
  chosen uuid[];
begin
  read_ids := array(
    select id from public.leads
    where company_id = company and id > offer.after_id
    order by id limit size
  );

  begin
    -- `is true` keeps the planner from an index that would read the whole company.
    execute format(
      'select array(select id from public.leads where id = any ($1) and (created_at <= $2 and %s) is true)',
      private.lead_test_clause(company, offer.lead_filter)
    ) into chosen using read_ids, offer.created_until;
  exception when invalid_parameter_value then
    -- The filter names a field that has since been deleted, and that no lead has.
    read_ids := '{}';
  end;

  insert into private.workflow_offers (workflow_id, trigger_type, event_key, chain, lead_count, lead_ids)
  select offer.workflow_id, offer.trigger_type, offer.event_key, offer.chain, offer.lead_count, chosen
  where cardinality(chosen) > 0;

  if cardinality(read_ids) < size then
    delete from private.workflow_offers where id = offer.id;
  else
    update private.workflow_offers set after_id = read_ids[size] where id = offer.id;
  end if;
end;
$$;
comment on function private.select_offered_leads is
  'Reads the company''s next `size` leads by id, which no edit moves, and offers those that pass the filter.';

create or replace function private.offer_filtered_leads(workflow uuid, trigger_type text, filter jsonb, total integer)
 returns void
 language plpgsql
 set search_path to ''
as $$
declare
  few constant integer := 1000;
  company constant uuid := (select company_id from public.workflows where id = workflow);
begin
  if total <= few then
    perform private.offer_leads(
      workflow, trigger_type, array(select private.filtered_lead_ids(company, filter))
    );
  elsif private.keep_workflow(workflow) then
    insert into private.workflow_offers (
      workflow_id, trigger_type, event_key, chain, lead_count, lead_filter, after_id, created_until
    )
    values (
      workflow, trigger_type, gen_random_uuid(), '[]', total, filter,
      '00000000-0000-0000-0000-000000000000',
      (select max(created_at) from public.leads where company_id = company)
    );
    perform private.wake_workflows(company);
  end if;
end;
$$;
comment on function private.offer_filtered_leads is
  'Offers the `total` leads that pass a filter. When they are many a worker reads them, and leaves out
those created later.';
