import type { Row } from '@leadflow/contracts/database/tables';
import type {
  DuplicatePage,
  DuplicatePair,
  MergeReply,
  MergeRequest,
  UndoMergeReply,
} from '@leadflow/contracts/leads/duplicates';
import { callDatabase, callFunction, refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

export const PAGE_SIZE = 20;

export type Merge = Pick<
  Row<'merges'>,
  'id' | 'lead_id' | 'organisation_id' | 'kept_name' | 'absorbed_name' | 'merged_by' | 'created_at'
>;

interface Dismissal {
  pair: DuplicatePair;
  dismissed: boolean;
}

const refreshMerged = (): Promise<void> =>
  refreshTables('merges', 'duplicate_pairs', 'leads', 'organisations', 'lead_notes', 'tasks');

/** With a `size` of 0, only their number. */
export function useDuplicates(skip: number, size = PAGE_SIZE): UseQueryResult<DuplicatePage> {
  return useQuery({
    queryKey: ['duplicates', skip, size],
    async queryFn() {
      const page: unknown = await callDatabase((database) =>
        database.rpc('list_duplicates', { skip, page_size: size }),
      );
      return page as DuplicatePage;
    },
    placeholderData: keepPreviousData,
    meta: { tables: ['duplicate_pairs'] },
  });
}

export function useMerges(): UseInfiniteQueryResult<Merge[]> {
  return useInfiniteQuery({
    queryKey: ['merges'],
    queryFn: ({ pageParam }) =>
      callDatabase((database) =>
        database
          .from('merges')
          .select('id, lead_id, organisation_id, kept_name, absorbed_name, merged_by, created_at')
          .order('created_at', { ascending: false })
          .range(pageParam, pageParam + PAGE_SIZE - 1),
      ),
    initialPageParam: 0,
    getNextPageParam: (page: Merge[], _pages, start) =>
      page.length === PAGE_SIZE ? start + PAGE_SIZE : undefined,
    select: ({ pages }) => pages.flat(),
    meta: { tables: ['merges'] },
  });
}

export function useDismiss(): UseMutationResult<unknown, Error, Dismissal> {
  return useMutation({
    mutationFn: ({ pair: { sides }, dismissed }: Dismissal) =>
      callDatabase((database) =>
        database.rpc('dismiss_duplicate', {
          one_id: sides[0].id,
          other_id: sides[1].id,
          dismissed,
        }),
      ),
    retry: retryIdempotent,
    onError: reportFailure('No se pudo guardar'),
    onSettled: () => void refreshTables('duplicate_pairs'),
  });
}

export function useMerge(): UseMutationResult<MergeReply, Error, MergeRequest> {
  return useMutation({
    mutationFn: (merge: MergeRequest) => callFunction<MergeReply>('merges', { body: merge }),
    retry: retryIdempotent,
    onSuccess: () => void refreshMerged(),
  });
}

export function useUndoMerge(): UseMutationResult<UndoMergeReply, Error, string> {
  return useMutation({
    mutationFn: (id: string) => callFunction<UndoMergeReply>(`merges/${id}`, { method: 'DELETE' }),
    retry: retryIdempotent,
    onSuccess({ undone, is_moving }) {
      if (is_moving) toast.info('Deshaciendo la fusión: los leads irán volviendo a su empresa');
      else if (undone) toast.success('Fusión deshecha');
      else toast.info('Esa fusión ya se deshizo, o su resultado se eliminó');
    },
    onError: reportFailure('No se pudo deshacer la fusión'),
    onSettled: refreshMerged,
  });
}
