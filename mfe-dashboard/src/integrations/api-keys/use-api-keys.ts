import type { ApiKey, ApiKeyRequest, NewApiKey } from '@leadflow/contracts/accounts/api-keys';
import { callFunction } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

const queryKey = ['api-keys'];

export function useApiKeys(): UseQueryResult<ApiKey[]> {
  return useQuery({
    queryKey,
    queryFn: () => callFunction<ApiKey[]>('api-keys'),
    // A key's use is announced to no browser.
    staleTime: 0,
  });
}

export function useCreateKey(): UseMutationResult<NewApiKey, Error, ApiKeyRequest> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body: ApiKeyRequest) => callFunction<NewApiKey>('api-keys', { body }),
    // After a lost reply too, so that a key which nobody saw can be revoked.
    onSettled: () => void client.invalidateQueries({ queryKey }),
    // The reply holds a secret.
    gcTime: 0,
  });
}

export function useRevokeKey(): UseMutationResult<void, Error, string> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id: string) => callFunction(`api-keys/${id}`, { method: 'DELETE' }),
    onSuccess() {
      toast.success('Clave revocada');
      void client.invalidateQueries({ queryKey });
    },
    onError: reportFailure('No se pudo revocar'),
  });
}
