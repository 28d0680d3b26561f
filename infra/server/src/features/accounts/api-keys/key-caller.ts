import { createHash } from 'node:crypto';

import type { ApiScope } from '@leadflow/contracts/accounts/api-keys';
import { bearerToken } from '@leadflow/runtime/bearer-token';
import { typed } from '@leadflow/runtime/database/typed';
import type { Context } from 'hono';

import type { RequestEnvironment } from '../../../platform/feature';
import { accessAs, type CompanyCaller } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { enforceRateLimit } from '../../../platform/http/rate-limit';

const RATE = {
  name: 'api-requests',
  limit: 600,
  windowSeconds: 60,
  message: 'Esta clave superó las 600 solicitudes por minuto.',
};
const LAST_USE_MILLISECONDS = 60_000;

export interface KeyCaller extends CompanyCaller {
  userId: null;
  keyId: string;
  keyName: string;
  scopes: ApiScope[];
}

/** A key is 256 random bits, so a slow hash would add nothing. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

/** The caller that the request's API key stands for, or a 401. Nothing is cached. */
export async function requireKey(request: Context<RequestEnvironment>): Promise<KeyCaller> {
  const { context } = request.var;
  const { database } = context;
  const key = await typed(database)
    .selectFrom('private.api_keys as key')
    // A company that is being deleted has lost its members, and still has its rows.
    .innerJoin('company_members as member', 'member.company_id', 'key.company_id')
    .select(['key.id', 'key.company_id', 'key.name', 'key.scopes', 'key.last_used_at'])
    .where('key.key_hash', '=', hashKey(bearerToken(request.req.header('authorization')) ?? ''))
    .where('key.revoked_at', 'is', null)
    .limit(1)
    .executeTakeFirst();
  if (!key) {
    const message = 'La clave de API falta, no es válida o fue revocada.';
    throw new HttpError(401, 'unauthenticated', message, { 'www-authenticate': 'Bearer' });
  }
  await enforceRateLimit(context, RATE, key.id);

  const now = context.clock.now();
  if (!key.last_used_at || now.getTime() - Date.parse(key.last_used_at) > LAST_USE_MILLISECONDS) {
    await typed(database)
      .updateTable('private.api_keys')
      .set({ last_used_at: now.toISOString() })
      .where('id', '=', key.id)
      .execute();
  }
  return {
    userId: null,
    companyId: key.company_id,
    keyId: key.id,
    keyName: key.name,
    scopes: key.scopes as ApiScope[],
    ...accessAs(database, { sub: key.id, role: 'authenticated', api_key_id: key.id }),
  };
}
