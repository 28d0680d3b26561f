import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';
import { stepperOfStage } from '../step-size';
import { readBalance } from './balance';
import {
  advance,
  CONTACT_QUEUE,
  contactReceiptOf,
  contactRunSchema,
  type Pass,
  progressOf,
} from './contact-run';
import { endContactSearch } from './end-contact-search';
import { type Finding, keepFindings } from './keep-findings';
import { openPass, type PassRequest } from './look-up';
import { mayFill, readWantedLeads, type WantedLead } from './wanted-leads';

const MOST_LEADS_PER_STEP = 100;

const addressSchema = z.object({ searchId: z.uuid(), step: z.int().min(0) });
type Address = z.infer<typeof addressSchema>;

interface Batch {
  handled: number;
  findings: Finding[];
}

/** Providers give emails and spend the customer's quota, so they are not asked for a phone alone. */
function isWorthAsking(pass: Pass, lead: WantedLead): boolean {
  return mayFill(lead, 'email') || (pass !== 'provider' && mayFill(lead, 'phone'));
}

async function lookUpBatch(pass: Pass, request: PassRequest, mostLeads: number): Promise<Batch> {
  const { context, searchId, companyId, run } = request;
  const lookup = await openPass(pass, request);
  if (lookup === null) return { handled: run.total, findings: [] };

  const rows = await context.database.query<{ id: string }>(
    `select unnest(lead_ids[$2::integer + 1 : $2::integer + $3::integer]) as id
     from private.contact_search_runs where search_id = $1`,
    [searchId, run.handled, Math.min(lookup.batchSize ?? mostLeads, mostLeads)],
  );
  const ids = rows.map(({ id }) => id);
  const leads = await readWantedLeads(context.database, ids);
  const needy = leads.filter((lead) => isWorthAsking(pass, lead));
  const canPay = (await readBalance(context.database, companyId)) !== 0;
  const asked = needy.filter(({ isUnpaid }) => canPay || !isUnpaid);
  run.lackedCredits ||= asked.length < needy.length;

  const answers = asked.length > 0 ? await lookup.find(asked) : [];
  const unanswered = asked[answers.length];
  return {
    handled: unanswered ? ids.indexOf(unanswered.id) : ids.length,
    findings: asked.flatMap((lead, index) => {
      const found = answers[index];
      return found ? { lead, found } : [];
    }),
  };
}

/** Locks the search, and moves it past this step unless something else has ended or moved it. */
async function claimStep(sql: Sql, { searchId, step }: Address): Promise<boolean> {
  await sql.query('select from public.contact_searches where id = $1 for no key update', [
    searchId,
  ]);
  const claimed = await sql.query(
    `update private.contact_search_runs set step = step + 1
     where search_id = $1 and step = $2 returning step`,
    [searchId, step],
  );
  return claimed.length > 0;
}

/** As in a search, a step's writes, its state and the next step's job commit together. */
async function runContactStep(
  context: ServerContext,
  address: Address,
  signal: AbortSignal,
): Promise<void> {
  const { searchId, step } = address;
  const stored = await typed(context.database)
    .selectFrom('private.contact_search_runs as run')
    .innerJoin('contact_searches', 'contact_searches.id', 'run.search_id')
    .select(['company_id', 'state'])
    .where('search_id', '=', searchId)
    .where('step', '=', step)
    .executeTakeFirst();
  if (!stored) return;
  const [companyId, run] = [stored.company_id, contactRunSchema.parse(stored.state)];
  if (run.pass === null) return;
  const stepper = stepperOfStage(context.database, `${searchId} ${run.pass}`, MOST_LEADS_PER_STEP);
  const request = { context, searchId, companyId, run, signal };
  const batch = await lookUpBatch(run.pass, request, stepper.size);

  async function commit(sql: Sql): Promise<void> {
    signal.throwIfAborted();
    if (!(await claimStep(sql, address))) return;
    await keepFindings(sql, { ...address, companyId, run }, batch.findings);
    advance(run, batch.handled);
    await typed(sql)
      .updateTable('private.contact_search_runs')
      .set({ state: run })
      .where('search_id', '=', searchId)
      .execute();
    await typed(sql)
      .updateTable('contact_searches')
      .set({ progress: progressOf(run), receipt: contactReceiptOf(run) })
      .where('id', '=', searchId)
      .execute();
    if (run.pass === null) await endContactSearch(sql, searchId, 'completed');
    else {
      await context.queue.enqueue(CONTACT_QUEUE, { companyId, searchId, step: step + 1 }, { sql });
    }
  }
  await stepper.run(() => context.database.transaction(commit));
}

export const contactQueue = defineQueue({
  name: CONTACT_QUEUE,
  schema: addressSchema,
  retry: { delaySeconds: 1 },
  timeoutSeconds: 300,
  concurrency: 4,
  handle: (context, address, { signal }) => runContactStep(context, address, signal),
  onDeadLetter: ({ database }, address) =>
    database.transaction(async (sql) => {
      if (await claimStep(sql, address)) await endContactSearch(sql, address.searchId, 'failed');
    }),
});
