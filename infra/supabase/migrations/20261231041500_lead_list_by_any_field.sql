-- Cities and regions are offered with their counts, and the board's totals are tallied too.
create index leads_by_city on public.leads (company_id, left(city, 300));
create index leads_by_region on public.leads (company_id, left(region, 300));
create index leads_by_amount on public.leads (company_id, deal_value, id) where deal_value is not null;

-- In the board's order: the worked leads are often the oldest, far down `leads_by_date`.
drop index public.leads_by_stage;
create index leads_by_stage on public.leads (company_id, stage, created_at, quality_score, id)
where stage <> 'nuevo';

-- An amount of money has decimals.
drop function private.lead_facets(public.leads), private.lead_sum(uuid, boolean, text);
alter table private.lead_tallies alter amount type numeric;

create function private.lead_sum(company uuid, sample boolean, name text) returns numeric
language sql stable set search_path = ''
return (
  select coalesce(sum(amount), 0) from private.lead_tallies
  where company_id = company and is_sample = sample and facet = 'sum' and value = name
);

-- What one lead adds to the totals. It is plain SQL so that the planner inlines it.
create function private.lead_facets(lead public.leads)
returns table (facet text, value text, amount numeric)
language sql stable parallel safe
begin atomic
  select facet, value, amount
  from (values
    ('score', lead.quality_score::text, 1),
    ('stages', lead.stage, 1),
    ('owners', coalesce(lead.owner_id::text, 'none'), 1),
    ('industries', left(lead.industry, 300), 1),
    ('company_sizes', left(lead.company_size, 300), 1),
    ('cities', left(lead.city, 300), 1),
    ('regions', left(lead.region, 300), 1),
    ('countries', lead.country, 1),
    ('created', private.quarter_hour(lead.created_at), 1),
    ('deals', lead.stage || ':' || coalesce(lead.deal_currency, ''), lead.deal_value),
    ('sum', 'enriched', (lead.enriched_at is not null)::integer),
    ('sum', 'fw3_leads', lead.fw3_processed::integer),
    ('sum', 'fw3_score', lead.fw3_processed::integer * lead.quality_score),
    ('sum', 'fw3_completeness', lead.fw3_processed::integer * 10 * num_nonnulls(
      lead.company_name, lead.full_name, lead.title, lead.email, lead.phone, lead.website,
      lead.industry, lead.company_size, lead.city, lead.country
    ))
  ) as facets (facet, value, amount)
  where value is not null and amount <> 0
  union all
  select 'tags', unnest(lead.tags), 1;
end;

insert into private.lead_tallies (company_id, is_sample, facet, value, amount)
select lead.company_id, lead.is_sample, facet, value, sum(amount)
from public.leads as lead, private.lead_facets(lead)
where facet in ('cities', 'regions', 'deals')
group by 1, 2, 3, 4;

-- A test of the `fields` key as a condition on `public.leads`, or null if it allows everything.
-- The column's type says which tests it takes, so a field added to the catalogue is covered.
create function private.field_condition(company uuid, field text, test jsonb) returns text
language plpgsql stable set search_path = '' as $$
declare
  is_activity constant boolean := field in ('last_touch_at', 'next_step_at');
  column_type constant regtype := case when is_activity then 'timestamptz'::regtype else (
    select atttypid::regtype from pg_catalog.pg_attribute
    where attrelid = 'public.leads'::regclass and attname = field and attnum > 0 and attgenerated = ''
  ) end;
  has_value constant text :=
    case field when 'next_step_at' then 'has_next_step' else format('%I is not null', field) end;
  parts text[] := '{}';
  name text;
  given jsonb;
