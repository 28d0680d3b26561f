import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { describeError } from '@leadflow/runtime/user-facing-error';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { MAIL_RETRY } from '../../platform/mail/feature';
import type { MailMessage } from '../../platform/mail/mailer';
import { sendRecorded, UnsentMailError } from '../../platform/mail/send-recorded';
import { defineQueue, PermanentJobError } from '../../platform/queue/queue';

export const INVITATION_MAIL_QUEUE = 'send-invitation-mail';

export async function enqueueInvitationMail(
  { queue, secrets }: ServerContext,
  sql: Sql,
  invitation: { companyId: string; invitationId: string },
  message: MailMessage,
): Promise<void> {
  // The mail holds the link, and administrators can read dead letters.
  const sealed = secrets.seal(JSON.stringify(message), INVITATION_MAIL_QUEUE);
  await queue.enqueue(INVITATION_MAIL_QUEUE, { ...invitation, sealed }, { sql });
}

async function setStatus(
  sql: Sql,
  id: string,
  status: 'sent' | 'delayed',
  error: string | null,
): Promise<void> {
  await typed(sql)
    .updateTable('company_invitations')
    .set({ mail_status: status, mail_error: error })
    .where('id', '=', id)
    .execute();
}

/** Frees the seat, and tells the inviter once. */
async function markFailed(sql: Sql, id: string, reason: string): Promise<void> {
  await sql.query(
    `with failed as (
       update public.company_invitations set mail_status = 'failed', mail_error = $2
       where id = $1 and mail_status <> 'failed'
       returning invited_by
     )
     insert into public.notifications (user_id, title, message, link)
     select invited_by, 'No se pudo enviar una invitación', $2, '/dashboard/configuracion/equipo'
     from failed where invited_by is not null`,
    [id, reason],
  );
}

export const invitationMailQueue = defineQueue({
  name: INVITATION_MAIL_QUEUE,
  schema: z.object({ invitationId: z.guid(), sealed: z.string() }),
  retry: MAIL_RETRY,
  concurrency: 2,

  async handle(context, { invitationId, sealed }) {
    const { database, secrets } = context;
    const invitation = await typed(database)
      .selectFrom('company_invitations')
      .select('mail_status')
      .where('id', '=', invitationId)
      .executeTakeFirst();
    // One that was withdrawn or replaced has a dead link.
    if (!invitation || invitation.mail_status === 'sent') return;

    const message = JSON.parse(secrets.open(sealed, INVITATION_MAIL_QUEUE)) as MailMessage;
    try {
      await sendRecorded(context, message);
    } catch (error) {
      if (error instanceof UnsentMailError && error.isRefusal) {
        await markFailed(database, invitationId, error.message);
        throw new PermanentJobError(error.message);
      }
      await setStatus(database, invitationId, 'delayed', describeError(error));
      throw error;
    }
    await setStatus(database, invitationId, 'sent', null);
  },

  onDeadLetter: ({ database }, { invitationId }, reason) =>
    markFailed(database, invitationId, reason),
});
