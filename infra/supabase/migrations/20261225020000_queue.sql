-- pg-boss installs its own schema when the server first starts. These bodies bind to it late.

-- Adds a job in the caller's transaction. With a `singleton_key`, the job is dropped while another
-- with that key still waits for its first attempt, and the result is null.
create function private.enqueue(
  queue text,
  data jsonb,
  start_after timestamptz default now(),
  singleton_key text default null
) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  settings record;
  job_id uuid;
begin
  select * into settings from pgboss.queue as known where known.name = enqueue.queue;
  if not found then
    raise exception 'La cola «%» no existe.', enqueue.queue using errcode = '42704';
  end if;

  -- A row inserted by SQL does not inherit its queue's settings.
  insert into pgboss.job (
    name, data, singleton_key, policy, created_on, start_after, keep_until,
    retry_limit, retry_delay, retry_backoff, expire_in
  )
  values (
    enqueue.queue,
    enqueue.data,
    enqueue.singleton_key,
    case when enqueue.singleton_key is null then 'standard' else 'short' end,
    clock_timestamp(),
    -- pg-boss takes jobs strictly before now, and PGlite's clock ticks in milliseconds.
    coalesce(enqueue.start_after, now()) - interval '1 millisecond',
    coalesce(enqueue.start_after, now()) + make_interval(mins => settings.retention_minutes),
    settings.retry_limit,
    settings.retry_delay,
    settings.retry_backoff,
    make_interval(secs => settings.expire_seconds)
  )
  on conflict do nothing
  returning id into job_id;

  perform pg_notify('leadflow_queue', enqueue.queue);
  return job_id;
end;
$$;

-- Jobs that used up their attempts, kept until an administrator retries or discards them.
create table private.dead_letters (
  id uuid primary key default gen_random_uuid(),
  queue text not null,
  job_id uuid not null unique,
  data jsonb not null,
  reason text not null,
  attempts integer not null,
  failed_at timestamptz not null default now()
);

create index on private.dead_letters (failed_at);
alter table private.dead_letters enable row level security;

-- Puts the job back with fresh attempts. Null if the dead letter is already gone.
create function private.retry_dead_letter(dead_letter_id uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  letter private.dead_letters;
begin
  delete from private.dead_letters where id = dead_letter_id returning * into letter;
  if not found then
    return null;
  end if;
  return private.enqueue(letter.queue, letter.data);
end;
$$;

-- Each running worker renews its row every few seconds.
create table private.workers (
  id uuid primary key,
  started_at timestamptz not null default now(),
  seen_at timestamptz not null default now()
);

alter table private.workers enable row level security;
