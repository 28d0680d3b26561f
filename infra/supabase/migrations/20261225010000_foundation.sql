-- In `public`, an extension's functions would become anonymous RPCs.
create schema if not exists extensions;
create extension if not exists unaccent with schema extensions;
create extension if not exists pg_trgm with schema extensions;

-- The data API exposes `public` alone. Policies and triggers still call into `private`.
create schema private;
grant usage on schema public, private, extensions to anon, authenticated, service_role;

-- A function is closed to clients until a grant beside its definition opens it.
alter default privileges revoke execute on functions from public;
alter default privileges in schema public revoke execute on functions from anon, authenticated;

-- Policies and triggers protect tables, never grants: backends differ in what they grant by
-- default. These make all three settings start from the same ones.
alter default privileges in schema public
  grant select, insert, update, delete on tables to anon, authenticated, service_role;
alter default privileges in schema public
  grant usage on sequences to anon, authenticated, service_role;

-- Text without case or accents, for searching. Naming the dictionary makes it immutable.
create function private.fold(value text) returns text
language sql immutable parallel safe strict
return lower(extensions.unaccent('extensions.unaccent'::regdictionary, value));

grant execute on function private.fold to authenticated, service_role;

-- Under `collate "C"` this sorts as Spanish does: Ángel beside Ana, ñ between n and o.
-- PGlite has no Spanish collation.
create function private.spanish_sort_key(value text) returns text
language sql immutable parallel safe strict
return private.fold(replace(replace(value, 'ñ', 'n~'), 'Ñ', 'n~'));

grant execute on function private.spanish_sort_key to authenticated, service_role;

create function private.touch_updated_at() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.updated_at := now();
  return new;
end;
$$;

-- True for a statement sent through the data API. False for workers, and inside a
-- `security definer` function, which does its own checks.
create function private.is_client() returns boolean
language sql stable
return current_user in ('anon', 'authenticated');

grant execute on function private.is_client to anon, authenticated, service_role;

-- A `before update` trigger whose arguments are the only columns that a client may change.
-- Triggers fire in name order, so name it `a_…` to run before those that derive columns.
create function private.limit_client_updates() returns trigger
language plpgsql set search_path = '' as $$
declare
  refused_column text;
begin
  if not private.is_client() then
    return new;
  end if;

  select changed.key into refused_column
  from jsonb_each(to_jsonb(new) - tg_argv) as changed
  join pg_catalog.pg_attribute as attribute
    on attribute.attrelid = tg_relid and attribute.attname = changed.key
  where changed.value is distinct from to_jsonb(old) -> changed.key
    and attribute.attgenerated = ''
  limit 1;

  if refused_column is not null then
    raise exception 'No tienes permiso para cambiar el campo «%».', refused_column
      using errcode = '42501';
  end if;
  return new;
end;
$$;
