-- Generated from the migrations by `npm run schema`. Do not edit.

create schema extensions;

create schema private;

create extension pg_trgm with schema extensions;

create extension unaccent with schema extensions;

grant usage on schema extensions to anon, authenticated, service_role;

grant usage on schema private to anon, authenticated, service_role;

grant usage on schema public to anon, authenticated, public, service_role;

alter default privileges in schema public grant delete, insert, select, update on tables to anon, authenticated, service_role;

alter default privileges in schema public grant usage on sequences to anon, authenticated, service_role;

alter default privileges revoke all on functions from public;

-- Jobs that used up their attempts, kept until an administrator retries or discards them.
create table private.dead_letters (
  id uuid not null default gen_random_uuid(),
  queue text not null,
  job_id uuid not null,
  data jsonb not null,
  reason text not null,
  attempts integer not null,
  failed_at timestamp with time zone not null default now(),
  constraint dead_letters_pkey
    primary key (id),
  constraint dead_letters_job_id_key
    unique (job_id)
);

alter table private.dead_letters enable row level security;

create index dead_letters_failed_at_idx
  on private.dead_letters using btree (failed_at);

create trigger announce_to_admins
  after insert or delete on private.dead_letters
  for each statement execute function private.announce_to_platform_admins();

-- A key is claimed in the transaction of its work, so both are kept or neither is. The request is
-- stored only as a hash, and a reply holds ids and counts: nothing here needs erasing.
create table private.idempotency_keys (
  owner_id uuid not null,
  key text not null,
  request_hash bytea not null,
  reply jsonb not null default 'null'::jsonb,
  created_at timestamp with time zone not null default now(),
  constraint idempotency_keys_pkey
    primary key (owner_id, key)
);

alter table private.idempotency_keys enable row level security;

create index idempotency_keys_created_at_idx
  on private.idempotency_keys using btree (created_at);

-- Fixed-window counters that every gateway shares. Keys are hashes, never addresses.
create table private.rate_limits (
  name text not null,
  key text not null,
  uses integer not null,
  resets_at timestamp with time zone not null,
  constraint rate_limits_pkey
    primary key (name, key)
);

alter table private.rate_limits enable row level security;

-- How the latest real work with each of the operator's services ended. Health checks read it,
-- since a service can accept a connection and still refuse all work.
create table private.service_outcomes (
  service text not null,
  failures_in_a_row integer not null,
  reason text,
  is_about_input boolean not null,
  succeeded_at timestamp with time zone,
  tried_at timestamp with time zone not null,
  constraint service_outcomes_pkey
    primary key (service)
);

alter table private.service_outcomes enable row level security;

-- Each running worker renews its row every few seconds.
create table private.workers (
  id uuid not null,
  started_at timestamp with time zone not null default now(),
  seen_at timestamp with time zone not null default now(),
  constraint workers_pkey
    primary key (id)
);

alter table private.workers enable row level security;

create policy "Users listen to their own topics" on realtime.messages
  for select to authenticated
  using ((( select private.current_user_id() as current_user_id)) is not null and ((( select realtime.topic() as topic)) = any (array['platform'::text, 'user:'::text || (( select private.current_user_id() as current_user_id)), 'company:'::text || (( select private.current_company_id() as current_company_id))])));

-- A message names what changed and carries no row: the client refetches under its own policies.
create or replace function private.announce_change(topic text, table_name text, operation text)
 returns void
 language plpgsql
 security definer
 set search_path to ''
as $function$
begin
  perform realtime.send(
    jsonb_build_object('table', table_name, 'op', operation), 'change', topic, true
  );
end;
$function$;

create or replace function private.announce_changed_rows()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  audience constant text := tg_argv[0];
  audience_column constant text := tg_argv[1];
  audience_id uuid;
begin
  -- A cascade fires this on every table that it reaches, mostly with no row.
  if not exists (select from changed_rows) then
    return null;
  end if;

  if audience = 'platform' then
    perform private.announce_change(audience, tg_table_name, tg_op);
    return null;
  end if;

  for audience_id in execute format(
    'select distinct %1$I from changed_rows where %1$I is not null', audience_column
  ) loop
    perform private.announce_change(audience || ':' || audience_id, tg_table_name, tg_op);
  end loop;
  return null;
end;
$function$;

