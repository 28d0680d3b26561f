import type { SmtpSettings } from '@leadflow/contracts/mailboxes/settings';

import type { ServerContext } from '../../platform/context';
import { isExplained } from '../connections/connect-integration';
import { type AcceptedCredentials, defineConnectionKind } from '../connections/connection-kinds';
import { RejectedError, UnavailableError } from '../connections/integration-errors';
import { forgetAccessToken, type MailCredentials, readCredentials } from './credentials';
import { closeImap, connectImap } from './imap-session';
import { type InboxPosition, mailboxConnected, reportReplyReading, toMailbox } from './mailbox';
import { refreshTokens } from './oauth/oauth-tokens';
import { openSmtpSession } from './smtp-session';

async function checkSending(
  { outbound }: ServerContext,
  settings: SmtpSettings,
  credentials: MailCredentials,
): Promise<void> {
  const session = await openSmtpSession(outbound, settings, credentials);
  try {
    // With no sign-in, a connection alone proves nothing.
    const demand = settings.username ? null : await session.findDemand();
    if (demand) throw new RejectedError(demand);
  } finally {
    session.close();
  }
}

async function checkReading(
  { outbound }: ServerContext,
  settings: SmtpSettings,
  credentials: MailCredentials,
): Promise<InboxPosition | null> {
  if (!settings.imap_host) return null;
  if (!settings.username) {
    throw new RejectedError('Para leer las respuestas hace falta el usuario.');
  }

  const client = await connectImap(outbound, settings, credentials);
  try {
    const { uidValidity, uidNext } = await client.mailboxOpen('INBOX', { readOnly: true });
    return { uidValidity: String(uidValidity), uidNext };
  } catch {
    throw new UnavailableError(`${settings.imap_host} no dejó abrir la bandeja de entrada.`);
  } finally {
    await closeImap(client);
  }
}

function describeSuccess({ host, imap_host }: SmtpSettings): string {
  return `${host} aceptó la conexión${imap_host && ' y la bandeja de entrada se puede leer'}.`;
}

export async function checkMailbox(
  context: ServerContext,
  { settings, personal }: { settings: SmtpSettings; personal: boolean },
  credentials: MailCredentials,
): Promise<AcceptedCredentials> {
  await checkSending(context, settings, credentials);
  const inbox = await checkReading(context, settings, credentials);
  return {
    message: describeSuccess(settings),
    name: personal ? `Correo de ${settings.from_name}` : undefined,
    async onSaved(sql, mailboxId): Promise<void> {
      for (const note of mailboxConnected.all(context)) await note(context, sql, mailboxId, inbox);
    },
  };
}

export const smtpConnection = defineConnectionKind({
  providers: ['smtp'],

  async check(context, request) {
    const { secret = '', settings } = request;
    if (!settings.oauth_provider) return checkMailbox(context, request, { password: secret });
    const tokens = await refreshTokens(context, settings.oauth_provider, secret);
    return checkMailbox(context, request, { accessToken: tokens.access_token });
  },

  async probe(context, integration) {
    const mailbox = toMailbox(integration);
    forgetAccessToken(mailbox);
    const credentials = await readCredentials(context, mailbox);
    await checkSending(context, mailbox.settings, credentials);
    try {
      await checkReading(context, mailbox.settings, credentials);
    } catch (error) {
      if (!isExplained(error)) throw error;
      // A mailbox that sends is not stopped for its inbox.
      await reportReplyReading(context, mailbox, error.message);
      throw new UnavailableError(`Puede enviar, pero no leer las respuestas. ${error.message}`);
    }
    await reportReplyReading(context, mailbox, null);
    return describeSuccess(mailbox.settings);
  },
});
