-- `job_id` and `user_id` have no foreign key, as an entry outlives both and never changes.
create table public.credit_ledger (
  id bigint generated always as identity primary key,
  company_id uuid not null references public.companies on delete cascade,
  kind text not null
    check (kind in ('trial', 'plan', 'pack', 'grant', 'reserve', 'release', 'refund')),
  -- The change to the balance.
  amount integer not null,
  -- What a reserve or release would have moved on a limited plan, or what a refund would have
  -- taken from a balance large enough. Null for other kinds.
  quantity integer check (quantity >= 0),
  balance_after integer not null check (balance_after >= 0),
  idempotency_key text not null unique,
  description text not null default '',
  job_id uuid,
  user_id uuid,
  created_at timestamptz not null default now(),
  check (case when kind in ('reserve', 'refund') then amount <= 0 else amount >= 0 end)
);

create index on public.credit_ledger (company_id, id desc);
create index on public.credit_ledger (job_id) where job_id is not null;

alter table public.credit_ledger enable row level security;

create policy "Members read their company's ledger" on public.credit_ledger
  for select to authenticated using (company_id = (select private.current_company_id()));

call private.enable_live_updates('public.credit_ledger', 'company');

create function private.refuse_ledger_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' and not exists (select from public.companies where id = old.company_id) then
    return old;
  end if;
  raise exception 'Los movimientos de créditos no se pueden modificar.' using errcode = '42501';
end;
$$;

create trigger append_only before update or delete on public.credit_ledger
  for each row execute function private.refuse_ledger_change();

create function private.credit_balance(company uuid) returns integer
language sql stable set search_path = ''
return (
  select coalesce(sum(amount), 0)::integer from public.credit_ledger where company_id = company
);

create function private.has_unlimited_credits(company uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select
  from public.companies
  join public.plans on plans.id = companies.plan_id
  where companies.id = company and plans.monthly_credits is null
);

-- Serialises a company's credit movements until the transaction ends.
create function private.lock_credits(company uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform from public.companies where id = company for no key update;
end;
$$;

-- The one way into the ledger. Returns false if the key was already used. A refund takes at most
-- the balance; any other entry that would overdraw it is refused.
create function private.post_credits(
  company uuid,
  entry_kind text,
  entry_amount integer,
  entry_key text,
  entry_description text default '',
  entry_user uuid default null,
  entry_job uuid default null,
  entry_quantity integer default null
) returns boolean
language plpgsql set search_path = '' as $$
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
$$;

-- One row per member, each with the company's balance. The grouping makes it read-only.
create view public.credits with (security_invoker = true) as
select users.id as user_id, users.company_id, coalesce(sum(entry.amount), 0)::integer as credits
from public.users
left join public.credit_ledger as entry on entry.company_id = users.company_id
group by users.id;
