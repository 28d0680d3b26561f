import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import type { AskingRun } from '../deliveries/asking-run';
import { attemptDeliveries, giveUpDeliveries } from '../deliveries/attempt-deliveries';
import { type OpenDelivery, openDelivery } from '../deliveries/open-delivery';
import { findDelivery, lockRunOf, settleDelivery } from '../deliveries/settle-delivery';
import { insertTasks } from '../leads/insert-tasks';
import { leadName } from '../leads/store/read-leads';
import { chooseMailbox, findPreviousMail } from './choose-mailbox';
import { addressMail, type OutgoingMail } from './compose-mail';
import { decideContactPermission } from './contact-permission';
import { callNextMail, callNextMailLater, MAIL_QUEUE } from './mail-line';
import { type Mailbox, toMailbox } from './mailbox';
import { type MailDecision, planMail } from './plan-mail';
import { DeferredError, keepDeferredMail } from './record-outcome';
import { readSenderCompany, type SenderCompany } from './sender-company';
import { postpone, transmitMail } from './transmit-mail';

interface JudgedMail {
  mail: OutgoingMail;
  decision: MailDecision;
}

/** A sequence of several mails leaves one open task, and not one for each. */
async function leaveTask(
  sql: Sql,
  { lead }: OpenDelivery,
  run: AskingRun,
  now: Date,
): Promise<void> {
  const title = `Contactar a ${leadName(lead).slice(0, 100)} por otra vía: falta su consentimiento`;
  const open = await typed(sql)
    .selectFrom('tasks')
    .select('id')
    .where('lead_id', '=', lead.id)
    .where('title', '=', title)
    .where('completed_at', 'is', null)
    .execute();
  if (open.length > 0) return;
  const people = { ownerId: lead.owner_id, authorId: run.workflow.authorId };
  await insertTasks(sql, lead.company_id, [
    { leadId: lead.id, title, now, dueInDays: 1, ...people },
  ]);
}

/** Owners and mailboxes change while a step's mail waits, so its mailbox is chosen at each attempt. */
async function routeDelivery(context: ServerContext, sql: Sql, deliveryId: string): Promise<void> {
  const delivery = await findDelivery(sql, deliveryId);
  if (!delivery?.execution_id || !delivery.lead_id) return;
  if (delivery.status !== 'pending' && !delivery.is_dead_lettered) return;

  const lead = await typed(sql)
    .selectFrom('leads')
    .select(['id', 'company_id', 'owner_id'])
    .where('id', '=', delivery.lead_id)
    .executeTakeFirst();
  if (!lead) return;
  const choice = await chooseMailbox(sql, lead, delivery.execution_id);
  const mailboxId = 'mailbox' in choice ? choice.mailbox.id : null;
  if ('refusal' in choice) {
    await settleDelivery(context, sql, delivery, { status: 'skipped', detail: choice.refusal });
  }
  if (mailboxId === delivery.integration_id) return;
  await typed(sql)
    .updateTable('integration_deliveries')
    .set({ integration_id: mailboxId })
    .where('id', '=', deliveryId)
    .execute();
}

async function judgeStepMail(
  context: ServerContext,
  { delivery, lead }: OpenDelivery,
  run: AskingRun,
  { mailbox, company }: { mailbox: Mailbox; company: SenderCompany },
): Promise<JudgedMail> {
  if (run.action?.type !== 'send_email') throw new Error('El envío no es un paso de correo.');
  const now = context.clock.now();
  const { decision, subject, text } = await planMail(lead, company, run.action, now);
  const previous = await findPreviousMail(context.database, run.id);
  const draft = { id: delivery.id, to: lead.email ?? '', subject, text, now };
  const mail = addressMail(draft, mailbox, previous);
  if (mail.subject || decision.kind !== 'send') return { mail, decision };
  const reason = 'El correo no tiene asunto, ni hay uno anterior al que responder.';
  return { mail, decision: { kind: 'skip', reason } };
}

async function judgeManualMail(
  context: ServerContext,
  { delivery, lead }: OpenDelivery,
  company: SenderCompany,
): Promise<JudgedMail> {
  const now = context.clock.now();
  const stored = await typed(context.database)
    .selectFrom('lead_mails')
    .selectAll()
    .where('id', '=', delivery.id)
    .executeTakeFirstOrThrow();
  const mail = { ...stored, to_address: lead.email ?? '', sent_at: now.toISOString() };

  const permission = await decideContactPermission(lead, company, now);
  const { reason } = permission;
  if (permission.verdict === 'now') return { mail, decision: { kind: 'send' } };
  if (permission.verdict !== 'later') return { mail, decision: { kind: 'skip', reason } };
  return { mail, decision: { kind: 'postpone', until: new Date(permission.opens_at), reason } };
}

async function sendMail(context: ServerContext, open: OpenDelivery): Promise<void> {
  const { delivery, lead, run } = open;
  const mailbox = toMailbox(open.integration);
  const company = await readSenderCompany(context.database, lead.company_id, mailbox);
  const { mail, decision } = run
    ? await judgeStepMail(context, open, run, { mailbox, company })
    : await judgeManualMail(context, open, company);
  const dispatch = { ...open, mailbox, company, mail };
  if (decision.kind === 'send') return transmitMail(context, dispatch);

  await context.database.transaction(async (sql) => {
    if (decision.kind === 'postpone') return postpone(context, sql, dispatch, decision);
    if (run && !(await lockRunOf(context, sql, delivery))) return;
    if (run && decision.kind === 'task') await leaveTask(sql, open, run, context.clock.now());
    await settleDelivery(context, sql, delivery, { status: 'skipped', detail: decision.reason });
  });
}

export const mailQueue = defineQueue({
  name: MAIL_QUEUE,
  /** `line` is the mailbox that called this mail, and that now waits to call the next. */
  schema: z.object({ deliveryId: z.guid(), line: z.guid().optional() }),
  concurrency: 8,
  retry: { limit: 7, delaySeconds: 30 },
  timeoutSeconds: 300,

  async handle(context, { deliveryId, line }, job): Promise<void> {
    const lines = new Set(line ? [line] : []);
    let callNext = callNextMail;
    try {
      await context.database.transaction((sql) => routeDelivery(context, sql, deliveryId));
      const open = await openDelivery(context, deliveryId);
      if (!open) return;
      lines.add(open.integration.id);
      await attemptDeliveries(context, [open], () => sendMail(context, open));
    } catch (error) {
      if (!(error instanceof DeferredError)) callNext = callNextMailLater;
      else if (job.isLastAttempt && (await keepDeferredMail(context, deliveryId, error.message))) {
        return;
      }
      throw error;
    } finally {
      for (const mailboxId of lines) await callNext(context, mailboxId);
    }
  },

  onDeadLetter: (context, { deliveryId }) => giveUpDeliveries(context, [deliveryId]),
});
