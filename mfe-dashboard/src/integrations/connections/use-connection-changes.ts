import type { FieldMapping } from '@leadflow/contracts/connections/crm-fields';
import type {
  ConnectionTest,
  ConnectRequest,
  ConnectResponse,
  Integration,
} from '@leadflow/contracts/connections/integrations';
import { callFunction, refreshTables, useMutationOnce } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

function refreshIntegrations(): void {
  void refreshTables('integrations');
}

export function useConnect(): UseMutationResult<ConnectResponse, Error, ConnectRequest> {
  return useMutationOnce({
    mutationFn: (body: ConnectRequest, idempotencyKey) =>
      callFunction<ConnectResponse>('integrations', { body, idempotencyKey }),
    onSuccess: refreshIntegrations,
    // The request holds a secret.
    gcTime: 0,
  });
}

export function useTestConnection({
  id,
  name,
}: Integration): UseMutationResult<ConnectionTest, Error, void> {
  return useMutation({
    mutationFn: () => callFunction<ConnectionTest>(`integrations/${id}/test`, { body: {} }),
    onSuccess({ ok, message }) {
      if (ok) toast.success(`${name} funciona`, { description: message });
      else toast.error(`${name} no funciona`, { description: message });
      refreshIntegrations();
    },
    onError: reportFailure('No se pudo probar la conexión'),
  });
}

export function useDisconnect({ id, name }: Integration): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => callFunction(`integrations/${id}`, { method: 'DELETE' }),
    onSuccess() {
      toast.success(`Se desconectó ${name}`);
      refreshIntegrations();
    },
    onError: reportFailure('No se pudo desconectar'),
  });
}

export function useSaveFieldMapping({
  id,
}: Integration): UseMutationResult<void, Error, FieldMapping> {
  return useMutation({
    mutationFn: (body: FieldMapping) =>
      callFunction(`integrations/${id}/field-mapping`, { method: 'PATCH', body }),
    onSuccess() {
      toast.success('Campos guardados');
      refreshIntegrations();
    },
  });
}
