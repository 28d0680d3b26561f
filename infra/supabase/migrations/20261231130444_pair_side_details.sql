-- Two branches of a company may differ only in their trade name (kept in `keywords`), their
-- address, or the id that their file gave them, which is also what kept them apart.
create or replace function private.describe_pair_side(kind text, side uuid) returns jsonb
language sql stable
return case when kind = 'lead' then (
  select jsonb_build_object(
    'id', id, 'created_at', created_at, 'name', coalesce(full_name, company_name, email, phone),
    'details', array_remove(array[
      case
        when full_name is not null then company_name
        when length(keywords) > 80 then left(keywords, 79) || '…'
        else keywords
      end,
      email, phone, address, city,
      'ID de origen ' || substr(record_id, strpos(record_id, ':') + 1)
    ], null)
  )
  from public.leads where id = side
) else (
  select jsonb_build_object(
    'id', id, 'created_at', created_at,
    'name', coalesce(company_name, identity #>> '{facts,domain,0}', tax_id),
    'details', array_remove(array[tax_id, identity #>> '{facts,domain,0}', industry], null)
  )
  from public.organisations where id = side
) end;
