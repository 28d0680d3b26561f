import { refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

export type SettingsChange<Values> = UseMutationResult<unknown, Error, Values>;

interface Announcement {
  /** The table that it changes, refetched before the success is announced. */
  table: string;
  success: string;
  failure: string;
}

interface SettingsChangeOptions<Values> extends Announcement {
  apply: (values: Values) => Promise<unknown>;
  isIdempotent?: boolean;
}

export function announceChange({ table, success, failure }: Announcement): {
  onSuccess: () => Promise<void>;
  onError: (error: Error) => void;
} {
  return {
    async onSuccess() {
      await refreshTables(table);
      toast.success(success);
    },
    onError: reportFailure(failure),
  };
}

export function useSettingsChange<Values>({
  apply,
  isIdempotent,
  ...announcement
}: SettingsChangeOptions<Values>): SettingsChange<Values> {
  return useMutation({
    mutationFn: apply,
    retry: isIdempotent ? retryIdempotent : false,
    ...announceChange(announcement),
  });
}
