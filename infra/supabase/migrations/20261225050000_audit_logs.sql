-- Browsers report errors and actions here, and the server records changes to teams and money.
create table public.audit_logs (
  id uuid primary key default gen_random_uuid(),
  -- Null for a visitor.
  user_id uuid references public.users on delete cascade,
  source text not null default 'browser' check (source in ('browser', 'server')),
  event_type text not null,
  payload jsonb not null default '{}',
  created_at timestamptz not null default now()
);

create index on public.audit_logs (user_id, created_at);
create index on public.audit_logs (created_at);

alter table public.audit_logs enable row level security;

create policy "Anyone reports from a browser" on public.audit_logs
  for insert to anon, authenticated with check (source = 'browser');

create policy "Platform administrators read the log" on public.audit_logs
  for select to authenticated using ((select public.is_admin_user()));

-- The browser scrubs first. This covers any other client of the data API.
create function private.scrub_audit_payload(payload jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  content text := payload::text;
begin
  content := regexp_replace(content, '(https?://[^\s"\\?#]*)[?#][^\s"\\]*', '\1', 'g');
  content := regexp_replace(content, 'eyJ[\w-]+\.[\w-]+(\.[\w-]*)?', '[oculto]', 'g');
  content := regexp_replace(
    content,
    '([{ ]"\w*(?:password|token|secret|authorization)\w*": )"(?:[^"\\]|\\.)*"',
    '\1"[oculto]"',
    'gi'
  );
  return content::jsonb;
end;
$$;

-- Each user has an hourly allowance, and all visitors share one.
create function private.admit_audit_entry() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  hourly_allowance constant integer := 600;
  max_payload_bytes constant integer := 8192;
  since constant timestamptz := now() - interval '1 hour';
  recent_entries integer;
begin
  new.user_id := private.current_user_id();
  new.created_at := now();

  if length(new.event_type) not between 1 and 80 or jsonb_typeof(new.payload) <> 'object' then
    raise exception 'El registro necesita un tipo breve y un objeto como contenido.'
      using errcode = '22023';
  end if;

  if new.user_id is null then
    select count(*) into recent_entries from public.audit_logs
    where user_id is null and created_at > since and source = 'browser';
  else
    select count(*) into recent_entries from public.audit_logs
    where user_id = new.user_id and created_at > since and source = 'browser';
  end if;
  if recent_entries >= hourly_allowance then
    raise exception 'Demasiados registros. Intenta más tarde.' using errcode = 'PT429';
  end if;

  if octet_length(new.payload::text) > max_payload_bytes then
    new.payload := jsonb_build_object(
      'message', left(new.payload ->> 'message', 500), 'truncated', true
    );
  end if;
  new.payload := private.scrub_audit_payload(new.payload);
  return new;
end;
$$;

create trigger admit_entry before insert on public.audit_logs
  for each row when (new.source = 'browser') execute function private.admit_audit_entry();

create function private.audit(event text, actor uuid, details jsonb) returns void
language sql set search_path = ''
begin atomic
  insert into public.audit_logs (user_id, source, event_type, payload)
  values (actor, 'server', event, jsonb_build_object('metadata', details));
end;
