-- `change_leads` went through its filter in an order that includes the score, and so missed a lead
-- whose score rose between two calls.
create function private.lead_ids_after(company uuid, filter jsonb, after_id uuid, size integer)
returns uuid[]
language plpgsql stable set search_path = ''
as $$
declare
  ids uuid[];
begin
  execute format(
    'select array(select id from public.leads where %s and ($1 is null or id > $1) order by id limit $2)',
    private.lead_filter_clause(company, filter)
  ) into ids using after_id, size;
  return ids;
end;
$$;
comment on function private.lead_ids_after is
  'A page of a filter by id. Work that must meet each lead once goes by this, since an edit can move a
lead in every order of `lead_page`.';

create or replace function public.change_leads(filter jsonb, change jsonb, after jsonb default null::jsonb)
 returns jsonb
 language plpgsql
 security definer
 set search_path to ''
as $$
declare
  batch_size constant integer := 500;
  company constant uuid := private.require_writable_company();
  batch uuid[];
begin
  if after <> 'null' and after::text !~ '^\["[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"\]$' then
    raise exception 'La página pedida es de otro orden.' using errcode = '22023';
  end if;

  batch := private.lead_ids_after(company, change_leads.filter, (after ->> 0)::uuid, batch_size);
  perform private.apply_lead_change(batch, change);
  return jsonb_build_object(
    'done', cardinality(batch),
    'next', case when cardinality(batch) = batch_size then jsonb_build_array(batch[batch_size]) end
  );
end;
$$;