-- Gives the earlier reply, or SQL's null if the key is new and the work is the caller's to do.
-- A second request waits on the insert until the first one's transaction ends.
create or replace function private.claim_idempotency_key(owner uuid, claimed_key text, request jsonb)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  hash constant bytea := sha256(convert_to(request::text, 'UTF8'));
  earlier private.idempotency_keys;
begin
  if coalesce(length(claimed_key), 0) not between 1 and 255 then
    raise exception 'La clave de idempotencia debe tener entre 1 y 255 caracteres.'
      using errcode = '22023';
  end if;

  insert into private.idempotency_keys (owner_id, key, request_hash)
  values (owner, claimed_key, hash)
  on conflict do nothing;
  if found then
    return null;
  end if;

  select * into strict earlier from private.idempotency_keys
  where owner_id = owner and key = claimed_key;
  if earlier.request_hash <> hash then
    raise exception 'Tu envío anterior sí se guardó, y este es distinto. Revísalo antes de enviar otro.'
      using errcode = 'PT422';
  end if;
  return earlier.reply;
end;
$function$;

grant execute on function private.claim_idempotency_key(uuid,text,jsonb) to authenticated;

-- The queues that have a job to run now, with one look at an index for each.
create or replace function private.due_queues()
 returns setof text
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
begin
  return query
    select known.name
    from pgboss.queue as known, lateral (
      select from pgboss.job
      where job.name = known.name and job.state < 'active' and job.start_after < now()
      limit 1
    ) as due;
end;
$function$;

-- Makes a table announce its changes, once per statement, to `company:<id>`, `user:<id>` or
-- `platform`. The id is read from `<audience>_id` unless another column is named.
create or replace procedure private.enable_live_updates(in target regclass, in audience text, in audience_column text default null::text)
 language plpgsql
 set search_path to ''
as $procedure$
declare
  operation text;
begin
  -- A trigger with a transition table can serve only one operation.
  foreach operation in array array['insert', 'update', 'delete'] loop
    execute format(
      'create trigger %I after %s on %s referencing %s table as changed_rows
       for each statement execute function private.announce_changed_rows(%L, %L)',
      format('announce_%s_to_%s', operation, audience),
      operation,
      target,
      case operation when 'delete' then 'old' else 'new' end,
      audience,
      coalesce(audience_column, audience || '_id')
    );
  end loop;
end;
$procedure$;

-- Adds a job in the caller's transaction. With a `singleton_key`, the job is dropped while another
-- with that key still waits for its first attempt, and the result is null.
create or replace function private.enqueue(queue text, data jsonb, start_after timestamp with time zone default now(), singleton_key text default null::text)
 returns uuid
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  settings record;
  job_id uuid;
begin
  select * into settings from pgboss.queue as known where known.name = enqueue.queue;
  if not found then
    raise exception 'La cola «%» no existe.', enqueue.queue using errcode = '42704';
  end if;

  -- A row inserted by SQL does not inherit its queue's settings.
  insert into pgboss.job (
    name, data, singleton_key, policy, created_on, start_after, keep_until,
    retry_limit, retry_delay, retry_backoff, expire_in
  )
  values (
    enqueue.queue,
    enqueue.data,
    enqueue.singleton_key,
    case when enqueue.singleton_key is null then 'standard' else 'short' end,
    clock_timestamp(),
    -- pg-boss takes jobs strictly before now, and PGlite's clock ticks in milliseconds.
    coalesce(enqueue.start_after, now()) - interval '1 millisecond',
    coalesce(enqueue.start_after, now()) + make_interval(mins => settings.retention_minutes),
    settings.retry_limit,
    settings.retry_delay,
    settings.retry_backoff,
    make_interval(secs => settings.expire_seconds)
  )
  on conflict do nothing
  returning id into job_id;

  perform pg_notify('leadflow_queue', enqueue.queue);
  return job_id;
end;
$function$;

-- Text without case or accents, for searching. Naming the dictionary makes it immutable.
create or replace function private.fold(value text)
 returns text
 language sql
 immutable parallel safe strict
return lower(extensions.unaccent('extensions.unaccent'::regdictionary, value));

grant execute on function private.fold(text) to authenticated, service_role;

