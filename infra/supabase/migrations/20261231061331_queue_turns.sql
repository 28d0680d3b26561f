-- The queues that have a job to run now, with one look at an index for each.
create function private.due_queues() returns setof text
language plpgsql stable
set search_path = ''
set enable_seqscan = off
as $$
begin
  return query
    select known.name
    from pgboss.queue as known, lateral (
      select from pgboss.job
      where job.name = known.name and job.state < 'active' and job.start_after < now()
      limit 1
    ) as due;
end;
$$;

-- The company whose turn it is in a queue: the next after `last_served`, by id and round again,
-- that has a job to run now. Jobs with no `companyId` share the line ''. It looks at one job for
-- each company, however many they have waiting.
create function private.next_in_line(queue text, last_served text, passed_over text[]) returns text
language plpgsql stable
set search_path = ''
set enable_seqscan = off
as $$
declare
  -- A space sorts before any character of an id, so this is the least text after `last_served`.
  lowest text := last_served || ' ';
  has_gone_round boolean := false;
  company text;
  due_at timestamptz;
begin
  loop
    select coalesce(job.data ->> 'companyId', '') collate "C", job.start_after into company, due_at
    from pgboss.job
    where job.name = queue and job.state < 'active'
      and coalesce(job.data ->> 'companyId', '') collate "C" >= lowest
    order by 1, 2
    limit 1;

    if not found then
      exit when has_gone_round;
      has_gone_round := true;
      lowest := '';
    elsif due_at < now() and company <> all (passed_over) then
      return company;
    else
      exit when has_gone_round and company collate "C" >= last_served;
      lowest := company || ' ';
    end if;
  end loop;
  return null;
end;
$$;
