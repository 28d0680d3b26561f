import { isDeepStrictEqual } from 'node:util';
import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { settleSoon, type StoredMember } from '../organisations/member-rows';
import { placeChangedLeads } from '../organisations/place-leads';
import {
  enrichedAt,
  lockLeadRows,
  RECORD_COLUMNS,
  type LeadRow,
  type StoredLead,
} from './lead-rows';
import { OWNER_IN_TEAM, WORK_COLUMNS, type WorkOfLead } from './lead-work';

export interface LeadChange {
  /** Read in this transaction, since the lead was last written. */
  stored: LeadRow;
  /** With the values that are now its own. */
  lead: StoredLead;
  work?: WorkOfLead;
}

const COLUMNS = [...RECORD_COLUMNS, ...WORK_COLUMNS, 'organisation_id', 'own_facts'] as const;

type Column = (typeof COLUMNS)[number];
type Values = Partial<Record<Column, unknown>>;

function differs(before: unknown, after: unknown = null): boolean {
  return before !== after && !isDeepStrictEqual(before, after);
}

function assignment(column: Column): string {
  return `${column} = ${column === 'owner_id' ? OWNER_IN_TEAM : `item.${column}`}`;
}

/** Names only the columns that change, which spares the triggers of the others. */
async function writeDifferences(
  sql: Sql,
  rows: readonly { before: Values; after: StoredLead & Values }[],
): Promise<void> {
  const columns = COLUMNS.filter((column) =>
    rows.some(({ before, after }) => differs(before[column], after[column])),
  );
  const enrichment = `enriched_at = case
    when item.enriched_at is not null then coalesce(lead.enriched_at, item.enriched_at)
  end`;
  await sql.query(
    `${SAME_PLAN} update public.leads as lead
     set ${[...columns.map(assignment), enrichment].join(', ')}
     from jsonb_populate_recordset(null::public.leads, $1::jsonb) as item
     where lead.id = item.id
       and lead.id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid))`,
    [
      rows.map(({ after }) => ({
        ...Object.fromEntries(columns.map((column) => [column, after[column]])),
        id: after.id,
        enriched_at: enrichedAt(after),
      })),
      rows.map(({ after }) => after.id),
    ],
  );
}

/**
 * Writes each lead with what it has in common with its organisation. Returns, as they now show,
 * those with new keys whose doubles are left for the caller to look for.
 */
export async function writeLeads(
  sql: Sql,
  changes: readonly LeadChange[],
): Promise<StoredMember[]> {
  if (changes.length === 0) return [];
  const { placed, rekeyedIds } = await placeChangedLeads(
    sql,
    changes.map(({ stored, lead }) => ({ member: stored.shown, lead })),
  );
  const rows = changes.flatMap(({ stored, work = stored.work }, position) => {
    const lead = placed[position];
    if (lead === undefined) return [];
    const { company_id, job_id, is_sample } = stored.shown;
    return {
      before: { ...stored.shown, ...stored.work },
      after: { ...lead, ...work, custom: lead.custom ?? {}, company_id, job_id, is_sample },
    };
  });
  await writeDifferences(sql, rows);
  return rows.flatMap(({ after }) => (rekeyedIds.has(after.id) ? after : []));
}

/** Takes each lead's own values. A job looks for their doubles. */
export async function updateLeads(sql: Sql, leads: readonly StoredLead[]): Promise<void> {
  const byId = new Map(leads.map((lead) => [lead.id, lead]));
  const changes = (await lockLeadRows(sql, [...byId.keys()])).flatMap((stored) => {
    const lead = byId.get(stored.own.id);
    return lead ? { stored, lead } : [];
  });
  const rekeyed = await writeLeads(sql, changes);
  await settleSoon(
    sql,
    rekeyed.map(({ id }) => id),
  );
}
