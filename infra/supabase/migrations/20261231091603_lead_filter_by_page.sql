-- `lead_filter_clause` for testing a page of `leads`, where a figure is not worked out whole.
create function private.lead_test_clause(company uuid, filter jsonb)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  if filter ->> 'figure' is null then
    return private.lead_filter_clause(company, filter);
  end if;
  return private.lead_filter_clause(company, filter - 'figure')
    || ' and ' || private.figure_condition(company, filter ->> 'figure', lead_by_lead => true);
end;
$$;

create or replace function public.start_bulk_action(filter jsonb, change jsonb)
 returns uuid
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  -- Suppressing a lead costs four times what any other change does.
  first_step constant integer := case change ->> 'action' when 'suppress' then 25 else 100 end;
  first_page constant integer := 500;
  company constant uuid := private.require_writable_company();
  ahead integer;
  chosen uuid[];
  action public.bulk_actions;
begin
  perform private.lock_leads(company);
  ahead := (select count(*) from public.bulk_actions where company_id = company and status = 'running');
  if ahead >= 10 then
    raise exception 'Tu equipo tiene 10 acciones en curso. Espera a que termine alguna.'
      using errcode = 'PT429';
  end if;
  if jsonb_typeof(change) is distinct from 'object' or length(change::text) > 2000 then
    raise exception 'La acción no es válida.' using errcode = '22023';
  end if;
  delete from public.bulk_actions where id in (
    select id from public.bulk_actions
    where company_id = company and status <> 'running' order by created_at desc offset 100
  );

  if jsonb_typeof(filter -> 'ids') = 'array' then
    chosen := array(select private.filtered_lead_ids(company, filter));
  end if;
  insert into public.bulk_actions (company_id, user_id, change, total)
  values (company, private.current_user_id(), change, cardinality(chosen))
  returning * into action;

  if chosen is not null then
    perform private.add_bulk_steps(action.id, chosen);
  else
    -- A filter may have to read all the company's leads, however few of them match.
    insert into private.bulk_selections (action_id, company_id, clause, last_time)
    select action.id, company, private.lead_test_clause(company, start_bulk_action.filter),
      coalesce(max(updated_at), '-infinity')
    from public.leads where company_id = company;
    perform private.read_bulk_selection(action.id, first_page);
    select * into action from public.bulk_actions where id = action.id;
  end if;

  -- A small selection is done when the reply arrives, and a change that cannot be made is refused.
  if ahead > 0 then
    perform private.apply_lead_change('{}', change);
  elsif not private.apply_bulk_step(action, first_step) then
    return action.id;
  end if;
  perform private.enqueue('bulk-actions', jsonb_build_object('companyId', company));
  return action.id;
end;
$function$;
