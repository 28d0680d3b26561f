import type { Sql } from '@leadflow/contracts/database/sql';
import type { PersonName } from '@leadflow/prospecting/normalise/split-person-name';
import { normaliseNames } from '@leadflow/prospecting/record/normalise-names';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';

type Named = PersonName & { full_name: string | null };

const QUEUE = 'split-lead-names';

/** Parts that a file has brought in the meantime are better than a guess. */
export function withSplitName<Lead extends Named>(lead: Lead): Lead {
  if (lead.first_name !== null || lead.last_name !== null) return lead;
  const { first_name, last_name } = normaliseNames({ full_name: lead.full_name });
  return { ...lead, first_name, last_name };
}

/** Under the lock that the company's other writers take first. False when none is left. */
async function splitBatch(sql: Sql, companyId: string, size: number): Promise<boolean> {
  await sql.query('select private.lock_leads($1)', [companyId]);
  const leads = await sql.query<Named & { id: string }>(
    `select id, full_name, first_name, last_name from public.leads
     where company_id = $1 and needs_name_split
     order by id limit $2
     for no key update`,
    [companyId, size],
  );
  if (leads.length === 0) return false;
  await sql.query(
    `update public.leads as lead
     set first_name = item.first_name, last_name = item.last_name, needs_name_split = false
     from jsonb_to_recordset($1::jsonb) as item (id uuid, first_name text, last_name text)
     where lead.id = item.id
       and lead.id = any (array(select (jsonb_array_elements($1::jsonb) ->> 'id')::uuid))`,
    [leads.map(withSplitName)],
  );
  return true;
}

/** Splits the names that changed where the engine does not run: in SQL, or through the data API. */
export const splitNamesQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ companyId: z.guid() }),
  async handle({ database }, { companyId }, job) {
    await job.inSteps((size) => database.transaction((sql) => splitBatch(sql, companyId, size)));
  },
});

/** After an upgrade, the names stored until then are waiting. */
export async function queueWaitingNames({ database, queue }: ServerContext): Promise<void> {
  const companies = await database.query<{ id: string }>(
    `select id from public.companies
     where exists (select from public.leads where company_id = companies.id and needs_name_split)`,
  );
  for (const { id } of companies) {
    await queue.enqueue(QUEUE, { companyId: id }, { singletonKey: `${QUEUE}:${id}` });
  }
}
