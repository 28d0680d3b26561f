drop trigger tally_inserts on public.leads;
drop trigger tally_updates on public.leads;
drop trigger tally_deletes on public.leads;
drop trigger follow_idle_inserts on public.leads;
drop trigger follow_idle_updates on public.leads;
drop trigger follow_idle_deletes on public.leads;
drop function private.tally_leads(), private.follow_idle_changes(), private.follow_idle_leads();

create type private.tally_change as (
  company_id uuid, is_sample boolean, facet text, value text collate "C", amount numeric
);

-- What one lead adds to the totals. It is plain SQL so that the planner inlines it, and no list of
-- `values`, which would be compiled again for each lead.
create or replace function private.lead_facets(lead public.leads)
returns table (facet text, value text, amount numeric)
language sql stable parallel safe as $$
  select * from (
    select 'score', lead.quality_score::text, 1::numeric
    union all select 'stages', lead.stage, 1::numeric
    union all select 'owners', coalesce(lead.owner_id::text, 'none'), 1::numeric
    union all select 'industries', left(lead.industry, 300), 1::numeric
    union all select 'company_sizes', left(lead.company_size, 300), 1::numeric
    union all select 'cities', left(lead.city, 300), 1::numeric
    union all select 'regions', left(lead.region, 300), 1::numeric
    union all select 'countries', lead.country, 1::numeric
    union all select 'tags', unnest(lead.tags), 1::numeric
    union all select 'created', private.quarter_hour(lead.created_at), 1::numeric
    union all select 'deals', lead.stage || ':' || coalesce(lead.deal_currency, ''), lead.deal_value
      where lead.deal_value <> 0
    union all select 'sum', 'enriched', 1::numeric where lead.enriched_at is not null
    union all select 'sum', 'fw3_leads', 1::numeric where lead.fw3_processed
    union all select 'sum', 'fw3_score', lead.quality_score::numeric
      where lead.fw3_processed and lead.quality_score <> 0
    union all select 'sum', 'fw3_completeness', (10 * num_nonnulls(
      lead.company_name, lead.full_name, lead.title, lead.email, lead.phone, lead.website,
      lead.industry, lead.company_size, lead.city, lead.country
    ))::numeric where lead.fw3_processed
  ) as facets (facet, value, amount)
  where value is not null
  -- Flattened into its caller, the union can fail with "variable not found in subplan target list".
  offset 0
$$;

-- Folds changes into the rows that no other transaction holds. It never waits, so concurrent
-- searches cannot deadlock here.
create function private.add_to_tallies(changes private.tally_change[]) returns void
language plpgsql
set search_path = '' set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  if cardinality(changes) = 0 then
    return;
  end if;

  with folded as (
    delete from private.lead_tallies
    where id = any (array(
      select free.id
      from unnest(changes) as change, lateral (
        select id from private.lead_tallies as tally
        where (tally.company_id, tally.is_sample, tally.facet, tally.value)
          = (change.company_id, change.is_sample, change.facet, change.value)
        for update skip locked
      ) as free
    ))
    returning company_id, is_sample, facet, value, amount
  )
  insert into private.lead_tallies (company_id, is_sample, facet, value, amount)
  select company_id, is_sample, facet, value, sum(amount)
  from (select * from unnest(changes) union all table folded) as parts
  group by 1, 2, 3, 4
  having sum(amount) <> 0 and (select true from public.companies where id = company_id);
end;
$$;

-- One plan serves any number of leads: it has no join, and each table is reached by its key.
create or replace function private.refresh_idle_leads(lead_ids uuid[]) returns void
language plpgsql
set search_path = '' set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  if coalesce(cardinality(lead_ids), 0) = 0 then
    return;
  end if;

  with idle as (
    select lead.id, lead.company_id, lead.is_sample, lead.owner_id,
      greatest(
        lead.created_at, lead.stage_changed_at, activity.last_touch_at,
        (select max(happened_at) from private.touches where lead_id = lead.id)
      ) as since
    from (select * from public.leads where id = any (lead_ids) offset 0) as lead
    left join lateral (
      select * from private.lead_activity where lead_id = lead.id offset 0
    ) as activity on true
    where lead.stage in ('contactado', 'calificado') and activity.has_next_step is not true
      and (select true from public.companies where id = lead.company_id)
  ),
  dropped as (
    delete from private.idle_leads where lead_id = any (lead_ids) and lead_id not in (select id from idle)
  )
  insert into private.idle_leads select * from idle order by id
  on conflict (lead_id) do update set owner_id = excluded.owner_id, since = excluded.since;
end;
$$;
