-- Prices are euros.
create table public.credit_packs (
  id text primary key default gen_random_uuid()::text,
  name text not null check (length(btrim(name)) between 1 and 60),
  credits integer not null check (credits between 1 and 10000000),
  price numeric(10, 2) not null check (price > 0),
  active boolean not null default true
);

insert into public.credit_packs (id, name, credits, price)
values
  ('pack-100', 'Básico', 100, 15),
  ('pack-500', 'Equipo', 500, 59),
  ('pack-2000', 'Volumen', 2000, 199);

-- Every purchase. It copies what was offered, so editing a pack or a price never changes it.
create table public.orders (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid references public.users on delete set null,
  kind text not null check (kind in ('pack', 'plan')),
  -- The pack's or the plan's id.
  item_id text not null,
  period text check (period in ('monthly', 'annual')),
  description text not null,
  -- For a plan, those of one month; null if it is unlimited.
  credits integer,
  amount numeric(10, 2) not null,
  -- A `manual` order waits for a platform administrator.
  method text not null check (method in ('manual', 'stripe')),
  status text not null default 'pending'
    check (status in ('pending', 'paid', 'rejected', 'cancelled', 'refunded')),
  rejection_reason text,
  created_at timestamptz not null default now(),
  resolved_at timestamptz,
  check ((kind = 'plan') = (period is not null))
);

create index on public.orders (company_id, created_at desc);
create index on public.orders (created_at) where status = 'pending';

-- A company's time on a paid plan. Credits are due each month from `started_at` while it is paid.
create table public.subscriptions (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  plan_id text not null references public.plans,
  -- The order, the period and `paid_until` are null for a plan that an administrator assigned.
  order_id uuid unique references public.orders on delete cascade,
  period text check (period in ('monthly', 'annual')),
  paid_until timestamptz,
  stripe_subscription_id text unique,
  -- Whether Stripe will charge again.
  renews boolean not null default false,
  payment_failed boolean not null default false,
  months_granted integer not null default 0,
  reminded_at timestamptz,
  started_at timestamptz not null,
  ended_at timestamptz
);

create unique index on public.subscriptions (company_id) where ended_at is null;
create index on public.companies (trial_ends_at) where plan_id = 'prueba';

create table private.stripe_customers (
  company_id uuid primary key references public.companies on delete cascade,
  customer_id text not null unique
);

alter table public.credit_packs enable row level security;
alter table public.orders enable row level security;
alter table public.subscriptions enable row level security;
alter table private.stripe_customers enable row level security;

create policy "Anyone reads the packs" on public.credit_packs
  for select to anon, authenticated using (true);

create policy "Platform administrators add packs" on public.credit_packs
  for insert to authenticated with check ((select public.is_admin_user()));

create policy "Platform administrators edit packs" on public.credit_packs
  for update to authenticated using ((select public.is_admin_user()));

create policy "Platform administrators delete packs" on public.credit_packs
  for delete to authenticated using ((select public.is_admin_user()));

create policy "Members read their company's orders" on public.orders
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members read their company's subscriptions" on public.subscriptions
  for select to authenticated using (company_id = (select private.current_company_id()));

call private.enable_live_updates('public.credit_packs', 'platform');
call private.enable_live_updates('public.orders', 'company');
call private.enable_live_updates('public.subscriptions', 'company');

-- Credits kept by searches on each of the last days, in the company's time zone.
create function public.get_credit_consumption(days integer default 30)
returns table (day date, credits integer)
language plpgsql stable security definer set search_path = '' as $$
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
$$;

grant execute on function public.get_credit_consumption to authenticated;
