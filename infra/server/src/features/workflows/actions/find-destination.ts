import {
  CRM_PROVIDERS,
  type Integration,
  type IntegrationProvider,
  PROVIDER_NAMES,
} from '@leadflow/contracts/connections/integrations';

import type { Lead } from '../../leads/store/read-leads';
import { findAnyMailboxFor, NO_MAILBOX } from '../../mailboxes/choose-mailbox';
import type { Mailbox } from '../../mailboxes/mailbox';
import type { Batch } from '../batch/batch';
import { findOwnerMailbox } from '../batch/shared-reads';
import type { OutsideAction } from './perform-action';

export type Destination =
  { integration: Pick<Integration, 'id' | 'provider' | 'name' | 'status'> } | { refusal: string };

function describeNeed(action: Exclude<OutsideAction, { type: 'send_email' }>): {
  providers: readonly IntegrationProvider[];
  id?: string | null;
  absence: string;
} {
  switch (action.type) {
    case 'call_webhook': {
      const id = action.parameters.integration_id;
      const absence = id ? 'Ese webhook ya no existe.' : 'No hay ningún webhook.';
      return { providers: ['webhook'], id, absence };
    }
    case 'send_to_crm': {
      const { provider } = action.parameters;
      return provider
        ? { providers: [provider], absence: `${PROVIDER_NAMES[provider]} no está conectado.` }
        : { providers: CRM_PROVIDERS, absence: 'No hay ningún CRM conectado.' };
    }
  }
}

/** Only a lead that has been written to can have a mailbox that is not its owner's. */
async function findMailbox(batch: Batch, lead: Lead): Promise<Mailbox | null> {
  const mailbox = await findOwnerMailbox(batch, lead);
  if (mailbox) return mailbox;

  const mailed = await batch.once('mailed leads', () =>
    batch.sql.query<{ lead_id: string }>(
      `select distinct lead_id from public.lead_mails
       where lead_id = any ($1::uuid[]) and kind = 'step'`,
      [batch.leads.map(({ id }) => id)],
    ),
  );
  const wasMailed = mailed.some(({ lead_id }) => lead_id === lead.id);
  return wasMailed ? findAnyMailboxFor(batch.sql, lead) : null;
}

export async function findDestination(
  batch: Batch,
  lead: Lead,
  action: OutsideAction,
): Promise<Destination> {
  if (lead.is_sample) return { refusal: 'Los leads de ejemplo nunca se envían ni se sincronizan.' };

  if (action.type === 'send_email') {
    const mailbox = await findMailbox(batch, lead);
    return mailbox ? { integration: mailbox } : { refusal: NO_MAILBOX };
  }

  const { providers, id = null, absence } = describeNeed(action);
  const [integration] = await batch.once(`integration ${providers.join()} ${id}`, () =>
    batch.sql.query<Pick<Integration, 'id' | 'provider' | 'name' | 'status'>>(
      `select id, provider, name, status from public.integrations
       where company_id = $1 and $2::jsonb ? provider and ($3::uuid is null or id = $3)
       order by created_at limit 1`,
      [lead.company_id, providers, id],
    ),
  );
  return integration ? { integration } : { refusal: absence };
}
