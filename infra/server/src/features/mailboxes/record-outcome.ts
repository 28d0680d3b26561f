import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../platform/context';
import { UnavailableError } from '../connections/integration-errors';
import { notifyKeepers } from '../connections/integration-store';
import {
  type Delivery,
  findDelivery,
  lockRunOf,
  settleDelivery,
  UNKNOWN_FATE,
} from '../deliveries/settle-delivery';
import { markContacted } from '../leads/mark-contacted';
import { suppressAddress } from '../leads/privacy/suppress-address';
import type { OutgoingMail } from './compose-mail';
import { joinLine } from './mail-line';
import { lockMailboxState } from './lock-state';
import type { Mailbox } from './mailbox';
import type { Pacing } from './pacing';
import { queueSentCopy } from './sent-copy';
import type { SmtpOutcome } from './smtp-session';

const PAUSE_MILLISECONDS = 60 * 60_000;
/** A mail refused this often, while its mailbox sends others, is itself what the server objects to. */
const MOST_REFUSALS = 3;

/** With the retries between them, these rounds keep a deferred mail for about two days. */
const DEFERRED_ROUND_MILLISECONDS = 60 * 60_000;
const MOST_DEFERRALS = 150;

/** The server works, and wants this one mail later. */
export class DeferredError extends UnavailableError {}

export interface Attempt {
  delivery: Delivery;
  mailbox: Mailbox;
  mail: OutgoingMail;
  pacing: Pacing;
}

/** Gives how many attempts the mail has had. */
async function putBack(sql: Sql, { id }: Delivery, newAttempts: number): Promise<number> {
  const kept = await typed(sql)
    .updateTable('integration_deliveries')
    .set((eb) => ({ status: 'pending', attempts: eb('attempts', '+', newAttempts) }))
    .where('id', '=', id)
    .where('status', '=', 'sending')
    .returning('attempts')
    .executeTakeFirst();
  return kept?.attempts ?? 0;
}

function fail(context: ServerContext, sql: Sql, delivery: Delivery, reply: string): Promise<void> {
  const detail = `El servidor rechazó el correo: ${reply}`;
  return settleDelivery(context, sql, delivery, { status: 'failed', detail });
}

export async function pauseMailbox(
  context: ServerContext,
  sql: Sql,
  { delivery, mailbox }: Pick<Attempt, 'delivery' | 'mailbox'>,
  reply: string,
): Promise<void> {
  const state = await lockMailboxState(sql, mailbox);
  const wasSending = state.refusal === null;
  const attempts = await putBack(sql, delivery, wasSending ? 1 : 0);
  if (wasSending && attempts >= MOST_REFUSALS) return fail(context, sql, delivery, reply);

  const now = context.clock.now();
  const until = new Date(now.getTime() + PAUSE_MILLISECONDS);
  await typed(sql)
    .updateTable('mailbox_states')
    .set({ paused_until: until, refusal: reply })
    .where('mailbox_id', '=', mailbox.id)
    .execute();
  const reason = `El buzón está en pausa porque su servidor respondió: ${reply}`;
  // At the back, so that another mail is tried first.
  const place = { mailboxId: mailbox.id, goesFirst: false, readyAt: until, reason, until };
  await joinLine(context, sql, delivery, place);
  if (!wasSending) return;
  await notifyKeepers(sql, mailbox, {
    title: `${mailbox.settings.from_email} está en pausa`,
    message: `Su servidor no acepta más correos por ahora. Los pendientes se conservan y se reintenta cada hora. Respondió: ${reply}`,
  });
}

/** Puts back in line a mail whose job ran out of retries on a 4xx. False once it is given up. */
export function keepDeferredMail(
  context: ServerContext,
  deliveryId: string,
  reason: string,
): Promise<boolean> {
  return context.database.transaction(async (sql) => {
    const delivery = await findDelivery(sql, deliveryId);
    if (!delivery?.integration_id || delivery.attempts >= MOST_DEFERRALS) return false;
    const until = new Date(context.clock.now().getTime() + DEFERRED_ROUND_MILLISECONDS);
    const place = { mailboxId: delivery.integration_id, goesFirst: false, readyAt: until };
    await joinLine(context, sql, delivery, { ...place, reason, until });
    return true;
  });
}

async function recordAcceptance(
  context: ServerContext,
  sql: Sql,
  { delivery, mailbox, mail }: Attempt,
): Promise<void> {
  // A step's mail does this through its run.
  if (delivery.step_position === null && delivery.lead_id) {
    await markContacted(sql, delivery.lead_id);
  }
  const detail = `Correo enviado: ${mail.subject}`;
  await settleDelivery(context, sql, delivery, { status: 'sent', detail });
  await typed(sql)
    .updateTable('mailbox_states')
    .set({ last_mail_at: context.clock.now() })
    .where('mailbox_id', '=', mailbox.id)
    .execute();
  // A mail that was already on its way does not end the pause that another has just begun.
  await sql.query(
    `update public.mailbox_states set refusal = null, paused_until = null
     where mailbox_id = $1 and refusal is not null and coalesce(paused_until <= $2, true)`,
    [mailbox.id, context.clock.now()],
  );
  await queueSentCopy(context, sql, mailbox, mail.id);
}

async function recordBounce(
  context: ServerContext,
  sql: Sql,
  { delivery, mail }: Attempt,
  reply: string,
): Promise<void> {
  const detail = `La dirección no existe y pasó a la lista de supresión: ${reply}`;
  await typed(sql)
    .updateTable('lead_mails')
    .set({ status: 'bounced', detail })
    .where('id', '=', mail.id)
    .execute();
  await settleDelivery(context, sql, delivery, { status: 'failed', detail });
  const recipient = { companyId: mail.company_id, email: mail.to_address };
  await suppressAddress(sql, recipient, 'bounced', context.clock.now());
}

/** Stores what the server said. It throws when the queue should try again. */
export async function recordOutcome(
  context: ServerContext,
  attempt: Attempt,
  outcome: SmtpOutcome,
): Promise<void> {
  const { delivery, pacing } = attempt;
  await context.database.transaction(async (sql) => {
    await lockRunOf(context, sql, delivery);
    if (outcome.fate === 'accepted') return recordAcceptance(context, sql, attempt);
    if (outcome.fate === 'unknown') return settleDelivery(context, sql, delivery, UNKNOWN_FATE);
    if (outcome.about === 'recipient') return recordBounce(context, sql, attempt, outcome.reply);

    await pacing.giveBack(sql);
    if (outcome.about === 'sender') return pauseMailbox(context, sql, attempt, outcome.reply);
    if (outcome.about === 'message') return fail(context, sql, delivery, outcome.reply);
    await putBack(sql, delivery, 0);
  });
  if (outcome.fate === 'refused' && outcome.about === 'temporary') {
    throw new DeferredError(`El servidor aplazó el correo: ${outcome.reply}`);
  }
}
