export const REALTIME_CHANNEL = 'leadflow_realtime';

/** What hosted Supabase has before the first migration, and Lite does not. It is idempotent. */
export const SUPABASE_STAND_IN = `
do $$
declare
  api_role text;
begin
  foreach api_role in array array['anon', 'authenticated', 'service_role'] loop
    begin
      if not exists (select from pg_roles where rolname = api_role) then
        execute format('create role %I nologin noinherit', api_role);
      end if;
    exception when unique_violation or duplicate_object then
      -- Roles belong to the server, and another of its databases has just created this one.
      null;
    end;
    if not (select rolsuper from pg_roles where rolname = current_user) then
      execute format('grant %I to current_user', api_role);
    end if;
  end loop;
end;
$$;

create schema if not exists extensions;
create extension if not exists pgcrypto with schema extensions;
create schema if not exists realtime;
grant usage on schema public, auth, extensions, realtime to anon, authenticated, service_role;

-- Policies on this table decide who may join a topic. Its one row is what they are tried on.
create table if not exists realtime.messages (
  topic text not null default '',
  extension text not null default 'broadcast',
  private boolean not null default true
);
insert into realtime.messages select where not exists (select from realtime.messages);
alter table realtime.messages enable row level security;
grant select on realtime.messages to anon, authenticated;

create or replace function realtime.topic() returns text
language sql stable
return nullif(current_setting('realtime.topic', true), '');

create or replace function realtime.send(
  payload jsonb,
  event text,
  topic text,
  private boolean default true
) returns void
language sql
return pg_notify('${REALTIME_CHANNEL}', jsonb_build_object(
  'topic', topic, 'event', event, 'payload', payload, 'private', private
)::text);

revoke execute on function realtime.send from public;
grant execute on function realtime.topic to anon, authenticated, service_role;
`;

/** Hosted Supabase opens whatever is created in `public`, until a migration says otherwise. */
export const SUPABASE_DEFAULT_GRANTS = ['tables', 'sequences', 'functions']
  .map(
    (objects) =>
      `alter default privileges in schema public
       grant all on ${objects} to anon, authenticated, service_role;`,
  )
  .join('\n');
