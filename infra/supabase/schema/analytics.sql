-- Generated from the migrations by `npm run schema`. Do not edit.

create type private.tally_change as (
  company_id uuid,
  is_sample boolean,
  facet text,
  value text,
  amount numeric
);

-- The leads under way that have no open task, and when each last moved. `lead_id` is no foreign
-- key, because merges and the trash copy what references a lead, and this must be worked out anew.
create table private.idle_leads (
  lead_id uuid not null,
  company_id uuid not null,
  is_sample boolean not null,
  owner_id uuid,
  since timestamp with time zone not null,
  constraint idle_leads_pkey
    primary key (lead_id),
  constraint idle_leads_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.idle_leads enable row level security;

create index idle_leads_company_id_is_sample_owner_id_since_idx
  on private.idle_leads using btree (company_id, is_sample, owner_id, since);

-- Running totals, so that KPIs and the filters' options never read the leads themselves. A total
-- is the sum of its rows: usually one, and more only while transactions overlap.
create table private.lead_tallies (
  id bigint not null generated always as identity,
  company_id uuid not null,
  is_sample boolean not null,
  facet text not null,
  value text collate "C" not null,
  amount numeric not null,
  constraint lead_tallies_pkey
    primary key (id),
  constraint lead_tallies_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.lead_tallies enable row level security;

create index lead_tallies_company_id_is_sample_facet_value_idx
  on private.lead_tallies using btree (company_id, is_sample, facet, value);

-- One narrow row for each call, message, mail and reply, with the id of the row that tells it. It
-- keeps whose work it was at the time, and spares the report a join with the leads.
create table private.touches (
  id uuid not null,
  company_id uuid not null,
  lead_id uuid not null,
  is_sample boolean not null,
  user_id uuid,
  happened_at timestamp with time zone not null,
  kind text collate "C" not null,
  result text collate "C",
  workflow_id uuid,
  mail_number integer,
  constraint touches_pkey
    primary key (id),
  constraint touches_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint touches_lead_id_fkey
    foreign key (lead_id) references public.leads(id) on delete cascade,
  constraint touches_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint touches_kind_check
    check (kind = any (array['call'::text, 'whatsapp'::text, 'mail'::text, 'reply'::text])),
  constraint touches_result_check
    check (result = any (array['missed'::text, 'meeting'::text, 'answered'::text]))
);

alter table private.touches enable row level security;

create index touches_company_id_is_sample_happened_at_idx
  on private.touches using btree (company_id, is_sample, happened_at);

create index touches_lead_id_idx
  on private.touches using btree (lead_id);

create index touches_user_id_idx
  on private.touches using btree (user_id);

-- The Monday of the last week whose report each company was sent.
create table private.weekly_reports (
  company_id uuid not null,
  monday date not null,
  constraint weekly_reports_pkey
    primary key (company_id),
  constraint weekly_reports_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.weekly_reports enable row level security;

-- Folds changes into the rows that no other transaction holds. It never waits, so concurrent
-- searches cannot deadlock here.
create or replace function private.add_to_tallies(changes private.tally_change[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
 set plan_cache_mode to 'force_generic_plan'
as $function$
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
$function$;

-- A company's KPIs, with "this month" as its own clock reads at `moment`.
create or replace function private.company_stats(company uuid, sample boolean, moment timestamp with time zone)
 returns jsonb
 language plpgsql
 stable
 set search_path to ''
as $function$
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
$function$;

create or replace function private.count_mail(mail public.lead_mails)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  seller uuid;
begin
  -- A reply is to the credit of whoever wrote last in its thread.
  if mail.kind = 'reply' then
    update private.touches set result = 'answered'
    where id = (
      select id from public.lead_mails
      where lead_id = mail.lead_id and thread_id = mail.thread_id and direction = 'out'
        and status = 'sent' and sent_at <= mail.sent_at
        and (mail.step_position is null or step_position = mail.step_position)
      order by sent_at desc limit 1
    )
    returning user_id into seller;
  end if;

  insert into private.touches (
    id, company_id, lead_id, is_sample, user_id, happened_at, kind, workflow_id, mail_number
  )
  select mail.id, lead.company_id, lead.id, lead.is_sample,
    coalesce(seller, mail.author_id, mailbox.user_id, lead.owner_id), mail.sent_at,
    case mail.kind when 'reply' then 'reply' else 'mail' end,
    run.workflow_id, private.mail_number(run, mail.step_position)
  from public.leads as lead
  left join public.integrations as mailbox on mailbox.id = mail.mailbox_id
  left join public.workflow_executions as run on run.id = mail.execution_id and mail.kind = 'step'
  where lead.id = mail.lead_id
  on conflict do nothing;
end;
$function$;

-- The condition on a company's `leads` of being counted by a figure of Analítica, real and sample
-- alike. Its token is `FIGURE:FIRST_DAY:LAST_DAY`, and then optionally `:SCOPE:VALUE`.
create or replace function private.figure_condition(company uuid, figure text, lead_by_lead boolean)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  parts constant text[] := regexp_match(
    figure, '^([a-z_]+):(\d{4}-\d\d-\d\d):(\d{4}-\d\d-\d\d)(?::([a-z]+):(.*))?$'
  );
  reached constant text := 'kind <> ''reply'' and result is distinct from ''missed''';
  on_touch constant text := case parts[1]
    when 'calls' then 'kind = ''call'''
    when 'whatsapps' then 'kind = ''whatsapp'''
    when 'mails' then 'kind = ''mail'''
    when 'replies' then 'kind = ''reply'''
    when 'meetings' then 'result = ''meeting'''
    when 'answered' then 'result = ''answered'''
    when 'contacted' then reached
  end;
  on_closing constant text := case parts[1]
    when 'wins' then 'stage = ''ganado'''
    when 'lost' then 'stage = ''perdido'''
  end;
  on_arrival constant text := case parts[1]
    when 'funnel_leads' then 'true'
    when 'funnel_contacted' then format(
      '(coalesce(stage_before_loss, stage) in (''contactado'', ''calificado'', ''ganado'') or %s)',
      private.figure_row_condition(company, 'private.touches', reached, lead_by_lead)
    )
    when 'funnel_qualified' then 'coalesce(stage_before_loss, stage) in (''calificado'', ''ganado'')'
    when 'funnel_won' then 'stage = ''ganado'''
    when 'funnel_lost' then 'stage = ''perdido'''
  end;
  source text := 'public.leads';
  condition text;
  during text;
begin
  select format('%%1$I >= %L and %%1$I < %L and %%2$s', starts, ends) into during
  from private.report_period(company, false, parts[2]::date, parts[3]::date);

  case
    when on_touch is not null then
      source := 'private.touches';
      condition := format(during, 'happened_at', on_touch);
    when on_closing is not null then condition := format(during, 'stage_changed_at', on_closing);
    when on_arrival is not null then condition := format(during, 'created_at', on_arrival);
    when parts[1] = 'open' then condition := 'stage not in (''ganado'', ''perdido'')';
    when parts[1] = 'stalled' then
      source := 'private.idle_leads';
      condition := format('since < %L', private.stalled_before());
  end case;

  if parts[4] is not null then
    condition := condition || ' and ' || private.figure_scope(company, source, parts[4], parts[5]);
  end if;
  return case source
    when 'public.leads' then condition
    else private.figure_row_condition(company, source, condition, lead_by_lead)
  end;
exception when case_not_found or data_exception then
  raise exception 'El enlace de esta cifra no es válido. Ábrela de nuevo desde Analítica.'
    using errcode = '22023';
end;
$function$;

-- The planner cannot see into a function, and so reads these rows once, whatever the statistics say.
create or replace function private.figure_lead_ids(source text, condition text)
 returns setof uuid
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  return query execute format('select distinct lead_id from %s where %s', source, condition);
end;
$function$;

-- The condition on `leads` of having such a row in `source`. `lead_by_lead` looks among each lead's
-- own rows, which suits a page. Otherwise the company's are read, which suits a count.
create or replace function private.figure_row_condition(company uuid, source text, condition text, lead_by_lead boolean)
 returns text
 language sql
 stable
 set search_path to ''
as $function$
  select case when lead_by_lead
    then format(
      'exists (select from (select * from %s where lead_id = leads.id offset 0) as own where %s)',
      source, condition
    )
    else format(
      'id in (select private.figure_lead_ids(%L, %L))', source,
      format('company_id = %L and is_sample in (false, true) and %s', company, condition)
    )
  end
$function$;

-- The condition on a figure's `source` for the last part of its token. An empty value means "has
-- none". Texts are compared by their beginning, which is all that a token has room for.
create or replace function private.figure_scope(company uuid, source text, scope text, value text)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  seller constant text := case source when 'private.touches' then 'user_id' else 'owner_id' end;
begin
  if scope = 'seller' then
    return case value
      when '' then format(
        '(%1$I is null or %1$I not in (select id from public.users where company_id = %2$L))',
        seller, company
      )
      else format('%I = %L', seller, value::uuid)
    end;
  end if;

  case source || ' by ' || scope
    when 'public.leads by job' then
      return case value when '' then 'job_id is null' else format('job_id = %L', value::uuid) end;
    when 'public.leads by currency' then
      return format('deal_value is not null and coalesce(deal_currency, '''') = %L', value);
    when 'public.leads by reason' then
      return format('coalesce(left(lost_reason, 140), '''') = %L', value);
    when 'public.leads by industry' then
      return format('coalesce(left(industry, 140), '''') = %L', value);
    when 'private.touches by step' then
      return format('workflow_id = %L', split_part(value, ':', 1)::uuid) || coalesce(
        ' and mail_number = ' || nullif(split_part(value, ':', 2), '')::integer, ''
      );
  end case;
end;
$function$;

create or replace function private.follow_counted_call()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if tg_op = 'DELETE' then
    delete from private.touches where id = old.id;
    return null;
  end if;

  delete from private.touches where id = new.task_id;
  insert into private.touches (id, company_id, lead_id, is_sample, user_id, happened_at, kind, result)
  select new.id, company_id, id, is_sample, new.user_id, new.happened_at, new.channel,
    case
      when new.outcome = 'meeting' then 'meeting'
      when new.outcome in ('no_answer', 'wrong_number') then 'missed'
    end
  from public.leads where id = new.lead_id
  on conflict do nothing;
  return null;
end;
$function$;

create or replace function private.follow_counted_mail()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if new.kind = 'reply' or new.status = 'sent' then
    perform private.count_mail(new);
  else
    delete from private.touches where id = new.id;
  end if;
  return null;
end;
$function$;

-- Ticking off a call or WhatsApp task says that it was done, unless an outcome says so already.
create or replace function private.follow_counted_task()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  if new.completed_at is null then
    delete from private.touches where id = new.id;
    return null;
  end if;

  insert into private.touches (id, company_id, lead_id, is_sample, user_id, happened_at, kind)
  select new.id, company_id, id, is_sample, coalesce(private.acting_user_id(), new.assignee_id),
    new.completed_at, new.kind
  from public.leads
  where id = new.lead_id
    and not exists (select from public.lead_calls where lead_id = new.lead_id and task_id = new.id)
  on conflict do nothing;
  return null;
end;
$function$;

create or replace function private.follow_idle_activity()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.refresh_idle_leads(array(select lead_id from changed_rows));
  return null;
end;
$function$;

-- What one lead adds to the totals. It is plain SQL so that the planner inlines it, and no list of
-- `values`, which would be compiled again for each lead.
create or replace function private.lead_facets(lead public.leads)
 returns table(facet text, value text, amount numeric)
 language sql
 stable parallel safe
as $function$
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
$function$;

create or replace function private.lead_sum(company uuid, sample boolean, name text)
 returns numeric
 language sql
 stable
 set search_path to ''
return (select coalesce(sum(lead_tallies.amount), (0)::numeric) as "coalesce" from private.lead_tallies where ((lead_tallies.company_id = lead_sum.company) and (lead_tallies.is_sample = lead_sum.sample) and (lead_tallies.facet = 'sum'::text) and (lead_tallies.value = lead_sum.name)));

-- Which of its sequence's mails a step is. Unlike its position, this survives most edits.
create or replace function private.mail_number(run public.workflow_executions, step integer)
 returns integer
 language sql
 stable
 set search_path to ''
as $function$
  select nullif(count(*), 0)::integer
  from public.workflow_versions, jsonb_array_elements(actions) with ordinality as entry (action, place)
  where workflow_id = run.workflow_id and version = run.workflow_version
    and action ->> 'type' = 'send_email' and place <= step + 1
$function$;

-- Every time zone's midnight falls on a quarter hour, so these add up to any company's months.
-- They are padded to compare as text.
create or replace function private.quarter_hour(moment timestamp with time zone)
 returns text
 language sql
 stable parallel safe
return lpad(((floor((date_part('epoch'::text, moment) / (900)::double precision)))::bigint)::text, 9, '0'::text);

-- Whom somebody has written to or spoken with, whatever their stage says.
create or replace function private.reached_leads(company uuid)
 returns setof uuid
 language sql
 stable
 set search_path to ''
as $function$
  select lead_id from private.touches
  where company_id = company and kind <> 'reply' and result is distinct from 'missed'
$function$;

-- One plan serves any number of leads: it has no join, and each table is reached by its key.
create or replace function private.refresh_idle_leads(lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
 set enable_seqscan to 'off'
 set jit to 'off'
 set plan_cache_mode to 'force_generic_plan'
as $function$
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
$function$;

-- Days of the company's time zone, both included, and the instants between which they lie. With no
-- `from_day`, since the first lead.
create or replace function private.report_period(company uuid, sample boolean, from_day date, to_day date, out first_day date, out last_day date, out starts timestamp with time zone, out ends timestamp with time zone)
 returns record
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  zone constant text := (select time_zone from public.companies where id = company);
begin
  last_day := coalesce(to_day, (now() at time zone zone)::date);
  first_day := from_day;
  if first_day is null then
    select least(last_day, (min(created_at) at time zone zone)::date) into first_day
    from public.leads where company_id = company and is_sample = sample;
  end if;
  if last_day - first_day not between 0 and 3660 then
    raise exception 'El periodo debe empezar antes de terminar y abarcar como máximo diez años.'
      using errcode = '22023';
  end if;

  starts := first_day::timestamp at time zone zone;
  ends := (last_day + 1)::timestamp at time zone zone;
end;
$function$;

-- What the team did in a period, by the day on which each thing happened. Open amounts and stalled
-- leads are as they stand now. It reads no lead but those closed in the period.
create or replace function private.sales_report(company uuid, sample boolean, from_day date, to_day date)
 returns jsonb
 language plpgsql
 stable
 set search_path to ''
 set jit to 'off'
 set work_mem to '32MB'
as $function$
declare
  period record;
begin
  select * into period from private.report_period(company, sample, from_day, to_day);

  return (
    with touched as (
      select user_id, kind, result, workflow_id, mail_number, count(*) as amount
      from private.touches
      where company_id = company and is_sample = sample
        and happened_at >= period.starts and happened_at < period.ends
      group by 1, 2, 3, 4, 5
    ),
    closed as materialized (
      select stage, owner_id, deal_value, deal_currency, lost_reason, job_id, industry
      from public.leads
      where company_id = company and is_sample = sample and stage in ('ganado', 'perdido')
        and stage_changed_at >= period.starts and stage_changed_at < period.ends
    ),
    team as (
      select id, coalesce(nullif(full_name, ''), email) as name
      from public.users where company_id = company
    ),
    -- The work of someone who has left the team is nobody's.
    counts as (
      select team.id, team.name, figure, amount
      from (
        select user_id, kind as figure, amount from touched
        union all select user_id, 'meeting', amount from touched where result = 'meeting'
        union all select owner_id, 'win', count(*) from closed where stage = 'ganado' group by 1
        union all select owner_id, 'stalled', count(*) from private.idle_leads
          where company_id = company and is_sample = sample
            and since < (select private.stalled_before())
          group by 1
        union all select id, null, 0 from team
      ) as parts
      left join team on team.id = parts.user_id
    ),
    sellers as (
      select id, name,
        coalesce(sum(amount) filter (where figure = 'call'), 0) as calls,
        coalesce(sum(amount) filter (where figure = 'whatsapp'), 0) as whatsapps,
        coalesce(sum(amount) filter (where figure = 'mail'), 0) as mails,
        coalesce(sum(amount) filter (where figure = 'reply'), 0) as replies,
        coalesce(sum(amount) filter (where figure = 'meeting'), 0) as meetings,
        coalesce(sum(amount) filter (where figure = 'win'), 0) as wins,
        coalesce(sum(amount) filter (where figure = 'stalled'), 0) as stalled
      from counts group by id, name
    ),
    won_amounts as (
      select deal_currency as currency, sum(deal_value) as amount, count(*) as leads
      from closed where stage = 'ganado' and deal_value is not null group by 1
    ),
    open_amounts as (
      select deal_currency as currency, sum(deal_value) as amount, count(*) as leads
      from public.leads
      where company_id = company and is_sample = sample
        and deal_value is not null and stage not in ('ganado', 'perdido')
      group by 1
    ),
    steps as (
      select workflow_id, workflows.name, mail_number, sum(amount) as sent,
        coalesce(sum(amount) filter (where result = 'answered'), 0) as answered
      from touched join public.workflows on workflows.id = workflow_id
      where mail_number is not null
      group by 1, 2, 3
    ),
    reasons as (
      select lost_reason as reason, count(*) as leads
      from closed where stage = 'perdido' group by 1 order by 2 desc, 1 limit 20
    ),
    searches as (
      select job_id as key,
        (
          select format('#%s · %s', search_number, icp_description)
          from public.jobs where id = job_id
        ) as name,
        count(*) filter (where stage = 'ganado') as won, count(*) as closed
      from closed group by job_id order by won desc, closed, key limit 20
    ),
    sectors as (
      select industry as key, industry as name,
        count(*) filter (where stage = 'ganado') as won, count(*) as closed
      from closed group by industry order by won desc, closed, key limit 20
    )
    select jsonb_build_object(
      'first_day', period.first_day,
      'last_day', period.last_day,
      'contacted', (
        select count(*) from (
          select distinct lead_id from private.touches
          where company_id = company and is_sample = sample
            and happened_at >= period.starts and happened_at < period.ends
            and kind <> 'reply' and result is distinct from 'missed'
        ) as reached
      ),
      'lost', (select count(*) from closed where stage = 'perdido'),
      'sellers', array(
        select sellers from sellers order by id is null, private.lead_sort_text(name), id
      ),
      'won_amounts', array(select won_amounts from won_amounts order by leads desc, currency),
      'open_amounts', array(select open_amounts from open_amounts order by leads desc, currency),
      'steps', array(select steps from steps order by name, workflow_id, mail_number),
      'lost_reasons', array(select reasons from reasons order by leads desc, reason),
      'searches', array(select searches from searches order by won desc, closed, key),
      'sectors', array(select sectors from sectors order by won desc, closed, key)
    )
  );
end;
$function$;

-- A lead is stalled once it has been idle since before this. `STALLED_DAYS` in the contracts.
create or replace function private.stalled_before()
 returns timestamp with time zone
 language sql
 stable
 set search_path to ''
return (now() - '14 days'::interval);

-- Real and sample figures never mix.
create or replace function public.get_dashboard_stats()
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  return jsonb_build_object(
    'real', private.company_stats(company, false, now()),
    'sample', private.company_stats(company, true, now())
  );
end;
$function$;

grant execute on function public.get_dashboard_stats() to authenticated;

-- Figures on the leads that arrived from `first_day` to `last_day`, both included, as days of the
-- company's time zone. With no `first_day`, since the first lead.
create or replace function public.get_lead_analytics(first_day date default null::date, last_day date default null::date, sample boolean default false)
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
 set jit to 'off'
 set work_mem to '32MB'
as $function$
declare
  company constant uuid := private.require_company();
  zone constant text := (select time_zone from public.companies where id = company);
  starts timestamptz;
  ends timestamptz;
  step text;
begin
  select * into first_day, last_day, starts, ends
  from private.report_period(company, sample, first_day, last_day);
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
        coalesce(stage_before_loss, stage) as reached,
        id in (select private.reached_leads(company)) as was_touched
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
        count(*) filter (where was_touched or reached in ('contactado', 'calificado', 'ganado'))
          as contacted,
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
$function$;

grant execute on function public.get_lead_analytics(date,date,boolean) to authenticated;

create or replace function public.get_sales_report(first_day date default null::date, last_day date default null::date, sample boolean default false)
 returns jsonb
 language sql
 stable security definer
 set search_path to ''
as $function$
  select private.sales_report(private.require_company(), sample, first_day, last_day)
$function$;

grant execute on function public.get_sales_report(date,date,boolean) to authenticated;

-- The averages are over the leads that went through the pipeline. Rates run from 0 to 100.
create or replace function public.rpc_get_fw3_lead_stats()
 returns jsonb
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.rpc_get_fw3_lead_stats() to authenticated;
