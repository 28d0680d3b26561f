import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import type { ImapFlow } from 'imapflow';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import { RevokedError } from '../connections/integration-errors';
import { composeMail } from './compose-mail';
import { withImap } from './imap-session';
import { findMailbox, type Mailbox, reportReplyReading } from './mailbox';

const QUEUE = 'mail-sent-copy';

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
    });
  },
});
