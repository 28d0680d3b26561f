-- Who has been sent the welcome mail.
create table private.welcomed_users (
  user_id uuid primary key references public.users on delete cascade
);

alter table private.welcomed_users enable row level security;

create function private.notify_managers(company uuid, title text, message text) returns void
language sql set search_path = ''
begin atomic
  insert into public.notifications (user_id, title, message, link)
  select user_id, notify_managers.title, notify_managers.message, '/dashboard/creditos'
  from public.company_members
  where company_id = company and role <> 'miembro';
end;

-- Watches what searches keep, not the ledger, where a reservation lowers the balance for a moment.
create function private.warn_of_low_credits() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  remaining constant integer := private.credit_balance(new.company_id);
begin
  insert into public.notifications (user_id, type, title, message, link)
  select
    users.id,
    'low_credits',
    case remaining when 0 then 'Te has quedado sin créditos' else 'Te quedan pocos créditos' end,
    format('Saldo del equipo: %s. Añade créditos para seguir recibiendo leads.', remaining),
    '/dashboard/creditos'
  from public.users
  join public.companies on companies.id = users.company_id
  where companies.id = new.company_id
    and not private.has_unlimited_credits(companies.id)
    and remaining < companies.low_credits_threshold
    and remaining + new.credits >= companies.low_credits_threshold
    and not exists (
      select from public.notifications as earlier
      where earlier.user_id = users.id and earlier.type = 'low_credits' and not earlier.read
        and earlier.created_at > now() - interval '1 hour'
    );
  return null;
end;
$$;

create trigger warn_of_low_credits after insert on public.user_events
  for each row when (new.event = 'credits_consumed')
  execute function private.warn_of_low_credits();
