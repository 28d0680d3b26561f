import { fieldMappingSchema } from '@leadflow/contracts/crm-fields';
import { connectRequestSchema, isCrmProvider } from '@leadflow/contracts/integrations';
import type { Context } from 'hono';
import { z } from 'zod';

import type { RequestEnvironment, ServerFeature } from '../feature';
import { requireCaller } from '../http/caller';
import { HttpError } from '../http/http-error';
import { enforceRateLimit } from '../http/rate-limit';
import { readBody, validate } from '../http/validation';
import { connectIntegration, requireIntegration, testIntegration } from './connect-integration';
import { crmSettings } from './crm/open-connector';
import { crmQueue } from './crm/sync-leads';
import { releaseDeliveries, type StoredIntegration } from './integration-store';
import { webhookQueue } from './webhooks/deliver-webhook';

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

async function requireManagedIntegration(
  request: Context<RequestEnvironment>,
): Promise<StoredIntegration> {
  const companyId = await requireManagedCompany(request);
  const { id } = validate(z.object({ id: z.guid() }), request.req.param());
  return requireIntegration(request.var.context, companyId, id);
}

export const integrationsFeature: ServerFeature = {
  name: 'integrations',
  settings: crmSettings,
  queues: [crmQueue, webhookQueue],

  routes(routes, context): void {
    routes.post('/integrations', async (request) => {
      const companyId = await requireManagedCompany(request);
      const body = await readBody(request, connectRequestSchema);
      return request.json(await connectIntegration(context, companyId, body));
    });

    routes.post('/integrations/:id/test', async (request) =>
      request.json(await testIntegration(context, await requireManagedIntegration(request))),
    );

    routes.put('/integrations/:id/field-mapping', async (request) => {
      const { id, provider } = await requireManagedIntegration(request);
      if (!isCrmProvider(provider)) {
        throw new HttpError(400, 'not_a_crm', 'Solo un CRM tiene campos que asignar.');
      }
      const mapping = await readBody(request, fieldMappingSchema);
      await context.database.query(
        'update public.integrations set field_mapping = $2::jsonb where id = $1',
        [id, mapping],
      );
      return request.json(mapping);
    });

    routes.delete('/integrations/:id', async (request) => {
      const { id } = await requireManagedIntegration(request);
      await context.database.transaction(async (sql) => {
        // Their jobs find the integration gone, skip them, and let their runs go on.
        await releaseDeliveries(sql, id);
        await sql.query('delete from public.integrations where id = $1', [id]);
      });
      return request.json({ id });
    });
  },
};
