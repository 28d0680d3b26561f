drop trigger record_changes on public.leads;
drop trigger record_deal_change on public.leads;
drop trigger tie_event_to_user on public.lead_events;
drop function private.record_lead_changes(), private.record_deal_change(), private.tie_event_to_user(),
  private.describe_lead_changes(public.leads, public.leads);

-- What a change adds to a lead's history. It is plain SQL so that the planner inlines it.
create function private.describe_lead_changes(before public.leads, after public.leads)
returns table (kind text, summary text, about_user_id uuid)
language sql stable as $$
  select 'deal',
    case when after.deal_value is null then 'Quedó sin importe' else 'Importe actualizado' end, null::uuid
  where (after.deal_value, after.deal_currency) is distinct from (before.deal_value, before.deal_currency)
    -- Choosing a currency before any amount removes none.
    and coalesce(after.deal_value, before.deal_value) is not null
  union all
  select 'deal', coalesce('Motivo de pérdida: ' || after.lost_reason, 'Quedó sin motivo de pérdida'), null::uuid
  where after.lost_reason is distinct from before.lost_reason
  union all
  select 'stage', format('Pasó de %s a %s', initcap(before.stage), initcap(after.stage)), null::uuid
  where after.stage <> before.stage
  union all
  select 'owner', coalesce(
    (select 'Asignado a ' || coalesce(nullif(full_name, ''), email) from public.users where id = after.owner_id),
    'Quedó sin responsable'
  ), after.owner_id
  where after.owner_id is distinct from before.owner_id
  union all
  select 'tags', format('Etiqueta «%s» añadida', tag), null::uuid from unnest(after.tags) as tag
  where after.tags <> before.tags and tag <> all (before.tags)
  union all
  select 'tags', format('Etiqueta «%s» quitada', tag), null::uuid from unnest(before.tags) as tag
  where after.tags <> before.tags and tag <> all (after.tags)
  union all
  select 'legal_basis', 'Base legal: ' || case after.legal_basis
    when 'consent' then 'consentimiento'
    when 'contract' then 'relación contractual'
    else 'interés legítimo'
  end || coalesce(' (' || after.legal_basis_note || ')', ''), null::uuid
  where (after.legal_basis, after.legal_basis_note)
    is distinct from (before.legal_basis, before.legal_basis_note)
  union all
  select 'fields', 'Datos actualizados: ' || private.changed_lead_fields(before, after), null::uuid
  where private.changed_lead_fields(before, after) <> ''
  -- As in `lead_facets`, the union must not be flattened into its caller.
  offset 0
$$;
