import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import { defineQueue, type ScheduleDefinition } from '../../../platform/queue/queue';
import { beforeFollowUp } from '../before-follow-up';
import { findMailbox, type Mailbox, mailboxConnected } from '../mailbox';
import { readMailbox } from './read-mailbox';
import { resetReader } from './reader-state';

const READING_QUEUE = 'mailbox-reading';
const INTERVAL_MILLISECONDS = 30_000;

function afterInterval(context: ServerContext): Date {
  return new Date(context.clock.now().getTime() + INTERVAL_MILLISECONDS);
}

/** Each step queues the next, and the key keeps it to one chain for a mailbox. */
async function queueReading(
  context: ServerContext,
  { id: mailboxId, company_id: companyId }: Mailbox,
  options: { sql?: Sql; startAfter?: Date },
): Promise<void> {
  await context.queue.enqueue(
    READING_QUEUE,
    { companyId, mailboxId },
    { ...options, singletonKey: mailboxId },
  );
}

export const readingQueue = defineQueue({
  name: READING_QUEUE,
  schema: z.object({ mailboxId: z.guid() }),
  concurrency: 8,

  async handle(context, { mailboxId }): Promise<void> {
    const mailbox = await findMailbox(context.database, mailboxId);
    if (!mailbox) return;
    const { state } = await readMailbox(context, mailbox);
    if (state === 'not_read') return;
    await queueReading(context, mailbox, {
      startAfter: state === 'behind' ? undefined : afterInterval(context),
    });
  },
});

/** Starts a chain again where it broke, as when its job ran out of attempts. */
export const readingSchedule: ScheduleDefinition = {
  name: 'resume-mailbox-reading',
  cron: '* * * * *',

  async run(context): Promise<void> {
    await context.database.query(
      `select private.enqueue(
         $1, jsonb_build_object('companyId', company_id, 'mailboxId', mailbox_id), now(),
         mailbox_id::text
       )
       from private.mailbox_readers join public.integrations on integrations.id = mailbox_id`,
      [READING_QUEUE],
    );
  },
};

export const startReading = mailboxConnected.fill(async (context, sql, mailboxId, inbox) => {
  const mailbox = await findMailbox(sql, mailboxId);
  if (!mailbox) return;
  await resetReader(sql, mailbox, inbox);
  if (!mailbox.settings.imap_host) return;
  await queueReading(context, mailbox, { sql, startAfter: afterInterval(context) });
});

/** A follow-up leaves only once all that has reached its mailbox has been read. */
export const lookForReply = beforeFollowUp.fill(async (context, { mailbox }) => {
  const outcome = await readMailbox(context, mailbox);
  const soon = afterInterval(context);
  switch (outcome.state) {
    case 'not_read':
    case 'caught_up':
      return null;
    case 'behind':
      return {
        until: soon,
        reason: 'Espera a que se lea el correo recibido, por si ya respondió.',
      };
    case 'failing':
      return {
        until: outcome.retryAt > soon ? outcome.retryAt : soon,
        reason: 'Espera a que se pueda leer el buzón, por si ya respondió.',
      };
  }
});
