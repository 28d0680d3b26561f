-- Applies an action to the next batch of a filter and returns `{done, next}`. The caller repeats
-- it with `after => next` until that is null, so no statement holds the database for long.
create function public.change_leads(filter jsonb, change jsonb, after jsonb default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  batch_size constant integer := 500;
  company constant uuid := private.require_writable_company();
  chosen constant text := change ->> 'value';
  batch uuid[];
  last_cursor jsonb;
begin
  select array_agg((lead).id), jsonb_agg(cursor) filter (where place = batch_size) -> 0
  into batch, last_cursor
  from private.lead_page(company, change_leads.filter, 'created_at', true, after, batch_size)
    with ordinality as page (lead, cursor, place);

  -- Locking in one order keeps two overlapping actions from deadlocking.
  perform from public.leads where id = any (batch) order by id for no key update;

  case change ->> 'action'
    when 'stage' then
      update public.leads set stage = chosen where id = any (batch) and stage is distinct from chosen;
    when 'owner' then
      update public.leads set owner_id = chosen::uuid
      where id = any (batch) and owner_id is distinct from chosen::uuid;
    when 'add_tag' then
      update public.leads set tags = tags || chosen
      where id = any (batch) and btrim(chosen) <> all (tags);
    when 'remove_tag' then
      update public.leads set tags = array_remove(tags, chosen)
      where id = any (batch) and chosen = any (tags);
    when 'legal_basis' then
      update public.leads set legal_basis = chosen, legal_basis_note = nullif(change ->> 'note', '')
      where id = any (batch);
    when 'suppress' then
      perform private.suppress_lead(leads, 'manual') from public.leads where id = any (batch);
    when 'delete' then
      delete from public.leads where id = any (batch);
    else
      raise exception 'La acción «%» no existe.', change ->> 'action' using errcode = '22023';
  end case;

  return jsonb_build_object('done', coalesce(cardinality(batch), 0), 'next', last_cursor);
end;
$$;

grant execute on function public.change_leads to authenticated;
