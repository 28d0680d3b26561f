-- Entries are written under the company's lock, so the last one holds the sum of them all. `between`
-- leaves the planner only the company's index: with `=` it may walk back through everyone's entries.
create or replace function private.credit_balance(company uuid)
returns integer
language sql
stable
set search_path = ''
as $$
  select coalesce((
    select balance_after from public.credit_ledger
    where company_id between company and company
    order by company_id, id desc
    limit 1
  ), 0)
$$;

-- One row per member, each with the company's balance. It is read-only.
create or replace view public.credits with (security_invoker = true) as
select users.id as user_id, users.company_id, coalesce(latest.balance_after, 0) as credits
from public.users
left join lateral (
  select balance_after from public.credit_ledger as entry
  where entry.company_id between users.company_id and users.company_id
  order by entry.company_id, entry.id desc
  limit 1
) as latest on true;
