create table public.cms_pages (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique,
  title text not null,
  meta_description text not null default '',
  -- The page's blocks, in order.
  components jsonb not null default '[]',
  settings jsonb not null default '{}',
  status text not null default 'draft',
  -- Rises with each change. An editor saves against the one that it loaded.
  revision integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

alter table public.cms_pages enable row level security;

create policy "Anyone reads the published pages" on public.cms_pages
  for select to anon, authenticated using (status = 'published');

create policy "Platform administrators read every page" on public.cms_pages
  for select to authenticated using ((select public.is_admin_user()));

create policy "Platform administrators create pages" on public.cms_pages
  for insert to authenticated with check ((select public.is_admin_user()));

create policy "Platform administrators edit pages" on public.cms_pages
  for update to authenticated using ((select public.is_admin_user()));

create policy "Platform administrators delete pages" on public.cms_pages
  for delete to authenticated using ((select public.is_admin_user()));

create function private.check_cms_page() returns trigger
language plpgsql set search_path = '' as $$
declare
  problem constant text := case
    when new.slug !~ '^[a-z0-9]+(-[a-z0-9]+)*$' or length(new.slug) > 80
      then 'La dirección solo admite minúsculas, números y guiones, hasta 80 caracteres.'
    when exists (select from public.cms_pages where slug = new.slug and id <> new.id)
      then 'Ya existe una página con esa dirección.'
    when length(btrim(new.title)) not between 1 and 120
      then 'El título debe tener entre 1 y 120 caracteres.'
    when length(new.meta_description) > 300
      then 'La descripción no puede exceder 300 caracteres.'
    when new.status not in ('draft', 'published')
      then 'El estado debe ser «draft» o «published».'
    when jsonb_typeof(new.components) <> 'array' or jsonb_typeof(new.settings) <> 'object'
      then 'Los bloques deben ser una lista, y los ajustes un objeto.'
    when length(new.components::text) + length(new.settings::text) > 200000
      then 'La página es demasiado larga.'
    when exists (
      select from jsonb_path_query(new.components, 'strict $.**.href') as link
      where link #>> '{}' !~* '^(https?://|mailto:|tel:|#|/(?![/\\]))\S*$'
    ) then 'Los enlaces deben empezar por https://, http://, mailto:, tel:, / o #.'
  end;
begin
  if problem is not null then
    raise exception '%', problem using errcode = '22023';
  end if;
  new.revision := coalesce(old.revision, 0) + 1;
  return new;
end;
$$;

create trigger refuse_creations before insert on public.cms_pages
  for each statement execute function private.refuse_unless_platform_admin('crear páginas');
create trigger refuse_edits before update on public.cms_pages
  for each statement execute function private.refuse_unless_platform_admin('editar páginas');
create trigger refuse_deletions before delete on public.cms_pages
  for each statement execute function private.refuse_unless_platform_admin('eliminar páginas');
create trigger check_page before insert or update on public.cms_pages
  for each row execute function private.check_cms_page();
create trigger touch_updated_at before update on public.cms_pages
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.cms_pages', 'platform');

-- All that a public page needs. Rendered HTML is cached by this value, so its order is fixed.
-- The server calls it with its own rights too, which is why it filters drafts itself.
create function public.get_page_content(path text) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'content', (
    select coalesce(jsonb_agg(entry order by section, content_key), '[]')
    from (select section, content_key, content_value from public.cms_content) as entry
  ),
  'plans', (
    select coalesce(jsonb_agg(plan order by monthly_price, id), '[]')
    from (
      select id, name, monthly_credits, max_users, max_active_searches, monthly_price, annual_price
      from public.plans where monthly_price is not null
    ) as plan
  ),
  'links', (
    select coalesce(jsonb_agg(link order by title, slug), '[]')
    from (
      select slug, title from public.cms_pages
      where status = 'published' and settings @> '{"show_in_footer": true}'
    ) as link
  ),
  'page', (
    select to_jsonb(page)
    from (
      select slug, title, meta_description, components from public.cms_pages
      where status = 'published' and '/p/' || slug = rtrim(path, '/')
    ) as page
  )
);

grant execute on function public.get_page_content to anon, authenticated, service_role;
