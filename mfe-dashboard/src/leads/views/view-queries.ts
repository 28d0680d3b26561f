import type { Row } from '@leadflow/contracts/database/tables';
import {
  ApiError,
  callDatabase,
  insertOnce,
  refreshTables,
  retryIdempotent,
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

export type LeadView = Row<'lead_views'>;

export type ViewFields = Pick<LeadView, 'name' | 'is_shared' | 'address' | 'columns'>;

export type ViewEdit = Partial<ViewFields> & { id: string };

export function useViews(): UseQueryResult<LeadView[]> {
  return useQuery({
    queryKey: ['lead-views'],
    async queryFn() {
      const views = await callDatabase((database) => database.from('lead_views').select('*'));
      return views.toSorted((first, second) => first.name.localeCompare(second.name, 'es'));
    },
    meta: { tables: ['lead_views'] },
  });
}

export function useCreateView(): UseMutationResult<{ id: string }, Error, ViewFields> {
  return useMutationOnce({
    mutationFn: (view: ViewFields, key) => insertOnce(key, 'lead_views', view),
    onSuccess: () => refreshTables('lead_views'),
  });
}

export function useEditView(): UseMutationResult<void, Error, ViewEdit> {
  return useMutation({
    async mutationFn({ id, ...fields }: ViewEdit) {
      const changed = await callDatabase((database) =>
        database.from('lead_views').update(fields).eq('id', id).select('id'),
      );
      if (changed.length === 0) {
        throw new ApiError('Esta vista ya no existe, o no puedes cambiarla.', { status: 404 });
      }
    },
    retry: retryIdempotent,
    onSuccess: () => void toast.success('Vista guardada'),
    onError: reportFailure('No se pudo guardar la vista'),
    onSettled: () => refreshTables('lead_views'),
  });
}

export async function deleteView(id: string): Promise<void> {
  await callDatabase((database) => database.from('lead_views').delete().eq('id', id));
  await refreshTables('lead_views');
}
