import { randomBytes } from 'node:crypto';
import { access, constants, mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { isLoopback } from '@leadflow/runtime/loopback';
import type { Transporter } from 'nodemailer';

import type { ServerContext } from '../context';
import type { Mailer, MailMessage } from './mailer';

type MailerParts = Pick<ServerContext, 'settings' | 'queue' | 'secrets' | 'outbound'>;
type Delivery = Pick<Mailer, 'transport' | 'send' | 'verify'>;

export const MAIL_QUEUE = 'send-mail';

const SMTP_TIMEOUT_MILLISECONDS = 20_000;

export function mailboxPath(dataDirectory: string): string {
  return join(dataDirectory, 'mail');
}

function toEnvelope(message: MailMessage, defaultFrom: string): object {
  const { to, subject, text, html, replyTo, headers, from = defaultFrom } = message;
  // As an object, a comma in the address cannot add a recipient.
  return { from, to: { name: '', address: to }, subject, text, html, replyTo, headers };
}

function createSmtpDelivery({ settings, outbound }: MailerParts, url: URL): Delivery {
  async function connect(): Promise<Transporter> {
    const { createTransport } = await import('nodemailer');
    const secure = url.protocol === 'smtps:';
    const user = decodeURIComponent(url.username);
    return createTransport({
      host: await outbound.resolveHost(url.hostname, 'operator'),
      port: Number(url.port || (secure ? 465 : 587)),
      secure,
      // Whoever is on the path can hide a server's offer of STARTTLS.
      requireTLS: !isLoopback(url) || url.searchParams.get('requireTLS') === 'true',
      tls: { servername: /[a-z]$/i.test(url.hostname) ? url.hostname : undefined },
      auth: user ? { user, pass: decodeURIComponent(url.password) } : undefined,
      connectionTimeout: SMTP_TIMEOUT_MILLISECONDS,
      greetingTimeout: SMTP_TIMEOUT_MILLISECONDS,
      socketTimeout: SMTP_TIMEOUT_MILLISECONDS,
    });
  }

  return {
    transport: 'smtp',
    async send(message): Promise<void> {
      await (await connect()).sendMail(toEnvelope(message, settings.mailFrom));
    },
    async verify(): Promise<void> {
      await (await connect()).verify();
    },
  };
}

function createMailboxDelivery({ settings }: MailerParts): Delivery {
  const directory = mailboxPath(settings.dataDirectory);

  async function verify(): Promise<void> {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
  }

  return {
    transport: 'mailbox',
    verify,
    async send(message): Promise<void> {
      const { createTransport } = await import('nodemailer');
      const composer = createTransport({ streamTransport: true, buffer: true });
      const composed = await composer.sendMail(toEnvelope(message, settings.mailFrom));
      const time = new Date().toISOString().replace(/[:.]/g, '-');
      const path = join(directory, `${time}-${randomBytes(4).toString('hex')}`);
      await verify();
      // Renamed into place, so that no reader meets half a message.
      await writeFile(`${path}.part`, composed.message);
      await rename(`${path}.part`, `${path}.eml`);
    },
  };
}

export function createMailer(parts: MailerParts): Mailer {
  const { settings, queue, secrets } = parts;
  return {
    ...(settings.smtpUrl
      ? createSmtpDelivery(parts, new URL(settings.smtpUrl))
      : createMailboxDelivery(parts)),

    async enqueue(companyId, message, sql): Promise<void> {
      // A mail can hold a sign-in link, and administrators can read dead letters.
      const sealed = secrets.seal(JSON.stringify(message), MAIL_QUEUE);
      await queue.enqueue(MAIL_QUEUE, { companyId, sealed }, { sql });
    },
  };
}
