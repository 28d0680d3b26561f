import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

export function acceptsEncoding(request: Context, encoding: string): boolean {
  return (request.req.header('accept-encoding') ?? '').split(',').some((item) => {
    const [name = '', weight = 'q=1'] = item.replaceAll(' ', '').split(';');
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

/** Text that may differ at the next request: compressed now, and never cached. */
export async function sendFresh(
  request: Context,
  body: string,
  contentType: string,
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  request.header('content-type', `${contentType}; charset=utf-8`);
  request.header('cache-control', 'no-cache');
  request.header('vary', 'Accept-Encoding');
  request.header('x-content-type-options', 'nosniff');
  if (!acceptsEncoding(request, 'gzip')) return request.body(body, status);
  request.header('content-encoding', 'gzip');
  return request.body(await promisify(gzip)(body), status);
}

export function sendJson(request: Context, value: unknown): Promise<Response> {
  return sendFresh(request, JSON.stringify(value), 'application/json');
}

export function sendError(
  request: Context,
  status: ContentfulStatusCode,
  code: string,
  message: string,
): Response {
  return request.json({ error: { code, message } }, status, { 'cache-control': 'no-store' });
}

export function notFound(request: Context): Response {
  return sendError(request, 404, 'unknown_route', 'No existe esa dirección.');
}
