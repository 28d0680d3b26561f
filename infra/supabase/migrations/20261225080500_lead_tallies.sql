-- Running totals, so that KPIs and the filters' options never read the leads themselves. A total
-- is the sum of its rows: usually one, and more only while transactions overlap.
create table private.lead_tallies (
  id bigint generated always as identity primary key,
  company_id uuid not null references public.companies on delete cascade,
  is_sample boolean not null,
  facet text not null,
  value text collate "C" not null,
  amount bigint not null
);

create index on private.lead_tallies (company_id, is_sample, facet, value);

alter table private.lead_tallies enable row level security;

-- Every time zone's midnight falls on a quarter hour, so these add up to any company's months.
-- They are padded to compare as text.
create function private.quarter_hour(moment timestamptz) returns text
language sql stable parallel safe
return lpad(floor(date_part('epoch', moment) / 900)::bigint::text, 9, '0');

-- What one lead adds to the totals. It is plain SQL so that the planner inlines it.
create function private.lead_facets(lead public.leads)
returns table (facet text, value text, amount integer)
language sql stable parallel safe
begin atomic
  select facet, value, amount
  from (
    values
      ('score', lead.quality_score::text, 1),
      ('stages', lead.stage, 1),
      ('owners', coalesce(lead.owner_id::text, 'none'), 1),
      ('industries', left(lead.industry, 300), 1),
      ('company_sizes', left(lead.company_size, 300), 1),
      ('countries', lead.country, 1),
      ('created', private.quarter_hour(lead.created_at), 1),
      ('sum', 'enriched', (lead.enriched_at is not null)::integer),
      ('sum', 'fw3_leads', lead.fw3_processed::integer),
      ('sum', 'fw3_score', lead.fw3_processed::integer * lead.quality_score),
      (
        'sum', 'fw3_completeness',
        lead.fw3_processed::integer * 10 * num_nonnulls(
          lead.company_name, lead.full_name, lead.title, lead.email, lead.phone,
          lead.website, lead.industry, lead.company_size, lead.city, lead.country
        )
      )
  ) as facets (facet, value, amount)
  where value is not null and amount <> 0
  union all
  select 'tags', unnest(lead.tags), 1;
end;

-- Folds a statement's changes into the rows that no other transaction holds. It never waits, so
-- concurrent searches cannot deadlock here.
create function private.tally_leads() returns trigger
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  side constant text :=
    'select lead.company_id, lead.is_sample, facet, value collate "C", %s * amount as amount
     from %I as lead, private.lead_facets(lead)';
  sides constant text := concat_ws(
    ' union all ',
    case when tg_op <> 'DELETE' then format(side, 1, 'new_leads') end,
    case when tg_op <> 'INSERT' then format(side, -1, 'old_leads') end
  );
begin
  execute format(
    'with changes as (
       select company_id, is_sample, facet, value, sum(amount) as amount
       from (%s) as sides
       group by 1, 2, 3, 4
       having sum(amount) <> 0
     ),
     folded as (
       delete from private.lead_tallies
       where id = any (array(
         select free.id
         from changes, lateral (
           select id from private.lead_tallies as tally
           where (tally.company_id, tally.is_sample, tally.facet, tally.value)
             = (changes.company_id, changes.is_sample, changes.facet, changes.value)
           for update skip locked
         ) as free
       ))
       returning company_id, is_sample, facet, value, amount
     )
     insert into private.lead_tallies (company_id, is_sample, facet, value, amount)
     select company_id, is_sample, facet, value, sum(amount)
     from (table changes union all table folded) as parts
     group by 1, 2, 3, 4
     having sum(amount) <> 0 and exists (select from public.companies where id = company_id)',
    sides
  );
  return null;
end;
$$;

create trigger tally_inserts after insert on public.leads
  referencing new table as new_leads
  for each statement execute function private.tally_leads();

create trigger tally_updates after update on public.leads
  referencing old table as old_leads new table as new_leads
  for each statement execute function private.tally_leads();

create trigger tally_deletes after delete on public.leads
  referencing old table as old_leads
  for each statement execute function private.tally_leads();
