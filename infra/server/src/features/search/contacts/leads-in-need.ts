import type { Database, Sql } from '@leadflow/contracts/database/sql';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import { MAX_CONTACT_SEARCH_LEADS } from '@leadflow/contracts/search/contact-searches';
import { UNUSABLE_EMAIL } from '@leadflow/prospecting/record/lead-record';

import { leadIdPages } from '../../leads/lead-id-pages';

const UNUSABLE_CONTACT = [...UNUSABLE_EMAIL, 'invalid_phone'];
const PAGE_SIZES = { minSize: 200, maxSize: 500 };

/** A real lead that lacks a valid email or phone, and that may be contacted. */
const IS_IN_NEED = `(
  not (lead).is_sample
  and ((lead).email is null or (lead).phone is null or (lead).flags && $3::text[])
  and 'unsubscribed' <> all ((lead).flags) and not private.is_lead_suppressed(lead)
)`;

export async function pickLeadsInNeed(
  sql: Sql,
  companyId: string,
  leadIds: readonly string[],
): Promise<string[]> {
  const rows = await sql.query<{ id: string }>(
    `select id from public.leads as lead
     where company_id = $1 and id = any ($2::uuid[]) and ${IS_IN_NEED}`,
    [companyId, leadIds, UNUSABLE_CONTACT],
  );
  return rows.map(({ id }) => id);
}

async function oldestFirst(sql: Sql, leadIds: string[]): Promise<string[]> {
  const rows = await sql.query<{ id: string }>(
    'select id from public.leads where id = any ($1::uuid[]) order by created_at, quality_score, id',
    [leadIds],
  );
  return rows.map(({ id }) => id);
}

/** Reads the filter's leads in steps, and stops once there are more than a search takes. */
export async function findLeadsInNeed(
  database: Database,
  companyId: string,
  filter: LeadFilter,
): Promise<string[]> {
  const found: string[] = [];
  for await (const ids of leadIdPages(database, { companyId, filter }, PAGE_SIZES)) {
    found.push(...(await pickLeadsInNeed(database, companyId, ids)));
    if (found.length > MAX_CONTACT_SEARCH_LEADS) return found;
  }
  return oldestFirst(database, found);
}