-- True for a statement sent through the data API. False for workers, and inside a
-- `security definer` function, which does its own checks.
create or replace function private.is_client()
 returns boolean
 language sql
 stable
return (current_user = any (array['anon'::name, 'authenticated'::name]));

grant execute on function private.is_client() to anon, authenticated, service_role;

create or replace function private.keep_idempotent_reply(owner uuid, claimed_key text, result jsonb)
 returns jsonb
 language sql
 security definer
 set search_path to ''
as $function$
  update private.idempotency_keys set reply = coalesce(result, 'null')
  where owner_id = owner and key = claimed_key
  returning reply;
$function$;

grant execute on function private.keep_idempotent_reply(uuid,text,jsonb) to authenticated;

-- An `after` statement trigger over `new_rows`, for what grows for ever. Its arguments are the
-- most rows that a company writes in 24 hours, and the refusal.
create or replace function private.limit_client_rate()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  most_uses integer;
begin
  with counted as (
    insert into private.rate_limits as counter (name, key, uses, resets_at)
    select lower(tg_op) || ' ' || tg_table_name, md5(company_id::text), count(*), now() + interval '1 day'
    from new_rows
    group by company_id
    on conflict (name, key) do update set
      uses = excluded.uses + case when counter.resets_at > now() then counter.uses else 0 end,
      resets_at = case when counter.resets_at > now() then counter.resets_at else excluded.resets_at end
    returning uses
  )
  select max(uses) into most_uses from counted;
  if most_uses > tg_argv[0]::integer then
    raise exception '%', tg_argv[1] using errcode = 'PT429';
  end if;
  return null;
end;
$function$;

-- An `after insert` statement trigger over `new_rows`. Its arguments are the column that groups
-- the rows ('' for the whole table), the most rows in a group, and the refusal.
create or replace function private.limit_client_rows()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  grouping_column constant text :=
    case tg_argv[0] when '' then 'null::uuid' else quote_ident(tg_argv[0]) end;
  group_id uuid;
  is_over boolean;
begin
  for group_id in execute format('select distinct %s from new_rows order by 1', grouping_column) loop
    -- Inserts that arrive together must count one another.
    perform pg_advisory_xact_lock(hashtext(tg_table_name), hashtext(coalesce(group_id::text, '')));
    execute format(
      'select exists (select from %s where $1 is null or %s = $1 offset $2)',
      tg_relid::regclass, grouping_column
    ) into is_over using group_id, tg_argv[1]::integer;
    if is_over then
      raise exception '%', tg_argv[2] using errcode = 'PT429';
    end if;
  end loop;
  return null;
end;
$function$;

-- A `before` trigger whose arguments are pairs of a column and its most characters. JSON and arrays
-- count as written in JSON. A value that was already past its limit may stay or shrink.
-- Name it `z_…`, so that a table's own checks speak first.
create or replace function private.limit_client_sizes()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
declare
  written constant jsonb := to_jsonb(new);
  size integer;
begin
  for place in 0 .. tg_nargs - 1 by 2 loop
    size := length(written ->> tg_argv[place]);
    continue when size is null or size <= tg_argv[place + 1]::integer;
    if size > coalesce(length(to_jsonb(old) ->> tg_argv[place]), 0) then
      raise exception 'El campo «%» admite hasta % caracteres.',
        tg_argv[place], replace(to_char(tg_argv[place + 1]::integer, 'FM999,999'), ',', '.')
        using errcode = '22023';
    end if;
  end loop;
  return new;
end;
$function$;

-- A `before update` trigger whose arguments are the only columns that a client may change.
-- Triggers fire in name order, so name it `a_…` to run before those that derive columns.
create or replace function private.limit_client_updates()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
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
$function$;

-- A file is measured as it arrives, so one that declares no length is held to the limit too.
create or replace function private.limit_waiting_files()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
declare
  company constant uuid := (select company_id from public.uploads where id = new.upload_id);
  waiting_bytes bigint;
