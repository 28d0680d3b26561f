import { randomBytes } from 'node:crypto';

import {
  type ConnectionTest,
  type ConnectRequest,
  connectRequestSchema,
  type ConnectResponse,
} from '@leadflow/contracts/connections/integrations';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { HttpError } from '../../platform/http/http-error';
import { type KeyedRequest, runOnce } from '../../platform/http/idempotency';
import { OutboundError } from '../../platform/outbound/outbound-error';
import { connectionKindOf } from './connection-kinds';
import { markFailing } from './failing';
import {
  RateLimitedError,
  RejectedError,
  RevokedError,
  UnavailableError,
} from './integration-errors';
import {
  findIntegration,
  type IntegrationSecrets,
  openSecrets,
  revokeIntegration,
  saveIntegration,
  type StoredIntegration,
} from './integration-store';
import { releaseDeliveries } from './resume-deliveries';

/** Whose a connection is: the company's, or with `userId` that member's. */
export interface Holder {
  companyId: string;
  userId: string | null;
}

const EXPLAINED_ERRORS = [
  RevokedError,
  RejectedError,
  RateLimitedError,
  UnavailableError,
  OutboundError,
];
const DESTINATION_SETTINGS = ['host', 'port', 'security', 'oauth_provider', 'domain', 'url'];
const IMAP_SETTINGS = ['imap_host', 'imap_port', 'imap_security'];

export function isExplained(error: unknown): error is Error {
  return EXPLAINED_ERRORS.some((kind) => error instanceof kind);
}

export async function requireIntegration(
  context: ServerContext,
  companyId: string,
  id: string,
): Promise<StoredIntegration> {
  const integration = await findIntegration(context.database, companyId, { id });
  if (!integration) throw new HttpError(404, 'not_found', 'Esa integración no existe.');
  return integration;
}

function createSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function needsSecret(request: ConnectRequest): boolean {
  if (request.provider === 'smtp') return request.settings.username !== '';
  return request.provider !== 'webhook' || request.settings.header_name !== '';
}

function hasMoved(request: ConnectRequest, existing: StoredIntegration | null): boolean {
  const settings: Record<string, unknown> = request.settings;
  return [...DESTINATION_SETTINGS, ...(settings.imap_host ? IMAP_SETTINGS : [])].some(
    (name) => (existing?.settings[name] ?? null) !== (settings[name] ?? null),
  );
}

/** A stored secret goes only where it went before: otherwise a new address would reveal it. */
function chooseSecret(
  request: ConnectRequest,
  existing: StoredIntegration | null,
  readStored: () => IntegrationSecrets,
): string | undefined {
  const isElsewhere = hasMoved(request, existing);
  const usesOauth = request.provider === 'smtp' && request.settings.oauth_provider !== null;
  if (usesOauth && (isElsewhere || request.secret)) {
    const message = 'Un buzón de Google o Microsoft se conecta iniciando sesión con su proveedor.';
    throw new HttpError(400, 'sign_in_required', message);
  }
  if (!usesOauth && !needsSecret(request)) return undefined;
  if (request.secret) return request.secret;

  const secret = isElsewhere ? undefined : readStored().secret;
  if (secret) return secret;
  throw new HttpError(
    400,
    'secret_required',
    existing && isElsewhere
      ? 'Al cambiar la dirección hay que escribir de nuevo la clave o la contraseña.'
      : 'Falta la clave o la contraseña.',
  );
}

async function findExisting(
  context: ServerContext,
  { companyId, userId }: Holder,
  request: ConnectRequest,
): Promise<StoredIntegration | null> {
  if (request.provider !== 'webhook') {
    return findIntegration(context.database, companyId, { provider: request.provider, userId });
  }
  const existing = request.id ? await requireIntegration(context, companyId, request.id) : null;
  if (existing && existing.provider !== 'webhook') {
    throw new HttpError(404, 'not_found', 'Ese webhook no existe.');
  }
  return existing;
}

/** For `catch`: turns what the other side refused into a 422. */
export function refuseConnection(error: unknown): never {
  throw isExplained(error) ? new HttpError(422, 'connection_failed', error.message) : error;
}

/** Nothing is stored unless the other side accepts it. */
export async function connectIntegration(
  context: ServerContext,
  holder: Holder,
  request: ConnectRequest,
  keyed: KeyedRequest,
): Promise<ConnectResponse> {
  const { companyId } = holder;
  const existing = await findExisting(context, holder, request);
  const readStored = (): IntegrationSecrets => (existing ? openSecrets(context, existing) : {});
  const secret = chooseSecret(request, existing, readStored);

  const kind = connectionKindOf(context, request.provider);
  const accepted = await kind.check(context, { ...request, secret }).catch(refuseConnection);
  const { message, name, accountId } = accepted;

  const { provider, settings } = request;
  const saved = { ...holder, provider, name, settings, secret, accountId };
  const { database } = context;
  if (request.provider !== 'webhook') {
    return database.transaction(async (sql) => {
      const id = await saveIntegration(context, sql, saved);
      await accepted.onSaved?.(sql, id);
      return { id, message };
    });
  }

  // A company has many webhooks, so only the key tells a repeat from another one.
  const hasNewSecret = !existing || request.renews_signing_secret;
  const signingSecret = hasNewSecret ? createSigningSecret() : readStored().signingSecret;
  const webhook = { ...saved, id: existing?.id, name: request.name, signingSecret };
  const id = await database.transaction((sql) =>
    runOnce(sql, keyed, z.guid(), () => saveIntegration(context, sql, webhook)),
  );
  if (!hasNewSecret) return { id, message };

  // Read back, so that a repeat gets the secret that its lost reply held.
  const stored = openSecrets(context, await requireIntegration(context, companyId, id));
  return { id, message, signing_secret: stored.signingSecret };
}

async function probe(context: ServerContext, integration: StoredIntegration): Promise<string> {
  const kind = connectionKindOf(context, integration.provider);
  if (kind.probe) return kind.probe(context, integration);

  const secrets = openSecrets(context, integration);
  const request = connectRequestSchema.parse({ ...integration, ...secrets });
  return (await kind.check(context, request)).message;
}

/** Tries stored credentials. A success also puts a revoked integration back to work. */
export async function testIntegration(
  context: ServerContext,
  integration: StoredIntegration,
): Promise<ConnectionTest> {
  try {
    const message = await probe(context, integration);
    await context.database.transaction(async (sql) => {
      await sql.query(
        `update public.integrations set status = 'connected', last_error = null, checked_at = $2
         where id = $1`,
        [integration.id, context.clock.now()],
      );
      await releaseDeliveries(sql, integration.id);
    });
    return { ok: true, message };
  } catch (error) {
    if (!isExplained(error)) throw error;
    if (error instanceof RevokedError) await revokeIntegration(context, integration, error.message);
    else await markFailing(context.database, integration.id, error.message);
    return { ok: false, message: error.message };
  }
}
