import { randomBytes } from 'node:crypto';

import {
  API_SCOPES,
  type ApiKey,
  DEFAULT_CREDIT_CAP,
  MAX_CREDIT_CAP,
  MAX_KEY_NAME_LENGTH,
  type NewApiKey,
} from '@leadflow/contracts/accounts/api-keys';
import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import type { Routes } from '../../../platform/feature';
import type { Caller } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { enforceRateLimit } from '../../../platform/http/rate-limit';
import { readBody, validate } from '../../../platform/http/validation';
import { requireManager } from '../require-manager';
import { hashKey } from './key-caller';

const MAX_KEYS = 25;
const RATE = { name: 'new-api-keys', limit: 100, windowSeconds: 86_400 };
const NAME_RULE = `Escribe un nombre de hasta ${MAX_KEY_NAME_LENGTH} caracteres.`;
const CAP_RULE = 'El tope debe ser un número entero entre 0 y 1.000.000.';

const requestSchema = z.object({
  name: z
    .string(NAME_RULE)
    .trim()
    .max(MAX_KEY_NAME_LENGTH, NAME_RULE)
    .regex(/^[^\p{Cc}\p{Surrogate}]+$/u, NAME_RULE),
  scopes: z.array(z.enum(API_SCOPES)).min(1, 'Elige al menos un permiso.'),
  monthly_credit_cap: z
    .int(CAP_RULE)
    .min(0, CAP_RULE)
    .max(MAX_CREDIT_CAP, CAP_RULE)
    .default(DEFAULT_CREDIT_CAP),
});

function listKeys(sql: Sql, companyId: string): Promise<ApiKey[]> {
  return sql.query<ApiKey>(
    `select id, name, scopes, last_characters, monthly_credit_cap, created_at, last_used_at,
       private.api_key_credits(id) as credits_used
     from private.api_keys where company_id = $1 and revoked_at is null
     order by created_at desc, id`,
    [companyId],
  );
}

async function audit(sql: Sql, event: string, caller: Caller, key: object): Promise<void> {
  const details = { ...key, company_id: caller.companyId };
  await sql.query('select private.audit($1, $2, $3::jsonb)', [event, caller.userId, details]);
}

async function createKey(
  sql: Sql,
  caller: Caller,
  request: z.infer<typeof requestSchema>,
): Promise<NewApiKey> {
  const { companyId } = caller;
  // The lock makes keys that are created together count one another.
  await sql.query('select private.lock_credits($1)', [companyId]);
  if ((await listKeys(sql, companyId)).length >= MAX_KEYS) {
    const message = `Tu empresa ya tiene ${MAX_KEYS} claves. Revoca alguna para crear otra.`;
    throw new HttpError(409, 'too_many_keys', message);
  }

  const key = `lf_${randomBytes(32).toString('hex')}`;
  const scopes = API_SCOPES.filter((scope) => request.scopes.includes(scope));
  const { id } = await typed(sql)
    .insertInto('private.api_keys')
    .values({
      company_id: companyId,
      name: request.name,
      scopes,
      monthly_credit_cap: scopes.includes('search') ? request.monthly_credit_cap : 0,
      key_hash: hashKey(key),
      last_characters: key.slice(-4),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(sql, 'API_KEY_CREATED', caller, { id, scopes });
  return { id, key };
}

async function revokeKey(sql: Sql, caller: Caller, id: string, now: Date): Promise<void> {
  const key = await typed(sql)
    .selectFrom('private.api_keys')
    .select('revoked_at')
    .where('id', '=', id)
    .where('company_id', '=', caller.companyId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!key) throw new HttpError(404, 'not_found', 'Esta clave no existe.');
  if (key.revoked_at) return;
  await typed(sql)
    .updateTable('private.api_keys')
    .set({ revoked_at: now.toISOString() })
    .where('id', '=', id)
    .execute();
  await audit(sql, 'API_KEY_REVOKED', caller, { id });
}

export function addKeyRoutes(routes: Routes, context: ServerContext): void {
  const { database, clock } = context;

  routes.get('/api-keys', async (request) => {
    const { companyId } = await requireManager(request);
    return request.json(await listKeys(database, companyId));
  });

  routes.post('/api-keys', async (request) => {
    const caller = await requireManager(request);
    await enforceRateLimit(context, RATE, caller.companyId);
    const body = await readBody(request, requestSchema);
    return request.json(await database.transaction((sql) => createKey(sql, caller, body)), 201);
  });

  routes.delete('/api-keys/:id', async (request) => {
    const caller = await requireManager(request);
    const id = validate(z.guid('La clave no es válida.'), request.req.param('id'));
    await database.transaction((sql) => revokeKey(sql, caller, id, clock.now()));
    return request.body(null, 204);
  });
}
