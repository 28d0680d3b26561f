import {
  EXECUTIONS_CONSIDERED,
  type Fw3Summary,
  SEARCHES_CONSIDERED,
  summariseFw3,
} from '@leadflow/contracts/fw3-status';
import { callDatabase, getSupabase, unwrap } from '@leadflow/shared-auth';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const HOUR_MILLISECONDS = 3_600_000;

async function countEventsOfLast(hours: number): Promise<number> {
  const since = new Date(Date.now() - hours * HOUR_MILLISECONDS).toISOString();
  const database = await getSupabase();
  const result = await database
    .from('metrics_events')
    .select('id', { count: 'exact' })
    .gte('ts', since)
    .limit(1);
  unwrap(result);
  return result.count ?? 0;
}

async function fetchSummary(): Promise<Fw3Summary> {
  const newestFirst = { ascending: false };
  const [executions, searches, lastHour, lastTwoHours] = await Promise.all([
    callDatabase((database) =>
      database
        .from('workflow_executions')
        .select('status')
        .order('created_at', newestFirst)
        .limit(EXECUTIONS_CONSIDERED),
    ),
    callDatabase((database) =>
      database
        .from('jobs')
        .select('status, current_stage, error_type')
        .order('created_at', newestFirst)
        .limit(SEARCHES_CONSIDERED),
    ),
    countEventsOfLast(1),
    countEventsOfLast(2),
  ]);
  return summariseFw3({
    executions,
    searches,
    eventsLastHour: lastHour,
    eventsHourBefore: lastTwoHours - lastHour,
  });
}

export function useFw3Summary(): UseQueryResult<Fw3Summary> {
  return useQuery({
    queryKey: ['mfe-workflows', 'fw3'],
    queryFn: fetchSummary,
    meta: { tables: ['workflow_executions', 'metrics_events'] },
  });
}
