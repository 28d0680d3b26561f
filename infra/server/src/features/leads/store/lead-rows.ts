import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import type { Unparsed } from '@leadflow/contracts/database/unparsed';
import type { ScoredLead } from '@leadflow/prospecting/prospect/select-leads';
import { LEAD_FIELDS, usableEmail, usablePhone } from '@leadflow/prospecting/record/lead-record';
import { ownRecord, type StoredMember } from '../organisations/member-rows';
import { placeNewLeads } from '../organisations/place-leads';
import { ownFactsSchema } from '../organisations/stored-shapes';
import { WORK_OF_LEAD, type WorkOfLead } from './lead-work';
import { leadJsonSchema } from './stored-record';

export interface StoredLead extends ScoredLead {
  id: string;
}

export interface LeadOrigin {
  companyId: string;
  userId: string | null;
  jobId?: string;
  uploadId?: string;
  isSample?: boolean;
}

/** The columns of `leads` that the engine fills. */
export const RECORD_COLUMNS = [
  ...LEAD_FIELDS,
  'first_name',
  'last_name',
  'domain',
  'activity_code',
  'activity_scheme',
  'keywords',
  'sector_ids',
  'place_ids',
  'headcount_min',
  'headcount_max',
  'seniority',
  'department',
  'flags',
  'field_sources',
  'custom',
  'source',
  'quality_score',
  'reasons',
] as const satisfies readonly (keyof ScoredLead)[];

const COLUMN_LIST = RECORD_COLUMNS.join(', ');

/** `enriched_at` is only a marker here: the database's clock gives the time. */
export function enrichedAt(lead: StoredLead): 'now' | null {
  return (usableEmail(lead) ?? usablePhone(lead)) === null ? null : 'now';
}

function toRow(lead: StoredLead): object {
  // What no column takes would still be sent and parsed.
  const unsent = { work: undefined, aliases: undefined, formerly: undefined };
  return {
    ...lead,
    ...lead.work,
    ...unsent,
    custom: lead.custom ?? {},
    enriched_at: enrichedAt(lead),
  };
}

export async function insertLeads(
  sql: Sql,
  origin: LeadOrigin,
  leads: StoredLead[],
): Promise<void> {
  if (leads.length === 0) return;
  const { companyId, userId, jobId = null, uploadId = null, isSample = false } = origin;
  const placed = await placeNewLeads(sql, origin, leads);
  await sql.query(
    `${SAME_PLAN} insert into public.leads (
       company_id, user_id, job_id, upload_id, is_sample, fw3_processed,
       stage, owner_id, tags, deal_value, deal_currency, lost_reason, record_id, created_at,
       id, enriched_at, organisation_id, own_facts, ${COLUMN_LIST}
     )
     select $1, (select id from public.users where id = $2), $3, $4, $5, $3::uuid is not null,
       coalesce(stage, 'nuevo'),
       (select id from public.users where id = item.owner_id and company_id = $1),
       coalesce(tags, '{}'), deal_value, deal_currency, lost_reason, record_id,
       least(now(), (created_at::date + time '12:00') at time zone (
         select time_zone from public.companies where id = $1
       )),
       id, enriched_at, organisation_id, own_facts, ${COLUMN_LIST}
     from jsonb_populate_recordset(null::public.leads, $6::jsonb) as item`,
    [companyId, userId, jobId, uploadId, isSample, placed.map(toRow)],
  );
}

export interface LeadRow {
  /** As its columns have it: with its organisation's facts. */
  shown: StoredLead & StoredMember;
  /** With its own values instead. */
  own: StoredLead & { job_id: string | null };
  work: WorkOfLead;
}

/** Locked until the transaction ends, so that an edit made meanwhile is not written over. */
export async function lockLeadRows(sql: Sql, ids: readonly string[]): Promise<LeadRow[]> {
  if (ids.length === 0) return [];
  const rows = await sql.query<
    Unparsed<LeadRow['shown'], 'reasons' | 'field_sources' | 'custom' | 'own_facts'> & WorkOfLead
  >(
    `${SAME_PLAN} select id, company_id, is_sample, job_id, organisation_id, own_facts, ${COLUMN_LIST},
       ${WORK_OF_LEAD}
     from public.leads
     where id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))
     order by id
     for no key update`,
    [ids],
  );
  return rows.map(({ company_id, is_sample, ...row }) => {
    const { stage, owner_id, tags, deal_value, deal_currency, ...rest } = row;
    const { lost_reason, record_id, notes, own_facts, ...columns } = rest;
    const lead = {
      ...columns,
      ...leadJsonSchema.parse(columns),
      own_facts: ownFactsSchema.parse(own_facts),
    };
    const deal = { deal_value, deal_currency, lost_reason };
    return {
      shown: { ...lead, company_id, is_sample },
      own: ownRecord(lead),
      work: { id: lead.id, stage, owner_id, tags, ...deal, record_id, notes },
    };
  });
}

/** With their own values, and not their organisations'. Locked as by `lockLeadRows`. */
export async function lockStoredLeads(
  sql: Sql,
  ids: readonly string[],
): Promise<Map<string, LeadRow['own']>> {
  return new Map((await lockLeadRows(sql, ids)).map(({ own }) => [own.id, own]));
}
