import type { WebForm, WebFormSettings } from '@leadflow/contracts/leads/web-forms';
import { callDatabase, callFunction, refreshTables } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

export function useWebForms(): UseQueryResult<WebForm[]> {
  return useQuery({
    queryKey: ['web-forms'],
    queryFn: () => callDatabase((database) => database.from('web_forms').select('*').order('name')),
    meta: { tables: ['web_forms'] },
  });
}

export function useSaveForm(id?: string): UseMutationResult<unknown, Error, WebFormSettings> {
  return useMutation({
    mutationFn: (body: WebFormSettings) =>
      callFunction(id ? `web-forms/${id}` : 'web-forms', { body }),
    onSuccess: () => toast.success('Formulario guardado'),
    onSettled: () => void refreshTables('web_forms'),
  });
}

export function useDeleteForm(): UseMutationResult<void, Error, string> {
  return useMutation({
    mutationFn: (id: string) => callFunction(`web-forms/${id}`, { method: 'DELETE' }),
    onSuccess() {
      toast.success('Formulario eliminado');
      void refreshTables('web_forms');
    },
    onError: reportFailure('No se pudo eliminar'),
  });
}
