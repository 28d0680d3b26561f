alter index private.deleted_leads_identity_keys_idx set (gin_pending_list_limit = 64);

create index deleted_leads_by_age on private.deleted_leads (deleted_at);

-- Of a row that outlives the lead and only loses its link, the id is enough.
create or replace function private.copy_to_trash(lead_ids uuid[])
 returns void
 language plpgsql
 set search_path to ''
as $$
declare
  related constant text := (
    select string_agg(format(
      '(%L, (select jsonb_agg(%s) from %s as entry where entry.%I = leads.id))',
      source || '.' || source_column,
      case when cascades then 'entry' else 'entry.id' end, source, source_column
    ), ', ')
    from private.single_column_references() where target = 'public.leads'::regclass
  );
begin
  -- A note that is being written either is copied or finds the lead gone.
  perform from public.leads where id = any (lead_ids) order by id for update;
  -- Or the next file that lists them would bring them back as someone to contact.
  perform private.suppress_lead(leads, 'unsubscribed') from public.leads
  where id = any (lead_ids) and 'unsubscribed' = any (flags) and not is_sample;
  execute format(
    'insert into private.deleted_leads (
       id, company_id, lead, related, identity_keys, search_text, deleted_by
     )
     select id, company_id, to_jsonb(leads) - ''search_text'',
       (
         select coalesce(jsonb_object_agg(name, entries), ''{}'')
         from (values %s) as related (name, entries) where entries is not null
       ),
       array_remove(private.held_keys(leads) || private.identity_key(''e'', lower(email)), null),
       search_text, (select private.acting_user_id())
     from public.leads where id = any ($1)',
    related
  ) using lead_ids;
end;
$$;
