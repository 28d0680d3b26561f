import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type {
  ContactChannel,
  ContactPermission,
} from '@leadflow/contracts/mailboxes/contact-rules';
import { callFunction, callOnce, useMutationOnce } from '@leadflow/shared-auth';
import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Null once the lead is gone. */
export function useContactPermission(
  leadId: string,
  channel: ContactChannel = 'mail',
  enabled = true,
): UseQueryResult<ContactPermission | null> {
  return useQuery({
    queryKey: ['contact-permission', leadId, channel],
    queryFn: () =>
      callFunction<ContactPermission | null>('contact-permission', {
        query: { lead_id: leadId, channel, missing: 'null' },
      }),
    enabled,
    // The answer changes with the hour.
    staleTime: 0,
    refetchInterval: 60_000,
    meta: { tables: ['leads', 'suppressions', 'contact_rules'] },
  });
}

/** Takes an integration's id, and gives how many leads were queued. */
export function useSendLeads(target: LeadFilter): UseMutationResult<number, Error, string> {
  return useMutationOnce({
    mutationFn: (integration_id: string, key) =>
      callOnce(key, 'send_leads', { integration_id, lead_filter: target }),
  });
}
