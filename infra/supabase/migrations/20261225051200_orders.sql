-- Prices come from the catalogue, never from the buyer. The server has checked the buyer's rights.
create function private.create_order(
  company uuid, buyer uuid, item text, billing_period text, payment_method text
) returns public.orders
language plpgsql set search_path = '' as $$
declare
  offer record;
  created public.orders;
begin
  perform private.lock_credits(company);

  select 'pack' as kind, format('Paquete de %s créditos', credits) as description, credits, price
  into offer
  from public.credit_packs where billing_period is null and id = item and active
  union all
  select 'plan',
    format('Plan %s %s', name, case billing_period when 'annual' then 'anual' else 'mensual' end),
    monthly_credits,
    case billing_period when 'annual' then annual_price * 12 else monthly_price end
  from public.plans where billing_period is not null and id = item and id <> 'prueba';
  if offer.price is null then
    raise exception 'Ese paquete o plan no está a la venta.' using errcode = 'PT404';
  end if;

  if payment_method = 'manual' and exists (
    select from public.orders
    where company_id = company and method = 'manual' and status = 'pending'
      and kind = offer.kind and (kind = 'plan' or item_id = item)
  ) then
    raise exception 'Ya tienes un pedido así pendiente. Espera su aprobación o cancélalo.'
      using errcode = 'PT409';
  end if;

  insert into public.orders
    (company_id, user_id, kind, item_id, period, description, credits, amount, method)
  values (
    company, buyer, offer.kind, item, billing_period, offer.description, offer.credits,
    offer.price, payment_method
  )
  returning * into created;

  insert into public.notifications (user_id, title, message)
  select user_id, 'Nuevo pedido por aprobar',
    format('%s: %s.', (select name from public.companies where id = company), offer.description)
  from private.platform_admins where payment_method = 'manual';
  return created;
end;
$$;

-- Platform administrators follow the manual orders of every company.
create function private.announce_order_to_admins() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.announce_change('user:' || user_id, 'orders', tg_op) from private.platform_admins;
  return null;
end;
$$;

create trigger announce_to_admins after insert or update on public.orders
  for each row when (new.method = 'manual') execute function private.announce_order_to_admins();

-- Moves an order out of `pending` and returns it. Returns null if it had already left.
create function private.resolve_order(order_id uuid, outcome text, moment timestamptz)
returns public.orders
language plpgsql set search_path = '' as $$
declare
  resolved public.orders;
begin
  perform private.lock_credits(company_id) from public.orders where id = order_id;
  update public.orders set status = outcome, resolved_at = moment
  where id = order_id and status = 'pending'
  returning * into resolved;
  return resolved;
end;
$$;

create function private.deliver_pack(paid public.orders) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.post_credits(
    paid.company_id, 'pack', paid.credits, 'order:' || paid.id, paid.description, paid.user_id
  );
end;
$$;

-- An order for the plan that the company already pays by order adds its months at the end.
create function private.deliver_ordered_plan(paid public.orders, moment timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  months constant integer := case paid.period when 'annual' then 12 else 1 end;
  subscription_id uuid;
begin
  update public.subscriptions
  set period = paid.period, reminded_at = null,
    paid_until = private.months_after(
      started_at, private.months_between(started_at, paid_until) + months
    )
  where company_id = paid.company_id and plan_id = paid.item_id and ended_at is null
    and stripe_subscription_id is null and paid_until > moment;

  if not found then
    subscription_id := private.open_subscription(paid.company_id, paid.item_id, moment);
    update public.subscriptions
    set order_id = paid.id, period = paid.period, paid_until = private.months_after(moment, months)
    where id = subscription_id;
  end if;
  perform private.grant_due_credits(paid.company_id, moment);
end;
$$;

create function private.decide_order(order_id uuid, outcome text) returns public.orders
language plpgsql set search_path = '' as $$
declare
  decided public.orders;
begin
  if exists (select from public.orders where id = order_id and method = 'manual') then
    decided := private.resolve_order(order_id, outcome, now());
  end if;
  if decided.id is null then
    raise exception 'El pedido no existe o ya no está pendiente.' using errcode = 'PT409';
  end if;
  perform private.audit('ORDER_' || upper(outcome), private.current_user_id(),
    jsonb_build_object('order_id', order_id, 'company_id', decided.company_id));
  return decided;
end;
$$;

create function public.approve_order(order_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  paid public.orders;
begin
  perform private.require_platform_admin();
  paid := private.decide_order(order_id, 'paid');
  if paid.kind = 'pack' then
    perform private.deliver_pack(paid);
  else
    perform private.deliver_ordered_plan(paid, now());
  end if;
  perform private.notify_managers(paid.company_id, 'Pedido aprobado',
    format('%s: ya está disponible.', paid.description));
end;
$$;

create function public.reject_order(order_id uuid, reason text default '') returns void
language plpgsql security definer set search_path = '' as $$
declare
  explanation constant text := nullif(left(btrim(reason), 500), '');
  rejected public.orders;
begin
  perform private.require_platform_admin();
  rejected := private.decide_order(order_id, 'rejected');
  update public.orders set rejection_reason = explanation where id = order_id;
  perform private.notify_managers(rejected.company_id, 'Pedido rechazado',
    concat_ws(': ', rejected.description, explanation));
end;
$$;

create function public.cancel_order(order_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company constant uuid := private.require_managed_company();
begin
  perform private.decide_order(
    (select id from public.orders where id = order_id and company_id = company), 'cancelled'
  );
end;
$$;

-- For platform administrators: the latest 200 orders, those that wait for a decision first.
create function public.list_orders(with_status text default null) returns table (
  id uuid, company_id uuid, company_name text, buyer_email text, kind text, description text,
  amount numeric, method text, status text, rejection_reason text, created_at timestamptz,
  resolved_at timestamptz
)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_platform_admin();
  return query
  select orders.id, orders.company_id, companies.name, users.email, orders.kind, orders.description,
    orders.amount, orders.method, orders.status, orders.rejection_reason, orders.created_at,
    orders.resolved_at
  from public.orders
  join public.companies on companies.id = orders.company_id
  left join public.users on users.id = orders.user_id
  where orders.status = coalesce(with_status, orders.status)
    and (orders.method = 'manual' or orders.status in ('paid', 'refunded'))
  order by orders.status <> 'pending', orders.created_at desc
  limit 200;
end;
$$;

grant execute on function
  public.approve_order, public.reject_order, public.cancel_order, public.list_orders
to authenticated;
