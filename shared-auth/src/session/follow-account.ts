import type { Account } from '@leadflow/contracts/accounts/account';
import { QueryObserver } from '@tanstack/react-query';
import { ApiError, errorMessage } from '../client/api-error';
import type { LeadflowClient } from '../client/supabase';
import { unwrap } from '../client/unwrap';
import { forgetPreloaded } from '../queries/preloaded';
import { queryClient } from '../queries/query-client';
import { ACCOUNT_KEY, FLAGS_KEY, SESSION_KEY, toAccount } from './account-queries';
import { refreshSession } from './keep-session-fresh';
import { notify } from './notices';
import { accountStateAtom, readSession, resetUserAtoms, store } from './session-state';
import { claimTrialCredits } from './trial-credits';

const ACCOUNT_TABLES = [
  'sessions',
  'users',
  'companies',
  'company_members',
  'plans',
  'credit_ledger',
  'platform_admins',
];

async function fetchAccount(client: LeadflowClient): Promise<Account> {
  return toAccount(unwrap(await client.rpc('get_account')));
}

function forgetPreviousCompany(account: Account): void {
  forgetPreloaded();
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY });
  queryClient.getMutationCache().clear();
  resetUserAtoms();
  notify({
    kind: 'info',
    title: 'Has cambiado de equipo',
    description: `Ahora trabajas en ${account.company.name}.`,
  });
}

/** Loads the user's account and the flags into jotai, and keeps both up to date. */
export function followAccount(client: LeadflowClient, userId: string): () => void {
  let trialClaim: Promise<boolean> | undefined = claimTrialCredits(client, userId);

  async function syncAccount(): Promise<Account> {
    try {
      const [account, wasGranted] = await Promise.all([fetchAccount(client), trialClaim]);
      trialClaim = undefined;
      return wasGranted ? await fetchAccount(client) : account;
    } catch (error) {
      // The session may have been ended from another device. A refresh settles it.
      const isRefused = error instanceof ApiError && [401, 403].includes(error.status);
      if (isRefused) await refreshSession(client);
      throw error;
    }
  }

  const accountQuery = new QueryObserver(queryClient, {
    queryKey: ACCOUNT_KEY,
    queryFn: syncAccount,
    meta: { tables: ACCOUNT_TABLES },
    refetchOnWindowFocus: 'always',
  });
  const flagsQuery = new QueryObserver(queryClient, {
    queryKey: FLAGS_KEY,
    queryFn: async () => unwrap(await client.from('feature_flags').select('*').order('id')),
    meta: { tables: ['feature_flags'] },
  });

  function publish(): void {
    if (readSession().user?.id !== userId) return;
    const { data: account, error: accountError } = accountQuery.getCurrentResult();
    const { data: flags, error: flagsError } = flagsQuery.getCurrentResult();
    const previous = store.get(accountStateAtom);
    if (!account || !flags) {
      const error = accountError ?? flagsError;
      store.set(
        accountStateAtom,
        error ? { status: 'failed', message: errorMessage(error) } : { status: 'loading' },
      );
      return;
    }
    if (previous.status === 'ready') {
      if (previous.account === account && previous.flags === flags) return;
      if (previous.account.company.id !== account.company.id) forgetPreviousCompany(account);
    }
    store.set(accountStateAtom, { status: 'ready', account, flags });
  }

  const stops = [accountQuery.subscribe(publish), flagsQuery.subscribe(publish)];
  return () => {
    for (const stop of stops) stop();
  };
}
