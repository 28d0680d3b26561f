-- Generated from the migrations by `npm run schema`. Do not edit.

create table private.stripe_customers (
  company_id uuid not null,
  customer_id text not null,
  constraint stripe_customers_pkey
    primary key (company_id),
  constraint stripe_customers_customer_id_key
    unique (customer_id),
  constraint stripe_customers_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade
);

alter table private.stripe_customers enable row level security;

-- Deleting an account that had a trial ends its mailbox's trials. Only a hash is kept. There is a
-- row for each account, since colleagues may share a mailbox as `ventas+ana@` and `ventas+luis@`.
create table private.used_trials (
  id uuid not null default gen_random_uuid(),
  mailbox_hash text not null,
  user_id uuid,
  constraint used_trials_pkey
    primary key (id),
  constraint used_trials_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null
);

alter table private.used_trials enable row level security;

create index used_trials_mailbox_hash_idx
  on private.used_trials using btree (mailbox_hash);

create index used_trials_user_id_idx
  on private.used_trials using btree (user_id);

-- One row.
create table public.billing_settings (
  id boolean not null default true,
  payment_instructions text not null default ''::text,
  constraint billing_settings_pkey
    primary key (id),
  constraint billing_settings_id_check
    check (id)
);

alter table public.billing_settings enable row level security;

grant delete, insert, select, update on public.billing_settings to anon, authenticated, service_role;

create policy "Platform administrators edit how to pay" on public.billing_settings
  for update to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create policy "Users read how to pay" on public.billing_settings
  for select to authenticated
  using ((( select private.current_user_id() as current_user_id)) is not null);

create trigger announce_delete_to_platform
  after delete on public.billing_settings referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_insert_to_platform
  after insert on public.billing_settings referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_update_to_platform
  after update on public.billing_settings referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger audit_change
  after update on public.billing_settings
  for each row execute function private.audit_row_change('PAYMENT_INSTRUCTIONS_EDITED');

create trigger check_instructions
  before update on public.billing_settings
  for each row execute function private.check_payment_instructions();

create trigger mail_pending_orders
  after update on public.billing_settings
  for each row when (new.payment_instructions <> ''::text and new.payment_instructions <> old.payment_instructions) execute function private.mail_new_payment_instructions();

create trigger z_limit_client_sizes
  before update on public.billing_settings
  for each row when (private.is_client()) execute function private.limit_client_sizes('payment_instructions', '2000');

-- `job_id` and `user_id` have no foreign key, as an entry outlives both and never changes.
create table public.credit_ledger (
  id bigint not null generated always as identity,
  company_id uuid not null,
  kind text not null,
  amount integer not null,
  quantity integer,
  balance_after integer not null,
  idempotency_key text not null,
  description text not null default ''::text,
  job_id uuid,
  user_id uuid,
  created_at timestamp with time zone not null default now(),
  constraint credit_ledger_pkey
    primary key (id),
  constraint credit_ledger_idempotency_key_key
    unique (idempotency_key),
  constraint credit_ledger_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint credit_ledger_balance_after_check
    check (balance_after >= 0),
  constraint credit_ledger_check
    check (
case
    when kind = any (array['reserve'::text, 'contact'::text, 'refund'::text]) then amount <= 0
    else amount >= 0
end),
  constraint credit_ledger_kind_check
    check (kind = any (array['trial'::text, 'plan'::text, 'pack'::text, 'grant'::text, 'reserve'::text, 'release'::text, 'contact'::text, 'refund'::text])),
  constraint credit_ledger_quantity_check
    check (quantity >= 0)
);

alter table public.credit_ledger enable row level security;

grant delete, insert, select, update on public.credit_ledger to anon, authenticated, service_role;

create index credit_ledger_company_id_id_idx
  on public.credit_ledger using btree (company_id, id desc);

create index credit_ledger_job_id_idx
  on public.credit_ledger using btree (job_id) where job_id is not null;

create policy "Members read their company's ledger" on public.credit_ledger
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.credit_ledger referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.credit_ledger referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.credit_ledger referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger append_only
  before delete or update on public.credit_ledger
  for each row execute function private.refuse_ledger_change();

create trigger log_delete_for_exports
  after delete on public.credit_ledger referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.credit_ledger referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.credit_ledger referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger record_used_trial
  after insert on public.credit_ledger
  for each row when (new.kind = 'trial'::text) execute function private.record_used_trial();

-- Prices are euros.
create table public.credit_packs (
  id text not null default gen_random_uuid()::text,
  name text not null,
  credits integer not null,
  price numeric(10,2) not null,
  active boolean not null default true,
  constraint credit_packs_pkey
    primary key (id),
  constraint credit_packs_credits_check
    check (credits >= 1 and credits <= 10000000),
  constraint credit_packs_name_check
    check (length(btrim(name)) >= 1 and length(btrim(name)) <= 60),
  constraint credit_packs_price_check
    check (price > 0::numeric)
);

alter table public.credit_packs enable row level security;

grant delete, insert, select, update on public.credit_packs to anon, authenticated, service_role;

create policy "Anyone reads the packs" on public.credit_packs
  for select to anon, authenticated
  using (true);

create policy "Platform administrators add packs" on public.credit_packs
  for insert to authenticated
  with check (( select public.is_admin_user() as is_admin_user));

create policy "Platform administrators delete packs" on public.credit_packs
  for delete to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create policy "Platform administrators edit packs" on public.credit_packs
  for update to authenticated
  using (( select public.is_admin_user() as is_admin_user));

create trigger announce_delete_to_platform
  after delete on public.credit_packs referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_insert_to_platform
  after insert on public.credit_packs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger announce_update_to_platform
  after update on public.credit_packs referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('platform', 'platform_id');

create trigger audit_change
  after update on public.credit_packs
  for each row execute function private.audit_row_change('PACK_EDITED');

create trigger audit_creation
  after insert on public.credit_packs
  for each row execute function private.audit_row_change('PACK_CREATED');

