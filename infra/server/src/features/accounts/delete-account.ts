import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { pruneTable } from '../../platform/queue/prune-table';

const DELETION_LIMIT = { name: 'delete-account', limit: 5, windowSeconds: 900 };

async function requirePassword(
  { backend, settings }: ServerContext,
  email: string,
  password: string,
): Promise<void> {
  const response = await backend.fetch(
    new Request(`${settings.siteUrl}/auth/v1/token?grant_type=password`, {
      method: 'POST',
      headers: { apikey: backend.browser.key, 'content-type': 'application/json' },
      body: JSON.stringify({ email, password }),
    }),
  );
  await response.body?.cancel();
  if (response.status === 400) {
    throw new HttpError(403, 'wrong_password', 'La contraseña no es correcta.');
  }
  if (!response.ok) {
    throw new HttpError(503, 'auth_unavailable', 'No pudimos comprobar tu contraseña.');
  }
}

/** The auth service's log names the address. Hosted Supabase looks after its own auth schema. */
async function forgetSignIns(
  { backend, database }: ServerContext,
  { userId, email }: Caller,
): Promise<void> {
  if (backend.browser.url !== null) return;
  await pruneTable(database, {
    table: 'auth.audit_log_entries',
    where: 'strpos(payload::text, $1) > 0 or strpos(payload::text, $2) > 0',
    parameters: [userId, JSON.stringify(email)],
  });
}

/** Deletes the caller. The database queues the rest: their traces, and a company left empty. */
export async function deleteAccount(
  context: ServerContext,
  caller: Caller,
  password: string,
): Promise<void> {
  await enforceRateLimit(context, DELETION_LIMIT, caller.userId);
  await context.database.query('select private.require_free_to_go($1)', [caller.userId]);
  await requirePassword(context, caller.email, password);
  await context.auth.deleteUser(caller.userId);
  await forgetSignIns(context, caller);
}
