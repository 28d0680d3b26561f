import { crmProviderSchema, PROVIDER_NAMES } from '@leadflow/contracts/connections/integrations';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue, type RunningJob } from '../../platform/queue/queue';
import { UnavailableError } from '../connections/integration-errors';
import { openSecrets } from '../connections/integration-store';
import { attemptDeliveries, giveUpDeliveries } from '../deliveries/attempt-deliveries';
import { type OpenDelivery, openDelivery } from '../deliveries/open-delivery';
import { type Settlement, settleDelivery } from '../deliveries/settle-delivery';
import { watchingFailures } from '../deliveries/watch-failures';
import type { CrmContact, CrmOutcome, Written } from './connector';
import { releaseLease, SYNC_TIMEOUT_SECONDS, takeLease } from './crm-lease';
import { openConnector } from './open-connector';
import { storedLinks } from './stored-links';
import { toCrmContact } from './to-crm-contact';

const CRM_QUEUE = 'crm-sync';
const DELIVERIES_PER_JOB = 50;
const IN_DOUBT =
  'El intento anterior quedó sin respuesta. Se espera a que el CRM muestre el registro, para no duplicarlo.';

/** Two contacts that could be the same record go in different batches, so the second finds it. */
function takeBatch(waiting: CrmContact[], size: number): CrmContact[] {
  const batch: CrmContact[] = [];
  const taken = new Set<string>();
  for (const contact of waiting) {
    const name = `${contact.fullName} ${contact.organisation?.name}`;
    const identities = contact.email ? [name, contact.email] : [name];
    if (batch.length === size || identities.some((identity) => taken.has(identity))) continue;
    batch.push(contact);
    for (const identity of identities) taken.add(identity);
  }
  return batch;
}

function describeWrite({ status, kept, remark }: Written, crmName: string): string {
  const result = {
    created: `Creado en ${crmName}.`,
    updated: `Actualizado en ${crmName}.`,
    unchanged: `Ya estaba en ${crmName}: no se cambió nada.`,
  }[status];
  const respected = kept.length > 0 && `Se respetó lo que ya tenía en: ${kept.join(', ')}.`;
  return [result, respected, remark].filter(Boolean).join(' ');
}

function toSettlement(
  outcome: Exclude<CrmOutcome, { status: 'in_doubt' }>,
  crmName: string,
): Settlement {
  if (!('reason' in outcome)) return { status: 'sent', detail: describeWrite(outcome, crmName) };
  return { status: outcome.status === 'skipped' ? 'skipped' : 'failed', detail: outcome.reason };
}

/** Returns whether it settled them all. */
async function pushLeads(
  context: ServerContext,
  deliveries: [OpenDelivery, ...OpenDelivery[]],
  signal: AbortSignal,
): Promise<boolean> {
  const [{ integration }] = deliveries;
  const provider = crmProviderSchema.parse(integration.provider);
  const { secret = '' } = openSecrets(context, integration);
  const connector = openConnector(
    context,
    { provider, settings: integration.settings, secret },
    signal,
  );
  const links = storedLinks(context, integration);

  const leads = new Map(deliveries.map(({ lead }) => [lead.id, lead]));
  let waiting = [...leads.values()].map((lead) => toCrmContact(lead, integration.field_mapping));
  let isComplete = true;
  while (waiting.length > 0) {
    const batch = takeBatch(waiting, connector.batchSize);
    waiting = waiting.filter((contact) => !batch.includes(contact));

    for await (const outcome of connector.push(batch, links)) {
      if (outcome.status === 'in_doubt') {
        isComplete = false;
        continue;
      }
      const settlement = toSettlement(outcome, PROVIDER_NAMES[provider]);
      for (const { delivery } of deliveries.filter(({ lead }) => lead.id === outcome.leadId)) {
        await context.database.transaction((sql) =>
          settleDelivery(context, sql, delivery, settlement),
        );
      }
    }
  }
  return isComplete;
}

async function openAll(context: ServerContext, deliveryIds: string[]): Promise<OpenDelivery[]> {
  const opened: OpenDelivery[] = [];
  for (const deliveryId of deliveryIds) {
    const open = await openDelivery(context, deliveryId);
    if (open) opened.push(open);
  }
  return opened;
}

/** Workflows queue leads one at a time. They travel together, and their own jobs find them sent. */
async function findCompanions(
  context: ServerContext,
  integrationId: string,
  deliveryIds: string[],
): Promise<string[]> {
  const companions = await context.database.query<{ id: string }>(
    `select id from public.integration_deliveries
     where integration_id = $1 and status = 'pending' and attempts = 0 and not $2::jsonb ? id::text
     limit $3`,
    [integrationId, deliveryIds, Math.max(0, DELIVERIES_PER_JOB - deliveryIds.length)],
  );
  return companions.map(({ id }) => id);
}

/** Returns when to come back, if the CRM is busy with another job or asked for a pause. */
async function syncLeads(
  context: ServerContext,
  deliveryIds: string[],
  job: RunningJob,
): Promise<Date | null> {
  const [first, ...others] = await openAll(context, deliveryIds);
  if (!first) return null;

  const integrationId = first.integration.id;
  const busyUntil = await takeLease(context, integrationId, job.id);
  if (busyUntil) return busyUntil;

  let pausedUntil: Date | null = null;
  try {
    const companions = await openAll(
      context,
      await findCompanions(context, integrationId, deliveryIds),
    );
    const deliveries: [OpenDelivery, ...OpenDelivery[]] = [first, ...others, ...companions];
    pausedUntil = await attemptDeliveries(context, deliveries, async () => {
      const isComplete = await watchingFailures(context, first.integration, job, () =>
        pushLeads(context, deliveries, job.signal),
      );
      if (!isComplete) throw new UnavailableError(IN_DOUBT);
    });
    return pausedUntil;
  } finally {
    await releaseLease(context, integrationId, job.id, pausedUntil);
  }
}

export const crmQueue = defineQueue({
  name: CRM_QUEUE,
  schema: z.object({ companyId: z.guid().optional(), deliveryIds: z.array(z.guid()) }),
  concurrency: 4,
  // A CRM takes one job at a time, so the others would only be put off.
  isOnePerCompany: true,
  retry: { limit: 7, delaySeconds: 20 },
  timeoutSeconds: SYNC_TIMEOUT_SECONDS,

  async handle(context, data, job): Promise<void> {
    const startAfter = await syncLeads(context, data.deliveryIds, job);
    if (startAfter) await context.queue.enqueue(CRM_QUEUE, data, { startAfter });
  },

  onDeadLetter: (context, { deliveryIds }) => giveUpDeliveries(context, deliveryIds),
});
