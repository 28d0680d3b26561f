import type { SmtpSettings } from '@leadflow/contracts/mailboxes/settings';
import type { ImapFlow } from 'imapflow';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import type { Outbound } from '../../platform/outbound/outbound';
import { RevokedError, UnavailableError } from '../connections/integration-errors';
import { type MailCredentials, signIn } from './credentials';
import type { Mailbox } from './mailbox';

const TIMEOUT_MILLISECONDS = 20_000;
/** RFC 5530: the sign-in failed, but not for its credentials. */
const PASSING_FAULTS = ['UNAVAILABLE', 'LIMIT', 'INUSE', 'SERVERBUG'];

const refusedSignInSchema = z.object({
  authenticationFailed: z.literal(true),
  serverResponseCode: z.string().default(''),
  response: z.string().catch(''),
});

function explainOpeningFailure(error: unknown, host: string): Error {
  const refusal = refusedSignInSchema.safeParse(error).data;
  if (refusal && !PASSING_FAULTS.includes(refusal.serverResponseCode)) {
    const reply = refusal.response.replace(/^\S+ (NO|BAD) /, '').slice(0, 200);
    return new RevokedError(
      `El servidor IMAP rechazó el acceso${reply && ` («${reply}»)`}. Revisa la contraseña y que la cuenta tenga IMAP activado.`,
    );
  }
  return new UnavailableError(
    `No se pudo conectar por IMAP con ${host}. Revisa el servidor, el puerto, el cifrado y su certificado.`,
  );
}

export async function connectImap(
  outbound: Outbound,
  { imap_host, imap_port, imap_security, username, from_email }: SmtpSettings,
  credentials: MailCredentials,
): Promise<ImapFlow> {
  const { ImapFlow: Client } = await import('imapflow');
  const user = username || from_email;
  const client = new Client({
    host: await outbound.resolveHost(imap_host, 'customer'),
    servername: /[a-z]/i.test(imap_host) ? imap_host : undefined,
    port: imap_port,
    secure: imap_security === 'tls',
    doSTARTTLS: imap_security === 'starttls',
    auth:
      'password' in credentials ? { user, pass: credentials.password } : { user, ...credentials },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: TIMEOUT_MILLISECONDS,
    greetingTimeout: TIMEOUT_MILLISECONDS,
    socketTimeout: 3 * TIMEOUT_MILLISECONDS,
  });
  // The pending command fails too. With no listener, the event would end the process.
  client.on('error', () => undefined);

  try {
    await client.connect();
    return client;
  } catch (error) {
    client.close();
    throw explainOpeningFailure(error, imap_host);
  }
}

/** Signed in, with no folder open. It fails with a Spanish message for the mailbox's keeper. */
function openImap(context: ServerContext, mailbox: Mailbox): Promise<ImapFlow> {
  return signIn(context, mailbox, (credentials) =>
    connectImap(context.outbound, mailbox.settings, credentials),
  );
}

export async function closeImap(client: ImapFlow): Promise<void> {
  await client.logout().catch(() => client.close());
}

export async function withImap<Result>(
  context: ServerContext,
  mailbox: Mailbox,
  work: (client: ImapFlow) => Promise<Result>,
): Promise<Result> {
  const client = await openImap(context, mailbox);
  try {
    return await work(client);
  } finally {
    await closeImap(client);
  }
}
