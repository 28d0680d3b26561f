-- What platform administrators see of companies: plans and balances, never their leads.

-- Newest first. Pass the last row's id as `after_id` for the next page.
create function public.list_companies(
  search text default '',
  after_id uuid default null,
  page_size integer default 50
) returns table (
  id uuid, name text, owner_email text, plan_id text, plan_name text, unlimited boolean,
  credits integer, members integer, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted constant text := private.fold(btrim(coalesce(search, '')));
begin
  perform private.require_platform_admin();

  return query
  select
    company.id,
    company.name,
    team.owner_email,
    plan.id,
    plan.name,
    plan.monthly_credits is null,
    private.credit_balance(company.id),
    team.members,
    company.created_at
  from public.companies as company
  join public.plans as plan on plan.id = company.plan_id
  cross join lateral (
    select
      count(*)::integer as members,
      min(users.email) filter (where member.role = 'propietario') as owner_email,
      bool_or(strpos(lower(users.email), wanted) > 0) as has_wanted_email
    from public.company_members as member
    join public.users on users.id = member.user_id
    where member.company_id = company.id
  ) as team
  where (strpos(private.fold(company.name), wanted) > 0 or team.has_wanted_email)
    and (after_id is null or (company.created_at, company.id) < (
      select last_seen.created_at, last_seen.id
      from public.companies as last_seen
      where last_seen.id = after_id
    ))
  order by company.created_at desc, company.id desc
  limit least(greatest(page_size, 1), 200);
end;
$$;

create function private.require_existing_company(company uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not exists (select from public.companies where id = company) then
    raise exception 'La empresa no existe.' using errcode = 'PT404';
  end if;
end;
$$;

-- Sending the same `request_id` again grants nothing more.
create function public.grant_credits(
  company uuid,
  amount integer,
  reason text,
  request_id uuid default gen_random_uuid()
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  explanation constant text := btrim(coalesce(reason, ''));
begin
  perform private.require_platform_admin();
  perform private.require_existing_company(company);
  if amount is null or amount not between 1 and 1000000 then
    raise exception 'La cantidad debe estar entre 1 y 1.000.000.' using errcode = '22023';
  end if;
  if length(explanation) not between 1 and 200 then
    raise exception 'Escribe un motivo de hasta 200 caracteres.' using errcode = '22023';
  end if;

  if private.post_credits(company, 'grant', amount, 'grant:' || request_id, explanation) then
    perform private.audit('CREDITS_GRANTED', private.current_user_id(),
      jsonb_build_object('company_id', company, 'amount', amount, 'reason', explanation));
    perform private.notify_managers(company, 'Recibiste créditos',
      format('+%s: %s', amount, explanation));
  end if;
end;
$$;

create function public.assign_company_plan(company uuid, plan text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_platform_admin();
  perform private.require_existing_company(company);
  perform private.assign_plan(company, plan);
  perform private.audit('PLAN_ASSIGNED', private.current_user_id(),
    jsonb_build_object('company_id', company, 'plan', plan));
end;
$$;

-- Newest first. Pass the last row's id as `after_id` for the next page.
create function public.list_audit_logs(
  from_source text default null,
  search text default '',
  after_id uuid default null,
  page_size integer default 50
) returns table (
  id uuid, source text, event_type text, payload jsonb, user_email text, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted constant text := private.fold(btrim(coalesce(search, '')));
begin
  perform private.require_platform_admin();

  return query
  select entry.id, entry.source, entry.event_type, entry.payload, users.email, entry.created_at
  from public.audit_logs as entry
  left join public.users on users.id = entry.user_id
  where entry.source = coalesce(from_source, entry.source)
    and strpos(private.fold(concat_ws(' ', entry.event_type, users.email, entry.payload)), wanted) > 0
    and (after_id is null or (entry.created_at, entry.id) < (
      select last_seen.created_at, last_seen.id
      from public.audit_logs as last_seen
      where last_seen.id = after_id
    ))
  order by entry.created_at desc, entry.id desc
  limit least(greatest(page_size, 1), 200);
end;
$$;

grant execute on function
  public.list_companies, public.grant_credits, public.assign_company_plan, public.list_audit_logs
to authenticated;

-- Its argument is the event's name.
create function private.audit_row_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.audit(tg_argv[0], private.current_user_id(),
    jsonb_build_object('before', to_jsonb(old), 'after', to_jsonb(new)));
  return null;
end;
$$;

create trigger audit_change after update on public.feature_flags
  for each row execute function private.audit_row_change('FLAG_CHANGED');
create trigger audit_change after update on public.plans
  for each row execute function private.audit_row_change('PLAN_EDITED');
create trigger audit_change after insert or update or delete on public.credit_packs
  for each row execute function private.audit_row_change('PACK_EDITED');