begin
  select sum(last_chunk.end_position) into waiting_bytes
  from public.uploads as upload, lateral (
    select position + octet_length(content) as end_position from private.upload_chunks
    where upload_id = upload.id order by position desc limit 1
  ) as last_chunk
  where (upload.company_id = company or (company is null and upload.company_id is null))
    and upload.status in ('draft', 'importing');
  if waiting_bytes <= 200 * 1024 * 1024 then
    return null;
  end if;

  -- Drafts that were left behind make room, oldest first, and never lock a company out.
  delete from public.uploads where id = (
    select id from public.uploads
    where company_id is not distinct from company and status = 'draft' and id <> new.upload_id
      and created_at < now() - interval '1 hour'
    order by created_at limit 1
  );
  if not found then
    raise exception 'Tu empresa admite 200 MB de archivos sin importar. Importa o descarta alguno, o espera una hora.'
      using errcode = 'PT413';
  end if;
  return null;
end;
$function$;

-- Keeps the list of a company's workflows within one reply. Only what grows is refused.
create or replace function private.limit_workflow_bytes()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $function$
declare
  growth constant integer := octet_length(concat(new.triggers, new.conditions, new.actions))
    - octet_length(concat(old.triggers, old.conditions, old.actions));
begin
  -- Another company's row is about to be refused, and must learn nothing of it here.
  if growth <= 0 or new.company_id is distinct from private.current_company_id() then
    return new;
  end if;
  if growth + (
    select sum(octet_length(concat(triggers, conditions, actions))) from public.workflows
    where company_id = new.company_id
  ) > 5 * 1024 * 1024 then
    raise exception 'Los workflows de una empresa ocupan hasta 5 MB. Elimina o acorta alguno.'
      using errcode = 'PT429';
  end if;
  return new;
end;
$function$;

-- Outside hosted Supabase, each row that the data API gathers passes through here, so a statement
-- stops at the limit and never builds the rest. Being "stable" lets a count skip the rows.
create or replace function private.meter_row(meter text, gathered json)
 returns json
 language plpgsql
 stable
as $function$
declare
  setting constant text := 'leadflow.meter_' || meter;
  used constant bigint[] := coalesce(nullif(current_setting(setting, true), ''), '{0,0}');
  row_count constant bigint := used[1] + 1;
  byte_count constant bigint := used[2] + coalesce(octet_length(gathered::text), 0);
begin
  if row_count > 20000 or byte_count > 10 * 1024 * 1024 then
    raise exception 'La respuesta superaría las 20.000 filas anidadas o los 10 MB. Pide menos filas o columnas.'
      using errcode = 'PT413';
  end if;
  perform set_config(setting, array[row_count, byte_count]::text, true);
  return gathered;
end;
$function$;

grant execute on function private.meter_row(text,json) to anon, authenticated;

-- The company whose turn it is in a queue: the next after `last_served`, by id and round again,
-- that has a job to run now. Jobs with no `companyId` share the line ''. It looks at one job for
-- each company, however many they have waiting.
create or replace function private.next_in_line(queue text, last_served text, passed_over text[])
 returns text
 language plpgsql
 stable
 set search_path to ''
 set enable_seqscan to 'off'
as $function$
declare
  -- A space sorts before any character of an id, so this is the least text after `last_served`.
  lowest text := last_served || ' ';
  has_gone_round boolean := false;
  company text;
  due_at timestamptz;
begin
  loop
    select coalesce(job.data ->> 'companyId', '') collate "C", job.start_after into company, due_at
    from pgboss.job
    where job.name = queue and job.state < 'active'
      and coalesce(job.data ->> 'companyId', '') collate "C" >= lowest
    order by 1, 2
    limit 1;

    if not found then
      exit when has_gone_round;
      has_gone_round := true;
      lowest := '';
    elsif due_at < now() and company <> all (passed_over) then
      return company;
    else
      exit when has_gone_round and company collate "C" >= last_served;
      lowest := company || ' ';
    end if;
  end loop;
  return null;
end;
$function$;

-- PGlite cannot cancel a statement, so each subquery of the data API asks this first. Being
-- "stable" has it asked once for each run of the subquery, and not for each row.
create or replace function private.require_time_left()
 returns boolean
 language plpgsql
 stable
as $function$
begin
  if clock_timestamp() > statement_timestamp() + interval '5 seconds' then
    raise exception 'La consulta tardó demasiado.' using errcode = 'query_canceled';
  end if;
  return true;
end;
$function$;

grant execute on function private.require_time_left() to anon, authenticated;

-- Puts the job back with fresh attempts. Null if the dead letter is already gone.
create or replace function private.retry_dead_letter(dead_letter_id uuid)
 returns uuid
 language plpgsql
 set search_path to ''
