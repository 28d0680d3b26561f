-- An erased address stayed in other leads' tasks, reasons for a loss and proofs of a legal basis,
-- and in the history that quotes them.
create function private.text_without_mentions(sweep private.mention_sweeps, written text)
returns text
language sql stable set search_path = ''
return private.without_mentions(sweep, to_jsonb(written)) #>> '{}';

-- With the copies from which an undo would bring a value back. False when none is left.
create or replace function private.sweep_lead_mentions(sweep private.mention_sweeps, size integer)
returns boolean
language plpgsql set search_path = '' set enable_seqscan = off
as $$
declare
  ids constant uuid[] := array(
    select id from public.leads
    where company_id = sweep.company_id and id > sweep.after_id
    order by id limit size
  );
begin
  -- The mark can be longer than the address, so each text is cut to what its column admits.
  update public.leads
  set custom = private.without_mentions(sweep, custom),
    lost_reason = left(private.text_without_mentions(sweep, lost_reason), 300),
    legal_basis_note = left(private.text_without_mentions(sweep, legal_basis_note), 500)
  where id = any (ids)
    and private.mentions_erased(sweep, jsonb_build_array(custom, lost_reason, legal_basis_note));

  update public.lead_notes set body = left(private.text_without_mentions(sweep, body), 5000)
  where lead_id = any (ids) and private.mentions_erased(sweep, to_jsonb(body));

  update public.tasks
  set title = left(private.text_without_mentions(sweep, title), 500),
    prepared_text = private.text_without_mentions(sweep, prepared_text)
  where lead_id = any (ids) and private.mentions_erased(sweep, jsonb_build_array(title, prepared_text));

  update public.lead_events set summary = private.text_without_mentions(sweep, summary)
  where lead_id = any (ids) and private.mentions_erased(sweep, to_jsonb(summary));

  update public.merges set snapshot = private.without_mentions(sweep, snapshot)
  where lead_id = any (ids) and private.mentions_erased(sweep, snapshot);

  update private.upload_claims
  set work = private.without_mentions(sweep, work),
    record = jsonb_set(record, '{custom}', private.without_mentions(sweep, coalesce(record -> 'custom', '{}')), false)
  where lead_id = any (ids) and private.mentions_erased(sweep, jsonb_build_array(record -> 'custom', work));

  update private.upload_bases
  set work = private.without_mentions(sweep, work),
    record = jsonb_set(record, '{custom}', private.without_mentions(sweep, coalesce(record -> 'custom', '{}')), false)
  where lead_id = any (ids) and private.mentions_erased(sweep, jsonb_build_array(record -> 'custom', work));

  if cardinality(ids) < size then
    return false;
  end if;
  update private.mention_sweeps set after_id = ids[size] where company_id = sweep.company_id;
  return true;
end;
$$;
