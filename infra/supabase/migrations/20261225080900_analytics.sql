-- Figures on the leads that arrived from `first_day` to `last_day`, both included, as days of the
-- company's time zone. With no `first_day`, since the first lead.
create function public.get_lead_analytics(
  first_day date default null,
  last_day date default null,
  sample boolean default false
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set work_mem = '32MB'
as $$
declare
  company constant uuid := private.require_company();
  zone constant text := (select time_zone from public.companies where id = company);
  starts timestamptz;
  ends timestamptz;
  step text;
begin
  last_day := coalesce(last_day, (now() at time zone zone)::date);
  first_day := coalesce(first_day, least(last_day, (
    select (min(created_at) at time zone zone)::date
    from public.leads
    where company_id = company and is_sample = sample
  )));
  if last_day - first_day not between 0 and 3660 then
    raise exception 'El periodo debe empezar antes de terminar y abarcar como máximo diez años.'
      using errcode = '22023';
  end if;

  starts := first_day::timestamp at time zone zone;
  ends := (last_day + 1)::timestamp at time zone zone;
  step := case
    when last_day - first_day < 93 then 'day'
    when last_day - first_day < 280 then 'week'
    else 'month'
  end;

  return (
    with cohort as (
      select
        date_trunc(step, created_at at time zone zone)::date::text as period,
        (least(quality_score / 10, 9) * 10)::text as band,
        industry, source, job_id::text as job, owner_id::text as owner, stage, quality_score,
        enriched_at,
        nullif(concat(country, '|', coalesce(region, city)), '|') as place,
        coalesce(stage_before_loss, stage) as reached
      from public.leads
      where company_id = company and is_sample = sample
        and created_at >= starts and created_at < ends
    ),
    -- One pass over the leads serves every chart. In each set, the other columns are null.
    groups as (
      select
        case 0
          when grouping(period) then 'periods'
          when grouping(band) then 'scores'
          when grouping(industry) then 'industries'
          when grouping(place) then 'places'
          when grouping(source) then 'sources'
          when grouping(job) then 'searches'
          when grouping(owner) then 'owners'
          else 'totals'
        end as chart,
        coalesce(period, band, industry, place, source, job, owner) as key,
        count(*) as leads,
        count(enriched_at) as enriched,
        coalesce(round(avg(nullif(quality_score, 0))), 0) as average_score,
        count(*) filter (where reached in ('contactado', 'calificado', 'ganado')) as contacted,
        count(*) filter (where reached in ('calificado', 'ganado')) as qualified,
        count(*) filter (where stage = 'ganado') as won,
        count(*) filter (where stage = 'perdido') as lost
      from cohort
      group by grouping sets (period, band, industry, place, source, job, owner, ())
    ),
    charges as (
      select metadata ->> 'job_id' as job, sum(credits) as credits
      from public.user_events
      where company_id = company and event = 'credits_consumed' and not sample
        and created_at >= starts and created_at < ends
      group by 1
    ),
    ranked as (
      select *, row_number() over (partition by chart order by leads desc, key) as rank from groups
    ),
    charts as (
      select chart, jsonb_agg(
        to_jsonb(ranked) - 'chart' - 'rank' || case chart
          when 'searches' then jsonb_build_object(
            'name', (
              select format('#%s · %s', search_number, icp_description)
              from public.jobs where id = key::uuid
            ),
            'credits', coalesce((select credits from charges where job = key), 0)
          )
          when 'owners' then jsonb_build_object('name', (
            select coalesce(nullif(full_name, ''), email) from public.users where id = key::uuid
          ))
          else '{}'
        end
        order by rank
      ) as entries
      from ranked
      where rank <= 200
      group by chart
    )
    select jsonb_build_object(
      'periods', '[]'::jsonb, 'scores', '[]'::jsonb, 'industries', '[]'::jsonb,
      'places', '[]'::jsonb, 'sources', '[]'::jsonb, 'searches', '[]'::jsonb, 'owners', '[]'::jsonb
    ) || (select jsonb_object_agg(chart, entries) from charts) || (
      select jsonb_build_object(
        'first_day', first_day,
        'last_day', last_day,
        'step', step,
        'totals', to_jsonb(groups) - 'chart',
        'credits', spent.credits,
        'credits_per_won_lead', round(spent.credits / nullif(won, 0), 1)
      )
      from groups, (select coalesce(sum(credits), 0) as credits from charges) as spent
      where chart = 'totals'
    )
  );
end;
$$;

grant execute on function public.get_lead_analytics to authenticated;
