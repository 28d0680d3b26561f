import { isAuthRefreshDiscardedError, isAuthRetryableFetchError } from '@supabase/supabase-js';
import { logEvent } from '../audit/audit-log';
import type { LeadflowClient } from '../client/supabase';
import { notify } from './notices';
import { rememberReturnPath } from './return-path';
import { readSession } from './session-state';
import { endLocalSession } from './sign-out';
import { readStoredSession } from './stored-session';

const TICK_SECONDS = 30;
/** A session counts as valid only while it has more than this left. */
const VALID_SECONDS = 300;
const REFRESH_AT_SECONDS = VALID_SECONDS + 3 * TICK_SECONDS;
const WARN_EVERY_MS = 5 * 60_000;

let warnedAt = 0;

/** Tells the user that the session is over, and keeps their page for the next login. */
export function announceExpiry(): void {
  const isOnDashboard = location.pathname.startsWith('/dashboard');
  if (isOnDashboard) rememberReturnPath(location.href);
  notify({
    kind: 'error',
    title: isOnDashboard
      ? 'Tu sesión ha expirado. Por favor, inicia sesión nuevamente.'
      : 'Sesión expirada. Por favor, inicia sesión nuevamente.',
  });
}

function warnOfExpiry(): void {
  if (Date.now() - warnedAt < WARN_EVERY_MS) return;
  warnedAt = Date.now();
  notify({
    kind: 'warning',
    title: 'Tu sesión expirará pronto. Los datos se refrescarán automáticamente.',
  });
}

/** Renews the token. A passing failure keeps the session; any other ends it. */
export async function refreshSession(client: LeadflowClient): Promise<void> {
  const { error } = await client.auth.refreshSession();
  if (!error || isAuthRefreshDiscardedError(error) || !readSession().user) return;
  if (isAuthRetryableFetchError(error) || error.status === 429) return warnOfExpiry();
  logEvent('system', 'Session refresh was refused', { code: error.code });
  announceExpiry();
  await endLocalSession(client);
}

/** Refreshes the session shortly before it stops being valid. Pauses while the tab is hidden. */
export function keepSessionFresh(client: LeadflowClient): () => void {
  const check = (): void => {
    const expiresAt = readStoredSession()?.expires_at;
    if (document.hidden || expiresAt === undefined) return;
    if (expiresAt - Date.now() / 1000 <= REFRESH_AT_SECONDS) void refreshSession(client);
  };
  const timer = setInterval(check, TICK_SECONDS * 1000);
  document.addEventListener('visibilitychange', check);
  check();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}
