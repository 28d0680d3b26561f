import { callDatabase, callFunction, refreshTables } from '@leadflow/shared-auth';
import { formatCount, toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult, useQuery } from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

export const MOST_COUNTED = 100;

/** Those that ran out of attempts or wait for another, up to one more than `MOST_COUNTED`. */
export function useUndeliveredCount(integrationId: string): number {
  const { data } = useQuery({
    queryKey: ['integration-deliveries', 'undelivered', integrationId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('integration_deliveries')
          .select('id')
          .eq('integration_id', integrationId)
          .in('status', ['pending', 'failed'])
          .or('is_dead_lettered.eq.true,and(status.eq.pending,attempts.gt.0)')
          .limit(MOST_COUNTED + 1),
      ),
    meta: { tables: ['integration_deliveries'] },
  });
  return data?.length ?? 0;
}

export function useResend(
  integrationId: string,
): UseMutationResult<{ queued: number }, Error, void> {
  return useMutation({
    mutationFn: () =>
      callFunction<{ queued: number }>(`integrations/${integrationId}/resend`, { body: {} }),
    onSuccess({ queued }) {
      if (queued > 0) toast.success(`Reintentando ${formatCount(queued, 'envío', 'envíos')}`);
      else toast.info('No quedaba nada por reenviar');
      void refreshTables('integration_deliveries');
    },
    onError: reportFailure('No se pudo reenviar'),
  });
}
