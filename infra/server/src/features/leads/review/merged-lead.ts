import type { Sql } from '@leadflow/contracts/database/sql';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import { scoreWithoutIcp } from '@leadflow/prospecting/prospect/select-leads';
import { z } from 'zod';
import { organisationSchema } from '../organisations/stored-shapes';
import { lockStoredLeads, type StoredLead } from '../store/lead-rows';
import { updateLeads } from '../store/update-leads';
import { storedRecordSchema } from '../store/stored-record';

const text = z.string().nullable();

/** What the team has made of a lead. */
export const workSchema = z.object({
  stage: z.string(),
  stage_changed_at: text.default(null),
  owner_id: text,
  tags: z.array(z.string()),
  deal_value: z.number().nullable(),
  deal_currency: text,
  lost_reason: text,
  legal_basis: z.string(),
  legal_basis_note: text,
  record_id: text,
});

export type Work = z.infer<typeof workSchema>;

const versionSchema = z.object({ record: storedRecordSchema, work: workSchema });

const organisationChangeSchema = z.object({
  id: z.string(),
  /** Before the merge. */
  offers: organisationSchema.shape.offers,
  /** After it. */
  values: z.record(z.string(), text),
  gained: organisationSchema.shape.identity as z.ZodType<Identity>,
});

export type OrganisationChange = z.infer<typeof organisationChangeSchema>;

export const leadSnapshotSchema = z.object({
  /** The kept lead's own values, either side of the merge. */
  before: versionSchema,
  after: versionSchema,
  formerOrganisationId: text,
  /** The one that it went on in. */
  organisation: organisationChangeSchema.optional(),
  /** Delivered free, and covered by the other's payment only while they are one. */
  forgivenIds: z.array(z.string()).default([]),
  /** What `private.absorb_lead` returned. */
  taken: z.looseObject({ lead: storedRecordSchema }),
});

const shownSchema = z.intersection(
  storedRecordSchema,
  workSchema.extend({ id: z.string(), is_sample: z.boolean(), organisation_id: text }),
);

export type ShownLead = z.infer<typeof shownSchema>;

/** The lock also holds off a note or a task that is being added at this moment. */
export async function lockShownLeads(
  sql: Sql,
  companyId: string,
  ids: readonly string[],
): Promise<ShownLead[]> {
  const rows = await sql.query<{ lead: unknown }>(
    `select to_jsonb(leads) as lead from public.leads
     where company_id = $1 and id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid))
     order by id for update`,
    [companyId, ids],
  );
  return rows.map(({ lead }) => shownSchema.parse(lead));
}

export async function lockOwnValues(
  sql: Sql,
  id: string,
): Promise<StoredLead & { job_id: string | null }> {
  const lead = (await lockStoredLeads(sql, [id])).get(id);
  if (lead === undefined) throw new Error(`Lead ${id} went while it was locked.`);
  return lead;
}

/** Nothing has happened to the person, so a stage or a score that changes starts no workflow. */
export async function writeKeptLead(
  sql: Sql,
  companyId: string,
  lead: StoredLead & { job_id: string | null },
  work: Work,
): Promise<void> {
  await sql.query(
    `select set_config('leadflow.workflow_chain', to_jsonb(array(
       select id from public.workflows where company_id = $1
     ))::text, true)`,
    [companyId],
  );
  await updateLeads(sql, [lead.job_id === null ? { ...lead, ...scoreWithoutIcp(lead) } : lead]);
  await sql.query(
    `update public.leads as lead set
       owner_id = (select id from public.users where id = work.owner_id and company_id = lead.company_id),
       stage = work.stage, tags = work.tags, deal_value = work.deal_value,
       deal_currency = work.deal_currency, lost_reason = work.lost_reason,
       legal_basis = work.legal_basis, legal_basis_note = work.legal_basis_note,
       record_id = work.record_id
     from jsonb_populate_record(null::public.leads, $2::jsonb) as work
     where lead.id = $1`,
    [lead.id, work],
  );
  // A sale keeps the day on which it was won, though changing the stage has just dated it today.
  await sql.query(
    `update public.leads set stage_changed_at = $2::text::timestamptz
     where id = $1 and stage_changed_at is distinct from $2::text::timestamptz`,
    [lead.id, work.stage_changed_at],
  );
}

export async function recordMergeEvent(
  sql: Sql,
  event: { id: string; leadId: string; summary: string },
): Promise<void> {
  await sql.query(
    `insert into public.lead_events (id, company_id, lead_id, kind, summary, actor_id)
     select $1, company_id, id, 'merge', $3, private.acting_user_id() from public.leads where id = $2`,
    [event.id, event.leadId, event.summary],
  );
}
