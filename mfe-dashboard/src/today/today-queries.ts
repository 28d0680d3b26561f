import type { TodayQueue } from '@leadflow/contracts/leads/today';
import { callFunction, preloadedQuery } from '@leadflow/shared-auth';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const REFRESH_MILLISECONDS = 60_000;

export const TODAY_TABLES = ['leads', 'tasks', 'lead_calls', 'lead_mails'];

export type TodayFilter = {
  sample: boolean;
  whole_team: boolean;
  new_leads: number;
  page_size: number;
};

export function useToday(filter: TodayFilter): UseQueryResult<TodayQueue> {
  const search = Object.entries(filter).map(([name, value]) => `${name}=${value}`);
  const path = `today?${search.join('&')}`;
  return useQuery({
    queryKey: ['today', filter],
    ...preloadedQuery(`/functions/v1/${path}`, () => callFunction<TodayQueue>(path)),
    placeholderData: keepPreviousData,
    // The contact rule changes with the hour.
    refetchInterval: REFRESH_MILLISECONDS,
    // A queue kept from an earlier visit would open on an item that is done.
    gcTime: 0,
    meta: { tables: [...TODAY_TABLES, 'suppressions', 'contact_rules'] },
  });
}
