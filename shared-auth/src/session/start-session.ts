import { SESSION_STORAGE_KEY } from '@leadflow/contracts/shell/browser-storage';
import { installErrorReporter } from '../audit/error-reporter';
import { errorMessage } from '../client/api-error';
import { getSupabase } from '../client/supabase';
import { changeUser } from './change-user';
import { parseMailLink } from './mail-link';
import { type Notify, notify, setNotifier } from './notices';
import { openPreloadedAccount } from './open-preloaded-account';
import { mailLinkAtom, readSession, sessionAtom, store } from './session-state';
import { readStoredSession, removeStoredSession } from './stored-session';

const FIRST_SCREEN_MS = 1000;

let hasStarted = false;

function loadSession(): void {
  getSupabase().catch((error: unknown) => {
    changeUser(null);
    notify({
      kind: 'error',
      title: 'No pudimos cargar tu sesión',
      description: errorMessage(error),
    });
  });
}

async function restoreSession(): Promise<void> {
  // The first screen then goes first. Any query that needs supabase-js fetches it sooner.
  if (await openPreloadedAccount()) setTimeout(loadSession, FIRST_SCREEN_MS);
  else loadSession();
}

function takeMailLink(): void {
  const link = location.pathname === '/' ? parseMailLink(location.search, location.hash) : null;
  if (!link) return;
  // The token must not stay in the history, nor travel in a Referer header.
  history.replaceState(history.state, '', '/');
  store.set(mailLinkAtom, link);
}

/**
 * Starts once per page, and settles when a preloaded account is open or known to be missing.
 * supabase-js is fetched only if there is a session to restore. Only the shell calls it.
 */
export async function startSession(notifier: Notify): Promise<void> {
  setNotifier(notifier);
  if (hasStarted || typeof window === 'undefined') return;
  hasStarted = true;
  installErrorReporter();
  takeMailLink();

  window.addEventListener('storage', ({ key, newValue }) => {
    const involvesSession = newValue !== null || readSession().status !== 'anonymous';
    if (key === SESSION_STORAGE_KEY && involvesSession) loadSession();
  });
  if (readStoredSession()) {
    store.set(sessionAtom, { status: 'loading', user: null });
    await restoreSession();
  } else {
    // A damaged value would make the prerendered page wait for a session that never comes.
    removeStoredSession();
  }
}
