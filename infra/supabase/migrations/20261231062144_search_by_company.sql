create or replace function private.enqueue_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $$
begin
  perform private.enqueue(
    'search-step', jsonb_build_object('companyId', new.company_id, 'jobId', new.id, 'step', 0)
  );
  return null;
end;
$$;

drop trigger forget_search_merges on public.jobs;
drop function private.forget_search_merges;

create function private.forget_search_rows(search public.jobs)
returns void
language plpgsql set search_path = ''
as $$
begin
  -- It may have weighed as many matches as the company has leads. Each candidate has a key.
  if exists (select from private.search_keys where job_id = search.id offset 2000)
    or exists (select from private.search_merges where job_id = search.id offset 2000)
  then
    perform private.enqueue(
      'forget-search', jsonb_build_object('companyId', search.company_id, 'jobId', search.id)
    );
    return;
  end if;
  delete from private.search_candidates where job_id = search.id;
  delete from private.search_keys where job_id = search.id;
  delete from private.search_merges where job_id = search.id;
end;
$$;

create or replace function private.close_search()
 returns trigger
 language plpgsql
 security definer
 set search_path to ''
as $$
declare
  was_cancelled constant boolean := new.error_type is not distinct from 'USER_CANCELLED';
  charged constant integer := coalesce((new.receipt ->> 'charged')::integer, new.leads_found);
begin
  new.completed_at := now();
  new.estimated_completion := null;
  if new.status = 'failed' then
    new.receipt := coalesce(
      new.receipt,
      jsonb_build_object(
        'requested', new.target_count, 'found', 0, 'found_is_minimum', false, 'already_yours', 0,
        'excluded', 0, 'duplicates', 0, 'delivered', 0, 'remaining', 0, 'charged', 0,
        'sources', '[]'::jsonb
      )
    ) || jsonb_build_object('shortfall', jsonb_build_object(
      'reason', case when was_cancelled then 'cancelled' else 'failed' end,
      'message', case
        when was_cancelled then 'Se canceló antes de terminar. Solo se cobran los leads entregados con contacto.'
        else coalesce(new.error_message, 'Error desconocido')
      end
    ));
  end if;

  perform private.settle_credits(new, case when new.is_sample then 0 else charged end);
  perform private.forget_search_rows(new);
  -- The run of a search that broke is kept, so that retrying its dead letter is recognised.
  if new.status = 'completed' or was_cancelled then
    delete from private.search_runs where job_id = new.id;
  end if;
  if not was_cancelled then
    perform private.notify_search_end(new);
  end if;
  return new;
end;
$$;
