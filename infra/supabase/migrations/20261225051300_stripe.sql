-- These take what Stripe says now, never what an event said, so they may run in any order and
-- any number of times.

create function private.apply_stripe_pack(order_id uuid, moment timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  paid constant public.orders := private.resolve_order(order_id, 'paid', moment);
begin
  if paid.id is not null then
    perform private.deliver_pack(paid);
    perform private.notify_managers(paid.company_id, 'Pago recibido',
      format('%s: ya está disponible.', paid.description));
  end if;
end;
$$;

create function private.open_stripe_subscription(
  paid public.orders, stripe_id text, started timestamptz, covered_until timestamptz
) returns void
language plpgsql set search_path = '' as $$
declare
  subscription_id uuid;
begin
  -- News of an older purchase came late: it gives its month, and the newer plan stays.
  if exists (
    select from public.subscriptions
    where company_id = paid.company_id and ended_at is null and started_at > started
      and stripe_subscription_id is not null
  ) then
    perform private.post_credits(
      paid.company_id, 'plan', coalesce(paid.credits, 0), 'order:' || paid.id, paid.description
    );
    perform private.enqueue('cancel-stripe-subscription',
      jsonb_build_object('subscriptionId', stripe_id));
    return;
  end if;

  subscription_id := private.open_subscription(paid.company_id, paid.item_id, started);
  update public.subscriptions
  set order_id = paid.id, period = paid.period, stripe_subscription_id = stripe_id,
    paid_until = covered_until
  where id = subscription_id;
  perform private.notify_managers(paid.company_id, 'Pago recibido',
    format('%s: ya está disponible.', paid.description));
end;
$$;

-- `state` is {id, started_at, paid_until, renews, payment_failed, has_ended}. `paid_until` is null
-- until the first invoice is paid.
create function private.apply_stripe_subscription(order_id uuid, state jsonb, moment timestamptz)
returns void
language plpgsql set search_path = '' as $$
declare
  grace constant interval := '7 days';
  stripe_id constant text := state ->> 'id';
  started constant timestamptz := state ->> 'started_at';
  covered_until constant timestamptz := state ->> 'paid_until';
  has_failed constant boolean := state ->> 'payment_failed';
  paid public.orders;
  subscription public.subscriptions;
begin
  perform private.lock_credits(company_id) from public.orders where id = order_id;
  if covered_until is not null then
    paid := private.resolve_order(order_id, 'paid', moment);
  end if;
  if paid.id is not null then
    perform private.open_stripe_subscription(paid, stripe_id, started, covered_until);
  end if;

  select * into subscription from public.subscriptions
  where stripe_subscription_id = stripe_id and ended_at is null;
  if not found then
    return;
  end if;

  if has_failed and not subscription.payment_failed then
    perform private.notify_managers(subscription.company_id, 'No pudimos cobrar tu plan',
      'Actualiza tu método de pago desde Créditos para no perder el plan.');
  end if;

  update public.subscriptions
  set paid_until = greatest(paid_until, covered_until),
    renews = (state ->> 'renews')::boolean,
    payment_failed = has_failed
  where id = subscription.id
  returning * into subscription;

  -- Stripe's clock may be a little ahead of ours.
  perform private.grant_due_credits(subscription.company_id, greatest(moment, started));
  if (state ->> 'has_ended')::boolean or subscription.paid_until + grace < moment then
    perform private.end_plan(subscription.company_id, moment);
  end if;
end;
$$;

-- Takes back the share of a payment's credits that has been returned in all, less what earlier
-- refunds of it already asked for. Returning a plan's whole payment ends the plan.
create function private.apply_stripe_refund(
  refunded_order uuid, payment_id text, returned_cents bigint, paid_cents bigint, moment timestamptz
) returns void
language plpgsql set search_path = '' as $$
declare
  key_prefix constant text := format('refund:%s:', payment_id);
  purchase public.orders;
  subscription public.subscriptions;
  bought bigint;
  owed integer;
begin
  perform private.lock_credits(company_id) from public.orders where id = refunded_order;
  select * into purchase from public.orders
  where id = refunded_order and status in ('paid', 'refunded');
  if not found or returned_cents = 0 then
    return;
  end if;
  select * into subscription from public.subscriptions where order_id = purchase.id;

  bought := coalesce(purchase.credits, 0) * case purchase.period
    when 'annual' then coalesce((subscription.months_granted - 1) % 12 + 1, 1)
    else 1
  end;
  select bought * returned_cents / paid_cents - coalesce(sum(quantity), 0) into owed
  from public.credit_ledger
  where company_id = purchase.company_id and starts_with(idempotency_key, key_prefix);

  if owed > 0 then
    perform private.post_credits(
      purchase.company_id, 'refund', -owed, key_prefix || returned_cents,
      format('Reembolso: %s', purchase.description), entry_quantity => owed
    );
  end if;

  if returned_cents >= paid_cents then
    update public.orders set status = 'refunded' where id = purchase.id and status = 'paid';
    if subscription.id is not null and subscription.ended_at is null then
      perform private.end_plan(purchase.company_id, moment);
    end if;
  end if;
end;
$$;
