import { bearerToken } from '@leadflow/runtime/bearer-token';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import { type Context, Hono } from 'hono';

import {
  type Caller,
  ForbiddenError,
  InvalidInputError,
  type Operation,
  OPERATIONS,
} from '../releases/operations';
import { acceptToken, describeToken, TOKEN_PREFIX } from '../releases/tokens';
import { browserRoutes } from './browser-routes';
import { readClaims, readInput, sendSessionExpired } from './read-request';
import { sendError } from './replies';
import type { SiteOptions } from './site-options';

/** A team with its token, a platform administrator, or else the refusal. */
async function identify(request: Context, options: SiteOptions): Promise<Caller | Response> {
  const { database, offline, secrets, outbound } = options;
  const bearer = bearerToken(request.req.header('authorization'));
  if (bearer?.startsWith(TOKEN_PREFIX)) {
    const token = await acceptToken(database, bearer);
    if (!token) {
      return sendError(request, 401, 'unauthenticated', 'El token no existe o se ha revocado.');
    }
    return {
      database,
      offline,
      secrets,
      token,
      actor: describeToken(token),
      // A team is not the operator: its addresses must not reach the server's own network.
      fetchHosted: (url, headers) => outbound.fetch(url, { headers, origin: 'customer' }),
    };
  }

  const claims = await readClaims(request, options);
  if (!claims) return sendSessionExpired(request);
  const [row] = await database.asUser(claims, (sql) =>
    sql.query('select public.is_admin_user() as allowed'),
  );
  if (row?.allowed !== true) {
    return sendError(request, 403, 'forbidden', 'Solo los administradores pueden hacer esto.');
  }
  return { database, offline, secrets, token: null, actor: claims.email ?? claims.sub };
}

function sendRefusal(request: Context, error: UserFacingError): Response {
  if (error instanceof InvalidInputError) return sendError(request, 400, 'invalid', error.message);
  if (error instanceof ForbiddenError) return sendError(request, 403, 'forbidden', error.message);
  return sendError(request, 409, 'refused', error.message);
}

/** What teams and administrators can do with releases, and what browsers ask and report. */
export function releaseRoutes(options: SiteOptions): Hono {
  const routes = new Hono().route('/', browserRoutes(options));
  const operations: Operation<unknown, unknown>[] = Object.values(OPERATIONS);

  for (const operation of operations) {
    routes.on(operation.method, operation.path, async (request) => {
      const caller = await identify(request, options);
      if (caller instanceof Response) return caller;
      try {
        const reply = await operation.run(caller, await readInput(request));
        return reply === undefined ? request.body(null, 204) : Response.json(reply);
      } catch (error) {
        if (error instanceof UserFacingError) return sendRefusal(request, error);
        throw error;
      }
    });
  }
  return routes;
}