create trigger audit_deletion
  after delete on public.credit_packs
  for each row execute function private.audit_row_change('PACK_DELETED');

create trigger limit_client_rows
  after insert on public.credit_packs referencing new table as new_rows
  for each statement when (private.is_client()) execute function private.limit_client_rows('', '100', 'Puede haber hasta 100 paquetes de créditos.');

create trigger z_limit_client_sizes
  before insert or update on public.credit_packs
  for each row when (private.is_client()) execute function private.limit_client_sizes('id', '60', 'name', '60');

-- One row per member, each with the company's balance. It is read-only.
create view public.credits with (security_invoker=true) as
 select users.id as user_id,
    users.company_id,
    coalesce(latest.balance_after, 0) as credits
   from public.users
     left join lateral ( select entry.balance_after
           from public.credit_ledger entry
          where entry.company_id >= users.company_id and entry.company_id <= users.company_id
          order by entry.company_id, entry.id desc
         limit 1) latest on true;

grant delete, insert, select, update on public.credits to anon, authenticated, service_role;

create trigger read_only
  instead of insert or delete or update on public.credits
  for each row execute function private.refuse_credits_write();

-- Every purchase. It copies what was offered, so editing a pack or a price never changes it.
create table public.orders (
  id uuid not null default gen_random_uuid(),
  company_id uuid,
  user_id uuid,
  kind text not null,
  item_id text not null,
  period text,
  description text not null,
  credits integer,
  amount numeric(10,2) not null,
  method text not null,
  status text not null default 'pending'::text,
  rejection_reason text,
  created_at timestamp with time zone not null default now(),
  resolved_at timestamp with time zone,
  reference text not null generated always as ("left"(id::text, 8)) stored,
  constraint orders_pkey
    primary key (id),
  constraint orders_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete set null,
  constraint orders_user_id_fkey
    foreign key (user_id) references public.users(id) on delete set null,
  constraint orders_check
    check ((kind = 'plan'::text) = (period is not null)),
  constraint orders_kind_check
    check (kind = any (array['pack'::text, 'plan'::text])),
  constraint orders_method_check
    check (method = any (array['manual'::text, 'stripe'::text])),
  constraint orders_period_check
    check (period = any (array['monthly'::text, 'annual'::text])),
  constraint orders_status_check
    check (status = any (array['pending'::text, 'paid'::text, 'rejected'::text, 'cancelled'::text, 'refunded'::text]))
);

alter table public.orders enable row level security;

grant delete, insert, select, update on public.orders to anon, authenticated, service_role;

create index orders_by_company
  on public.orders using btree (company_id, id);

create index orders_company_id_created_at_idx
  on public.orders using btree (company_id, created_at desc);

create index orders_created_at_idx
  on public.orders using btree (created_at) where status = 'pending'::text;

create index orders_user_id_idx
  on public.orders using btree (user_id) where user_id is not null;

create policy "Members read their company's orders" on public.orders
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.orders referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.orders referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_to_admins
  after insert or update on public.orders
  for each row when (new.method = 'manual'::text) execute function private.announce_order_to_admins();

create trigger announce_update_to_company
  after update on public.orders referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.orders referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.orders referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.orders referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- A company's time on a paid plan. Credits are due each month from `started_at` while it is paid.
create table public.subscriptions (
  id uuid not null default gen_random_uuid(),
  company_id uuid not null,
  plan_id text not null,
  order_id uuid,
  period text,
  paid_until timestamp with time zone,
  stripe_subscription_id text,
  renews boolean not null default false,
  payment_failed boolean not null default false,
  months_granted integer not null default 0,
  reminded_at timestamp with time zone,
  started_at timestamp with time zone not null,
  ended_at timestamp with time zone,
  daily_price numeric,
  time_without_credits interval not null default '00:00:00'::interval,
  month_share_withheld numeric not null default 0,
  value_left numeric not null default 0,
  credit_value_left numeric not null default 0,
  revoked_by text,
  constraint subscriptions_pkey
    primary key (id),
  constraint subscriptions_order_id_key
    unique (order_id),
  constraint subscriptions_stripe_subscription_id_key
    unique (stripe_subscription_id),
  constraint subscriptions_company_id_fkey
    foreign key (company_id) references public.companies(id) on delete cascade,
  constraint subscriptions_order_id_fkey
    foreign key (order_id) references public.orders(id) on delete cascade,
  constraint subscriptions_plan_id_fkey
    foreign key (plan_id) references public.plans(id),
  constraint subscriptions_period_check
    check (period = any (array['monthly'::text, 'annual'::text]))
);

alter table public.subscriptions enable row level security;

grant delete, insert, select, update on public.subscriptions to anon, authenticated, service_role;

create index subscriptions_by_company
  on public.subscriptions using btree (company_id, id);

create unique index subscriptions_company_id_idx
  on public.subscriptions using btree (company_id) where ended_at is null;

create policy "Members read their company's subscriptions" on public.subscriptions
  for select to authenticated
  using (company_id = (( select private.current_company_id() as current_company_id)));

create trigger announce_delete_to_company
  after delete on public.subscriptions referencing old table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_insert_to_company
  after insert on public.subscriptions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger announce_update_to_company
  after update on public.subscriptions referencing new table as changed_rows
  for each statement execute function private.announce_changed_rows('company', 'company_id');

create trigger log_delete_for_exports
  after delete on public.subscriptions referencing old table as old_rows
  for each statement execute function private.log_for_exports();

create trigger log_insert_for_exports
  after insert on public.subscriptions referencing new table as new_rows
  for each statement execute function private.log_for_exports();

create trigger log_update_for_exports
  after update on public.subscriptions referencing old table as old_rows new table as new_rows
  for each statement execute function private.log_for_exports();

-- Platform administrators follow the manual orders of every company.
create or replace function private.announce_order_to_admins()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.announce_change('user:' || user_id, 'orders', tg_op) from private.platform_admins;
  return null;
