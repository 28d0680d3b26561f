import type { Row } from '@leadflow/contracts/database/tables';
import {
  callDatabase,
  insertOnce,
  refreshTables,
  retryIdempotent,
  useAccount,
  useMutationOnce,
} from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';
import type { SearchRequest } from '../search';

export type SavedIcp = Row<'saved_icps'>;
type SavedFields = Pick<
  SearchRequest,
  'icp_description' | 'criteria' | 'sources' | 'target_count' | 'only_reachable'
>;

export function savedFieldsOf({
  icp_description,
  criteria,
  sources,
  target_count,
  only_reachable,
}: SavedFields): SavedFields {
  return { icp_description, criteria, sources, target_count, only_reachable };
}

export function useSavedIcps(): UseQueryResult<SavedIcp[]> {
  return useQuery({
    queryKey: ['saved-icps'],
    queryFn: () =>
      callDatabase((database) =>
        database.from('saved_icps').select('*').order('created_at', { ascending: false }),
      ),
    meta: { tables: ['saved_icps'] },
  });
}

export function useSaveIcp(request: SearchRequest): UseMutationResult<unknown, Error, string> {
  const { user, company } = useAccount();
  return useMutationOnce({
    mutationFn: (name: string, key) =>
      insertOnce(key, 'saved_icps', {
        ...savedFieldsOf(request),
        name,
        user_id: user.id,
        company_id: company.id,
      }),
    onSuccess() {
      toast.success('ICP guardado');
      void refreshTables('saved_icps');
    },
  });
}

export function useDeleteSavedIcp(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) =>
      callDatabase((database) => database.from('saved_icps').delete().eq('id', id)),
    retry: retryIdempotent,
    onSuccess() {
      toast.success('ICP eliminado');
      void refreshTables('saved_icps');
    },
    onError: reportFailure('No se pudo eliminar el ICP'),
  });
}
