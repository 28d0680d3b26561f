create table public.lead_notes (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null default private.current_company_id()
    references public.companies on delete cascade,
  lead_id uuid not null references public.leads on delete cascade,
  author_id uuid default private.current_user_id() references public.users on delete set null,
  body text not null,
  created_at timestamptz not null default now()
);

create index on public.lead_notes (lead_id, created_at desc);
create index on public.lead_notes (company_id);

alter table public.lead_notes enable row level security;

create policy "Members read their company's notes" on public.lead_notes
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members write notes on their company's leads" on public.lead_notes
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and author_id = (select private.current_user_id())
    and exists (select from public.leads where leads.id = lead_id)
  );

create policy "Authors, owners and administrators delete a note" on public.lead_notes
  for delete to authenticated using (
    company_id = (select private.managed_company_id())
    or (
      company_id = (select private.writable_company_id())
      and author_id = (select private.current_user_id())
    )
  );

create function private.check_note() returns trigger
language plpgsql set search_path = '' as $$
begin
  if coalesce(new.body, '') !~ '\S' or length(new.body) > 5000 then
    raise exception 'Escribe una nota de hasta 5.000 caracteres.' using errcode = '22023';
  end if;
  if private.is_client() then
    new.created_at := now();
  end if;
  return new;
end;
$$;

create trigger check_note before insert on public.lead_notes
  for each row execute function private.check_note();

call private.enable_live_updates('public.lead_notes', 'company');

create table public.tasks (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null default private.current_company_id()
    references public.companies on delete cascade,
  lead_id uuid not null references public.leads on delete cascade,
  title text not null,
  due_at timestamptz,
  assignee_id uuid references public.users on delete set null,
  -- Null for a task that a workflow made.
  created_by uuid default private.current_user_id() references public.users on delete set null,
  completed_at timestamptz,
  created_at timestamptz not null default now()
);

create index on public.tasks (lead_id);
create index on public.tasks (company_id, completed_at, due_at);

alter table public.tasks enable row level security;

create policy "Members read their company's tasks" on public.tasks
  for select to authenticated using (company_id = (select private.current_company_id()));

create policy "Members add tasks to their company's leads" on public.tasks
  for insert to authenticated with check (
    company_id = (select private.writable_company_id())
    and created_by = (select private.current_user_id())
    and exists (select from public.leads where leads.id = lead_id)
  );

create policy "Members edit their company's tasks" on public.tasks
  for update to authenticated using (company_id = (select private.writable_company_id()));

create policy "Members delete their company's tasks" on public.tasks
  for delete to authenticated using (company_id = (select private.writable_company_id()));

create trigger a_limit_client_updates before update on public.tasks
  for each row execute function private.limit_client_updates(
    'title', 'due_at', 'assignee_id', 'completed_at'
  );

create function private.check_task() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  actor constant uuid := private.current_user_id();
begin
  if coalesce(new.title, '') !~ '\S' or length(new.title) > 500 then
    raise exception 'Escribe una tarea de hasta 500 caracteres.' using errcode = '22023';
  end if;

  if new.assignee_id is not null and new.assignee_id is distinct from old.assignee_id then
    perform private.require_member(new.company_id, new.assignee_id);
    -- The notice names nobody, because it would outlive the lead's erasure.
    if new.assignee_id <> actor then
      insert into public.notifications (user_id, title, message, link)
      select new.assignee_id, 'Tienes una tarea nueva',
        format('%s te asignó una tarea.', coalesce(nullif(full_name, ''), email)),
        '/dashboard/leads?lead=' || new.lead_id
      from public.users
      where id = actor;
    end if;
  end if;
  return new;
end;
$$;

create trigger check_task before insert or update of title, assignee_id on public.tasks
  for each row execute function private.check_task();

call private.enable_live_updates('public.tasks', 'company');

-- Open tasks with their leads, soonest first: those due by `due_by`, or with `due` false, the rest.
-- With an `assignee`, only theirs and nobody's. It is a function because Supabase Lite keeps only
-- the last of two `or` filters.
create function public.list_open_tasks(
  due_by timestamptz,
  due boolean default true,
  assignee uuid default null,
  page_size integer default 50
) returns jsonb
language sql stable set search_path = ''
return to_jsonb(array(
  select to_jsonb(tasks) || jsonb_build_object('lead', (
    select to_jsonb(named)
    from (
      select full_name, company_name, email, phone, is_sample
      from public.leads where leads.id = tasks.lead_id
    ) as named
  ))
  from public.tasks
  where completed_at is null
    and coalesce(due_at <= due_by, false) = due
    and (assignee is null or coalesce(assignee_id, assignee) = assignee)
  order by due_at, id
  limit least(greatest(page_size, 1), 1000)
));

grant execute on function public.list_open_tasks to authenticated;

create function private.release_departed_member_work() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.leads set owner_id = null where owner_id = old.id and company_id = old.company_id;
  update public.tasks set assignee_id = null
  where assignee_id = old.id and company_id = old.company_id;
  return null;
end;
$$;

create trigger release_work after update of company_id on public.users
  for each row when (new.company_id <> old.company_id)
  execute function private.release_departed_member_work();
