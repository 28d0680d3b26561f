import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import type { ImapFlow } from 'imapflow';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import { RevokedError } from '../connections/integration-errors';
import { notifyKeepers } from '../connections/integration-store';
import { composeMail } from './compose-mail';
import { withImap } from './imap-session';
import { findMailbox, type Mailbox, reportReplyReading } from './mailbox';

const QUEUE = 'mail-sent-copy';
const HOUR = 3_600_000;
const LONGEST_WAIT_MILLISECONDS = 7 * 24 * HOUR;

/** These file what they send by themselves, and too late for a search to be sure of finding it. */
const FILES_ITS_OWN = /^smtp(-mail|pro)?\.(gmail|googlemail|office365|outlook|zoho)\.(com|eu)$/i;

export async function queueSentCopy(
  context: ServerContext,
  sql: Sql,
  { company_id, settings }: Mailbox,
  mailId: string,
): Promise<void> {
  if (!settings.imap_host || FILES_ITS_OWN.test(settings.host)) return;
  await context.queue.enqueue(QUEUE, { companyId: company_id, mailId }, { sql });
}

/** The client also knows the folder by its usual names, such as "Enviados". */
async function findSentFolder(client: ImapFlow): Promise<string> {
  const sent = (await client.list()).find(({ specialUse }) => specialUse === '\\Sent');
  return sent?.path ?? (await client.mailboxCreate('Sent')).path;
}

/** Once a day, however many copies are lost at once. Call it in a transaction. */
async function reportLostCopy(sql: Sql, mailbox: Mailbox): Promise<void> {
  const title = `Faltan correos en Enviados de ${mailbox.settings.from_email}`;
  await typed(sql)
    .selectFrom('integrations')
    .select('id')
    .where('id', '=', mailbox.id)
    .forNoKeyUpdate()
    .execute();
  const told = await sql.query(
    `select from public.notifications join public.users on users.id = notifications.user_id
     where users.company_id = $1 and notifications.title = $2
       and notifications.created_at > now() - interval '1 day'`,
    [mailbox.company_id, title],
  );
  if (told.length > 0) return;
  const message =
    'Se enviaron, pero su servidor IMAP no guardó la copia. Los tienes en el historial de cada lead.';
  await notifyKeepers(sql, mailbox, { title, message });
}

/** The reading of replies keeps trying the server, and clears the error when it is back. */
async function waitForServer(
  context: ServerContext,
  mailbox: Mailbox,
  mail: { id: string; sent_at: string },
): Promise<void> {
  const now = context.clock.now().getTime();
  if (now - Date.parse(mail.sent_at) > LONGEST_WAIT_MILLISECONDS) {
    await context.database.transaction((sql) => reportLostCopy(sql, mailbox));
    return;
  }
  const data = { companyId: mailbox.company_id, mailId: mail.id };
  await context.queue.enqueue(QUEUE, data, {
    startAfter: new Date(now + HOUR),
    singletonKey: mail.id,
  });
}

export const sentCopyQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ mailId: z.guid() }),
  concurrency: 4,
  retry: { limit: 7, delaySeconds: 60 },

  async handle(context, { mailId }): Promise<void> {
    const mail = await typed(context.database)
      .selectFrom('lead_mails')
      .innerJoin('companies', 'companies.id', 'lead_mails.company_id')
      .selectAll('lead_mails')
      .select('companies.name as company_name')
      .where('lead_mails.id', '=', mailId)
      .executeTakeFirst();
    const mailbox = mail?.mailbox_id && (await findMailbox(context.database, mail.mailbox_id));
    if (!mail || !mailbox || !mailbox.settings.imap_host) return;
    if (mailbox.replies_error) return waitForServer(context, mailbox, mail);

    const { content } = await composeMail(context, mail, mail.company_name);
    await withImap(context, mailbox, async (client) => {
      const folder = await findSentFolder(client);
      await client.mailboxOpen(folder);
      // The server may have filed it, or an attempt whose answer was lost.
      const found = await client.search({ header: { 'message-id': mail.message_id } });
      if (!found) throw new Error('El servidor IMAP no respondió a la búsqueda en Enviados.');
      if (found.length === 0) await client.append(folder, content, ['\\Seen'], mail.sent_at);
    }).catch(async (error: unknown) => {
      if (!(error instanceof RevokedError)) throw error;
      // Repeating a refused sign-in for every mail can lock the account.
      await reportReplyReading(context, mailbox, error.message);
      await waitForServer(context, mailbox, mail);
    });
  },

  async onDeadLetter({ database }, { mailId }): Promise<void> {
    const mail = await typed(database)
      .selectFrom('lead_mails')
      .select('mailbox_id')
      .where('id', '=', mailId)
      .executeTakeFirst();
    const mailbox = mail?.mailbox_id && (await findMailbox(database, mail.mailbox_id));
    if (mailbox) await database.transaction((sql) => reportLostCopy(sql, mailbox));
  },
});
