import { auditLog } from '../audit/audit-log';
import { reportError } from '../audit/error-reporter';
import { getSupabase, type LeadflowClient } from '../client/supabase';
import { changeUser } from './change-user';
import { notify } from './notices';
import { readStoredSession, removeStoredSession } from './stored-session';

export interface SignOutOptions {
  /** Also ends the user's sessions in other browsers. */
  everywhere?: boolean;
  /** Replaces the toast 'Sesión cerrada correctamente'. */
  farewell?: string;
}

const ALREADY_ENDED_STATUSES = new Set([400, 401, 403, 404]);

/** Ends the session in every tab of this browser without asking the server. */
export async function endLocalSession(client: LeadflowClient): Promise<void> {
  removeStoredSession();
  changeUser(null);
  // With nothing stored, this makes no request: it only tells the other tabs.
  await client.auth.signOut({ scope: 'local' });
}

/** Signs out here first and then on the server, so it works when the server does not. */
export async function signOut({ everywhere, farewell }: SignOutOptions = {}): Promise<void> {
  const client = await getSupabase();
  const token = readStoredSession()?.access_token;
  auditLog.flush();
  await endLocalSession(client);

  const scope = everywhere ? 'global' : 'local';
  const error = token ? (await client.auth.admin.signOut(token, scope)).error : null;
  if (error && (everywhere || !ALREADY_ENDED_STATUSES.has(error.status ?? 0))) {
    reportError(error, { category: 'auth' });
    notify({
      kind: 'error',
      title: 'Error al cerrar sesión',
      description: everywhere
        ? 'Error al cerrar sesión. Por favor intenta nuevamente.'
        : 'La sesión se cerró en este navegador, pero no pudimos avisar al servidor.',
    });
  } else {
    notify({ kind: 'success', title: farewell ?? 'Sesión cerrada correctamente' });
  }
}
