create function private.is_opening_hours(hours jsonb) returns boolean
language sql immutable
return hours is null or coalesce(
  hours ->> 'from' ~ '^([01]\d|2[0-3]):[0-5]\d$'
    and hours ->> 'to' ~ '^(([01]\d|2[0-3]):[0-5]\d|24:00)$'
    and hours ->> 'from' < hours ->> 'to' collate "C",
  false
);

grant execute on function private.is_opening_hours to authenticated, service_role;

-- Only what a company has changed: the defaults are in the code. `*` is every other country.
create table public.contact_rules (
  company_id uuid not null default private.current_company_id()
    references public.companies on delete cascade,
  country text not null check (country ~ '^([A-Z]{2}|\*)$'),
  requires_consent boolean not null default false,
  weekdays jsonb,
  saturday jsonb,
  sunday jsonb,
  skips_holidays boolean not null default true,
  primary key (company_id, country)
);

create function private.check_contact_rule() returns trigger
language plpgsql set search_path = '' as $$
begin
  if coalesce(new.weekdays, new.saturday, new.sunday) is null then
    raise exception 'Deja abierto al menos un día.' using errcode = '22023';
  end if;
  if not (private.is_opening_hours(new.weekdays) and private.is_opening_hours(new.saturday)
      and private.is_opening_hours(new.sunday)) then
    raise exception 'Cada horario debe empezar antes de terminar.' using errcode = '22023';
  end if;
  return new;
end;
$$;

create trigger check_contact_rule before insert or update on public.contact_rules
  for each row execute function private.check_contact_rule();

alter table public.contact_rules enable row level security;

create policy "Members read their company's contact rules" on public.contact_rules
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Owners change their company's contact rules" on public.contact_rules
  for all to authenticated using (
    company_id = (select private.writable_company_id())
    and exists (
      select from public.company_members
      where user_id = (select private.current_user_id()) and role = 'propietario'
    )
  );

call private.enable_live_updates('public.contact_rules', 'company');

-- Mails sent on each of the company's own days, for its daily cap.
create table public.mail_usage (
  company_id uuid not null references public.companies on delete cascade,
  day date not null,
  sent integer not null,
  primary key (company_id, day)
);

alter table public.mail_usage enable row level security;

create policy "Members read their company's mail usage" on public.mail_usage
  for select to authenticated using (company_id = (select private.current_company_id()));
