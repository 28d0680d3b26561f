import { webhookSettingsSchema } from '@leadflow/contracts/connections/integrations';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue, type RunningJob } from '../../platform/queue/queue';
import { openSecrets, type StoredIntegration } from '../connections/integration-store';
import { attemptDeliveries, giveUpDeliveries } from '../deliveries/attempt-deliveries';
import { type AnyOpenDelivery, openAnyDelivery } from '../deliveries/open-delivery';
import { settleDelivery, type Settlement } from '../deliveries/settle-delivery';
import { watchingFailures } from '../deliveries/watch-failures';
import { readEventData, storedEventSchema } from './event-content';
import { postWebhook, type WebhookEndpoint } from './post-webhook';

export const WEBHOOK_QUEUE = 'webhook-delivery';

export function toEndpoint(
  context: ServerContext,
  integration: StoredIntegration,
): WebhookEndpoint {
  const { secret, signingSecret = '' } = openSecrets(context, integration);
  const settings = webhookSettingsSchema.parse(integration.settings);
  return { settings, signingSecret, headerValue: secret };
}

async function deliver(
  context: ServerContext,
  open: AnyOpenDelivery,
  job: RunningJob,
): Promise<Settlement> {
  const { delivery, integration } = open;
  const endpoint = toEndpoint(context, integration);
  const event = storedEventSchema.nullable().parse(delivery.event);
  if (event && !endpoint.settings.events.includes(event.type)) {
    return { status: 'skipped', detail: 'El webhook ya no está suscrito a este evento.' };
  }
  const data = await readEventData(context.database, event, open);
  if (!data) return { status: 'skipped', detail: 'La respuesta o la búsqueda ya no existe.' };

  const status = await watchingFailures(context, integration, job, () =>
    postWebhook(context.outbound, endpoint, {
      id: delivery.id,
      type: event?.type ?? 'lead.sent',
      timestamp: delivery.created_at,
      data,
    }),
  );
  return { status: 'sent', detail: `Enviado al webhook «${integration.name}» (${status}).` };
}

export const webhookQueue = defineQueue({
  name: WEBHOOK_QUEUE,
  schema: z.object({ deliveryId: z.guid() }),
  concurrency: 8,
  retry: { limit: 9, delaySeconds: 10 },

  async handle(context, { deliveryId }, job): Promise<void> {
    const open = await openAnyDelivery(context, deliveryId);
    if (!open) return;
    const startAfter = await attemptDeliveries(context, [open], async () => {
      const settlement = await deliver(context, open, job);
      await context.database.transaction((sql) =>
        settleDelivery(context, sql, open.delivery, settlement),
      );
    });
    if (!startAfter) return;
    const again = { companyId: open.delivery.company_id, deliveryId };
    await context.queue.enqueue(WEBHOOK_QUEUE, again, { startAfter });
  },

  onDeadLetter: (context, { deliveryId }) => giveUpDeliveries(context, [deliveryId]),
});
