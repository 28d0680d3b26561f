import type { Row } from '@leadflow/contracts/database/tables';
import type { IcpSchedule } from '@leadflow/contracts/search/schedules';
import { callDatabase, callFunction, refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

export type StoredSchedule = Row<'icp_schedules'>;

export function useSchedules(): UseQueryResult<StoredSchedule[]> {
  return useQuery({
    queryKey: ['icp-schedules'],
    queryFn: () => callDatabase((database) => database.from('icp_schedules').select('*')),
    meta: { tables: ['icp_schedules'] },
  });
}

/** Null removes the schedule. */
export function useSaveSchedule(icpId: string): UseMutationResult<void, Error, IcpSchedule | null> {
  return useMutation({
    mutationFn: (body) =>
      callFunction(`icp-schedules/${icpId}`, body ? { method: 'PUT', body } : { method: 'DELETE' }),
    retry: retryIdempotent,
    onSuccess(_, body) {
      toast.success(body ? 'Programación guardada' : 'Programación quitada');
      void refreshTables('icp_schedules');
    },
  });
}

export function usePauseSchedule(icpId: string): UseMutationResult<void, Error, boolean> {
  return useMutation({
    mutationFn: (is_paused) =>
      callFunction(`icp-schedules/${icpId}`, { method: 'PATCH', body: { is_paused } }),
    retry: retryIdempotent,
    onSuccess: () => refreshTables('icp_schedules'),
    onError: reportFailure('No se pudo cambiar la programación'),
  });
}
