import type { Sql } from '@leadflow/contracts/database/sql';
import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import { typed } from '@leadflow/runtime/database/typed';

import { findIntegration } from '../connections/integration-store';
import type { Lead } from '../leads/store/read-leads';
import { findMailbox, type Mailbox, toMailbox } from './mailbox';

export const NO_MAILBOX =
  'Este lead no tiene un responsable con buzón, y la empresa no ha conectado el suyo.';

const THREAD_COLUMNS = [
  'mailbox_id',
  'from_address',
  'message_id',
  'thread_id',
  'reference_ids',
  'subject',
] as const;

/** The mail that another one follows or answers. */
export type EarlierMail = Pick<LeadMail, (typeof THREAD_COLUMNS)[number]>;

export type MailboxChoice =
  { mailbox: Mailbox; previous: EarlierMail | null } | { refusal: string };

type Addressee = Pick<Lead, 'id' | 'company_id' | 'owner_id'>;

/** That member's mailbox, or else the company's. */
export async function findMailboxFor(
  sql: Sql,
  companyId: string,
  userId: string | null,
): Promise<Mailbox | null> {
  const own = userId ? await findIntegration(sql, companyId, { provider: 'smtp', userId }) : null;
  const found = own ?? (await findIntegration(sql, companyId, { provider: 'smtp' }));
  return found && toMailbox(found);
}

/** A mailbox that was disconnected and connected again is the same one to whoever it wrote to. */
async function findMailboxOfThread(
  sql: Sql,
  companyId: string,
  { mailbox_id, from_address }: Pick<EarlierMail, 'mailbox_id' | 'from_address'>,
): Promise<Mailbox | null> {
  const original = mailbox_id ? await findMailbox(sql, mailbox_id) : null;
  if (original) return original;
  const [same] = await sql.query<{ id: string }>(
    `select id from public.integrations
     where company_id = $1 and provider = 'smtp' and lower(settings ->> 'from_email') = lower($2)
     order by created_at limit 1`,
    [companyId, from_address],
  );
  return same ? findMailbox(sql, same.id) : null;
}

/** Enough to start a delivery, whose own mailbox is chosen as it leaves. */
export async function findAnyMailboxFor(sql: Sql, lead: Addressee): Promise<Mailbox | null> {
  const mailbox = await findMailboxFor(sql, lead.company_id, lead.owner_id);
  if (mailbox) return mailbox;

  const last = await typed(sql)
    .selectFrom('lead_mails')
    .select(['mailbox_id', 'from_address'])
    .where('lead_id', '=', lead.id)
    .where('kind', '=', 'step')
    .orderBy('sent_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ? findMailboxOfThread(sql, lead.company_id, last) : null;
}

export async function findPreviousMail(sql: Sql, executionId: string): Promise<EarlierMail | null> {
  const previous = await typed(sql)
    .selectFrom('lead_mails')
    .select(THREAD_COLUMNS)
    .where('execution_id', '=', executionId)
    .where('kind', '=', 'step')
    .where('status', 'in', ['sent', 'unknown'])
    .orderBy('step_position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return previous ?? null;
}

/**
 * A run's mails are one thread, which stays in the mailbox that began it. No other mailbox takes
 * it over: it would follow up on a mail that it never wrote, blind to any reply.
 */
export async function chooseMailbox(
  sql: Sql,
  lead: Addressee,
  executionId: string | null,
): Promise<MailboxChoice> {
  const previous = executionId ? await findPreviousMail(sql, executionId) : null;
  const mailbox = previous
    ? await findMailboxOfThread(sql, lead.company_id, previous)
    : await findMailboxFor(sql, lead.company_id, lead.owner_id);
  if (mailbox) return { mailbox, previous };
  return {
    refusal: previous
      ? `El buzón que empezó la conversación, ${previous.from_address}, ya no está conectado.`
      : NO_MAILBOX,
  };
}
