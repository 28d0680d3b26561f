import type { ConnectResponse } from '@leadflow/contracts/connections/integrations';
import type { SenderDomain } from '@leadflow/contracts/mailboxes/sender-domain';
import type { OauthProvider } from '@leadflow/contracts/mailboxes/settings';
import type {
  FinishSignIn,
  SignInProviders,
  StartSignIn,
} from '@leadflow/contracts/mailboxes/sign-in';
import { callDatabase, callFunction, refreshTables, useAccount } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult, useQuery } from '@tanstack/react-query';
import { dayOf } from '../../calendar/company-days';
import { reportFailure } from '../../report-failure';

const DOMAIN_FRESH_MILLISECONDS = 5 * 60_000;

export interface MailboxState {
  sentToday: number;
  /** What its server answered, while that keeps it paused. */
  pausedBy: string | null;
  /** The pause is because its server cannot be reached. */
  isUnreachable: boolean;
}

async function fetchState(id: string, timeZone: string): Promise<MailboxState> {
  const [state] = await callDatabase((database) =>
    database.from('mailbox_states').select().eq('mailbox_id', id),
  );
  const now = new Date();
  const today = dayOf(now, timeZone);
  return {
    sentToday: state?.day === today ? state.sent_on_day : 0,
    pausedBy: state?.paused_until && new Date(state.paused_until) > now ? state.refusal : null,
    isUnreachable: Boolean(state?.unreachable_since),
  };
}

export function useMailboxState(id: string): MailboxState | undefined {
  const { time_zone } = useAccount().company;
  return useQuery({
    queryKey: ['mailboxes', 'state', id, time_zone],
    queryFn: () => fetchState(id, time_zone),
    meta: { tables: ['mailbox_states'] },
  }).data;
}

/** Testing a mailbox changes `checkedAt`, and so asks DNS again. */
export function useSenderDomain(id: string, checkedAt: string | null): SenderDomain | undefined {
  return useQuery({
    queryKey: ['mailboxes', 'domain', id, checkedAt],
    queryFn: () => callFunction<SenderDomain>(`mailboxes/${id}/domain`),
    staleTime: DOMAIN_FRESH_MILLISECONDS,
  }).data;
}

export function useSignInProviders(): OauthProvider[] {
  const { data } = useQuery({
    queryKey: ['mailboxes', 'sign-in'],
    queryFn: () => callFunction<SignInProviders>('mailboxes/sign-in'),
  });
  return data?.providers ?? [];
}

export function useStartSignIn(): UseMutationResult<{ url: string }, Error, StartSignIn> {
  return useMutation({
    mutationFn: (body: StartSignIn) => callFunction<{ url: string }>('mailboxes/sign-in', { body }),
    onSuccess: ({ url }) => window.location.assign(url),
    onError: reportFailure('No se pudo iniciar sesión'),
  });
}

export function useFinishSignIn(): UseMutationResult<ConnectResponse, Error, FinishSignIn> {
  return useMutation({
    mutationFn: (body: FinishSignIn) =>
      callFunction<ConnectResponse>('mailboxes/sign-in/finish', { body }),
    onSuccess({ message }) {
      toast.success('Buzón conectado', { description: message });
      void refreshTables('integrations');
    },
  });
}
