import type { Sql } from '@leadflow/contracts/database/sql';
import type { SharedField } from '@leadflow/contracts/leads/organisations';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';
import { sqlStep } from '../../../platform/queue/sql-step';
import { findDoubles } from '../review/find-doubles';
import { lockLeads } from '../store/screen-leads';
import { lockMembers, writeMembers, type StoredMember } from './member-rows';
import { advanceMove } from './move-leads';
import { entrantOf, settle, tellColleagues, writeChangedMembers } from './settle';

interface Waiting {
  lead_id: string;
  typed: SharedField[];
  keeps_values: boolean;
}

const QUEUE = 'settle-leads';
/** Putting a lead in line costs a small part of settling it. */
const BATCHES_LINED_UP = 10;

/** An upgrade gives leads their organisations and changes nothing else in them. */
async function group(sql: Sql, companyId: string, members: StoredMember[]): Promise<void> {
  if (members.length === 0) return;
  const { leads } = await settle(sql, companyId, members.map(entrantOf));
  await sql.query(`select set_config('leadflow.grouping_leads', 'on', true)`);
  await writeMembers(
    sql,
    members.flatMap((member, position) => {
      const organisation_id = leads[position]?.organisation_id;
      return organisation_id ? { ...member, organisation_id } : [];
    }),
  );
  await sql.query(`select set_config('leadflow.grouping_leads', '', true)`);
}

/** Settles stored leads as they stand. `typed` gives the facts that were just typed on each. */
export async function resettle(
  sql: Sql,
  companyId: string,
  members: readonly StoredMember[],
  typed = new Map<string, SharedField[]>(),
): Promise<void> {
  const entrants = members.map((member) => {
    const fields = typed.get(member.id) ?? [];
    const changed = Object.fromEntries(fields.map((field) => [field, null]));
    return { ...entrantOf(member), changed, mayMove: fields.includes('company_name') };
  });
  const { leads, revisedIds } = await settle(sql, companyId, entrants);
  await writeChangedMembers(sql, members, leads);
  await tellColleagues(sql, companyId, revisedIds);
}

async function settleBatch(sql: Sql, companyId: string, size: number): Promise<boolean> {
  await lockLeads(sql, companyId);
  if (await advanceMove(sql, companyId, size)) return true;

  // An edit through the data API locks its lead and then its place in the line, so this does too.
  const line = await sql.query<{ lead_id: string }>(
    'select lead_id from private.unsettled_leads where company_id = $1 order by lead_id limit $2',
    [companyId, size],
  );
  if (line.length === 0) {
    return sqlStep(sql, 'private.line_up_revised_leads', companyId)(size * BATCHES_LINED_UP);
  }
  const ids = line.map(({ lead_id }) => lead_id);
  const members = await lockMembers(sql, ids);
  const taken = await sql.query<Waiting>(
    `delete from private.unsettled_leads
     where lead_id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))
     returning lead_id, typed, keeps_values`,
    [ids],
  );

  const untouched = new Set(taken.flatMap((item) => (item.keeps_values ? item.lead_id : [])));
  const ungrouped = members.filter((lead) => untouched.has(lead.id) && !lead.organisation_id);
  const changed = members.filter(({ id }) => !untouched.has(id));
  const typed = new Map(taken.map((item) => [item.lead_id, item.typed]));
  await resettle(sql, companyId, changed, typed);
  await group(sql, companyId, ungrouped);
  await findDoubles(sql, companyId, await lockMembers(sql, ids));
  return true;
}

/** Gives a job to each company that has leads waiting, as all have after an upgrade. */
export async function queueUnsettledLeads({ database, queue }: ServerContext): Promise<void> {
  const waiting = await database.query<{ id: string }>(
    `select id from public.companies
     where exists (select from private.unsettled_leads where company_id = companies.id offset 0)
       or id in (select company_id from private.revised_organisations)
       or id in (select company_id from private.organisation_moves)`,
  );
  for (const { id } of waiting) await queue.enqueue(QUEUE, { companyId: id }, { singletonKey: id });
}

/** For what changed where the engine does not run, and for what need not hold up a write. */
export const settleLeadsQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ companyId: z.guid().optional() }),
  timeoutSeconds: 60 * 60,
  async handle(context, { companyId }, job) {
    if (companyId === undefined) return queueUnsettledLeads(context);
    await job.inSteps((size) =>
      context.database.transaction((sql) => settleBatch(sql, companyId, size)),
    );
  },
});
