-- Each function takes the time as `moment`, so the server's clock decides. Whatever touches money
-- takes the company's credit lock first.

-- Counting from the start keeps the day: 31 January, 28 February, 31 March.
create function private.months_after(start timestamptz, months integer) returns timestamptz
language sql immutable
return (start at time zone 'UTC' + make_interval(months => months)) at time zone 'UTC';

-- The inverse of `months_after`.
create function private.months_between(start timestamptz, finish timestamptz) returns integer
language sql immutable
return round(extract(epoch from finish - start) / extract(epoch from interval '30.4375 days'));

-- The day's margin keeps a period that ends a little late from paying for one month more.
create function private.has_credits_due(subscription public.subscriptions, moment timestamptz)
returns boolean
language sql stable
return subscription.ended_at is null
  and private.months_after(subscription.started_at, subscription.months_granted)
    <= least(moment, subscription.paid_until - interval '1 day');

-- Grants every month that has begun and is paid, including any missed while the server was down.
create function private.grant_due_credits(company uuid, moment timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  subscription public.subscriptions;
begin
  perform private.lock_credits(company);
  loop
    update public.subscriptions as due set months_granted = months_granted + 1
    where company_id = company and private.has_credits_due(due, moment)
    returning * into subscription;
    exit when not found;

    perform private.post_credits(
      company, 'plan', monthly_credits,
      format('plan:%s:%s', subscription.id, subscription.months_granted),
      format('Créditos mensuales del Plan %s', name)
    )
    from public.plans where id = subscription.plan_id and monthly_credits > 0;
  end loop;
end;
$$;

-- Closes the current subscription, if there is one, and stops Stripe from charging for it.
create function private.close_subscription(company uuid, moment timestamptz)
returns public.subscriptions
language plpgsql set search_path = '' as $$
declare
  subscription public.subscriptions;
begin
  perform private.grant_due_credits(company, moment);
  update public.subscriptions set ended_at = moment, renews = false
  where company_id = company and ended_at is null
  returning * into subscription;

  if subscription.stripe_subscription_id is not null then
    perform private.enqueue('cancel-stripe-subscription',
      jsonb_build_object('subscriptionId', subscription.stripe_subscription_id));
  end if;
  return subscription;
end;
$$;

create function private.end_plan(company uuid, moment timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  subscription constant public.subscriptions := private.close_subscription(company, moment);
begin
  update public.companies set plan_id = 'gratuito'
  where id = company and plan_id = subscription.plan_id;
  if found then
    perform private.notify_managers(company, 'Tu plan ha terminado',
      'Ahora tienes el Plan Gratuito. Conservas tus datos y tus créditos.');
  end if;
end;
$$;

-- Replaces the company's plan. The caller then says how far it is paid and grants what is due.
create function private.open_subscription(company uuid, plan text, moment timestamptz) returns uuid
language plpgsql set search_path = '' as $$
declare
  subscription_id uuid;
begin
  perform private.close_subscription(company, moment);
  update public.companies set plan_id = plan where id = company;
  insert into public.subscriptions (company_id, plan_id, started_at)
  values (company, plan, moment)
  returning id into subscription_id;
  return subscription_id;
end;
$$;

-- A plan with no price and no end, whose credits renew each month.
create function private.assign_plan(company uuid, plan text, moment timestamptz default now())
returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_credits(company);
  if plan = 'prueba' or not exists (select from public.plans where id = plan) then
    raise exception 'El plan «%» no se puede asignar.', plan using errcode = '22023';
  end if;
  if (select plan_id from public.companies where id = company) = plan then
    return;
  end if;

  if plan = 'gratuito' then
    perform private.close_subscription(company, moment);
    update public.companies set plan_id = plan where id = company;
  else
    perform private.open_subscription(company, plan, moment);
    perform private.grant_due_credits(company, moment);
  end if;
end;
$$;

create function private.is_time_to_remind(subscription public.subscriptions, moment timestamptz)
returns boolean
language sql stable
return subscription.stripe_subscription_id is null
  and subscription.reminded_at is null
  and subscription.paid_until <= moment + interval '7 days';

-- The companies for which `renew_plan` has something to do.
create function private.companies_to_renew(moment timestamptz) returns setof uuid
language sql stable set search_path = ''
begin atomic
  select id from public.companies where plan_id = 'prueba' and trial_ends_at <= moment
  union
  select company_id from public.subscriptions as subscription
  where ended_at is null and (
    private.has_credits_due(subscription, moment)
    or private.is_time_to_remind(subscription, moment)
    or (stripe_subscription_id is null and paid_until <= moment)
  );
end;

-- A Stripe subscription never ends here: only asking Stripe tells whether it was paid.
create function private.renew_plan(company uuid, moment timestamptz) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.grant_due_credits(company, moment);

  update public.companies set plan_id = 'gratuito'
  where id = company and plan_id = 'prueba' and trial_ends_at <= moment;
  if found then
    perform private.notify_managers(company, 'Tu prueba ha terminado',
      'Ahora tienes el Plan Gratuito. Conservas tus datos y los créditos que te quedan.');
  end if;

  perform private.end_plan(company, moment) from public.subscriptions
  where company_id = company and ended_at is null
    and stripe_subscription_id is null and paid_until <= moment;

  update public.subscriptions as subscription set reminded_at = moment
  where company_id = company and ended_at is null
    and private.is_time_to_remind(subscription, moment);
  if found then
    perform private.notify_managers(company, 'Tu plan vence pronto',
      'Renuévalo desde Créditos para conservar tus plazas y tus créditos mensuales.');
  end if;
end;
$$;
