-- Holds up to `wanted` credits for a search and returns how many leads it may deliver. Once a
-- search holds credits, asking again returns the same number.
create function private.reserve_credits(job public.jobs, wanted integer) returns integer
language plpgsql set search_path = '' as $$
declare
  reserve_key constant text := 'reserve:' || job.id;
  unlimited boolean;
  reserved integer;
begin
  perform private.lock_credits(job.company_id);

  select quantity into reserved from public.credit_ledger where idempotency_key = reserve_key;
  if found then
    return reserved;
  end if;

  unlimited := private.has_unlimited_credits(job.company_id);
  reserved := case when unlimited
    then wanted
    else least(wanted, private.credit_balance(job.company_id))
  end;

  if reserved > 0 then
    perform private.post_credits(
      job.company_id, 'reserve', case when unlimited then 0 else -reserved end, reserve_key,
      format('Reserva para la búsqueda #%s', job.search_number), job.user_id, job.id, reserved
    );
  end if;
  return reserved;
end;
$$;

-- Keeps `used` of a search's reserved credits and releases the rest. Only the first call counts.
create function private.settle_credits(job public.jobs, used integer) returns void
language plpgsql set search_path = '' as $$
declare
  reserve public.credit_ledger;
  unused integer;
begin
  perform private.lock_credits(job.company_id);

  select * into reserve from public.credit_ledger where idempotency_key = 'reserve:' || job.id;
  if not found or exists (select from public.user_events where id = job.id) then
    return;
  end if;

  unused := reserve.quantity - used;
  if unused < 0 then
    raise exception 'La búsqueda entregó más leads que los créditos reservados.'
      using errcode = 'PT402';
  end if;

  if unused > 0 and not private.post_credits(
    job.company_id, 'release', least(unused, -reserve.amount), 'release:' || job.id,
    format('Créditos sin usar de la búsqueda #%s', job.search_number), job.user_id, job.id, unused
  ) then
    return;
  end if;

  -- The event shares the search's id, so there can be only one.
  if used > 0 then
    insert into public.user_events (id, company_id, user_id, event, credits, metadata)
    values (
      job.id, job.company_id, job.user_id, 'credits_consumed', used,
      jsonb_build_object(
        'remaining_credits', private.credit_balance(job.company_id),
        'consumed_for', 'search',
        'job_id', job.id,
        'unlimited', reserve.amount = 0
      )
    );
  end if;
end;
$$;
