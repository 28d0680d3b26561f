import { errorMessage, refreshTables } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';

export type AdminChange<Values> = UseMutationResult<unknown, Error, Values>;

/** A change that refetches its table and then says how it went. */
export function useAdminChange<Values>(
  table: string,
  success: string,
  apply: (values: Values) => Promise<unknown>,
): AdminChange<Values> {
  return useMutation({
    mutationFn: apply,
    onSettled: () => refreshTables(table),
    onSuccess: () => void toast.success(success),
    onError: (error) =>
      void toast.error('No se hizo el cambio', { description: errorMessage(error) }),
  });
}
