create trigger a_limit_client_updates before update on public.jobs
  for each row execute function
    private.limit_client_updates('status', 'error_message', 'error_type', 'updated_at', 'completed_at');

-- The one change that a client may make is to cancel a search that is still active.
create function private.admit_cancellation() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.status <> 'failed' or coalesce(new.error_type, 'USER_CANCELLED') <> 'USER_CANCELLED' then
    raise exception 'Una búsqueda solo se puede cancelar.' using errcode = '42501';
  elsif old.status not in ('pending', 'processing') then
    raise exception 'La búsqueda ya terminó y no se puede cancelar.' using errcode = '22023';
  end if;
  new.error_type := 'USER_CANCELLED';
  new.error_message := 'Cancelado por el usuario';
  return new;
end;
$$;

create trigger admit_cancellation before update on public.jobs
  for each row when (private.is_client()) execute function private.admit_cancellation();

create function private.notify_search_end(job public.jobs) returns void
language sql set search_path = ''
begin atomic
  insert into public.notifications (user_id, type, title, message, link)
  select
    users.id,
    'job_' || job.status,
    format(
      case job.status when 'completed' then 'Búsqueda #%s completada' else 'La búsqueda #%s falló' end,
      job.search_number
    ),
    case
      when job.status = 'failed' then coalesce(job.error_message, 'Error desconocido')
      when job.leads_found = 0 then coalesce(job.receipt #>> '{shortfall,message}', 'Sin leads nuevos.')
      when job.leads_found = 1 then 'Se encontró 1 lead. Revisa la sección Leads.'
      else format('Se encontraron %s leads. Revisa la sección Leads.', job.leads_found)
    end,
    '/dashboard/busquedas?busqueda=' || job.id
  from public.users
  where users.id = job.user_id and users.company_id = job.company_id;
end;

-- However a search ends, the same transaction charges what it delivered and releases the rest.
create function private.close_search() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  was_cancelled constant boolean := new.error_type is not distinct from 'USER_CANCELLED';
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
        when was_cancelled then 'Se canceló antes de terminar. Solo se cobran los leads entregados.'
        else coalesce(new.error_message, 'Error desconocido')
      end
    ));
  end if;

  perform private.settle_credits(new, case when new.is_sample then 0 else new.leads_found end);
  delete from private.search_candidates where job_id = new.id;
  delete from private.search_keys where job_id = new.id;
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

create trigger close_search before update of status on public.jobs
  for each row
  when (old.status in ('pending', 'processing') and new.status in ('completed', 'failed'))
  execute function private.close_search();
