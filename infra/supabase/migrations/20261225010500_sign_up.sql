-- Metadata is whatever the caller sent, so it is trimmed to fit and never refused.
create function private.create_account() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  metadata constant jsonb := new.raw_user_meta_data;
  company public.companies;
begin
  if private.create_invited_account(new.id, new.email, metadata) then
    return null;
  end if;

  insert into public.companies (name, country, time_zone, trial_ends_at)
  values (
    coalesce(nullif(left(btrim(metadata ->> 'company_name'), 200), ''), 'Mi empresa'),
    substring(metadata ->> 'country' from '^[A-Z]{2}$'),
    case when private.is_time_zone(metadata ->> 'time_zone')
      then metadata ->> 'time_zone' else 'UTC'
    end,
    now() + interval '14 days'
  )
  returning * into company;

  insert into public.users (id, company_id, email, full_name, company_name)
  values (
    new.id,
    company.id,
    coalesce(new.email, ''),
    coalesce(left(btrim(metadata ->> 'full_name'), 200), ''),
    company.name
  );

  insert into public.company_members (user_id, company_id, role)
  values (new.id, company.id, 'propietario');
  return null;
end;
$$;

create trigger create_account after insert on auth.users
  for each row execute function private.create_account();

create function private.copy_email_to_profile() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.users set email = new.email where id = new.id;
  return null;
end;
$$;

create trigger copy_email_to_profile after update of email on auth.users
  for each row when (new.email <> old.email)
  execute function private.copy_email_to_profile();
