-- Row-level security alone would let a forbidden update pass in silence, changing no rows.
-- The trigger's argument completes the message.
create function private.refuse_unless_platform_admin() returns trigger
language plpgsql set search_path = '' as $$
begin
  if not private.is_client() then
    return null;
  end if;
  -- Nested, because visitors may not even call `is_admin_user`.
  if current_user = 'authenticated' then
    if public.is_admin_user() then
      return null;
    end if;
  end if;
  raise exception 'Solo los administradores pueden %', tg_argv[0] using errcode = '42501';
end;
$$;

-- A row overrides one default text or list of the public site. Lists and the theme are JSON.
create table public.cms_content (
  id uuid primary key default gen_random_uuid(),
  section text not null check (section ~ '^[a-z][a-z0-9_]{0,39}$'),
  content_key text not null check (content_key ~ '^[a-z][a-z0-9_]{0,59}$'),
  content_value text not null,
  content_type text not null default 'text' check (content_type in ('text', 'json')),
  language text not null default 'es' check (language = 'es'),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (section, content_key, language)
);

alter table public.cms_content enable row level security;

create policy "Anyone reads the content" on public.cms_content
  for select to anon, authenticated using (true);

create policy "Platform administrators add content" on public.cms_content
  for insert to authenticated with check ((select public.is_admin_user()));

create policy "Platform administrators edit content" on public.cms_content
  for update to authenticated using ((select public.is_admin_user()));

create policy "Platform administrators delete content" on public.cms_content
  for delete to authenticated using ((select public.is_admin_user()));

create function private.check_cms_content() returns trigger
language plpgsql set search_path = '' as $$
begin
  if length(new.content_value) > 50000 then
    raise exception 'El contenido no puede exceder 50.000 caracteres.' using errcode = '22023';
  end if;
  if new.content_type = 'json' then
    perform new.content_value::jsonb;
  end if;
  return new;
exception when invalid_text_representation or untranslatable_character then
  raise exception 'El contenido de «%» no es un JSON válido.', new.content_key
    using errcode = '22023';
end;
$$;

create trigger refuse_edits before insert or update on public.cms_content
  for each statement execute function private.refuse_unless_platform_admin('editar contenido');
create trigger refuse_deletions before delete on public.cms_content
  for each statement execute function private.refuse_unless_platform_admin('eliminar contenido');
create trigger a_limit_client_updates before update on public.cms_content
  for each row
  execute function private.limit_client_updates('content_value', 'content_type', 'updated_at');
create trigger check_value before insert or update on public.cms_content
  for each row execute function private.check_cms_content();
create trigger touch_updated_at before update on public.cms_content
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.cms_content', 'platform');
