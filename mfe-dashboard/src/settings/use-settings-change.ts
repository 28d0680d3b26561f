import { errorMessage, refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';

export type SettingsChange<Values> = UseMutationResult<unknown, Error, Values>;

interface SettingsChangeOptions<Values> {
  apply: (values: Values) => Promise<unknown>;
  /** The table that it changes, refetched before the success is announced. */
  table: string;
  success: string;
  failure: string;
  isIdempotent?: boolean;
}

export function useSettingsChange<Values>({
  apply,
  table,
  success,
  failure,
  isIdempotent,
}: SettingsChangeOptions<Values>): SettingsChange<Values> {
  return useMutation({
    mutationFn: apply,
    retry: isIdempotent ? retryIdempotent : false,
    async onSuccess() {
      await refreshTables(table);
      toast.success(success);
    },
    onError: (error) => void toast.error(failure, { description: errorMessage(error) }),
  });
}
