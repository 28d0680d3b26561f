-- A bulk action or a workflow reads its leads a page at a time, and each page worked out the whole
-- figure again. A figure is now a condition, which a page can test on its own leads.

drop function private.leads_behind_figure(uuid, text);
drop function private.figure_scope(uuid, text, text);

-- The condition on a figure's `source` for the last part of its token. An empty value means "has
-- none". Texts are compared by their beginning, which is all that a token has room for.
create function private.figure_scope(company uuid, source text, scope text, value text)
returns text
language plpgsql
stable
set search_path = ''
as $$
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
$$;

-- The planner cannot see into a function, and so reads these rows once, whatever the statistics say.
create function private.figure_lead_ids(source text, condition text)
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return query execute format('select distinct lead_id from %s where %s', source, condition);
end;
$$;

-- The condition on `leads` of having such a row in `source`. `lead_by_lead` looks among each lead's
-- own rows, which suits a page. Otherwise the company's are read, which suits a count.
create function private.figure_row_condition(company uuid, source text, condition text, lead_by_lead boolean)
returns text
language sql
stable
set search_path = ''
as $$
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
$$;

-- The condition on a company's `leads` of being counted by a figure of Analítica, real and sample
-- alike. Its token is `FIGURE:FIRST_DAY:LAST_DAY`, and then optionally `:SCOPE:VALUE`.
create function private.figure_condition(company uuid, figure text, lead_by_lead boolean)
returns text
language plpgsql
stable
set search_path = ''
as $$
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
$$;

create or replace function private.company_condition(company uuid, key text, value jsonb)
 returns text
 language plpgsql
 stable
 set search_path to ''
as $function$
begin
  if key = 'text' then
    return private.text_condition(company, value #>> '{}');
  elsif key = 'figure' then
    return private.figure_condition(company, value #>> '{}', lead_by_lead => false);
  elsif key = 'fields' and jsonb_typeof(value) = 'object' then
    return (
      select string_agg(private.field_condition(company, field, test), ' and ')
      from jsonb_each(value) as tests (field, test)
    );
  end if;
  return private.lead_condition(key, value);
end;
$function$;
