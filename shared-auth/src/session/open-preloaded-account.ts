import type { FeatureFlag } from '@leadflow/contracts/accounts/feature-flags';
import { ACCOUNT_REQUEST, FLAGS_REQUEST } from '@leadflow/contracts/shell/preload';
import { findPreloaded } from '../queries/preloaded';
import { queryClient } from '../queries/query-client';
import { ACCOUNT_KEY, FLAGS_KEY, toAccount } from './account-queries';
import { changeUser } from './change-user';
import { accountStateAtom, readSession, store } from './session-state';

/**
 * Signs the page in without supabase-js, if the server has just answered the stored token with its
 * account. It refuses an ended session, which is then left for supabase-js to settle.
 */
export async function openPreloadedAccount(): Promise<boolean> {
  const paths = [ACCOUNT_REQUEST, FLAGS_REQUEST];
  await Promise.all(paths.flatMap((path) => findPreloaded(path)?.promise ?? []));
  // Looked up again: another tab may have signed out meanwhile.
  const [reply, flags] = paths.map((path) => findPreloaded(path)?.data);
  if (!reply || !flags || readSession().status !== 'loading') return false;

  const account = toAccount(reply);
  changeUser({ id: account.user.id, email: account.user.email });
  // Stale, so that `followAccount` reads it again once it has claimed the trial's credits.
  queryClient.setQueryData(ACCOUNT_KEY, account, { updatedAt: 0 });
  queryClient.setQueryData(FLAGS_KEY, flags);
  store.set(accountStateAtom, { status: 'ready', account, flags: flags as FeatureFlag[] });
  return true;
}
