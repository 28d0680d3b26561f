import type { DashboardStats } from '@leadflow/contracts/leads/stats';
import { callDatabase, preloadedQuery } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';

const REFRESH_MILLISECONDS = 30_000;

async function fetchStats(): Promise<DashboardStats> {
  const stats: unknown = await callDatabase((database) => database.rpc('get_dashboard_stats'));
  return stats as DashboardStats;
}

export function useDashboardStats(): UseQueryResult<DashboardStats> {
  const query = useQuery({
    queryKey: ['dashboard-stats'],
    ...preloadedQuery('/rest/v1/rpc/get_dashboard_stats', fetchStats),
    refetchInterval: ({ state }) => (state.status === 'error' ? false : REFRESH_MILLISECONDS),
    meta: { tables: ['leads', 'jobs', 'companies'] },
  });

  const { isRefetchError } = query;
  useEffect(() => {
    if (isRefetchError) {
      toast.error('Error actualizando datos automáticamente', { id: 'stats-refresh' });
    }
  }, [isRefetchError]);

  return query;
}

/** Leads that a company uploaded are as real as those of a search. */
export function hasRealData({ real }: DashboardStats): boolean {
  return real.completed_jobs > 0 || real.total_leads > 0;
}
