-- A job unassigns the leads of someone who has left the team. Until it reached one, that lead showed
-- no owner, and yet the filter for leads with no owner missed it.
create function private.former_owners(company uuid)
returns text[]
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off
as $$
begin
  return array(
    select value from private.lead_tallies
    where company_id = company and is_sample in (false, true) and facet = 'owners' and value <> 'none'
    group by value having sum(amount) > 0
    except
    select id::text from public.users where company_id = company
  );
end;
$$;
comment on function private.former_owners is
  'Those who have left the team and whose leads still name them. The tallies tell, so no lead is read.';

create function private.with_former_owners(company uuid, filter jsonb)
returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  if filter @> '{"owners": ["none"]}' then
    return jsonb_set(filter, '{owners}', (filter -> 'owners') || to_jsonb(private.former_owners(company)));
  end if;
  return filter;
end;
$$;
comment on function private.with_former_owners is
  'A filter that asks for the leads with no owner also means those of former members.';

create or replace function private.lead_filter_clause(company uuid, filter jsonb)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $$
begin
  if jsonb_typeof(filter) is distinct from 'object' then
    raise exception 'El filtro no es válido.' using errcode = '22023';
  end if;

  return concat_ws(
    ' and ',
    format('company_id = %L', company),
    (
      select string_agg(private.company_condition(company, key, value), ' and ')
      from jsonb_each(private.with_former_owners(company, filter))
      where value <> 'null' and key <> 'custom'
    ),
    (
      select string_agg(private.custom_condition(field, test), ' and ')
      from private.custom_tests(company, filter)
    )
  );
end;
$$;

create or replace function public.count_leads(filter jsonb default '{}'::jsonb)
 returns integer
 language plpgsql
 stable security definer
 set search_path to ''
as $$
declare
  company constant uuid := private.require_company();
  clause constant text := private.lead_filter_clause(
    company, case jsonb_typeof(filter) when 'object' then filter - 'custom' end
  );
  keys constant text[] := array(
    select key from jsonb_each(filter - 'custom')
    where key <> 'is_sample' and value <> 'null' and case
      when key in ('text', 'fields', 'figure') then value not in ('""', '{}')
      else private.lead_condition(key, value) is not null
    end
  );
  -- A lead has one value of each of these, so their tallies add up to a count.
  by_value constant boolean := cardinality(keys) = 1
    and keys[1] in ('stages', 'owners', 'industries', 'company_sizes', 'cities', 'regions', 'countries');
  total integer;
begin
  if exists (select from private.custom_tests(company, filter)) then
    return private.count_by_custom(company, filter, has_other_tests => cardinality(keys) > 0);
  end if;

  if not by_value and not keys <@ array['min_score', 'max_score'] then
    execute 'select count(*) from public.leads where ' || clause into total;
    return total;
  end if;

  filter := private.with_former_owners(company, filter);
  return (
    select coalesce(sum(amount), 0)
    from private.lead_tallies
    where company_id = company
      and is_sample = coalesce((filter ->> 'is_sample')::boolean, is_sample)
      and facet = case when by_value then keys[1] else 'score' end
      and case
        when facet = 'score' then value::integer
          between coalesce((filter ->> 'min_score')::integer, 0)
          and coalesce((filter ->> 'max_score')::integer, 100)
        else filter -> keys[1] ? value
      end
  );
end;
$$;

create or replace function public.get_lead_facets(sample boolean default false)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $$
declare
  company constant uuid := private.require_company();
  former constant text[] := private.former_owners(company);
begin
  return (
    select jsonb_object_agg(wanted, (
      select coalesce(jsonb_agg(option), '[]')
      from (
        select case when facet = 'owners' and value = any (former) then 'none' else value end as value,
          sum(amount) as count
        from private.lead_tallies
        where company_id = company and is_sample = sample and facet = wanted
        group by 1
        having sum(amount) > 0
        order by 2 desc, 1
        limit 500
      ) as option
    ))
    from unnest(array[
      'stages', 'owners', 'industries', 'company_sizes', 'cities', 'regions', 'countries', 'tags'
    ]) as wanted
  );
end;
$$;
