import type { Sql } from '@leadflow/contracts/database/sql';
import type { Unparsed } from '@leadflow/contracts/database/unparsed';
import type { CustomValues } from '@leadflow/contracts/fields/custom';
import type { FieldDefinition } from '@leadflow/contracts/fields/field';
import { catalogueWith } from '@leadflow/contracts/fields/with-custom';
import type { RecordFlag } from '@leadflow/contracts/leads/record-flags';
import type { LeadStage } from '@leadflow/contracts/leads/stages';
import { LEAD_FIELDS, type LeadField } from '@leadflow/prospecting/record/lead-record';
import { readCompanyFields } from '../custom/company-fields';
import { withSplitName } from './split-names';
import { customValuesSchema } from './stored-record';

/** A stored lead, as workflows, mail and connectors read it. */
export interface Lead extends Record<LeadField, string | null> {
  id: string;
  company_id: string;
  first_name: string | null;
  last_name: string | null;
  domain: string | null;
  headcount_min: number | null;
  headcount_max: number | null;
  flags: RecordFlag[];
  source: string;
  /** Where its address came from, which may not be where the lead did. */
  email_source: string;
  quality_score: number | null;
  stage: LeadStage;
  owner_id: string | null;
  tags: string[];
  legal_basis: string;
  is_sample: boolean;
  is_suppressed: boolean;
  created_at: string;
  custom: CustomValues;
  /** Every field that its company has. */
  fields: readonly FieldDefinition[];
}

export async function readLeads(
  sql: Sql,
  companyId: string,
  leadIds: readonly string[],
): Promise<Lead[]> {
  const leads = await sql.query<Unparsed<Omit<Lead, 'fields'>, 'custom'>>(
    `select id, company_id, ${LEAD_FIELDS.join(', ')}, domain, first_name, last_name,
            headcount_min, headcount_max, flags, source, quality_score, stage, owner_id, tags,
            legal_basis, is_sample, created_at, custom,
            coalesce(field_sources ->> 'email', source) as email_source,
            'unsubscribed' = any (flags) or private.is_lead_suppressed(leads) as is_suppressed
     from public.leads
     -- Wrapped, or with stale statistics the planner would read the company's whole index.
     where (company_id = $1) is true
       and id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid))`,
    [companyId, leadIds],
  );
  const fields = catalogueWith(await readCompanyFields(sql, companyId));
  // A name that has just changed may still be waiting for its job.
  return leads.map((lead) =>
    withSplitName({ ...lead, custom: customValuesSchema.parse(lead.custom), fields }),
  );
}

export function leadName(lead: Lead): string {
  return lead.full_name ?? lead.company_name ?? lead.email ?? 'Lead sin nombre';
}
