create function public.assign_trial_credits(input_user_id uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  trial_credits constant integer := 20;
  company constant uuid := private.require_self(input_user_id);
  assigned boolean := false;
begin
  if exists (select from public.companies where id = company and trial_ends_at is not null) then
    assigned := private.post_credits(
      company, 'trial', trial_credits, 'trial:' || company, 'Créditos de prueba', input_user_id
    );
  end if;

  return jsonb_build_object(
    'success', assigned,
    'credits_assigned', case when assigned then trial_credits else 0 end,
    'message', case when assigned
      then 'Créditos de prueba asignados'
      else 'Los créditos de prueba ya fueron asignados'
    end
  );
end;
$$;

-- `credit_type` is the kind of the latest entry that added credits, or `none`.
create function public.get_user_credits(input_user_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company constant uuid := private.require_self(input_user_id);
  latest_kind text;
begin
  select kind into latest_kind
  from public.credit_ledger
  where company_id = company and kind in ('trial', 'plan', 'pack', 'grant')
  order by id desc
  limit 1;

  return jsonb_build_object(
    'total_credits', private.credit_balance(company),
    'credit_type', coalesce(latest_kind, 'none'),
    'unlimited', private.has_unlimited_credits(company)
  );
end;
$$;

-- All that the site needs to know about the caller, in one request.
create function public.get_account() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_company();

  return (
    select jsonb_build_object(
      'profile', to_jsonb(users),
      'company', to_jsonb(companies),
      'plan', to_jsonb(plans),
      'role', company_members.role,
      'is_admin', public.is_admin_user(),
      'read_only', not private.has_seat(users.id),
      'credits', private.credit_balance(companies.id)
    )
    from public.users
    join public.company_members on company_members.user_id = users.id
    join public.companies on companies.id = users.company_id
    join public.plans on plans.id = companies.plan_id
    where users.id = (select private.current_user_id())
  );
end;
$$;

grant execute on function public.assign_trial_credits, public.get_user_credits, public.get_account
  to authenticated;
