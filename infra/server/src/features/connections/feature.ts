import { connectRequestSchema, isCrmProvider } from '@leadflow/contracts/connections/integrations';

import type { ServerFeature } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { keyedRequest } from '../../platform/http/idempotency';
import { readBody } from '../../platform/http/validation';
import { connectIntegration, testIntegration } from './connect-integration';
import { hurryRetries, resendFailed } from './failing';
import {
  requireHolder,
  requireManagedIntegration,
  requireOwnOrManagedIntegration,
} from './require-managed';
import { hurryDeliveriesQueue, releaseDeliveriesQueue } from './resume-deliveries';

export const connectionsFeature: ServerFeature = {
  name: 'connections',
  queues: [releaseDeliveriesQueue, hurryDeliveriesQueue],

  routes(routes, context): void {
    routes.post('/integrations', async (request) => {
      const { userId } = await requireCaller(request);
      const body = await readBody(request, connectRequestSchema);
      const holder = await requireHolder(request, body.provider === 'smtp' && body.personal);
      const keyed = keyedRequest(request, userId, body);
      return request.json(await connectIntegration(context, holder, body, keyed));
    });

    routes.post('/integrations/:id/test', async (request) =>
      request.json(await testIntegration(context, await requireOwnOrManagedIntegration(request))),
    );

    routes.post('/integrations/:id/resend', async (request) => {
      const { id, provider, status } = await requireManagedIntegration(request);
      if (provider !== 'webhook' && !isCrmProvider(provider)) {
        throw new HttpError(400, 'not_resendable', 'Solo se reenvía a un CRM o a un webhook.');
      }
      if (status !== 'connected') {
        throw new HttpError(409, 'not_connected', 'Vuelve a conectarlo antes de reenviar.');
      }
      return request.json({ queued: await resendFailed(context.database, id) });
    });

    routes.delete('/integrations/:id', async (request) => {
      const { id } = await requireOwnOrManagedIntegration(request);
      await context.database.transaction(async (sql) => {
        // Their jobs find the integration gone, skip them, and let their runs go on.
        await hurryRetries(sql, id);
        await sql.query('select private.remove_integration($1)', [id]);
      });
      return request.json({ id });
    });
  },
};
