import type { Row } from '@leadflow/contracts/database/tables';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { LeadChange } from '@leadflow/contracts/leads/lead';
import {
  callDatabase,
  callOnce,
  refreshTables,
  retryIdempotent,
  useMutationOnce,
} from '@leadflow/shared-auth';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

export type BulkAction = Omit<Row<'bulk_actions'>, 'change'> & { change: LeadChange };

export interface BulkRequest {
  filter: LeadFilter;
  change: LeadChange;
}

/** The user's own: those under way, and those whose end they have not seen. */
export function useBulkActions(): UseQueryResult<BulkAction[]> {
  return useQuery({
    queryKey: ['bulk-actions'],
    async queryFn() {
      const rows = await callDatabase((database) =>
        database.from('bulk_actions').select('*').order('created_at'),
      );
      return rows as BulkAction[];
    },
    meta: { tables: ['bulk_actions'] },
  });
}

export function useStartBulkAction(
  onStarted: () => void,
): UseMutationResult<unknown, Error, BulkRequest> {
  return useMutationOnce({
    mutationFn: ({ filter, change }: BulkRequest, key) =>
      callOnce(key, 'start_bulk_action', { filter, change }),
    onSuccess: onStarted,
    onError: reportFailure('No se pudo iniciar la acción'),
    onSettled: () => void refreshTables('bulk_actions'),
  });
}

export function useStopBulkAction(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id: string) =>
      callDatabase((database) => database.rpc('stop_bulk_action', { action_id: id })),
    retry: retryIdempotent,
    onError: reportFailure('No se pudo detener la acción'),
    onSettled: () => refreshTables('bulk_actions'),
  });
}

export function useDismissBulkAction(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id: string) =>
      callDatabase((database) => database.from('bulk_actions').delete().eq('id', id)),
    retry: retryIdempotent,
    onSettled: () => refreshTables('bulk_actions', 'leads', 'lead_events', 'suppressions'),
  });
}