begin
  if column_type is null or jsonb_typeof(test) <> 'object' then
    raise exception 'No se puede filtrar por «%».', field using errcode = '22023';
  end if;

  for name, given in select * from jsonb_each(test) where value not in ('null', '[]', '""') loop
    if name = 'is_set' and (given = 'true' or test = '{"is_set": false}') then
      parts := parts || has_value;
    elsif name = 'values' and column_type = 'text'::regtype then
      parts := parts || format('%s and private.fold(%I) = any (%L)', has_value, field, array(
        select private.fold(wanted) from unnest(private.text_array(given)) as wanted
      ));
    elsif name = 'contains' and column_type = 'text'::regtype and jsonb_typeof(given) = 'string' then
      parts := parts || format('strpos(private.fold(%I), %L) > 0', field, private.fold(given #>> '{}'));
    elsif name in ('min', 'max') and column_type in ('numeric'::regtype, 'integer'::regtype)
      and jsonb_typeof(given) = 'number'
    then
      parts := parts || format('%I %s %s', field, case name when 'min' then '>=' else '<=' end, given);
    elsif name in ('min', 'max') and column_type = 'timestamptz'::regtype
      and given #>> '{}' ~ '^\d{4}-\d\d-\d\d$'
    then
      parts := parts || format(
        '%I %s %L', field, case name when 'min' then '>=' else '<' end,
        ((given #>> '{}')::date + (name = 'max')::integer)::timestamp
          at time zone (select time_zone from public.companies where id = company)
      );
    else
      -- Ignoring a misspelt test would widen a bulk deletion.
      raise exception 'El filtro por «%» no es válido.', field using errcode = '22023';
    end if;
  end loop;

  if cardinality(parts) = 0 then
    return null;
  end if;
  return case when test = '{"is_set": false}' then 'not ' else '' end || format(
    case when is_activity
      then 'exists (select from private.lead_activity where lead_id = leads.id and company_id = %2$L and %1$s)'
      else '(%1$s)'
    end,
    array_to_string(parts, ' and '), company
  );
exception when datetime_field_overflow then
  raise exception 'El filtro por «%» tiene una fecha que no existe.', field using errcode = '22023';
end;
$$;

-- The condition for one key of a filter, with the keys that need to know whose leads they are.
create function private.company_condition(company uuid, key text, value jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  if key = 'text' then
    return private.text_condition(company, value #>> '{}');
  elsif key = 'figure' then
    return format('id in (select private.leads_behind_figure(%L, %L))', company, value #>> '{}');
  elsif key = 'fields' and jsonb_typeof(value) = 'object' then
    return (
      select string_agg(private.field_condition(company, field, test), ' and ')
      from jsonb_each(value) as tests (field, test)
    );
  end if;
  return private.lead_condition(key, value);
end;
$$;

-- The leads that have an amount, a last touch or a dated next step, in its order, and then the
-- others, best first. Cursors are those of `private.lead_page_by_custom`.
create function private.lead_page_by_work(
  company uuid,
  field text,
  clause text,
  descending boolean,
  after jsonb,
  page_size integer
)
returns table (lead public.leads, cursor jsonb)
language plpgsql stable set search_path = '' as $$
declare
  place constant text[] := private.text_array(coalesce(after, '[]'));
  valued constant text := format(
    '(select %1$I as value, %2$s where company_id = %3$L and %1$I is not null) as valued',
    field,
    case field
      when 'deal_value' then 'id as lead_id from public.leads'
      else 'lead_id from private.lead_activity'
    end,
    company
  );
  taken integer := 0;
begin
  if after is not null and cardinality(place) <> 2 + (place[1] is null)::integer then
    raise exception 'La página pedida es de otro orden.' using errcode = '22023';
  end if;

  if after is null or place[1] is not null then
    return query execute format(
      'select leads, jsonb_build_array(page.value::text, page.lead_id)
       from (
         select value, lead_id from %1$s
         where %2$s and exists (select from public.leads where id = valued.lead_id and %3$s)
         order by value %4$s, lead_id %4$s
         limit %5$s
       ) as page
       join public.leads on leads.id = page.lead_id
       order by page.value %4$s, page.lead_id %4$s',
      valued,
      case when after is null then 'true' else format(
        '(value, lead_id) %s (%L, %L)', case when descending then '<' else '>' end, place[1], place[2]
      ) end,
      clause, case when descending then 'desc' else 'asc' end, page_size
    );
    get diagnostics taken = row_count;
  end if;

  if taken < page_size then
    return query execute format(
      'select leads, jsonb_build_array(null, id, quality_score) from public.leads
       where %s and not exists (select from %s where lead_id = leads.id) and %s
       order by quality_score desc, id desc
       limit %s',
      clause, valued,
      case when cardinality(place) = 3
        then format('(quality_score, id) < (%L, %L)', place[3], place[2])
        else 'true'
      end,
      page_size - taken
    );
  end if;
end;
$$;

-- A row of the list or a card of the board, as `ListedLead` in contracts describes it.
create function private.listed_lead(lead public.leads) returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  activity private.lead_activity;
begin
  -- Most leads have none, which saves the dearer look-ups.
  select * into activity from private.lead_activity where lead_id = lead.id;
  return jsonb_build_object(
    'id', lead.id,
    'full_name', lead.full_name,
    'title', lead.title,
    'company_name', lead.company_name,
    'tax_id', lead.tax_id,
    'industry', lead.industry,
    'company_size', lead.company_size,
    'email', lead.email,
    'phone', lead.phone,
    'website', lead.website,
    'city', lead.city,
    'region', lead.region,
    'country', lead.country,
    'quality_score', lead.quality_score,
    'stage', lead.stage,
    'owner_id', lead.owner_id,
    'tags', lead.tags,
    'flags', lead.flags,
    'custom', lead.custom,
    'deal_value', lead.deal_value,
    'deal_currency', lead.deal_currency,
    'lost_reason', lead.lost_reason,
    'source', lead.source,
    'is_sample', lead.is_sample,
    'created_at', lead.created_at,
    'is_suppressed', private.is_lead_suppressed(lead),
    'last_touch', case when activity.last_touch_at is not null then private.last_touch(lead.id) end,
    'next_step', case when activity.has_next_step then private.next_step(lead.id) end
  );
end;
$$;

create or replace function public.list_leads(
  filter jsonb default '{}',
  sort_key text default 'created_at',
  descending boolean default true,
  after jsonb default null,
  page_size integer default 50
)
returns jsonb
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
        jsonb_agg(private.listed_lead(lead) order by place) filter (where place <= page_size),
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

-- How many leads each stage has, and what they are worth in each currency, never across them.
create function private.stage_totals(company uuid, filter jsonb, clause text)
returns table (stage text, currency text, lead_count numeric, worth numeric)
language plpgsql stable set search_path = '' set enable_seqscan = on as $$
begin
  if filter - 'is_sample' <> '{}' then
    return query execute format(
      'select stage, deal_currency, count(*)::numeric, sum(deal_value) from public.leads
       where %s group by 1, 2',
      clause
    );
    return;
  end if;

  return query
  select split_part(value, ':', 1) collate "default", nullif(split_part(value, ':', 2), '') collate "default",
    sum(amount) filter (where facet = 'stages'), sum(amount) filter (where facet = 'deals')
  from private.lead_tallies
  where company_id = company and facet in ('stages', 'deals')
    and is_sample = any (array[
      coalesce((stage_totals.filter ->> 'is_sample')::boolean, false),
      coalesce((stage_totals.filter ->> 'is_sample')::boolean, true)
    ])
  group by 1, 2;
end;
$$;

-- The five stages of a filter, each with its newest leads: 10, or as many as `sizes` says for it.
-- Those of `first_ids` come first, so that a card that was just moved stays in sight.
create function public.get_lead_board(
  filter jsonb default '{}',
  sizes jsonb default '{}',
  first_ids jsonb default '[]'
)
returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  stages constant text[] := array['nuevo', 'contactado', 'calificado', 'ganado', 'perdido'];
  company constant uuid := private.require_company();
  clause constant text := private.lead_filter_clause(company, filter);
  firsts constant text[] := private.text_array(first_ids);
  shown uuid[];
begin
  if jsonb_typeof(sizes) is distinct from 'object' or cardinality(firsts) > 200 or exists (
    select from jsonb_each_text(sizes) where value !~ '^(1?\d?\d|200)$'
  ) then
    raise exception 'Una etapa muestra hasta 200 leads.' using errcode = '22023';
  end if;

  execute format('select array(%s)', concat_ws(
    ' union all ',
    (
      select string_agg(format(
        '(select id from public.leads where %s and stage = %L
          order by created_at desc, quality_score desc, id desc limit %s)',
        clause, name, coalesce(sizes ->> name, '10')
      ), ' union all ')
      from unnest(stages) as name
    ),
    case when cardinality(firsts) > 0 then format(
      'select id from public.leads where %s and %s', clause, private.lead_condition('ids', first_ids)
    ) end
  )) into shown;

  return (
    with totals as materialized (
      select * from private.stage_totals(company, get_lead_board.filter, clause)
    ), cards as (
      select lead.stage, jsonb_agg(
        private.listed_lead(lead)
        order by array_position(firsts, lead.id::text), created_at desc, quality_score desc, id desc
      ) as leads
      from public.leads as lead where id = any (shown)
      group by 1
    )
    select jsonb_build_object('stages', jsonb_agg(
      jsonb_build_object(
        'stage', name,
        'count', (select coalesce(sum(lead_count), 0) from totals where stage = name),
        'totals', array(
          select jsonb_build_object('currency', currency, 'amount', worth) from totals
          where stage = name and worth <> 0 order by currency
        ),
        'leads', coalesce(cards.leads, '[]')
      )
      order by place
    ))
    from unnest(stages) with ordinality as listed (name, place)
    left join cards on cards.stage = name
  );
end;
$$;

grant execute on function public.get_lead_board(jsonb, jsonb, jsonb) to authenticated;

-- The condition for one key of a filter, or null if it allows everything. Values are written as
-- quoted literals and not as parameters, so that the planner sees how rare each one is.
create or replace function private.lead_condition(key text, value jsonb)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  scalar constant text := value #>> '{}';
  list text[];
begin
  case key
    when 'min_score' then return format('quality_score >= %s', scalar::integer);
    when 'max_score' then return format('quality_score <= %s', scalar::integer);
    when 'is_sample' then return case when scalar::boolean then 'is_sample' else 'not is_sample' end;
    when 'ids' then return format('id = any (%L)', private.text_array(value)::uuid[]);
    when 'except_ids', 'industries', 'company_sizes', 'cities', 'regions', 'countries', 'jobs',
      'uploads', 'stages', 'owners', 'tags' then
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
    when 'cities' then return format('left(city, 300) = any (%L)', list);
    when 'regions' then return format('left(region, 300) = any (%L)', list);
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
$function$;

-- A `where` clause on `public.leads` for a filter, as `LeadFilter` in contracts describes it.
create or replace function private.lead_filter_clause(company uuid, filter jsonb)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  if jsonb_typeof(filter) is distinct from 'object' then
    raise exception 'El filtro no es válido.' using errcode = '22023';
  end if;

  return concat_ws(
    ' and ',
    format('company_id = %L', company),
    (
      select string_agg(private.company_condition(company, key, value), ' and ')
      from jsonb_each(filter)
      where value <> 'null' and key <> 'custom'
    ),
    (
      select string_agg(private.custom_condition(field, test), ' and ')
      from private.custom_tests(company, filter)
    )
  );
end;
$function$;

-- One page of a filter. `after` is null for the first, and then the last row's `cursor`.
create or replace function private.lead_page(company uuid, filter jsonb, sort_key text, descending boolean, after jsonb, page_size integer)
 returns table(lead public.leads, cursor jsonb)
 language plpgsql
 stable
 set search_path to ''
as $function$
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
  if starts_with(sort_key, 'custom_') then
    return query select * from private.lead_page_by_custom(
      private.require_custom_field(company, substr(sort_key, length('custom_') + 1)),
      filter, clause, descending, nullif(after, 'null'), page_size
    );
    return;
  elsif sort_key in ('deal_value', 'last_touch_at', 'next_step_at') then
    return query select * from private.lead_page_by_work(
      company, sort_key, clause, descending, nullif(after, 'null'), page_size
    );
    return;
  elsif sort_columns is null then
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
$function$;

create or replace function public.count_leads(filter jsonb default '{}'::jsonb)
 returns integer
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

-- The options of each filter, commonest first, with how many leads have each.
create or replace function public.get_lead_facets(sample boolean default false)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
    from unnest(array[
      'stages', 'owners', 'industries', 'company_sizes', 'cities', 'regions', 'countries', 'tags'
    ]) as wanted
  );
end;
$function$;
