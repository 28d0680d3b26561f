import type { Row } from '@leadflow/contracts/database/tables';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { ContactQuote, ContactReceipt } from '@leadflow/contracts/search/contact-searches';
import { callDatabase, callFunction, refreshTables, useMutationOnce } from '@leadflow/shared-auth';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

export type ContactSearch = Omit<Row<'contact_searches'>, 'receipt'> & { receipt: ContactReceipt };

export function useContactQuote(filter: LeadFilter): UseQueryResult<ContactQuote> {
  return useQuery({
    queryKey: ['contact-searches', 'quote', filter],
    queryFn: () => callFunction<ContactQuote>('contact-searches/quote', { body: { filter } }),
    gcTime: 0,
  });
}

export function useContactSearch(id: string): UseQueryResult<ContactSearch | null> {
  return useQuery({
    queryKey: ['contact-searches', id],
    async queryFn() {
      const row = await callDatabase((database) =>
        database.from('contact_searches').select('*').eq('id', id).maybeSingle(),
      );
      return row as ContactSearch | null;
    },
    meta: { tables: ['contact_searches'] },
  });
}

export function useRunningContactSearches(): UseQueryResult<ContactSearch[]> {
  return useQuery({
    queryKey: ['contact-searches', 'running'],
    async queryFn() {
      const rows = await callDatabase((database) =>
        database
          .from('contact_searches')
          .select('*')
          .eq('status', 'processing')
          .order('created_at'),
      );
      return rows as ContactSearch[];
    },
    meta: { tables: ['contact_searches'] },
  });
}

export function useStartContactSearch(): UseMutationResult<{ id: string }, Error, LeadFilter> {
  return useMutationOnce({
    mutationFn: (filter: LeadFilter, idempotencyKey) =>
      callFunction<{ id: string }>('contact-searches', { body: { filter }, idempotencyKey }),
    onSuccess: () => void refreshTables('contact_searches'),
  });
}

export function useCancelContactSearch(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => callFunction(`contact-searches/${id}/cancel`, { body: {} }),
    onError: reportFailure('No se pudo detener la búsqueda'),
    onSettled: () => refreshTables('contact_searches'),
  });
}
