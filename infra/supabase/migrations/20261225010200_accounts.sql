-- A null limit means no limit. Prices are euros a month; the annual one is billed yearly.
create table public.plans (
  id text primary key,
  name text not null check (length(name) between 1 and 60),
  monthly_credits integer check (monthly_credits >= 0),
  max_users integer check (max_users > 0),
  max_active_searches integer check (max_active_searches > 0),
  monthly_price numeric(10, 2) check (monthly_price > 0),
  annual_price numeric(10, 2) check (annual_price > 0),
  position integer not null
);

insert into public.plans
  (id, name, monthly_credits, max_users, max_active_searches, monthly_price, annual_price, position)
values
  ('prueba', 'Prueba', 0, 2, 2, null, null, 1),
  ('gratuito', 'Gratuito', 0, 1, 1, null, null, 2),
  ('inicial', 'Inicial', 500, 2, 3, 49, 39, 3),
  ('profesional', 'Profesional', 2500, 10, 10, 149, 119, 4),
  ('empresarial', 'Empresarial', null, null, 50, 299, 239, 5);

create table public.companies (
  id uuid primary key default gen_random_uuid(),
  name text not null check (length(btrim(name)) between 1 and 200),
  country text check (country ~ '^[A-Z]{2}$'),
  time_zone text not null default 'UTC',
  plan_id text not null default 'prueba' references public.plans,
  -- Null for a company that never had a trial.
  trial_ends_at timestamptz,
  -- Members are warned when a search takes the balance below this. 0 never warns.
  low_credits_threshold integer not null default 5
    check (low_credits_threshold between 0 and 1000000),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create table public.users (
  id uuid primary key references auth.users on delete cascade,
  company_id uuid not null references public.companies,
  email text not null,
  full_name text not null default '' check (length(full_name) <= 200),
  company_name text not null default '' check (length(company_name) <= 200),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (company_id, id)
);

-- The foreign key keeps a membership in step with `users.company_id`.
create table public.company_members (
  user_id uuid primary key,
  company_id uuid not null,
  role text not null check (role in ('propietario', 'administrador', 'miembro')),
  joined_at timestamptz not null default now(),
  foreign key (company_id, user_id) references public.users (company_id, id)
    on update cascade on delete cascade
);

create index on public.company_members (company_id);

create table private.platform_admins (
  user_id uuid primary key references public.users on delete cascade,
  granted_at timestamptz not null default now()
);

alter table public.plans enable row level security;
alter table public.companies enable row level security;
alter table public.users enable row level security;
alter table public.company_members enable row level security;
alter table private.platform_admins enable row level security;

create trigger touch_updated_at before update on public.companies
  for each row execute function private.touch_updated_at();
create trigger touch_updated_at before update on public.users
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.plans', 'platform');
call private.enable_live_updates('public.companies', 'company', 'id');
call private.enable_live_updates('public.users', 'company');
call private.enable_live_updates('public.users', 'user', 'id');
call private.enable_live_updates('public.company_members', 'company');
call private.enable_live_updates('private.platform_admins', 'user');