end;
$function$;

create or replace function private.apply_stripe_pack(order_id uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  paid constant public.orders := private.resolve_order(order_id, 'paid', moment);
begin
  if paid.company_id is not null then
    perform private.deliver_pack(paid);
    perform private.notify_managers(paid.company_id, 'Pago recibido',
      format('%s: ya está disponible.', paid.description));
  end if;
end;
$function$;

-- `is_latest` is false for an invoice that a later paid one has followed. Returning it takes back
-- its credits, and leaves the plan and the order, which the later one pays for.
create or replace function private.apply_stripe_refund(refunded_order uuid, payment_id text, returned_cents bigint, paid_cents bigint, has_won_dispute boolean, is_latest boolean, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  key_prefix constant text := format('refund:%s:', payment_id);
  is_whole constant boolean := returned_cents >= paid_cents;
  purchase public.orders;
  subscription public.subscriptions;
  owed integer;
  so_far record;
begin
  perform private.lock_credits(company_id) from public.orders where id = refunded_order;
  select * into purchase from public.orders
  where id = refunded_order and status in ('paid', 'refunded');
  if not found or (returned_cents = 0 and not has_won_dispute) then
    return;
  end if;
  if is_latest and (is_whole or has_won_dispute) then
    update public.orders set status = case when is_whole then 'refunded' else 'paid' end
    where id = purchase.id;
  end if;
  if purchase.company_id is null then
    return;
  end if;

  select * into subscription from public.subscriptions where order_id = purchase.id;
  owed := coalesce(purchase.credits, 0)::bigint * case
    when purchase.period is distinct from 'annual' then 1
    when is_latest then coalesce((subscription.months_granted - 1) % 12 + 1, 1)
    else 12
  end * returned_cents / paid_cents;
  -- A refund takes at most the balance, so it may have taken less than it asked for.
  select key_prefix || 'entry:' || count(*) as next_key,
    coalesce(sum(case kind when 'refund' then quantity else -quantity end), 0)::integer as asked,
    coalesce(-sum(amount), 0)::integer as taken
  into so_far
  from public.credit_ledger
  where company_id = purchase.company_id and starts_with(idempotency_key, key_prefix);

  if owed > so_far.asked then
    perform private.post_credits(
      purchase.company_id, 'refund', so_far.asked - owed, so_far.next_key,
      format('Reembolso: %s', purchase.description), entry_quantity => owed - so_far.asked
    );
  elsif owed < so_far.asked and has_won_dispute then
    perform private.post_credits(
      purchase.company_id, 'grant', greatest(so_far.taken - owed, 0), so_far.next_key,
      format('Disputa resuelta: %s', purchase.description), entry_quantity => so_far.asked - owed
    );
  end if;

  if is_whole and is_latest and subscription.id is not null and subscription.revoked_by is null then
    perform private.revoke_paid_time(subscription, payment_id, moment);
  elsif not is_whole and subscription.revoked_by = payment_id then
    perform private.restore_paid_time(subscription, moment);
  end if;
end;
$function$;

-- `state` is {id, started_at, paid_until, renews, payment_failed, has_ended}. `paid_until` is null
-- until the first invoice is paid.
create or replace function private.apply_stripe_subscription(order_id uuid, state jsonb, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  grace constant interval := '7 days';
  stripe_id constant text := state ->> 'id';
  started constant timestamptz := state ->> 'started_at';
  -- Null until the first invoice is paid.
  covered_until constant timestamptz := state ->> 'paid_until';
  has_failed constant boolean := state ->> 'payment_failed';
  has_ended constant boolean := state ->> 'has_ended';
  -- A bank debit takes longer than the grace to settle, and meanwhile Stripe calls the plan active.
  is_active constant boolean := state ->> 'is_active';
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
  if has_ended or (not is_active and subscription.paid_until + grace < moment) then
    perform private.end_plan(subscription.company_id, moment);
  end if;
end;
$function$;

-- A plan with no price and no end, whose credits renew each month.
create or replace function private.assign_plan(company uuid, plan text, moment timestamp with time zone default now())
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.lock_credits(company);
  if plan = 'prueba' or not exists (select from public.plans where id = plan) then
    raise exception 'El plan «%» no se puede asignar.', plan using errcode = '22023';
  end if;
  if (select plan_id from public.companies where id = company) = plan then
    return;
  end if;

  if plan = 'gratuito' then
    perform private.set_plan_aside(company, moment);
    update public.companies set plan_id = plan where id = company;
  else
    -- It has no price and no end, and its credits renew each month.
    perform private.open_subscription(company, plan, moment);
    perform private.grant_due_credits(company, moment);
  end if;
end;
$function$;

create or replace function private.check_payment_instructions()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  new.payment_instructions := btrim(new.payment_instructions, E' \n\r\t');
  if length(new.payment_instructions) > 2000 then
    raise exception 'Las instrucciones de pago admiten hasta 2.000 caracteres.'
      using errcode = '22023';
  end if;
  return new;
end;
$function$;

-- Only what an edit changes is checked, so that a stored price never blocks another edit.
create or replace function private.check_plan_prices()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  if (new.monthly_price, new.annual_price) is not distinct from (old.monthly_price, old.annual_price)
  then
    return new;
  end if;
  if new.id in ('prueba', 'gratuito') and coalesce(new.monthly_price, new.annual_price) > 0 then
    raise exception 'El Plan % no se vende, así que no lleva precio.', new.name
      using errcode = '22023';
  end if;
  if new.annual_price > new.monthly_price then
    raise exception 'El precio anual, por mes, no puede superar al mensual.'
      using errcode = '22023';
  end if;
  return new;
end;
$function$;

-- Closes the current subscription, if there is one, and stops Stripe from charging for it.
create or replace function private.close_subscription(company uuid, moment timestamp with time zone)
 returns public.subscriptions
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- The companies for which `renew_plan` has something to do.
create or replace function private.companies_to_renew(moment timestamp with time zone)
 returns setof uuid
 language sql
 stable
 set search_path to ''
begin atomic
 select companies.id
    from public.companies
   where ((companies.plan_id = 'prueba'::text) and (companies.trial_ends_at <= companies_to_renew.moment))
 union
  select free_credits_due.company_id
    from private.free_credits_due(companies_to_renew.moment) free_credits_due(company_id, credits, entry_key, plan_name)
 union
  select subscription.company_id
    from public.subscriptions subscription
   where ((subscription.ended_at is null) and (private.has_credits_due(subscription.*, companies_to_renew.moment) or private.is_time_to_remind(subscription.*, companies_to_renew.moment) or ((subscription.stripe_subscription_id is null) and (subscription.paid_until <= companies_to_renew.moment))));
end;

-- Prices come from the catalogue, never from the buyer. The server has checked the buyer's rights.
create or replace function private.create_order(company uuid, buyer uuid, item text, billing_period text, payment_method text)
 returns public.orders
 language plpgsql
 set search_path to ''
as $function$
declare
  offer record;
  created public.orders;
begin
  -- The server has checked the buyer's rights. Prices come from the catalogue, never from the buyer.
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

  if payment_method = 'manual' then
    insert into public.notifications (user_id, title, message, link, about_company_id)
    select user_id, 'Nuevo pedido por aprobar',
      format('%s: %s. Referencia %s.', companies.name, offer.description, created.reference),
      '/dashboard/administracion/pedidos', company
    from private.platform_admins, public.companies where companies.id = company;
    perform private.enqueue(
      'mail-order', jsonb_build_object('orderId', created.id), singleton_key => created.id::text
    );
  end if;
  return created;
end;
$function$;

-- Entries are written under the company's lock, so the last one holds the sum of them all. `between`
-- leaves the planner only the company's index: with `=` it may walk back through everyone's entries.
create or replace function private.credit_balance(company uuid)
 returns integer
 language sql
 stable
 set search_path to ''
as $function$
  select coalesce((
    select balance_after from public.credit_ledger
    where company_id between company and company
    order by company_id, id desc
    limit 1
  ), 0)
$function$;

create or replace function private.daily_price(amount numeric, billing_period text, start timestamp with time zone)
 returns numeric
 language sql
 immutable
return (amount / private.days_between(start, private.months_after(start, private.months_in(billing_period))));

create or replace function private.days_between(start timestamp with time zone, finish timestamp with time zone)
 returns numeric
 language sql
 immutable
return greatest((extract(epoch from (finish - start)) / (86400)::numeric), (0)::numeric);

create or replace function private.decide_order(order_id uuid, outcome text)
 returns public.orders
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- An order for the plan that the company already pays by order adds its months at the end.
create or replace function private.deliver_ordered_plan(paid public.orders, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  months constant integer := private.months_in(paid.period);
  subscription_id uuid;
begin
  perform private.grant_due_credits(paid.company_id, moment);
  -- An order for the plan that the company already pays by order adds its months at the end.
  update public.subscriptions as renewed
  set period = paid.period,
    paid_until = private.extended_until(renewed, months),
    daily_price = ((private.value_left(company_id, moment)).total + paid.amount)
      / private.days_between(moment, private.extended_until(renewed, months))
  where company_id = paid.company_id and plan_id = paid.item_id and ended_at is null
    and stripe_subscription_id is null and paid_until > moment;

  if not found then
    subscription_id := private.open_subscription(paid.company_id, paid.item_id, moment);
    update public.subscriptions
    set order_id = paid.id, period = paid.period, paid_until = private.months_after(moment, months),
      daily_price = private.daily_price(paid.amount, paid.period, moment)
    where id = subscription_id;
  end if;
  perform private.spend_saved_value(paid.company_id, moment);
end;
$function$;

create or replace function private.deliver_pack(paid public.orders)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.post_credits(
    paid.company_id, 'pack', paid.credits, 'order:' || paid.id, paid.description, paid.user_id
  );
end;
$function$;

create or replace function private.end_plan(company uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription constant public.subscriptions := private.close_subscription(company, moment);
begin
  if subscription.daily_price is not null
    and exists (select from public.companies where id = company and saved_value > 0)
  then
    perform private.resume_plan(subscription, moment);
    perform private.notify_managers(company, 'Tu plan ya no se renueva',
      'Lo conservas durante el tiempo que te quedaba pagado de un plan anterior.');
    return;
  end if;

  update public.companies set plan_id = 'gratuito'
  where id = company and plan_id = subscription.plan_id;
  if found then
    perform private.notify_managers(company, 'Tu plan ha terminado',
      'Ahora tienes el Plan Gratuito. Conservas tus datos y tus créditos.');
  end if;
end;
$function$;

-- Counting from the start keeps the day of the month. Converted time adds a remainder.
create or replace function private.extended_until(subscription public.subscriptions, months integer)
 returns timestamp with time zone
 language plpgsql
 immutable
 set search_path to ''
as $function$
declare
  start constant timestamptz := subscription.started_at;
  paid_months constant integer := private.months_between(start, subscription.paid_until);
begin
  return private.months_after(start, paid_months + months) + make_interval(
    secs => extract(epoch from subscription.paid_until - private.months_after(start, paid_months))
  );
end;
$function$;

-- Prueba and Gratuito have no subscription. One grants its credits once, and the other in each
-- calendar month.
create or replace function private.free_credits_due(moment timestamp with time zone)
 returns table(company_id uuid, credits integer, entry_key text, plan_name text)
 language sql
 stable
begin atomic
 select companies.id,
     plans.monthly_credits,
     entry.key,
     plans.name
    from ((public.plans
      join public.companies on ((companies.plan_id = plans.id)))
      cross join lateral concat_ws(':'::text, 'plan', companies.id,
         case plans.id
             when 'prueba'::text then plans.id
             else to_char((free_credits_due.moment at time zone 'UTC'::text), 'YYYY-MM'::text)
         end) entry(key))
   where ((plans.id = any (array['prueba'::text, 'gratuito'::text])) and (plans.monthly_credits > 0) and (not (exists ( select
            from public.credit_ledger
           where (credit_ledger.idempotency_key = entry.key)))) and (not (exists ( select
            from public.subscriptions
           where ((subscriptions.company_id = companies.id) and (subscriptions.ended_at is null))))));
end;

-- Grants every month that has begun and is paid, including any missed while the server was down.
create or replace function private.grant_due_credits(company uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription public.subscriptions;
  share numeric;
begin
  perform private.lock_credits(company);
  -- Every month that has begun and is paid, including any missed while the server was down.
  loop
    update public.subscriptions as due set months_granted = months_granted + 1
    where company_id = company and private.has_credits_due(due, moment)
    returning * into subscription;
    exit when not found;

    share := private.paid_share_of_month(subscription);
    update public.subscriptions set month_share_withheld = 1 - share where id = subscription.id;
    perform private.post_credits(
      company, 'plan', round(monthly_credits * share)::integer,
      format('plan:%s:%s', subscription.id, subscription.months_granted),
      format('Créditos mensuales del Plan %s', name)
    )
    from public.plans where id = subscription.plan_id and monthly_credits > 0;
  end loop;
end;
$function$;

-- The day's margin keeps a period that ends a little late from paying for one month more.
create or replace function private.has_credits_due(subscription public.subscriptions, moment timestamp with time zone)
 returns boolean
 language sql
 stable
return (((subscription).ended_at is null) and (private.months_after((subscription).started_at, (subscription).months_granted) <= least(moment, (((subscription).paid_until - (subscription).time_without_credits) - '1 day'::interval))));

create or replace function private.has_unlimited_credits(company uuid)
 returns boolean
 language sql
 stable
 set search_path to ''
return (exists (select from (public.companies join public.plans on ((plans.id = companies.plan_id))) where ((companies.id = has_unlimited_credits.company) and (plans.monthly_credits is null))));

-- `ana+2@` reaches the mailbox of `ana@`.
create or replace function private.hash_mailbox(address text)
 returns text
 language sql
 immutable strict
return encode(sha256(convert_to(regexp_replace(lower(address), '\+[^@]*@'::text, '@'::text), 'utf8'::name)), 'hex'::text);

create or replace function private.is_time_to_remind(subscription public.subscriptions, moment timestamp with time zone)
 returns boolean
 language sql
 stable
return (((subscription).stripe_subscription_id is null) and ((subscription).reminded_at is null) and ((subscription).paid_until <= (moment + '7 days'::interval)));

-- Serialises a company's credit movements until the transaction ends.
create or replace function private.lock_credits(company uuid)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform from public.companies where id = company for no key update;
end;
$function$;

-- Whoever has yet to pay must not be left with none, or with an account that has changed.
create or replace function private.mail_new_payment_instructions()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform private.enqueue(
    'mail-order', jsonb_build_object('orderId', id), singleton_key => id::text
  )
  from public.orders where method = 'manual' and status = 'pending';
  return null;
end;
$function$;

-- Counting from the start keeps the day: 31 January, 28 February, 31 March.
create or replace function private.months_after(start timestamp with time zone, months integer)
 returns timestamp with time zone
 language sql
 immutable
return (((start at time zone 'UTC'::text) + make_interval(months => months)) at time zone 'UTC'::text);

-- The inverse of `months_after`.
create or replace function private.months_between(start timestamp with time zone, finish timestamp with time zone)
 returns integer
 language sql
 immutable
return round((extract(epoch from (finish - start)) / extract(epoch from '30 days 10:30:00'::interval)));

create or replace function private.months_in(billing_period text)
 returns integer
 language sql
 immutable
return case billing_period when 'annual'::text then 12 else 1 end;

create or replace function private.move_used_trial()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update private.used_trials set user_id = null where user_id = new.id;
  if found then
    insert into private.used_trials (mailbox_hash, user_id)
    values (private.hash_mailbox(new.email), new.id);
  end if;
  return null;
end;
$function$;

-- Notes on the current subscription what is left of it, just before it is closed.
create or replace function private.note_value_left(company uuid, moment timestamp with time zone)
 returns public.subscriptions
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription public.subscriptions;
begin
  perform private.grant_due_credits(company, moment);
  update public.subscriptions
  set (value_left, credit_value_left) = (select * from private.value_left(company, moment))
  where company_id = company and ended_at is null
  returning * into subscription;
  return subscription;
end;
$function$;

create or replace function private.open_stripe_subscription(paid public.orders, stripe_id text, started timestamp with time zone, covered_until timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  price constant numeric := private.daily_price(paid.amount, paid.period, started);
  replaced_at constant timestamptz := (
    select started_at from public.subscriptions
    where company_id = paid.company_id and ended_at is null and started_at > started
      and stripe_subscription_id is not null
  );
  subscription_id uuid;
begin
  -- News of an older purchase came late: it gives its month and saves its time, and the newer
  -- plan stays.
  if replaced_at is not null then
    perform private.post_credits(
      paid.company_id, 'plan', coalesce(paid.credits, 0), 'order:' || paid.id, paid.description
    );
    perform private.save_value(
      paid.company_id,
      price * private.days_between(replaced_at, covered_until),
      price * private.days_between(
        greatest(replaced_at, private.months_after(started, 1)), covered_until
      )
    );
  end if;
  -- A Checkout can also be paid after its company was deleted.
  if replaced_at is not null or paid.company_id is null then
    perform private.enqueue('cancel-stripe-subscription',
      jsonb_build_object('subscriptionId', stripe_id));
    return;
  end if;

  subscription_id := private.open_subscription(paid.company_id, paid.item_id, started);
  update public.subscriptions
  set order_id = paid.id, period = paid.period, stripe_subscription_id = stripe_id,
    paid_until = covered_until, daily_price = price
  where id = subscription_id;
  perform private.notify_managers(paid.company_id, 'Pago recibido',
    format('%s: ya está disponible.', paid.description));
end;
$function$;

-- Replaces the company's plan. The caller then says how far it is paid and grants what is due.
create or replace function private.open_subscription(company uuid, plan text, moment timestamp with time zone)
 returns uuid
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription_id uuid;
begin
  -- The caller then says how far the new plan is paid, and grants what is due.
  perform private.set_plan_aside(company, moment);
  update public.companies set plan_id = plan where id = company;
  insert into public.subscriptions (company_id, plan_id, started_at)
  values (company, plan, moment)
  returning id into subscription_id;
  return subscription_id;
end;
$function$;

-- How much of the latest granted month is paid. Only converted time ends in the middle of one.
create or replace function private.paid_share_of_month(subscription public.subscriptions)
 returns numeric
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  month_start constant timestamptz :=
    private.months_after(subscription.started_at, subscription.months_granted - 1);
  month_end constant timestamptz :=
    private.months_after(subscription.started_at, subscription.months_granted);
begin
  if subscription.paid_until is null or subscription.stripe_subscription_id is not null then
    return 1;
  end if;
  return least(1, private.days_between(
    month_start, subscription.paid_until - subscription.time_without_credits
  ) / private.days_between(month_start, month_end));
end;
$function$;

-- The one way into the ledger. Returns false if the key was already used. A refund takes at most
-- the balance; any other entry that would overdraw it is refused.
create or replace function private.post_credits(company uuid, entry_kind text, entry_amount integer, entry_key text, entry_description text default ''::text, entry_user uuid default null::uuid, entry_job uuid default null::uuid, entry_quantity integer default null::integer)
 returns boolean
 language plpgsql
 set search_path to ''
as $function$
declare
  balance integer;
begin
  perform private.lock_credits(company);
  if exists (select from public.credit_ledger where idempotency_key = entry_key) then
    return false;
  end if;

  balance := private.credit_balance(company);
  if entry_kind = 'refund' then
    entry_amount := greatest(entry_amount, -balance);
  elsif balance + entry_amount < 0 then
    raise exception 'Créditos insuficientes' using errcode = 'PT402';
  end if;

  insert into public.credit_ledger (
    company_id, kind, amount, quantity, balance_after, idempotency_key, description, user_id, job_id
  )
  values (
    company, entry_kind, entry_amount, entry_quantity, balance + entry_amount, entry_key,
    entry_description, entry_user, entry_job
  );
  return true;
end;
$function$;

-- What buying a plan now would do with the time that the company has already paid for.
create or replace function private.quote_plan(company uuid, plan text, billing_period text, payment_method text, moment timestamp with time zone)
 returns table(carried_value numeric, carried_days integer, paid_until timestamp with time zone)
 language plpgsql
 stable
 set search_path to ''
as $function$
declare
  months constant integer := private.months_in(billing_period);
  price constant numeric := (
    select case billing_period when 'annual' then annual_price * 12 else monthly_price end
    from public.plans where id = plan and id <> 'prueba'
  );
  renewed public.subscriptions;
  carried interval;
begin
  if price is null then
    raise exception 'Ese paquete o plan no está a la venta.' using errcode = 'PT404';
  end if;

  select * into renewed from public.subscriptions as subscription
  where payment_method = 'manual' and company_id = company and plan_id = plan and ended_at is null
    and stripe_subscription_id is null and subscription.paid_until > moment;
  if found then
    return query select 0::numeric, 0, private.extended_until(renewed, months);
    return;
  end if;

  select saved_value + (private.value_left(company, moment)).total into carried_value
  from public.companies where id = company;
  carried := private.time_bought(carried_value, private.daily_price(price, billing_period, moment));
  return query select
    round(carried_value, 2),
    round(private.days_between(moment, moment + carried))::integer,
    private.months_after(moment, months)
      + case payment_method when 'manual' then carried else '0' end;
end;
$function$;

create or replace function private.record_used_trial()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  insert into private.used_trials (mailbox_hash, user_id)
  select private.hash_mailbox(email), id from public.users where id = new.user_id;
  return null;
end;
$function$;

-- Without this, a write to the view would be a server error and not a clear refusal.
create or replace function private.refuse_credits_write()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  raise exception 'El saldo de créditos solo lo cambia el servidor.' using errcode = '42501';
end;
$function$;

create or replace function private.refuse_ledger_change()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  -- A company with no members is being deleted.
  if tg_op = 'DELETE'
    and not exists (select from public.company_members where company_id = old.company_id)
  then
    return old;
  end if;
  raise exception 'Los movimientos de créditos no se pueden modificar.' using errcode = '42501';
end;
$function$;

-- A Stripe subscription never ends here: only asking Stripe tells whether it was paid.
create or replace function private.renew_plan(company uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  perform private.grant_due_credits(company, moment);

  update public.companies set plan_id = 'gratuito'
  where id = company and plan_id = 'prueba' and trial_ends_at <= moment;
  if found then
    perform private.notify_managers(company, 'Tu prueba ha terminado',
      'Ahora tienes el Plan Gratuito. Conservas tus datos y los créditos que te quedan.');
  end if;

  -- A Stripe subscription never ends here: only asking Stripe tells whether it was paid.
  perform private.end_plan(company, moment) from public.subscriptions
  where company_id = company and ended_at is null
    and stripe_subscription_id is null and paid_until <= moment;

  perform private.post_credits(
    company, 'plan', credits, entry_key, format('Créditos mensuales del Plan %s', plan_name)
  )
  from private.free_credits_due(moment) where company_id = company;

  update public.subscriptions as subscription set reminded_at = moment
  where company_id = company and ended_at is null
    and private.is_time_to_remind(subscription, moment);
  if found then
    perform private.notify_managers(company, 'Tu plan vence pronto',
      'Renuévalo desde Créditos para conservar tus plazas y tus créditos mensuales.');
  end if;
end;
$function$;

-- Holds up to `wanted` credits for a search and returns how many leads it may deliver. Once a
-- search holds credits, asking again returns the same number.
create or replace function private.reserve_credits(job public.jobs, wanted integer)
 returns integer
 language plpgsql
 set search_path to ''
as $function$
declare
  reserve_key constant text := 'reserve:' || job.id;
  unlimited boolean;
  reserved integer;
begin
  perform private.lock_credits(job.company_id);

  select quantity into reserved from public.credit_ledger where idempotency_key = reserve_key;
  if found then
    return reserved;
  end if;

  unlimited := private.has_unlimited_credits(job.company_id);
  reserved := case when unlimited
    then wanted
    else least(wanted, private.credit_balance(job.company_id))
  end;

  if reserved > 0 then
    perform private.post_credits(
      job.company_id, 'reserve', case when unlimited then 0 else -reserved end, reserve_key,
      format('Reserva para la búsqueda #%s', job.search_number), job.user_id, job.id, reserved
    );
  end if;
  return reserved;
end;
$function$;

-- Moves an order out of `pending` and returns it. Returns null if it had already left.
create or replace function private.resolve_order(order_id uuid, outcome text, moment timestamp with time zone)
 returns public.orders
 language plpgsql
 set search_path to ''
as $function$
declare
  resolved public.orders;
begin
  perform private.lock_credits(company_id) from public.orders where id = order_id;
  update public.orders set status = outcome, resolved_at = moment
  where id = order_id and status = 'pending'
  returning * into resolved;
  return resolved;
end;
$function$;

create or replace function private.restore_paid_time(subscription public.subscriptions, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  company constant uuid := subscription.company_id;
begin
  update public.subscriptions set revoked_by = null where id = subscription.id;
  perform private.save_value(company, subscription.value_left, subscription.credit_value_left);
  if exists (select from public.subscriptions where company_id = company and ended_at is null) then
    perform private.spend_saved_value(company, moment);
  elsif subscription.value_left > 0 then
    perform private.resume_plan(subscription, moment);
  end if;
end;
$function$;

-- Puts a company back on a plan that ended, for as long as its saved value pays.
create or replace function private.resume_plan(ended public.subscriptions, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription_id constant uuid :=
    private.open_subscription(ended.company_id, ended.plan_id, moment);
begin
  update public.subscriptions
  set period = ended.period, daily_price = ended.daily_price, paid_until = moment
  where id = subscription_id;
  perform private.spend_saved_value(ended.company_id, moment);
end;
$function$;

-- Takes away a returned payment's time, whether it is running or was saved for a later plan.
create or replace function private.revoke_paid_time(subscription public.subscriptions, payment_id text, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
begin
  if subscription.ended_at is null then
    perform private.note_value_left(subscription.company_id, moment);
    perform private.end_plan(subscription.company_id, moment);
  else
    update public.subscriptions
    set value_left = least(value_left, saved_value),
      credit_value_left = least(credit_value_left, saved_credit_value)
    from public.companies
    where subscriptions.id = subscription.id and companies.id = company_id
    returning subscriptions.* into subscription;
    perform private.save_value(
      subscription.company_id, -subscription.value_left, -subscription.credit_value_left
    );
  end if;
  update public.subscriptions set revoked_by = payment_id where id = subscription.id;
end;
$function$;

create or replace function private.save_value(company uuid, total numeric, earning_credits numeric)
 returns void
 language sql
 set search_path to ''
begin atomic
 update public.companies set saved_value = greatest((companies.saved_value + save_value.total), (0)::numeric), saved_credit_value = greatest(least((companies.saved_credit_value + save_value.earning_credits), (companies.saved_value + save_value.total)), (0)::numeric)
   where ((companies.id = save_value.company) and (save_value.total <> (0)::numeric));
end;

create or replace function private.set_plan_aside(company uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription constant public.subscriptions := private.note_value_left(company, moment);
begin
  perform private.save_value(company, subscription.value_left, subscription.credit_value_left);
  perform private.close_subscription(company, moment);
end;
$function$;

-- Keeps `used` of a search's reserved credits and releases the rest. Only the first call counts.
create or replace function private.settle_credits(job public.jobs, used integer)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  reserve public.credit_ledger;
  unused integer;
begin
  perform private.lock_credits(job.company_id);

  select * into reserve from public.credit_ledger where idempotency_key = 'reserve:' || job.id;
  if not found or exists (select from public.user_events where id = job.id) then
    return;
  end if;

  unused := reserve.quantity - used;
  if unused < 0 then
    raise exception 'La búsqueda entregó más leads que los créditos reservados.'
      using errcode = 'PT402';
  end if;

  if unused > 0 and not private.post_credits(
    job.company_id, 'release', least(unused, -reserve.amount), 'release:' || job.id,
    format('Créditos sin usar de la búsqueda #%s', job.search_number), job.user_id, job.id, unused
  ) then
    return;
  end if;

  -- The event shares the search's id, so there can be only one.
  if used > 0 then
    insert into public.user_events (id, company_id, user_id, event, credits, metadata)
    values (
      job.id, job.company_id, job.user_id, 'credits_consumed', used,
      jsonb_build_object(
        'remaining_credits', private.credit_balance(job.company_id),
        'consumed_for', 'search',
        'job_id', job.id,
        'unlimited', reserve.amount = 0
      )
    );
  end if;
end;
$function$;

-- Stripe sets the dates of its own subscriptions, so beside one the value stays saved.
create or replace function private.spend_saved_value(company uuid, moment timestamp with time zone)
 returns void
 language plpgsql
 set search_path to ''
as $function$
declare
  subscription public.subscriptions;
  withheld numeric;
begin
  update public.subscriptions
  set reminded_at = null,
    paid_until = paid_until + private.time_bought(saved_value, daily_price),
    time_without_credits =
      time_without_credits + private.time_bought(saved_value - saved_credit_value, daily_price)
  from public.companies
  where companies.id = company and company_id = company and ended_at is null
    and daily_price is not null and stripe_subscription_id is null
  returning subscriptions.* into subscription;
  if not found then
    return;
  end if;
  update public.companies set saved_value = 0, saved_credit_value = 0
  where id = company and saved_value > 0;

  -- A month that was granted in part may now be paid further.
  withheld := 1 - private.paid_share_of_month(subscription);
  if withheld < subscription.month_share_withheld then
    update public.subscriptions set month_share_withheld = withheld where id = subscription.id;
    perform private.post_credits(
      company, 'plan',
      round(monthly_credits * (subscription.month_share_withheld - withheld))::integer,
      format('plan:%s:until:%s', subscription.id, extract(epoch from subscription.paid_until)),
      format('Resto de los créditos mensuales del Plan %s', name)
    )
    from public.plans where id = subscription.plan_id and monthly_credits > 0;
  end if;
  perform private.grant_due_credits(company, moment);
end;
$function$;

-- In seconds, which no change of summer time stretches. A token price buys at most a century.
create or replace function private.time_bought(amount numeric, daily_price numeric)
 returns interval
 language sql
 immutable
return make_interval(secs => (round((least((amount / daily_price), (36500)::numeric) * (86400)::numeric)))::double precision);

-- What the current subscription's remaining time cost, and how much of that still earns credits.
create or replace function private.value_left(company uuid, moment timestamp with time zone, out total numeric, out earning_credits numeric)
 returns record
 language sql
 stable
 set search_path to ''
begin atomic
 select coalesce(sum((subscriptions.daily_price * private.days_between(value_left.moment, subscriptions.paid_until))), (0)::numeric) as "coalesce",
     coalesce(sum((subscriptions.daily_price * private.days_between(
         case
             when (plans.monthly_credits is null) then value_left.moment
             else greatest(value_left.moment, private.months_after(subscriptions.started_at, subscriptions.months_granted))
         end, (subscriptions.paid_until - subscriptions.time_without_credits)))), (0)::numeric) as "coalesce"
    from (public.subscriptions
      join public.plans on ((plans.id = subscriptions.plan_id)))
   where ((subscriptions.company_id = value_left.company) and (subscriptions.ended_at is null));
end;

create or replace function private.withhold_second_trial()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  update public.companies set plan_id = 'gratuito', trial_ends_at = null
  where id = new.company_id and plan_id = 'prueba' and exists (
    select from private.used_trials as used
    join public.users on used.mailbox_hash = private.hash_mailbox(users.email)
    where users.id = new.user_id and used.user_id is null
  );
  if found then
    perform private.notify_managers(new.company_id, 'Empiezas en el Plan Gratuito',
      'Este correo ya usó su prueba. Puedes comprar créditos o un plan cuando quieras.');
  end if;
  return null;
end;
$function$;

create or replace function public.approve_order(order_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.approve_order(uuid) to authenticated;

create or replace function public.cancel_order(order_id uuid)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
begin
  -- Buying takes no seat, because it is how a read-only owner or administrator gets one back.
  if exists (
    select from public.company_members
    where user_id = private.current_user_id() and role = 'miembro'
  ) then
    raise exception 'Solo un propietario o administrador de la empresa puede hacer esto.'
      using errcode = '42501';
  end if;
  perform private.decide_order(
    (select id from public.orders where id = order_id and company_id = company), 'cancelled'
  );
end;
$function$;

grant execute on function public.cancel_order(uuid) to authenticated;

-- Credits kept by searches on each of the last days, in the company's time zone.
create or replace function public.get_credit_consumption(days integer default 30)
 returns table(day date, credits integer)
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  company constant uuid := private.require_company();
  zone constant text := (select time_zone from public.companies where id = company);
  first_day date;
begin
  if days is null or days not between 1 and 366 then
    raise exception 'El periodo debe tener entre 1 y 366 días.' using errcode = '22023';
  end if;
  first_day := (now() at time zone zone)::date - days + 1;

  return query
  select first_day + elapsed, coalesce(sum(event.credits), 0)::integer
  from generate_series(0, days - 1) as elapsed
  left join public.user_events as event
    on event.company_id = company
    and event.event = 'credits_consumed'
    and event.created_at >= first_day::timestamp at time zone zone
    and (event.created_at at time zone zone)::date = first_day + elapsed
  group by elapsed
  order by elapsed;
end;
$function$;

grant execute on function public.get_credit_consumption(integer) to authenticated;

-- For platform administrators: the latest 200 orders, those that wait for a decision first.
-- `search` finds one by its reference, company or buyer. A deleted company's have no names.
create or replace function public.list_orders(with_status text default null::text, search text default ''::text)
 returns table(id uuid, reference text, company_id uuid, company_name text, buyer_email text, kind text, description text, amount numeric, method text, status text, rejection_reason text, created_at timestamp with time zone, resolved_at timestamp with time zone)
 language plpgsql
 stable security definer
 set search_path to ''
as $function$
declare
  wanted constant text := private.fold(btrim(coalesce(search, '')));
begin
  perform private.require_platform_admin();
  return query
  select orders.id, orders.reference, orders.company_id,
    coalesce(companies.name, 'Empresa eliminada'), users.email, orders.kind, orders.description,
    orders.amount, orders.method, orders.status, orders.rejection_reason, orders.created_at,
    orders.resolved_at
  from public.orders
  left join public.companies on companies.id = orders.company_id
  left join public.users on users.id = orders.user_id
  where orders.status = coalesce(with_status, orders.status)
    and (orders.method = 'manual' or orders.status in ('paid', 'refunded'))
    and strpos(private.fold(concat_ws(' ', orders.reference, companies.name, users.email)), wanted) > 0
  order by orders.status <> 'pending', orders.created_at desc
  limit 200;
end;
$function$;

grant execute on function public.list_orders(text,text) to authenticated;

create or replace function public.reject_order(order_id uuid, reason text default ''::text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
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
$function$;

grant execute on function public.reject_order(uuid,text) to authenticated;
