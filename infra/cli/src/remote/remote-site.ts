import type { Operation } from '@leadflow/federation/releases/operations';
import { TOKEN_PREFIX } from '@leadflow/federation/releases/tokens';
import { isLoopback } from '@leadflow/runtime/loopback';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import { coreEnvironmentSchema, parseSettings } from '@leadflow/server/platform/settings';
import { z } from 'zod';

import type { Target } from './remote-target';

const DEADLINE_MILLISECONDS = 120_000;

const refusalSchema = z.object({ error: z.object({ message: z.string() }) });

export function parseSite(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : null;
  const isLocal = url !== null && isLoopback(url);
  // Over plain http the token, or the kit's code, would travel in the clear.
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && isLocal)) {
    throw new UserFacingError(`--site debe ser una dirección https, y «${address}» no lo es.`);
  }
  if (!isLocal && parseSettings(coreEnvironmentSchema, process.env).LEADFLOW_OFFLINE) {
    throw new UserFacingError(`No se puede usar ${url.origin} con LEADFLOW_OFFLINE activado.`);
  }
  return new URL(url.origin);
}

async function callSite<Input, Reply>(
  origin: string,
  token: string,
  { method, path }: Operation<Input, Reply>,
  input: Input,
): Promise<Reply> {
  const url = new URL(`/functions/v1${path}`, origin);
  for (const [name, value] of Object.entries(method === 'GET' ? (input ?? {}) : {})) {
    if (typeof value === 'string') url.searchParams.set(name, value);
  }
  const doubt =
    method === 'POST' ? ' Comprueba con «remote history» si se hizo antes de repetirlo.' : '';

  const response = await fetch(url, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: method === 'POST' ? JSON.stringify(input) : undefined,
    redirect: 'manual',
    signal: AbortSignal.timeout(DEADLINE_MILLISECONDS),
  }).catch((cause: unknown) => {
    throw new UserFacingError(`${origin} no responde.${doubt}`, { cause });
  });
  const { ok, status } = response;
  const reply: unknown = await response.json().catch(() => undefined);
  if (status === 204 || (ok && reply !== undefined)) return reply as Reply;

  const refusal = refusalSchema.safeParse(reply).data?.error.message;
  const message = refusal ?? `${origin} responde ${status}, y no como un sitio de LeadFlow AI.`;
  throw new UserFacingError(status >= 500 ? message + doubt : message);
}

export function siteTarget(address: string, token: string | undefined): Target {
  const { origin } = parseSite(address);
  if (!token?.startsWith(TOKEN_PREFIX) || !/^[\w.-]+$/.test(token)) {
    throw new UserFacingError(
      `Pon en LEADFLOW_REMOTE_TOKEN el token del módulo, que empieza por «${TOKEN_PREFIX}». ` +
        'Un administrador lo crea en Administración > Versiones.',
    );
  }
  return {
    run: (operation, input) => callSite(origin, token, operation, input),
    siteUrl: () => Promise.resolve(origin),
  };
}
