-- A company's export is one snapshot, read in short statements. No transaction stays open, since
-- the embedded database has one connection: while an export runs, writers log what they change.
create table private.open_exports (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  seen_at timestamptz not null default now()
);
alter table private.open_exports enable row level security;
create index on private.open_exports (company_id);
comment on table private.open_exports is 'The company exports that are being downloaded.';

create table private.export_changes (
  export_id uuid not null,
  table_name text not null,
  place jsonb not null,
  digest text not null,
  former text,
  transaction_id text not null default pg_current_xact_id()::text
);
alter table private.export_changes enable row level security;
create index on private.export_changes (export_id, table_name, place);
comment on table private.export_changes is
  'Each version of a row that went (`former` holds it) or came during an export. `place` is its key.';

create function private.primary_key_of(target regclass)
returns text[]
language sql stable set search_path = ''
as $$
  select array_agg(quote_ident(attname) order by array_position(conkey, attnum))
  from pg_catalog.pg_constraint
  join pg_catalog.pg_attribute on attrelid = conrelid and attnum = any (conkey)
  where conrelid = target and contype = 'p'
$$;

create function private.log_for_exports()
returns trigger
language plpgsql security definer set search_path = '' set timezone = 'UTC'
as $$
declare
  logging constant text :=
    'insert into private.export_changes (export_id, table_name, place, digest, former)
     select export.id, $1, version.place, md5(version.content), case when $2 then version.content end
     from private.open_exports as export, lateral (
       select jsonb_build_array(%s) as place, changed::text as content
       from %I as changed where changed.company_id = export.company_id offset 0
     ) as version';
  key_columns text;
begin
  if not exists (select from private.open_exports) then
    return null;
  end if;

  key_columns := array_to_string(private.primary_key_of(tg_relid), ', ');
  if tg_op <> 'INSERT' then
    execute format(logging, key_columns, 'old_rows') using tg_table_name, true;
  end if;
  if tg_op <> 'DELETE' then
    execute format(logging, key_columns, 'new_rows') using tg_table_name, false;
  end if;
  return null;
end;
$$;
comment on function private.log_for_exports is
  'The time zone is that of the export, so that a row is written alike by whoever changes or reads it.';

create function private.make_exportable(target regclass)
returns void
language plpgsql set search_path = ''
as $$
declare
  key_columns constant text[] := private.primary_key_of(target);
  operation text;
  transitions text;
begin
  for operation, transitions in values
    ('insert', 'new table as new_rows'),
    ('update', 'old table as old_rows new table as new_rows'),
    ('delete', 'old table as old_rows')
  loop
    execute format(
      'create trigger %I after %s on %s referencing %s
       for each statement execute function private.log_for_exports()',
      format('log_%s_for_exports', operation), operation, target, transitions
    );
  end loop;

  if key_columns[1] <> 'company_id' then
    execute format(
      'create index %I on %s (company_id, %s)',
      (select relname || '_by_company' from pg_catalog.pg_class where oid = target),
      target, array_to_string(key_columns, ', ')
    );
  end if;
end;
$$;
comment on function private.make_exportable is
  'Call it for each public table with a `company_id`. Its index gives the pages of an export.';

do $$
declare
  exported record;
  redundant regclass;
begin
  for exported in
    select class.oid, attnum from pg_class as class
    join pg_attribute on attrelid = class.oid and attname = 'company_id'
    where relnamespace = 'public'::regnamespace and relkind = 'r'
    order by relname
  loop
    for redundant in
      select indexrelid from pg_index
      where indrelid = exported.oid and indnatts = 1 and indkey[0] = exported.attnum
        and not indisunique and indpred is null
    loop
      execute format('drop index %s', redundant);
    end loop;
    perform private.make_exportable(exported.oid);
  end loop;
end;
$$;

-- These two had one already.
drop index public.users_by_company, public.credit_ledger_by_company;
