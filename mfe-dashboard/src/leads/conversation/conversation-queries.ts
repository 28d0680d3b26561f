import type {
  DraftRequest,
  MailDraft,
  ManualMailRequest,
  QueuedMail,
  WritingSetup,
} from '@leadflow/contracts/mailboxes/conversation';
import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import {
  callDatabase,
  callFunction,
  refreshTables,
  retryIdempotent,
  useMutationOnce,
} from '@leadflow/shared-auth';
import { formatDateTime, toast } from '@leadflow/shared-ui';
import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isId } from '../../is-id';
import { reportFailure } from '../../report-failure';

/** Newest first. */
export function useLeadMails(leadId: string): UseQueryResult<LeadMail[]> {
  return useQuery({
    queryKey: ['lead-mails', leadId],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('lead_mails')
          .select('*')
          .eq('lead_id', leadId)
          .order('sent_at', { ascending: false }),
      ),
    enabled: isId(leadId),
    meta: { tables: ['lead_mails'] },
  });
}

export function useWritingSetup(
  leadId: string,
  inReplyTo: string | null,
): UseQueryResult<WritingSetup> {
  return useQuery({
    queryKey: ['writing-setup', leadId, inReplyTo],
    queryFn: () =>
      callFunction<WritingSetup>(`leads/${leadId}/writing-setup`, {
        query: { in_reply_to: inReplyTo ?? undefined },
      }),
    placeholderData: keepPreviousData,
    meta: { tables: ['integrations', 'leads', 'lead_mails'] },
  });
}

export function useSendMail(
  leadId: string,
): UseMutationResult<QueuedMail, Error, ManualMailRequest> {
  return useMutationOnce({
    mutationFn: (body: ManualMailRequest, idempotencyKey) =>
      callFunction<QueuedMail>(`leads/${leadId}/mails`, { body, idempotencyKey }),
    onSuccess({ opens_at }) {
      if (opens_at) toast.info(`El correo saldrá el ${formatDateTime(opens_at)}`);
      return refreshTables('lead_mails');
    },
  });
}

export function useCancelMail({ id, lead_id }: LeadMail): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => callFunction(`leads/${lead_id}/mails/${id}/cancel`, { body: {} }),
    retry: retryIdempotent,
    onError: reportFailure('No se pudo cancelar'),
    onSettled: () => refreshTables('lead_mails'),
  });
}

export function useModelDraft(leadId: string): UseMutationResult<MailDraft, Error, DraftRequest> {
  return useMutation({
    mutationFn: (body: DraftRequest) =>
      callFunction<MailDraft>(`leads/${leadId}/mail-draft`, { body }),
  });
}
