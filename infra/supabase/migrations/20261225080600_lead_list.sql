-- These run as their owner and check membership themselves: under row-level security, `like` and
-- `&&` would skip their indexes.

create function public.list_leads(
  filter jsonb default '{}',
  sort_key text default 'created_at',
  descending boolean default true,
  after jsonb default null,
  page_size integer default 50
) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  if page_size is null or page_size not between 1 and 200 then
    raise exception 'Una página tiene entre 1 y 200 leads.' using errcode = '22023';
  end if;

  -- One row more than the page tells whether another page follows.
  return (
    select jsonb_build_object(
      'leads', coalesce(
        jsonb_agg(
          jsonb_build_object(
            'id', (lead).id,
            'full_name', (lead).full_name,
            'title', (lead).title,
            'company_name', (lead).company_name,
            'industry', (lead).industry,
            'company_size', (lead).company_size,
            'email', (lead).email,
            'phone', (lead).phone,
            'city', (lead).city,
            'region', (lead).region,
            'country', (lead).country,
            'quality_score', (lead).quality_score,
            'stage', (lead).stage,
            'owner_id', (lead).owner_id,
            'tags', (lead).tags,
            'source', (lead).source,
            'is_sample', (lead).is_sample,
            'created_at', (lead).created_at,
            'is_suppressed', private.is_suppressed(
              company, (lead).email, (lead).phone, (lead).full_name, (lead).company_name,
              (lead).domain
            )
          )
          order by place
        ) filter (where place <= page_size),
        '[]'
      ),
      'next', case when count(*) > page_size
        then jsonb_agg(cursor) filter (where place = page_size) -> 0
      end
    )
    from private.lead_page(company, list_leads.filter, sort_key, descending, after, page_size + 1)
      with ordinality as page (lead, cursor, place)
  );
end;
$$;

create function public.count_leads(filter jsonb default '{}') returns integer
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
  clause constant text := private.lead_filter_clause(company, filter);
  keys constant text[] := array(
    select key from jsonb_each(filter)
    where key <> 'is_sample' and value <> 'null' and private.lead_condition(key, value) is not null
  );
  -- A lead has one value of each of these, so their tallies add up to a count.
  by_value constant boolean := cardinality(keys) = 1
    and keys[1] in ('stages', 'owners', 'industries', 'company_sizes', 'countries');
  total integer;
begin
  if not by_value and not keys <@ array['min_score', 'max_score'] then
    execute 'select count(*) from public.leads where ' || clause into total;
    return total;
  end if;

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

-- The options of each filter, commonest first, with how many leads have each.
create function public.get_lead_facets(sample boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  return (
    select jsonb_object_agg(wanted, (
      select coalesce(jsonb_agg(option), '[]')
      from (
        select value, sum(amount) as count
        from private.lead_tallies
        where company_id = company and is_sample = sample and facet = wanted
        group by value
        having sum(amount) > 0
        order by 2 desc, 1
        limit 500
      ) as option
    ))
    from unnest(array['stages', 'owners', 'industries', 'company_sizes', 'countries', 'tags'])
      as wanted
  );
end;
$$;

-- One lead with its search and its suppression, or no `lead` if the company has no such lead.
create function public.get_lead(lead_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object('lead', (
    select to_jsonb(leads) - 'search_text' || jsonb_build_object(
      'search_number', jobs.search_number,
      'icp_description', jobs.icp_description,
      'is_suppressed', private.is_suppressed(
        company, leads.email, leads.phone, leads.full_name, leads.company_name, leads.domain
      )
    )
    from public.leads
    left join public.jobs on jobs.id = leads.job_id
    where leads.id = lead_id and leads.company_id = company
  ));
end;
$$;

grant execute on function public.list_leads, public.count_leads, public.get_lead_facets, public.get_lead
  to authenticated;
