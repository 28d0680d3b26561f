import type { Database, Sql } from '@leadflow/contracts/database/sql';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import { MAX_CONTACT_SEARCH_LEADS } from '@leadflow/contracts/search/contact-searches';
import { UNUSABLE_EMAIL } from '@leadflow/prospecting/record/lead-record';

import { inSteps } from '../../../platform/queue/steps';

const UNUSABLE_CONTACT = [...UNUSABLE_EMAIL, 'invalid_phone'];
const PAGE_SIZES = { minSize: 200 };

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

/** Reads the filter's leads in steps, and stops once there are more than a search takes. */
export async function findLeadsInNeed(
  database: Database,
  companyId: string,
  filter: LeadFilter,
): Promise<string[]> {
  const found: string[] = [];
  let after: unknown = null;
  async function readPage(size: number): Promise<boolean> {
    const page = await database.query<{ id: string; cursor: unknown; is_in_need: boolean }>(
      `select (lead).id, cursor, ${IS_IN_NEED} as is_in_need
       from private.lead_page($1, $2::jsonb, 'created_at', false, $4::jsonb, $5)`,
      [companyId, filter, UNUSABLE_CONTACT, after, size],
    );
    found.push(...page.filter(({ is_in_need }) => is_in_need).map(({ id }) => id));
    after = page.at(-1)?.cursor;
    return page.length === size && found.length <= MAX_CONTACT_SEARCH_LEADS;
  }
  await inSteps(database, readPage, PAGE_SIZES);
  return found;
}
