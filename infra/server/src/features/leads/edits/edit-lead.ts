import type { Sql } from '@leadflow/contracts/database/sql';
import { FIELD_CATALOGUE } from '@leadflow/contracts/fields/catalogue';
import type { LeadEdit } from '@leadflow/contracts/leads/lead';
import { criteriaSchema } from '@leadflow/contracts/search/criteria';
import type { ScoreWeights } from '@leadflow/contracts/search/score';
import { evidenceOf } from '@leadflow/prospecting/identity/identity-keys';

import type { ServerContext } from '../../../platform/context';
import { actAs, type Caller } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { readCompanyFields } from '../custom/company-fields';
import { fieldsForEdit } from '../custom/declared-fields';
import { applyCustomEdit } from '../custom/edit-values';
import { rescoreLead } from '../custom/rescore-lead';
import { ownShownFacts } from '../organisations/place-leads';
import { loadLeadIndex } from '../store/key-holders';
import { identityOf } from '../store/lead-identity';
import { refreshLeadKeys } from '../store/lead-keys';
import { lockStoredLeads, type StoredLead } from '../store/lead-rows';
import { updateLeads } from '../store/update-leads';
import { lockLeads } from '../store/screen-leads';
import { readSearchSettings } from '../store/search-settings';
import { applyEdit } from './apply-edit';
import { editSchema } from './edit-schema';

export const leadEditSchema = editSchema(FIELD_CATALOGUE);

interface Origin {
  is_sample: boolean;
  /** Of the search that delivered it, if one did. */
  criteria: unknown;
}

/** Only keys that the edit adds are looked at: an older overlap is not this edit's doing. */
async function refuseDuplicate(
  sql: Sql,
  companyId: string,
  [before, after]: [StoredLead, StoredLead],
  isSample: boolean,
): Promise<void> {
  const held = new Set(identityOf(before, isSample).keys.map(({ key }) => key));
  const identity = identityOf(after, isSample);
  const index = await loadLeadIndex(sql, companyId, [identity]);

  const added = { ...identity, keys: identity.keys.filter(({ key }) => !held.has(key)) };
  // A file may give two people one mailbox, but typing another lead's is most likely a slip.
  const mailbox = { keys: added.keys.filter(({ key }) => evidenceOf(key) === 'e'), facts: {} };
  const holders = [added, mailbox].flatMap((wanted) => index.findAll(wanted, 'same'));
  if (holders.some(({ value }) => value !== after.id)) {
    throw new HttpError(409, 'duplicate_lead', 'Ya tienes otro lead con esos datos.');
  }
}

/** Call it in a transaction that holds `lockLeads`. */
export async function storeEdit(
  sql: Sql,
  companyId: string,
  id: string,
  { custom, ...edit }: LeadEdit,
  { weights, source }: { weights: ScoreWeights; source?: string },
): Promise<void> {
  const [origin] = await sql.query<Origin>(
    `select leads.is_sample, jobs.criteria
     from public.leads left join public.jobs on jobs.id = leads.job_id
     where leads.id = $1 and leads.company_id = $2`,
    [id, companyId],
  );
  if (origin) await ownShownFacts(sql, id, Object.keys(edit));
  const [lead] = origin ? (await lockStoredLeads(sql, [id])).values() : [];
  if (!origin || !lead) throw new HttpError(404, 'not_found', 'Este lead ya no existe.');

  const cleaned = Object.keys(edit).length > 0 ? applyEdit(lead, edit, source) : lead;
  const edited = custom
    ? applyCustomEdit(cleaned, custom, await fieldsForEdit(sql, companyId, custom), source)
    : cleaned;
  await refuseDuplicate(sql, companyId, [lead, edited], origin.is_sample);
  const criteria = criteriaSchema.safeParse(origin.criteria).data ?? null;
  const fields = await readCompanyFields(sql, companyId);
  const { score, reasons } = rescoreLead(edited, { criteria, weights, fields });

  await updateLeads(sql, [{ ...edited, quality_score: score, reasons }]);
  await refreshLeadKeys(sql, { ...edited, company_id: companyId, is_sample: origin.is_sample });
}

/** Cleans and stores a user's changes, and scores the lead again against its search's ICP. */
export async function editLead(
  { database }: ServerContext,
  { companyId, userId }: Caller,
  id: string,
  edit: LeadEdit,
): Promise<void> {
  const { weights } = await readSearchSettings(database);

  await database.transaction(async (sql) => {
    await lockLeads(sql, companyId);
    await actAs(sql, { userId });
    await storeEdit(sql, companyId, id, edit, { weights });
  });
}
