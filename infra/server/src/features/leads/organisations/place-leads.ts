import type { Sql } from '@leadflow/contracts/database/sql';
import { isTypedSource } from '@leadflow/contracts/leads/typed-source';
import { SHARED_FIELDS, type SharedField } from '@leadflow/contracts/leads/organisations';
import { IDENTIFYING_COLUMNS } from '@leadflow/prospecting/identity/identifiable';
import type { Entrant } from './grouping';
import { settleSoon, type Member, type Membership, type StoredMember } from './member-rows';
import { entrantOf, settle, tellColleagues } from './settle';

const ORGANISATION_KEY_COLUMNS = ['company_name', 'tax_id', 'domain', 'country'] as const;
const LEAD_KEY_COLUMNS = IDENTIFYING_COLUMNS.filter((name) => name !== 'flags' && name !== 'title');

async function place<Lead extends Member>(
  sql: Sql,
  companyId: string,
  entrants: readonly Entrant<Lead>[],
): Promise<(Lead & Membership)[]> {
  const { leads, revisedIds } = await settle(sql, companyId, entrants);
  const ids = leads.map(({ id }) => id);
  await tellColleagues(sql, companyId, revisedIds, ids);
  return leads;
}

/** New leads as they must be inserted: in their organisations, and agreeing with them. */
export function placeNewLeads<Lead extends Member>(
  sql: Sql,
  origin: { companyId: string; jobId?: string; isSample?: boolean },
  leads: readonly Lead[],
): Promise<(Lead & Membership)[]> {
  const arrival = {
    organisationId: null,
    isSample: origin.isSample ?? false,
    isFound: origin.jobId !== undefined,
    changed: {},
    mayMove: false,
  };
  return place(
    sql,
    origin.companyId,
    leads.map((lead) => ({ ...arrival, lead })),
  );
}

function changesBetween(before: Member, after: Member): Entrant['changed'] {
  const isChanged = (field: SharedField): boolean =>
    before[field] !== after[field] ||
    (isTypedSource(after.field_sources[field]) && !isTypedSource(before.field_sources[field]));
  return Object.fromEntries(SHARED_FIELDS.filter(isChanged).map((field) => [field, before[field]]));
}

/**
 * The same for stored leads of one company, given with the values that are now their own. A job
 * looks again at those that may have moved. `rekeyedIds` are the others that have new keys.
 */
export async function placeChangedLeads<Lead extends Member>(
  sql: Sql,
  changes: readonly { member: StoredMember; lead: Lead }[],
): Promise<{ placed: (Lead & Membership)[]; rekeyedIds: Set<string> }> {
  const rekeyedIds = new Set<string>();
  const entrants = changes.map(({ member, lead }) => {
    const entrant = entrantOf(member);
    const differs = (column: keyof Member): boolean => entrant.lead[column] !== lead[column];
    const mayMove = ORGANISATION_KEY_COLUMNS.some(differs);
    if (!mayMove && LEAD_KEY_COLUMNS.some(differs)) rekeyedIds.add(lead.id);
    return { ...entrant, lead, changed: changesBetween(entrant.lead, lead), mayMove };
  });

  await settleSoon(
    sql,
    entrants.flatMap(({ lead, mayMove }) => (mayMove ? lead.id : [])),
  );
  const placed = changes[0] ? await place(sql, changes[0].member.company_id, entrants) : [];
  return { placed, rekeyedIds };
}

/** Before an edit: whoever types over a field starts from the value that they saw. */
export async function ownShownFacts(sql: Sql, id: string, fields: string[]): Promise<void> {
  await sql.query(
    `update public.leads set own_facts = own_facts - private.text_array($2::jsonb)
     where id = $1 and own_facts ?| private.text_array($2::jsonb)`,
    [id, fields],
  );
}
