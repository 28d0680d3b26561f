import type { Row } from '@leadflow/contracts/database/tables';
import type { Erasure, Person, SuppressionReceipt } from '@leadflow/contracts/leads/privacy';
import { callDatabase, callFunction, refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import { downloadFile } from '@leadflow/shared-ui';
import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

const PAGE_SIZE = 50;

export type Suppression = Row<'suppressions'>;

export function useSuppressions(text: string): UseInfiniteQueryResult<Suppression[]> {
  return useInfiniteQuery({
    queryKey: ['suppressions', text],
    queryFn: ({ pageParam: last }) =>
      callDatabase((database) =>
        database.rpc('list_suppressions', {
          search: text,
          before_created_at: last?.created_at,
          before_id: last?.id,
        }),
      ),
    initialPageParam: undefined as Suppression | undefined,
    getNextPageParam: (page: Suppression[]) => page[PAGE_SIZE - 1],
    select: ({ pages }) => pages.flat(),
    placeholderData: keepPreviousData,
    meta: { tables: ['suppressions'] },
  });
}

export function useAddSuppressions(): UseMutationResult<SuppressionReceipt, Error, string[]> {
  return useMutation({
    mutationFn: (values: string[]) =>
      callFunction<SuppressionReceipt>('suppressions', { body: { values } }),
    retry: retryIdempotent,
    onSuccess: () => refreshTables('suppressions'),
  });
}

export function useLiftSuppression(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id: string) =>
      callDatabase((database) => database.from('suppressions').delete().eq('id', id)),
    retry: retryIdempotent,
    onSuccess: () => refreshTables('suppressions'),
  });
}

export function useExportPerson(): UseMutationResult<unknown, Error, Person> {
  return useMutation({
    async mutationFn(person: Person) {
      const data = await callDatabase((database) => database.rpc('export_person', person));
      downloadFile(JSON.stringify(data, null, 2), 'datos-personales.json', 'application/json');
    },
    onError: reportFailure('No se pudieron exportar los datos'),
  });
}

export function useErasePerson(): UseMutationResult<Erasure, Error, Person> {
  return useMutation({
    async mutationFn(person: Person) {
      const erasure: unknown = await callDatabase((database) =>
        database.rpc('erase_person', person),
      );
      return erasure as Erasure;
    },
    onSuccess: () => void refreshTables('leads', 'suppressions', 'tasks'),
  });
}