as $function$
declare
  letter private.dead_letters;
begin
  delete from private.dead_letters where id = dead_letter_id returning * into letter;
  if not found then
    return null;
  end if;
  return private.enqueue(letter.queue, letter.data);
end;
$function$;

-- Under `collate "C"` this sorts as Spanish does: Ángel beside Ana, ñ between n and o.
-- PGlite has no Spanish collation.
create or replace function private.spanish_sort_key(value text)
 returns text
 language sql
 immutable parallel safe strict
return private.fold(replace(replace(value, 'ñ'::text, 'n~'::text), 'Ñ'::text, 'n~'::text));

grant execute on function private.spanish_sort_key(text) to authenticated, service_role;

create or replace function private.touch_updated_at()
 returns trigger
 language plpgsql
 set search_path to ''
as $function$
begin
  new.updated_at := now();
  return new;
end;
$function$;

-- Calls a function that gives a count or an id, with the caller's own rights.
create or replace function public.call_once(idempotency_key text, function_name text, arguments jsonb)
 returns jsonb
 language plpgsql
 set search_path to ''
as $function$
declare
  caller constant uuid := private.current_user_id();
  named_arguments text;
  argument_types text;
  reply jsonb;
begin
  select string_agg(format('%1$I => given.%1$I', argument.name), ', '),
    string_agg(format('%I %s', argument.name, argument.type::regtype), ', ')
  into named_arguments, argument_types
  from pg_catalog.pg_proc, unnest(proargnames, proargtypes::oid[]) as argument (name, type)
  where pronamespace = 'public'::regnamespace and proname = function_name and not proretset
    and prorettype in ('integer'::regtype, 'uuid'::regtype)
    and jsonb_typeof(arguments) = 'object' and arguments ? argument.name
  having count(*) = (select count(*) from jsonb_path_query(arguments, 'lax $.*'))
    and count(*) >= max(pronargs - pronargdefaults);
  if named_arguments is null then
    raise exception 'Esa función no existe, o no admite esos argumentos.' using errcode = '22023';
  end if;

  reply := private.claim_idempotency_key(
    caller, idempotency_key, jsonb_build_array('call', function_name, arguments)
  );
  if reply is not null then
    return reply;
  end if;

  execute format(
    'select to_jsonb(public.%I(%s)) from jsonb_to_record($1) as given (%s)',
    function_name, named_arguments, argument_types
  ) into reply using arguments;
  return private.keep_idempotent_reply(caller, idempotency_key, reply);
end;
$function$;

grant execute on function public.call_once(text,text,jsonb) to authenticated;

-- Inserts one row with the caller's own rights, and gives its id.
create or replace function public.insert_once(idempotency_key text, table_name text, fields jsonb)
 returns jsonb
 language plpgsql
 set search_path to ''
as $function$
declare
  caller constant uuid := private.current_user_id();
  known_columns constant text[] := array(
    select attname::text from pg_catalog.pg_attribute
    join pg_catalog.pg_class as class on class.oid = attrelid
    where relnamespace = 'public'::regnamespace and relname = table_name and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
  );
  named_columns text;
  reply jsonb;
begin
  if not 'id' = any (known_columns) then
    raise exception 'No se pueden crear filas en esa tabla.' using errcode = '22023';
  elsif jsonb_typeof(fields) is distinct from 'object' or fields = '{}' then
    raise exception 'Faltan los campos de la fila.' using errcode = '22023';
  elsif fields - known_columns <> '{}' then
    raise exception 'El campo «%» no existe.',
      (select left(min(name), 63) from jsonb_object_keys(fields - known_columns) as name)
      using errcode = '22023';
  end if;

  reply := private.claim_idempotency_key(
    caller, idempotency_key, jsonb_build_array('insert', table_name, fields)
  );
  if reply is not null then
    return reply;
  end if;

  select string_agg(quote_ident(name), ', ') into named_columns
  from jsonb_object_keys(fields) as name;
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)
     returning jsonb_build_object(''id'', id)',
    table_name, named_columns
  ) into reply using fields;
  return private.keep_idempotent_reply(caller, idempotency_key, reply);
end;
$function$;

grant execute on function public.insert_once(text,text,jsonb) to authenticated;
