import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../platform/context';
import { type OpenDelivery, openDelivery } from '../deliveries/open-delivery';
import { lockRunOf } from '../deliveries/settle-delivery';
import { findWaitAfterManualMail } from './after-manual-mail';
import { beforeFollowUp, type Wait } from './before-follow-up';
import { composeMail, type OutgoingMail } from './compose-mail';
import { signIn } from './credentials';
import { joinLine } from './mail-line';
import type { Mailbox } from './mailbox';
import { endOutage, isOutage, pauseForOutage } from './outage';
import { AWAITING_SERVER, type Pacing, pacingOf } from './pacing';
import { pauseMailbox, recordOutcome } from './record-outcome';
import type { SenderCompany } from './sender-company';
import { openSmtpSession, SenderRefusedError, type SmtpSession } from './smtp-session';

/** A mail that the contact rule has judged, with who sends it. */
export interface Dispatch extends OpenDelivery {
  mailbox: Mailbox;
  company: SenderCompany;
  mail: OutgoingMail;
}

function placeOf({ mailbox, mail, run }: Dispatch): { mailboxId: string; goesFirst: boolean } {
  return { mailboxId: mailbox.id, goesFirst: !run || mail.reference_ids.length > 0 };
}

export function postpone(
  context: ServerContext,
  sql: Sql,
  dispatch: Dispatch,
  wait: Wait,
): Promise<void> {
  const place = { ...placeOf(dispatch), ...wait, readyAt: wait.until };
  return joinLine(context, sql, dispatch.delivery, place);
}

/** Puts the mail in line if a limit stands in its way. One written by hand heeds only a refusal. */
async function waitsForLimit(
  context: ServerContext,
  sql: Sql,
  dispatch: Dispatch,
  pacing: Pacing,
): Promise<boolean> {
  const { delivery, lead, run } = dispatch;
  const wait = await pacing.findWait(sql);
  if (wait && (run || wait.cause === 'refusal')) {
    await joinLine(context, sql, delivery, {
      ...placeOf(dispatch),
      readyAt: new Date(delivery.created_at),
      reason: wait.reason,
      until: wait.cause === 'pace' ? undefined : wait.until,
    });
    return true;
  }

  if (!run) return false;
  const leadWait =
    (await findWaitAfterManualMail(sql, run.id, context.clock.now())) ??
    (await pacing.findOrganisationWait(sql, lead.id));
  if (leadWait) await postpone(context, sql, dispatch, leadWait);
  return leadWait !== null;
}

async function mayFollowUp(context: ServerContext, dispatch: Dispatch): Promise<boolean> {
  const { delivery, mailbox, lead, mail, run } = dispatch;
  if (!run || mail.reference_ids.length === 0) return true;

  for (const ask of beforeFollowUp.all(context)) {
    const wait = await ask(context, { mailbox, lead, executionId: run.id });
    if (!wait) continue;
    await context.database.transaction((sql) => postpone(context, sql, dispatch, wait));
    return false;
  }
  return (await openDelivery(context, delivery.id)) !== null;
}

/** Commits before the mail leaves: a job that later finds `sending` knows not to send again. */
async function claim(
  context: ServerContext,
  sql: Sql,
  dispatch: Dispatch,
  pacing: Pacing,
): Promise<boolean> {
  const { delivery, mail } = dispatch;
  await lockRunOf(context, sql, delivery);
  const pending = await typed(sql)
    .selectFrom('integration_deliveries')
    .select('lead_id')
    .where('id', '=', delivery.id)
    .where('status', '=', 'pending')
    .forUpdate()
    .executeTakeFirst();
  if (!pending?.lead_id) return false;

  await pacing.lock(sql);
  await endOutage(sql, dispatch.mailbox);
  if (await waitsForLimit(context, sql, dispatch, pacing)) return false;
  await pacing.count(sql);
  await typed(sql)
    .updateTable('integration_deliveries')
    .set({ status: 'sending' })
    .where('id', '=', delivery.id)
    .execute();
  const { execution_id, step_position } = delivery;
  await typed(sql)
    .insertInto('lead_mails')
    .values({
      ...mail,
      lead_id: pending.lead_id,
      execution_id,
      step_position,
      direction: 'out',
      kind: 'step',
      status: 'sending',
    })
    // One written by hand is there already.
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...mail, status: 'sending' }))
    .execute();
  return true;
}

async function openSessionOrPause(
  context: ServerContext,
  dispatch: Dispatch,
): Promise<SmtpSession | null> {
  const { mailbox, delivery } = dispatch;
  try {
    return await signIn(context, mailbox, (credentials) =>
      openSmtpSession(context.outbound, mailbox.settings, credentials),
    );
  } catch (error) {
    if (!isOutage(error)) throw error;
    await context.database.transaction(async (sql) => {
      await lockRunOf(context, sql, delivery);
      if (error instanceof SenderRefusedError) {
        await endOutage(sql, mailbox);
        await pauseMailbox(context, sql, dispatch, error.reply);
        return;
      }
      const failure = { cause: error.message, now: context.clock.now() };
      const until = await pauseForOutage(sql, mailbox, failure);
      const place = { ...placeOf(dispatch), readyAt: new Date(delivery.created_at) };
      await joinLine(context, sql, delivery, { ...place, reason: AWAITING_SERVER, until });
    });
    return null;
  }
}

export async function transmitMail(context: ServerContext, dispatch: Dispatch): Promise<void> {
  const { delivery, mailbox, company } = dispatch;
  const { database, clock } = context;
  const pacingNow = (): Pacing => pacingOf(mailbox, company.time_zone, clock.now());
  const waits = await database.transaction((sql) =>
    waitsForLimit(context, sql, dispatch, pacingNow()),
  );
  if (waits || !(await mayFollowUp(context, dispatch))) return;

  const composed = await composeMail(context, dispatch.mail, company.name);
  const session = await openSessionOrPause(context, dispatch);
  if (!session) return;
  try {
    const pacing = pacingNow();
    if (!(await database.transaction((sql) => claim(context, sql, dispatch, pacing)))) return;
    const attempt = { delivery, mailbox, mail: dispatch.mail, pacing };
    await recordOutcome(context, attempt, await session.send(composed));
  } finally {
    session.close();
  }
}
