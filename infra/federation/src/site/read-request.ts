import type { SessionClaims } from '@leadflow/contracts/database/sql';
import { bearerToken } from '@leadflow/runtime/bearer-token';
import type { Context } from 'hono';

import { sendError } from './replies';
import type { SiteOptions } from './site-options';

export async function readClaims(
  request: Context,
  { auth }: SiteOptions,
): Promise<SessionClaims | null> {
  const token = bearerToken(request.req.header('authorization'));
  return token ? auth.verifyToken(token) : null;
}

export async function readInput(request: Context): Promise<unknown> {
  if (request.req.method !== 'POST') return request.req.query();
  return request.req.json<unknown>().catch(() => null);
}

export function sendSessionExpired(request: Context): Response {
  const message = 'Sesión expirada. Por favor, inicia sesión nuevamente.';
  return sendError(request, 401, 'unauthenticated', message);
}
