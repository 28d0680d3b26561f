import { useAtomValue } from 'jotai';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { refreshAllTables } from '../live/table-changes';
import { readReturnPath, rememberReturnPath } from './return-path';
import { accountStateAtom, mailLinkAtom, useSession } from './session-state';

export type SessionGate =
  | { status: 'loading' }
  | { status: 'anonymous' }
  | { status: 'failed'; message: string; retry: () => void }
  /** `key` changes with the user and the company: use it to remount what the gate guards. */
  | { status: 'ready'; key: string };

/** What a protected route should show. It remembers a deep link opened while signed out. */
export function useSessionGate(): SessionGate {
  const { status } = useSession();
  const accountState = useAtomValue(accountStateAtom);
  const wasSignedIn = useRef(false);

  // A layout effect runs before the router's redirect replaces the address.
  useLayoutEffect(() => {
    if (status === 'anonymous' && !wasSignedIn.current) {
      if (location.pathname.startsWith('/dashboard')) rememberReturnPath(location.href);
    }
  }, [status]);
  useEffect(() => {
    if (status !== 'authenticated') return;
    wasSignedIn.current = true;
    rememberReturnPath(null);
  }, [status]);

  if (status !== 'authenticated') return { status };
  if (accountState.status === 'loading') return accountState;
  if (accountState.status === 'failed') {
    return { ...accountState, retry: () => void refreshAllTables() };
  }
  const { user, company } = accountState.account;
  return { status: 'ready', key: `${user.id}:${company.id}` };
}

/** Where `/` should send a signed-in user. Null for a visitor, and while a mail link is open. */
export function useSignedInDestination(): string | null {
  const { status } = useSession();
  const link = useAtomValue(mailLinkAtom);
  return status === 'authenticated' && !link ? (readReturnPath() ?? '/dashboard') : null;
}
