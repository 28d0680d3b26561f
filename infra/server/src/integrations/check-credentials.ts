import { type ConnectRequest, PROVIDER_NAMES } from '@leadflow/contracts/integrations';

import type { ServerContext } from '../context';
import { openSmtpSession } from '../outreach/smtp-session';
import { testProviderKey } from '../sources/test-provider-key';
import { openConnector } from './crm/open-connector';
import { RejectedError } from './integration-errors';

export interface AcceptedCredentials {
  message: string;
  accountId?: string;
}

/** Asks the other side, and throws an error with a Spanish message unless it accepts. */
export async function checkCredentials(
  context: ServerContext,
  request: ConnectRequest,
): Promise<AcceptedCredentials> {
  const secret = request.secret ?? '';
  switch (request.provider) {
    case 'smtp': {
      (await openSmtpSession(context.outbound, request.settings, secret)).close();
      return { message: `${request.settings.host} aceptó la conexión.` };
    }
    case 'webhook': {
      // Nothing is sent yet: the receiver cannot check a signature until it has the secret.
      const url = new URL(request.settings.url);
      if (url.username || url.password) {
        throw new RejectedError('Pon las credenciales en una cabecera, y no en la dirección.');
      }
      await context.outbound.resolveHost(url.hostname, 'customer');
      return { message: 'Webhook guardado.' };
    }
    case 'hubspot':
    case 'salesforce':
    case 'pipedrive': {
      const { provider, settings } = request;
      const account = await openConnector(context, { provider, settings, secret }).identify();
      const name = account.name ? ` (${account.name})` : '';
      return {
        message: `Conectado con ${PROVIDER_NAMES[provider]}${name}.`,
        accountId: account.id,
      };
    }
    case 'apollo':
    case 'hunter':
    case 'denue': {
      const { ok, message } = await testProviderKey(context, request.provider, secret);
      if (!ok) throw new RejectedError(message);
      return { message };
    }
  }
}
