import type { Context } from 'hono';
import { z } from 'zod';

import type { RequestEnvironment } from '../../platform/feature';
import { requireCaller, requireSeat } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { validate } from '../../platform/http/validation';
import { type Holder, requireIntegration } from './connect-integration';
import { findIntegration, type StoredIntegration } from './integration-store';

const CHANGE_LIMIT = { name: 'integrations', limit: 30, windowSeconds: 60 };

/** The caller's company, if the caller is one of its owners or administrators. */
async function requireManagedCompany(request: Context<RequestEnvironment>): Promise<string> {
  const caller = await requireCaller(request);
  const [managed] = await caller.query<{ id: string | null }>(
    'select private.managed_company_id() as id',
  );
  if (!managed?.id) {
    const message = 'Solo un propietario o administrador puede cambiar las integraciones.';
    throw new HttpError(403, 'forbidden', message);
  }
  await enforceRateLimit(request.var.context, CHANGE_LIMIT, managed.id);
  return managed.id;
}

export async function requireManagedIntegration(
  request: Context<RequestEnvironment>,
): Promise<StoredIntegration> {
  const companyId = await requireManagedCompany(request);
  const { id } = validate(z.object({ id: z.guid() }), request.req.param());
  return requireIntegration(request.var.context, companyId, id);
}

/** Any member with a seat may connect their own mailbox. All else takes a manager. */
export async function requireHolder(
  request: Context<RequestEnvironment>,
  isPersonal: boolean,
): Promise<Holder> {
  if (!isPersonal) return { companyId: await requireManagedCompany(request), userId: null };

  const caller = await requireCaller(request);
  await requireSeat(caller);
  await enforceRateLimit(request.var.context, CHANGE_LIMIT, caller.userId);
  return { companyId: caller.companyId, userId: caller.userId };
}

/** For testing and disconnecting, which a member without a seat may still do to their own. */
export async function requireOwnOrManagedIntegration(
  request: Context<RequestEnvironment>,
): Promise<StoredIntegration> {
  const { context } = request.var;
  const { companyId, userId } = await requireCaller(request);
  const own = await findIntegration(context.database, companyId, { provider: 'smtp', userId });
  if (!own || own.id !== request.req.param('id')) return requireManagedIntegration(request);

  await enforceRateLimit(context, CHANGE_LIMIT, userId);
  return own;
}
