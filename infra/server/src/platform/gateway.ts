import { randomUUID } from 'node:crypto';

import type { HttpBindings } from '@hono/node-server';
import { bearerToken } from '@leadflow/runtime/bearer-token';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { timingSafeEqual } from 'hono/utils/buffer';

import type { ServerContext } from './context';
import type { RequestEnvironment, Routes, ServerFeature } from './feature';
import { clientAddressOf } from './http/client-address';
import { errorResponse, toHttpError } from './http/error-response';
import { HttpError } from './http/http-error';
import { limitBodies, limitRequestRate } from './http/request-limits';
import type { Metrics } from './metrics';

export interface GatewayOptions {
  features: readonly ServerFeature[];
  /** Present when the operator has set a token for `/metrics`. */
  metrics?: Metrics;
  /** For the routes that the caller mounts, as a feature's `bodyLimits`. */
  bodyLimits?: Record<string, number>;
}

const API_PATH = /^\/(auth|rest|functions|api)\/v1\//;
const AUTH_BODY_BYTES = 32 * 1024;

/** A query string or a long path segment may be a token, so neither is logged. */
function loggablePath(path: string): string {
  return path.replace(/[^/]{37,}/g, '…');
}

function traceRequests(
  context: ServerContext,
  metrics?: Metrics,
): MiddlewareHandler<RequestEnvironment> {
  return async (request, next) => {
    const startedAt = performance.now();
    const requestId = randomUUID();
    const log = context.log.child({ requestId });
    const { incoming } = request.env as HttpBindings;
    request.set('context', context);
    request.set('log', log);
    request.set('clientAddress', clientAddressOf(incoming, context.settings.trustedProxies));
    await next();

    const { method, path } = request.req;
    const { status } = request.res;
    const area = API_PATH.exec(path)?.[1];
    const milliseconds = performance.now() - startedAt;
    request.header('x-request-id', requestId);
    request.header('x-content-type-options', 'nosniff');
    if (area && !request.res.headers.has('cache-control')) {
      request.header('cache-control', 'no-store');
    }
    metrics?.recordRequest(area ?? 'site', status, milliseconds / 1000);
    const line = {
      method,
      path: loggablePath(path),
      status,
      milliseconds: Math.round(milliseconds),
    };
    log[area ? 'info' : 'debug'](line, 'request');
  };
}

/** Middleware may have read the body, so the request is rebuilt from Hono's copy. */
async function forwardToBackend(request: Context<RequestEnvironment>): Promise<Response> {
  const { method, url, raw } = request.req;
  const bytes = ['GET', 'HEAD'].includes(method) ? undefined : await request.req.arrayBuffer();
  const body = bytes?.byteLength ? bytes : undefined;
  const forwarded = new Request(url, { method, headers: raw.headers, body });
  return request.var.context.backend.fetch(forwarded);
}

function addOperatorRoutes(gateway: Routes, context: ServerContext, metrics?: Metrics): void {
  gateway.get('/healthz', async (request) => {
    await context.database.query('select 1');
    return request.json({ status: 'ok' }, 200, { 'cache-control': 'no-store' });
  });

  gateway.get('/metrics', async (request) => {
    const { metricsToken } = context.settings;
    if (!metrics || !metricsToken) throw new HttpError(404, 'not_found', 'Esta ruta no existe.');
    const token = bearerToken(request.req.header('authorization')) ?? '';
    if (!(await timingSafeEqual(token, metricsToken))) {
      throw new HttpError(401, 'unauthenticated', 'Las métricas son solo para el operador.');
    }
    return request.text(await metrics.render());
  });
}

/** Only `/healthz` and `/metrics`, which is all that a worker serves. */
export function createOperatorGateway(context: ServerContext, metrics?: Metrics): Routes {
  const gateway: Routes = new Hono();
  gateway.onError((error, request) => {
    const answer = toHttpError(error);
    if (answer.status >= 500) request.var.log.error({ error }, 'request failed');
    return errorResponse(request.req.path, answer);
  });
  gateway.notFound((request) =>
    errorResponse(request.req.path, new HttpError(404, 'unknown_route', 'Esta ruta no existe.')),
  );

  gateway.use(traceRequests(context, metrics));
  addOperatorRoutes(gateway, context, metrics);
  return gateway;
}

/** Every API of the site. The caller mounts the pages behind it. */
export function createGateway(context: ServerContext, options: GatewayOptions): Routes {
  const { features, metrics } = options;
  const gateway = createOperatorGateway(context, metrics);
  const bodyLimits = [options, ...features].flatMap((owner) =>
    Object.entries(owner.bodyLimits ?? {}),
  );

  gateway.use(limitRequestRate(context.settings.rateLimitFactor));
  gateway.use(limitBodies({ '/auth/v1/': AUTH_BODY_BYTES, ...Object.fromEntries(bodyLimits) }));

  for (const feature of features) feature.rootRoutes?.(gateway, context);
  for (const feature of features) feature.routes?.(gateway.basePath('/functions/v1'), context);
  // Hosted Supabase has its own address, and the browser goes straight there.
  if (context.backend.browser.url === null) {
    gateway.all('/auth/v1/*', forwardToBackend);
    // Every first screen waits for the flags, and shares the line with them.
    gateway.get('/rest/v1/feature_flags', compress());
    gateway.all('/rest/v1/*', forwardToBackend);
  }
  return gateway;
}
