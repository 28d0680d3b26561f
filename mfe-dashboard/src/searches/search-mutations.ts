import { USER_CANCELLED } from '@leadflow/contracts/search/searches';
import {
  callDatabase,
  errorMessage,
  insertOnce,
  refreshTables,
  useAccount,
  useMutationOnce,
} from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { reportFailure } from '../report-failure';
import { searchLink, type SearchRequest } from './search';

const ERROR_MILLISECONDS = 5000;
export const LIMIT_REACHED = 'Límite de jobs alcanzado para tu plan actual';

function reportStartFailure(error: Error): void {
  const description = errorMessage(error);
  if (LIMIT_REACHED.startsWith(description)) {
    toast.error(LIMIT_REACHED, { duration: ERROR_MILLISECONDS });
  } else {
    const title = 'Error al procesar búsqueda. Inténtalo de nuevo.';
    toast.error(title, { description, duration: ERROR_MILLISECONDS });
  }
}

/** Starts a search and opens it. */
export function useStartSearch(): UseMutationResult<{ id: string }, Error, SearchRequest> {
  const { user, company } = useAccount();
  const navigate = useNavigate();
  return useMutationOnce({
    mutationFn: (request: SearchRequest, key) =>
      insertOnce(key, 'jobs', { ...request, user_id: user.id, company_id: company.id }),
    onSuccess({ id }) {
      const link = searchLink(id);
      toast.success('Búsqueda iniciada correctamente', {
        id: link,
        description: 'Job creado exitosamente',
      });
      void refreshTables('jobs');
      void navigate(link);
    },
    onError: reportStartFailure,
  });
}

export function useCancelSearch(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) =>
      callDatabase((database) =>
        database
          .from('jobs')
          .update({
            status: 'failed',
            error_type: USER_CANCELLED,
            error_message: 'Cancelado por el usuario',
          })
          .eq('id', id),
      ),
    onSuccess: (_, id) => void toast.success('Job cancelado correctamente', { id: searchLink(id) }),
    onError: reportFailure('Error al cancelar job'),
    onSettled: () => refreshTables('jobs', 'credit_ledger'),
  });
}
