-- A message names what changed and carries no row: the client refetches under its own policies.
create function private.announce_change(topic text, table_name text, operation text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform realtime.send(
    jsonb_build_object('table', table_name, 'op', operation), 'change', topic, true
  );
end;
$$;

create function private.announce_changed_rows() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  audience constant text := tg_argv[0];
  audience_column constant text := tg_argv[1];
  audience_id uuid;
begin
  if audience = 'platform' then
    if exists (select from changed_rows) then
      perform private.announce_change(audience, tg_table_name, tg_op);
    end if;
    return null;
  end if;

  for audience_id in execute format(
    'select distinct %1$I from changed_rows where %1$I is not null', audience_column
  ) loop
    perform private.announce_change(audience || ':' || audience_id, tg_table_name, tg_op);
  end loop;
  return null;
end;
$$;

-- Makes a table announce its changes, once per statement, to `company:<id>`, `user:<id>` or
-- `platform`. The id is read from `<audience>_id` unless another column is named.
create procedure private.enable_live_updates(
  target regclass,
  audience text,
  audience_column text default null
)
language plpgsql set search_path = '' as $$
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
$$;
