-- Each change keeps the value that it replaced. A null `content_value` stands for the default.
-- History is tied to the section and key, so it outlives the deletion of the content's row.
create table public.cms_versions (
  id uuid primary key default gen_random_uuid(),
  content_id uuid references public.cms_content on delete set null,
  section text not null,
  content_key text not null,
  version_number integer not null,
  previous_value jsonb not null,
  changed_by uuid references public.users on delete set null,
  changed_by_name text,
  created_at timestamptz not null default now(),
  unique (section, content_key, version_number)
);

create index on public.cms_versions (content_id);
create index on public.cms_versions (changed_by);
create index on public.cms_versions (created_at desc);

alter table public.cms_versions enable row level security;

create policy "Platform administrators read the history" on public.cms_versions
  for select to authenticated using ((select public.is_admin_user()));

create function private.record_cms_version() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  content constant public.cms_content := case tg_op when 'DELETE' then old else new end;
  author constant uuid := private.current_user_id();
begin
  if old.content_value is not distinct from new.content_value then
    return null;
  end if;

  if tg_op = 'INSERT' then
    update public.cms_versions set content_id = new.id
    where section = new.section and content_key = new.content_key;
  end if;

  insert into public.cms_versions
    (content_id, section, content_key, version_number, previous_value, changed_by, changed_by_name)
  select
    new.id,
    content.section,
    content.content_key,
    coalesce(max(version_number), 0) + 1,
    jsonb_build_object('content_value', old.content_value, 'content_type', content.content_type),
    author,
    (select coalesce(nullif(full_name, ''), email) from public.users where id = author)
  from public.cms_versions
  where section = content.section and content_key = content.content_key;
  return null;
end;
$$;

create trigger record_version after insert or update or delete on public.cms_content
  for each row execute function private.record_cms_version();

-- A null `content_value` deletes the row, which brings the default back.
create function private.write_cms_content(target_section text, target_key text, value jsonb)
returns void
language plpgsql set search_path = '' as $$
begin
  if value ->> 'content_value' is null then
    delete from public.cms_content where section = target_section and content_key = target_key;
    return;
  end if;

  insert into public.cms_content (section, content_key, content_value, content_type)
  values (
    target_section, target_key, value ->> 'content_value', coalesce(value ->> 'content_type', 'text')
  )
  on conflict (section, content_key, language) do update
  set content_value = excluded.content_value, content_type = excluded.content_type;
end;
$$;

-- Saves all of `[{section, content_key, content_value, content_type, base_value}]`, or none.
-- `base_value` is the value that the editor started from, and must still be the stored one.
create function public.save_cms_content(changes jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  change jsonb;
begin
  if not public.is_admin_user() then
    raise exception 'Solo los administradores pueden editar contenido' using errcode = '42501';
  end if;
  if jsonb_typeof(changes) is distinct from 'array' then
    raise exception 'Los cambios deben ser una lista.' using errcode = '22023';
  end if;

  -- A row lock would not cover two editors who both override a default for the first time.
  lock table public.cms_content in share row exclusive mode;

  for change in select jsonb_array_elements(changes) loop
    if change ->> 'base_value' is distinct from (
      select content_value from public.cms_content
      where section = change ->> 'section' and content_key = change ->> 'content_key'
    ) then
      raise exception 'Otra persona cambió este contenido mientras lo editabas.'
        using errcode = 'PT409';
    end if;
    perform private.write_cms_content(change ->> 'section', change ->> 'content_key', change);
  end loop;
exception when check_violation or not_null_violation then
  raise exception 'La sección, la clave o el tipo del contenido no son válidos.'
    using errcode = '22023';
end;
$$;

grant execute on function public.save_cms_content to authenticated;

-- A rollback is one more change, so it can be undone too. Returns the restored version's number.
create function public.rollback_cms_content(version_id uuid) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  restored public.cms_versions;
begin
  if not public.is_admin_user() then
    raise exception 'Solo los administradores pueden hacer rollback' using errcode = '42501';
  end if;

  select * into restored from public.cms_versions where id = version_id;
  if not found then
    raise exception 'Esa versión no existe.' using errcode = '22023';
  end if;

  perform private.write_cms_content(restored.section, restored.content_key, restored.previous_value);
  return restored.version_number;
end;
$$;

grant execute on function public.rollback_cms_content to authenticated;
