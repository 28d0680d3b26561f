-- Each order of the list has an index, so any page costs what the first does. Values are cut
-- because a btree entry holds about 2,700 bytes.
create function private.lead_sort_text(value text) returns text
language sql immutable parallel safe
return coalesce(private.spanish_sort_key(left(value, 100)), '~');

grant execute on function private.lead_sort_text to authenticated, service_role;

create index leads_by_date on public.leads (company_id, created_at, quality_score, id);
create index leads_by_score on public.leads (company_id, quality_score, id);
create index leads_by_name on public.leads
  (company_id, (private.lead_sort_text(coalesce(full_name, company_name, email))) collate "C", id);
create index leads_by_company_name on public.leads
  (company_id, (private.lead_sort_text(company_name)) collate "C", id);

-- These find rare values; a common one fills a page quickly without them. Most are partial, so
-- that a new lead, which has no owner, tag or stage yet, does not pay for them.
create index leads_by_industry on public.leads (company_id, left(industry, 300));
create index leads_by_size on public.leads (company_id, left(company_size, 300));
create index leads_by_country on public.leads (company_id, country);
create index leads_by_stage on public.leads (company_id, stage) where stage <> 'nuevo';
create index leads_by_owner on public.leads (owner_id) where owner_id is not null;
create index leads_by_tag on public.leads using gin (tags) where tags <> '{}';
create index leads_from_sample on public.leads (company_id) where is_sample;

-- Every search reads the whole pending list, so it is kept short.
create index leads_by_text on public.leads using gin (search_text extensions.gin_trgm_ops)
  with (gin_pending_list_limit = 1024);

create function private.text_array(list jsonb) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  if jsonb_typeof(list) <> 'array' then
    raise exception 'Se esperaba una lista de valores.' using errcode = '22023';
  end if;
  return array(select jsonb_array_elements_text(list));
end;
$$;

-- The condition for one key of a filter, or null if it allows everything. Values are written as
-- quoted literals and not as parameters, so that the planner sees how rare each one is.
create function private.lead_condition(key text, value jsonb) returns text
language plpgsql stable set search_path = '' as $$
declare
  scalar constant text := value #>> '{}';
  list text[];
begin
  case key
    when 'text' then
      return (
        select string_agg(
          format('search_text like %L', '%' || regexp_replace(word, '([\\%_])', '\\\1', 'g') || '%'),
          ' and '
        )
        from regexp_split_to_table(private.fold(left(scalar, 200)), '\s+') as word
        where word <> ''
      );
    when 'min_score' then return format('quality_score >= %s', scalar::integer);
    when 'max_score' then return format('quality_score <= %s', scalar::integer);
    when 'is_sample' then return case when scalar::boolean then 'is_sample' else 'not is_sample' end;
    when 'ids' then return format('id = any (%L)', private.text_array(value)::uuid[]);
    when 'except_ids', 'industries', 'company_sizes', 'countries', 'jobs', 'uploads', 'stages',
      'owners', 'tags' then
      list := private.text_array(value);
    else
      -- Ignoring a misspelt key would widen a bulk deletion.
      raise exception 'El filtro «%» no existe.', key using errcode = '22023';
  end case;

  if cardinality(list) = 0 then
    return null;
  end if;

  case key
    when 'except_ids' then return format('id <> all (%L)', list::uuid[]);
    when 'industries' then return format('left(industry, 300) = any (%L)', list);
    when 'company_sizes' then return format('left(company_size, 300) = any (%L)', list);
    when 'countries' then return format('country = any (%L)', list);
    when 'jobs' then return format('job_id = any (%L)', list::uuid[]);
    when 'uploads' then return format('upload_id = any (%L)', list::uuid[]);
    when 'stages' then return format('stage = any (%L)', list);
    when 'tags' then return format('tags <> ''{}'' and tags && %L', list);
    when 'owners' then
      return format('(owner_id = any (%L)', array_remove(list, 'none')::uuid[])
        || case when 'none' = any (list) then ' or owner_id is null)' else ')' end;
  end case;
exception when invalid_text_representation or numeric_value_out_of_range then
  raise exception 'El filtro «%» tiene un valor que no es válido.', key using errcode = '22023';
end;
$$;

-- A `where` clause on `public.leads` for a filter, as `LeadFilter` in contracts describes it.
create function private.lead_filter_clause(company uuid, filter jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  if jsonb_typeof(filter) is distinct from 'object' then
    raise exception 'El filtro no es válido.' using errcode = '22023';
  end if;

  return concat_ws(
    ' and ',
    format('company_id = %L', company),
    (
      select string_agg(private.lead_condition(key, value), ' and ')
      from jsonb_each(filter)
      where value <> 'null'
    )
  );
end;
$$;

create function private.filtered_lead_ids(company uuid, filter jsonb) returns setof uuid
language plpgsql stable set search_path = '' as $$
begin
  return query execute
    'select id from public.leads where ' || private.lead_filter_clause(company, filter);
end;
$$;

-- One page of a filter. `after` is null for the first, and then the last row's `cursor`.
create function private.lead_page(
  company uuid,
  filter jsonb,
  sort_key text,
  descending boolean,
  after jsonb,
  page_size integer
) returns table (lead public.leads, cursor jsonb)
language plpgsql stable set search_path = '' as $$
declare
  sort_columns constant text[] := case sort_key
    when 'created_at' then array['created_at', 'quality_score', 'id']
    when 'quality_score' then array['quality_score', 'id']
    when 'name' then
      array['private.lead_sort_text(coalesce(full_name, company_name, email)) collate "C"', 'id']
    when 'company_name' then array['private.lead_sort_text(company_name) collate "C"', 'id']
  end;
  direction constant text := case when descending then ' desc' else ' asc' end;
  sort_row constant text := array_to_string(sort_columns, ', ');
  ordering constant text := array_to_string(sort_columns, direction || ', ') || direction;
  clause text := private.lead_filter_clause(company, filter);
begin
  if sort_columns is null then
    raise exception 'No se puede ordenar por «%».', sort_key using errcode = '22023';
  end if;

  if after <> 'null' then
    if cardinality(private.text_array(after)) <> cardinality(sort_columns) then
      raise exception 'La página pedida es de otro orden.' using errcode = '22023';
    end if;
    clause := clause || format(
      ' and (%s) %s (%s)',
      sort_row,
      case when descending then '<' else '>' end,
      (select string_agg(quote_nullable(part), ', ') from unnest(private.text_array(after)) as part)
    );
  end if;

  -- The inner query sorts keys alone, and whole rows are read only for the page.
  return query execute format(
    'select leads, jsonb_build_array(%1$s)
     from public.leads
     where id = any (array(select id from public.leads where %2$s order by %3$s limit %4$s))
     order by %3$s',
    sort_row, clause, ordering, page_size
  );
end;
$$;
