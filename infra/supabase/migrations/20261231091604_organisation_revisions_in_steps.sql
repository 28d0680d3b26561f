-- Organisations whose leads after `after_id` have yet to be told of a change. `organisation_id` is no
-- foreign key, so deleting an organisation costs nothing here: its row then finds no leads, and goes.
create table private.revised_organisations (
  company_id uuid not null references public.companies (id) on delete cascade,
  organisation_id uuid not null,
  after_id uuid not null default '00000000-0000-0000-0000-000000000000',
  primary key (company_id, organisation_id)
);

alter table private.revised_organisations enable row level security;

-- Up to `size` leads of these organisations, taken one organisation after another.
create function private.list_colleagues(organisation_ids uuid[], except_ids uuid[], size integer)
returns table (id uuid, organisation_id uuid)
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set enable_bitmapscan = off
as $$
begin
  return query
    select lead.id, organisation.id
    from unnest(organisation_ids) with ordinality as organisation (id, place), lateral (
      select leads.id from public.leads where leads.organisation_id = organisation.id offset 0
    ) as lead
    where lead.id not in (select unnest(except_ids))
    order by organisation.place
    limit size;
end;
$$;

-- Has a job settle all the leads of these organisations, from the first, even if it was halfway.
create function private.settle_organisations_soon(company uuid, organisation_ids uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.revised_organisations (company_id, organisation_id)
  select distinct company, unnest(organisation_ids)
  on conflict (company_id, organisation_id) do update set after_id = default;

  -- One job for each transaction: another's might run and end before this one commits.
  perform private.enqueue(
    'settle-leads', jsonb_build_object('companyId', company),
    singleton_key => pg_current_xact_id()::text || ':' || company
  );
end;
$$;

-- Puts up to `size` leads of revised organisations in line to be settled. False when none was left.
create function private.line_up_revised_leads(company uuid, size integer)
returns boolean
language plpgsql
set search_path = ''
set enable_seqscan = off
set enable_sort = off
as $$
declare
  revised private.revised_organisations;
  page uuid[];
  room integer := size;
begin
  for revised in
    select * from private.revised_organisations
    where company_id = company order by organisation_id limit size for update
  loop
    page := array(
      select id from public.leads
      where (organisation_id, id) > (revised.organisation_id, revised.after_id)
        and organisation_id <= revised.organisation_id
      order by organisation_id, id
      limit room
    );
    insert into private.unsettled_leads (lead_id, company_id)
    select unnest(page), company
    on conflict (lead_id) do update set keeps_values = false;

    room := room - cardinality(page);
    if room = 0 then
      update private.revised_organisations set after_id = page[cardinality(page)]
      where company_id = company and organisation_id = revised.organisation_id;
      exit;
    end if;
    delete from private.revised_organisations
    where company_id = company and organisation_id = revised.organisation_id;
  end loop;
  return revised.organisation_id is not null;
end;
$$;
