// A mail that has to wait stands in its mailbox's line with no job of its own, and the mailbox calls
// one at a time. So a turn costs the same however many wait, and a release sends none twice.
import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import { sweeping } from '../../platform/queue/sweep';
import { type Delivery, noteDeliveryProgress } from '../deliveries/settle-delivery';
import { findMailbox } from './mailbox';
import { pacingOf } from './pacing';
import { readSenderCompany } from './sender-company';

export const MAIL_QUEUE = 'outreach-mail';
const TURN_QUEUE = 'mail-turn';
const AFTER_FAILURE_MILLISECONDS = 5 * 60_000;

export interface PlaceInLine {
  mailboxId: string;
  /** A conversation under way keeps its cadence, however many first mails are waiting. */
  goesFirst: boolean;
  /** From when it may leave, once the mailbox is free. */
  readyAt: Date;
  reason: string;
  /** What its run shows as the next moment, where that is known. */
  until?: Date;
}

export async function joinLine(
  context: ServerContext,
  sql: Sql,
  delivery: Delivery,
  { mailboxId, goesFirst, readyAt, reason, until }: PlaceInLine,
): Promise<void> {
  await noteDeliveryProgress(context, sql, delivery, { status: 'waiting', detail: reason, until });
  await sql.query(
    `insert into private.waiting_mail (delivery_id, company_id, mailbox_id, goes_first, ready_at)
     select id, company_id, $2, $3, $4 from public.integration_deliveries
     where id = $1 and status = 'pending'
     on conflict (delivery_id) do update set mailbox_id = $2, goes_first = $3, ready_at = $4`,
    [delivery.id, mailboxId, goesFirst, readyAt],
  );
}

interface FirstInLine {
  company_id: string;
  ready_at: string;
}

function findFirstInLine(sql: Sql, mailboxId: string): Promise<FirstInLine | undefined> {
  return typed(sql)
    .selectFrom('private.waiting_mail')
    .select(['ready_at', 'company_id'])
    .where('mailbox_id', '=', mailboxId)
    .orderBy('ready_at')
    .limit(1)
    .executeTakeFirst();
}

async function findNextTurn(
  sql: Sql,
  mailboxId: string,
  first: FirstInLine,
  now: Date,
): Promise<Date> {
  const readyAt = new Date(first.ready_at);
  const mailbox = await findMailbox(sql, mailboxId);
  if (!mailbox) return readyAt;
  const { time_zone } = await readSenderCompany(sql, first.company_id);
  const wait = await pacingOf(mailbox, time_zone, now).findWait(sql);
  return wait && wait.until > readyAt ? wait.until : readyAt;
}

async function scheduleTurn(
  context: ServerContext,
  line: { companyId: string; mailboxId: string },
  turn: Date,
): Promise<void> {
  const singletonKey = `${line.mailboxId}:${turn.getTime()}`;
  await context.queue.enqueue(TURN_QUEUE, line, { startAfter: turn, singletonKey });
}

/**
 * While a fault lasts, calling the next mail at once would spend the attempts of the whole line.
 * The failures of a few minutes share one turn.
 */
export async function callNextMailLater(context: ServerContext, mailboxId: string): Promise<void> {
  const first = await findFirstInLine(context.database, mailboxId);
  if (!first) return;
  const line = { companyId: first.company_id, mailboxId };
  const periods = Math.ceil(context.clock.now().getTime() / AFTER_FAILURE_MILLISECONDS);
  await scheduleTurn(context, line, new Date(periods * AFTER_FAILURE_MILLISECONDS));
}

/** Gives a job to the next mail if its turn has come, and otherwise comes back when it does. */
export async function callNextMail(context: ServerContext, mailboxId: string): Promise<void> {
  const now = context.clock.now();
  const first = await findFirstInLine(context.database, mailboxId);
  if (!first) return;
  const companyId = first.company_id;
  const turn = await findNextTurn(context.database, mailboxId, first, now);
  if (turn > now) return scheduleTurn(context, { companyId, mailboxId }, turn);

  await context.database.transaction(async (sql) => {
    const [next] = await sql.query<{ delivery_id: string }>(
      `delete from private.waiting_mail where delivery_id = (
         select delivery_id from private.waiting_mail where mailbox_id = $1 and ready_at <= $2
         order by goes_first desc, ready_at limit 1 for update skip locked
       )
       returning delivery_id`,
      [mailboxId, now],
    );
    if (next) {
      await context.queue.enqueue(
        MAIL_QUEUE,
        { companyId, deliveryId: next.delivery_id, line: mailboxId },
        { sql },
      );
    } else {
      // Someone holds the mails that are ready, and may yet leave them here.
      const startAfter = new Date(now.getTime() + 1000);
      await context.queue.enqueue(TURN_QUEUE, { companyId, mailboxId }, { sql, startAfter });
    }
  });
}

export const mailTurnQueue = defineQueue({
  name: TURN_QUEUE,
  schema: z.object({ mailboxId: z.guid() }),
  concurrency: 2,
  retry: { limit: 10 },
  handle: (context, { mailboxId }) => callNextMail(context, mailboxId),
});

/** After a change to the hours or to a mailbox, every waiting mail is judged again. */
export const mailReviewQueue = defineQueue({
  name: 'mail-review',
  schema: z.object({ companyId: z.guid() }),

  async handle(context, { companyId }, job): Promise<void> {
    await job.inSteps(
      sweeping(context.database, {
        table: 'private.waiting_mail',
        where: 'company_id = $1 and ready_at > $2',
        set: 'ready_at = $2',
        parameters: [companyId, context.clock.now()],
      }),
    );

    const lines = await typed(context.database)
      .selectFrom('private.waiting_mail')
      .select('mailbox_id')
      .distinct()
      .where('company_id', '=', companyId)
      .execute();
    for (const { mailbox_id } of lines) await callNextMail(context, mailbox_id);
  },
});
