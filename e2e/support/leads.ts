import type { Insert } from '@leadflow/contracts/database/tables';
import type { LeadFilter, LeadSort } from '@leadflow/contracts/leads/filter';
import type {
  LeadChange,
  LeadChangeBatch,
  LeadCursor,
  LeadPage,
} from '@leadflow/contracts/leads/lead';

import type { StackTools, TestUser } from './stack/stack-tools';

export type LeadFields = Partial<Insert<'leads'>>;

/** Writes leads exactly as given, past the engine, and returns their ids in order. */
export async function seedLeads(
  { sql }: Pick<StackTools, 'sql'>,
  { companyId }: TestUser,
  leads: LeadFields[],
): Promise<string[]> {
  const rows = leads.map((lead) => ({
    id: crypto.randomUUID(),
    company_id: companyId,
    source: 'lista.csv',
    quality_score: 50,
    stage: 'nuevo',
    tags: [],
    is_sample: false,
    fw3_processed: false,
    created_at: new Date().toISOString(),
    ...lead,
  }));
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))].join(', ');
  await sql(
    `insert into public.leads (${columns})
     select ${columns} from jsonb_populate_recordset(null::public.leads, $1::jsonb)`,
    [rows],
  );
  return rows.map(({ id }) => id);
}

export async function listLeads(
  { client }: TestUser,
  filter: LeadFilter = {},
  { key = 'name', descending = false }: Partial<LeadSort> = {},
  paging: { after?: LeadCursor; page_size?: number } = {},
): Promise<LeadPage> {
  const { data } = await client
    .rpc('list_leads', { filter, sort_key: key, descending, ...paging })
    .throwOnError();
  return data as unknown as LeadPage;
}

export async function leadNames(user: TestUser, filter?: LeadFilter, sort?: Partial<LeadSort>) {
  const { leads } = await listLeads(user, filter, sort);
  return leads.map(({ full_name, company_name }) => full_name ?? company_name);
}

/** A lead is barred when it is suppressed or has opted out. */
export async function namesByPermission(
  { sql }: Pick<StackTools, 'sql'>,
  { companyId }: TestUser,
  permission: 'contactable' | 'barred',
) {
  const leads = await sql<{ full_name: string }>(
    `select full_name from public.leads
     where company_id = $1 and ('unsubscribed' = any (flags) or private.is_lead_suppressed(leads)) = $2`,
    [companyId, permission === 'barred'],
  );
  return leads.map(({ full_name }) => full_name);
}

export async function countLeads({ client }: TestUser, filter: LeadFilter = {}) {
  return (await client.rpc('count_leads', { filter }).throwOnError()).data;
}

/** Runs a bulk action to its end, and returns the size of each batch. */
export async function changeLeads({ client }: TestUser, filter: LeadFilter, change: LeadChange) {
  const batches: number[] = [];
  let after: LeadCursor | undefined;
  do {
    const { data } = await client.rpc('change_leads', { filter, change, after }).throwOnError();
    const batch = data as unknown as LeadChangeBatch;
    batches.push(batch.done);
    after = batch.next ?? undefined;
  } while (after);
  return batches;
}
