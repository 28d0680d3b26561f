create function private.lead_sum(company uuid, sample boolean, name text) returns numeric
language sql stable set search_path = ''
return (
  select coalesce(sum(amount), 0)
  from private.lead_tallies
  where company_id = company and is_sample = sample and facet = 'sum' and value = name
);

-- A company's KPIs, with "this month" as its own clock reads at `moment`.
create function private.company_stats(company uuid, sample boolean, moment timestamptz)
returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  month_start constant timestamptz := (
    select date_trunc('month', moment, time_zone) from public.companies where id = company
  );
  enriched constant numeric := private.lead_sum(company, sample, 'enriched');
begin
  return (
    select jsonb_build_object(
      'total_leads', coalesce(sum(amount), 0),
      'avg_quality_score', coalesce(
        round(sum(amount * score) / nullif(sum(amount) filter (where score > 0), 0)), 0
      ),
      'high_quality_leads', coalesce(sum(amount) filter (where score > 80), 0),
      'enriched_leads', enriched,
      'conversion_rate', coalesce(round(100 * enriched / nullif(sum(amount), 0)), 0)
    )
    from (
      select value::integer as score, amount
      from private.lead_tallies
      where company_id = company and is_sample = sample and facet = 'score'
    ) as scores
  ) || (
    select jsonb_build_object('leads_this_month', coalesce(sum(amount), 0))
    from private.lead_tallies
    where company_id = company and is_sample = sample and facet = 'created'
      and value >= private.quarter_hour(month_start)
  ) || (
    select jsonb_build_object(
      'total_jobs', count(*),
      'active_jobs', count(*) filter (where status in ('pending', 'processing')),
      'completed_jobs', count(*) filter (where status = 'completed'),
      'failed_jobs',
        count(*) filter (where status = 'failed' and error_type is distinct from 'USER_CANCELLED'),
      'jobs_this_month', count(*) filter (where created_at >= month_start)
    )
    from public.jobs
    where company_id = company and is_sample = sample
  );
end;
$$;

-- Real and sample figures never mix.
create function public.get_dashboard_stats() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object(
    'real', private.company_stats(company, false, now()),
    'sample', private.company_stats(company, true, now())
  );
end;
$$;

-- The averages are over the leads that went through the pipeline. Rates run from 0 to 100.
create function public.rpc_get_fw3_lead_stats() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_company();
  total constant numeric := public.count_leads('{"is_sample": false}');
  processed constant numeric := private.lead_sum(company, false, 'fw3_leads');
begin
  return jsonb_build_object(
    'total_leads', total,
    'fw3_processed_leads', processed,
    'avg_fw3_score',
      coalesce(round(private.lead_sum(company, false, 'fw3_score') / nullif(processed, 0), 1), 0),
    'avg_fw3_completeness', coalesce(
      round(private.lead_sum(company, false, 'fw3_completeness') / nullif(processed, 0), 1), 0
    ),
    'processing_rate', coalesce(round(100 * processed / nullif(total, 0), 1), 0)
  );
end;
$$;

grant execute on function public.get_dashboard_stats, public.rpc_get_fw3_lead_stats to authenticated;
