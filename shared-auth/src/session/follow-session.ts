import type { AuthChangeEvent, Session } from '@supabase/supabase-js';
import type { LeadflowClient } from '../client/supabase';
import { refreshTables } from '../live/table-changes';
import { changeUser } from './change-user';
import { followAccount } from './follow-account';
import { announceExpiry, keepSessionFresh } from './keep-session-fresh';
import { readSession, sessionAtom, store } from './session-state';
import { readStoredSession } from './stored-session';

let expiresAt = Infinity;

/** supabase-js signs out by itself when an expired token cannot be renewed, as after a sleep. */
function hasExpired(): boolean {
  const { status } = readSession();
  return status === 'authenticated' ? expiresAt * 1000 <= Date.now() : status === 'loading';
}

function applyAuthEvent(event: AuthChangeEvent, session: Session | null): void {
  // An expired token that could not be renewed for now is still stored, and still the user's.
  const current = session ?? (event === 'INITIAL_SESSION' ? readStoredSession() : null);
  if (!current && hasExpired()) announceExpiry();
  expiresAt = current?.expires_at ?? 0;
  changeUser(current && { id: current.user.id, email: current.user.email ?? '' });

  if (event === 'TOKEN_REFRESHED') setTimeout(() => void refreshTables('users'));
}

/** Mirrors supabase-js's session into jotai, and runs what a signed-in user needs. */
export function followSession(client: LeadflowClient): void {
  let stops: Array<() => void> = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function followUser(): void {
    clearTimeout(timer);
    for (const stop of stops.splice(0)) stop();
    const { user } = readSession();
    if (!user) return;
    // Deferred: a Supabase call made inside `onAuthStateChange` hangs later requests.
    timer = setTimeout(() => {
      stops = [keepSessionFresh(client), followAccount(client, user.id)];
    });
  }

  store.sub(sessionAtom, followUser);
  // A preloaded account signs the page in before this client exists.
  followUser();
  client.auth.onAuthStateChange(applyAuthEvent);
}
