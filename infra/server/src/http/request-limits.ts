import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';

import type { RequestEnvironment } from '../feature';
import { HttpError } from './http-error';
import { tooManyRequests } from './rate-limit';

const MEGABYTE = 1024 * 1024;
const DEFAULT_BODY_BYTES = MEGABYTE;
const REQUESTS_PER_MINUTE = 3000;
const MINUTE_MILLISECONDS = 60_000;

function limitTo(maxSize: number): MiddlewareHandler {
  const megabytes = (maxSize / MEGABYTE).toLocaleString('es', { maximumFractionDigits: 2 });
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new HttpError(413, 'too_large', `La solicitud supera el límite de ${megabytes} MB.`);
    },
  });
}

/** The longest matching prefix sets the limit. A declared length is refused before it is read. */
export function limitBodies(limitsByPrefix: Record<string, number>): MiddlewareHandler {
  const limits = Object.entries(limitsByPrefix)
    .sort(([first], [second]) => second.length - first.length)
    .map(([prefix, bytes]) => ({ prefix, enforce: limitTo(bytes) }));
  const enforceDefault = limitTo(DEFAULT_BODY_BYTES);

  return (request, next) => {
    const limit = limits.find(({ prefix }) => request.req.path.startsWith(prefix));
    return (limit?.enforce ?? enforceDefault)(request, next);
  };
}

/** Counted in memory, by each gateway apart, so that a flood never reaches the database. */
export function limitRequestRate(factor: number): MiddlewareHandler<RequestEnvironment> {
  const counts = new Map<string, number>();
  let resetsAt = 0;

  return (request, next) => {
    const now = request.var.context.clock.now().getTime();
    if (now >= resetsAt) {
      counts.clear();
      resetsAt = now + MINUTE_MILLISECONDS;
    }
    const count = (counts.get(request.var.clientAddress) ?? 0) + 1;
    counts.set(request.var.clientAddress, count);
    if (factor > 0 && count > REQUESTS_PER_MINUTE * factor) {
      throw tooManyRequests((resetsAt - now) / 1000);
    }
    return next();
  };
}
