create table public.notifications (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references public.users on delete cascade,
  type text not null default 'other'
    check (type in ('job_completed', 'job_failed', 'low_credits', 'other')),
  title text not null,
  message text not null default '',
  -- A path on our own site.
  link text check (link ~ '^/[^/\\]'),
  read boolean not null default false,
  created_at timestamptz not null default now()
);

create index on public.notifications (user_id, created_at desc);

alter table public.notifications enable row level security;

create policy "Users read their notifications" on public.notifications
  for select to authenticated using (user_id = (select private.current_user_id()));

create policy "Users mark their notifications as read" on public.notifications
  for update to authenticated using (user_id = (select private.current_user_id()));

create policy "Users delete their notifications" on public.notifications
  for delete to authenticated using (user_id = (select private.current_user_id()));

create trigger a_limit_client_updates before update on public.notifications
  for each row execute function private.limit_client_updates('read');

call private.enable_live_updates('public.notifications', 'user');
