drop trigger reroute_mail_of_lead on public.leads;
drop function private.reroute_mail_of_lead();

-- A first mail that waits for the former owner's mailbox looks for the new owner's.
create function private.reroute_mail_of_leads(lead_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  delivery record;
begin
  for delivery in
    select id, status from public.integration_deliveries
    where lead_id = any (lead_ids) and provider = 'smtp' and status in ('pending', 'held')
    for update
  loop
    delete from private.waiting_mail where delivery_id = delivery.id;
    -- A pending one that stands in no line has a job already.
    if found or delivery.status = 'held' then
      perform private.queue_deliveries(array[delivery.id]);
    end if;
  end loop;
end;
$$;
