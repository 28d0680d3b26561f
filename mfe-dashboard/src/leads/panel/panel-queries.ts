import type { Row } from '@leadflow/contracts/database/tables';
import type { LeadCall } from '@leadflow/contracts/leads/calls';
import type { LeadDetail, LeadEdit } from '@leadflow/contracts/leads/lead';
import {
  callDatabase,
  callFunction,
  insertOnce,
  refreshTables,
  retryIdempotent,
  useMutationOnce,
} from '@leadflow/shared-auth';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isId } from '../../is-id';
import { reportFailure } from '../../report-failure';

export async function fetchLead(id: string): Promise<LeadDetail | null> {
  if (!isId(id)) return null;
  const reply: unknown = await callDatabase((database) =>
    database.rpc('get_lead', { lead_id: id }),
  );
  return (reply as { lead: LeadDetail | null }).lead;
}

/** The data is null for a lead that was deleted, or never was the company's. */
export function useLead(id: string): UseQueryResult<LeadDetail | null> {
  return useQuery({
    queryKey: ['lead', id],
    queryFn: () => fetchLead(id),
    meta: { tables: ['leads', 'suppressions'] },
  });
}

export function useEditLead(id: string): UseMutationResult<void, Error, LeadEdit> {
  return useMutation({
    mutationFn: (edit: LeadEdit) => callFunction(`leads/${id}`, { method: 'PATCH', body: edit }),
    retry: retryIdempotent,
    onSuccess: () => refreshTables('leads', 'lead_events'),
  });
}

export function useLeadEvents(leadId: string): UseQueryResult<Row<'lead_events'>[]> {
  return useQuery({
    queryKey: ['lead-events', leadId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('lead_events')
          .select('*')
          .eq('lead_id', leadId)
          .order('created_at', { ascending: false }),
      ),
    meta: { tables: ['lead_events'] },
  });
}

export function useLeadCalls(leadId: string): UseQueryResult<LeadCall[]> {
  return useQuery({
    queryKey: ['lead-calls', leadId],
    queryFn: () =>
      callDatabase((database) => database.from('lead_calls').select('*').eq('lead_id', leadId)),
    meta: { tables: ['lead_calls'] },
  });
}

export function useLeadNotes(leadId: string): UseQueryResult<Row<'lead_notes'>[]> {
  return useQuery({
    queryKey: ['lead-notes', leadId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('lead_notes')
          .select('*')
          .eq('lead_id', leadId)
          .order('created_at', { ascending: false }),
      ),
    meta: { tables: ['lead_notes'] },
  });
}

export function useAddNote(leadId: string): UseMutationResult<unknown, Error, string> {
  return useMutationOnce({
    mutationFn: (body: string, key) => insertOnce(key, 'lead_notes', { lead_id: leadId, body }),
    onSuccess: () => refreshTables('lead_notes'),
  });
}

export function useDeleteNote(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id: string) =>
      callDatabase((database) => database.from('lead_notes').delete().eq('id', id)),
    retry: retryIdempotent,
    onError: reportFailure('No se pudo eliminar la nota'),
    onSuccess: () => refreshTables('lead_notes'),
  });
}
