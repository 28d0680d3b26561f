import { describeKey } from '@leadflow/contracts/accounts/api-keys';
import type { Sql } from '@leadflow/contracts/database/sql';
import { type LeadEdit, MANUAL_SOURCE } from '@leadflow/contracts/leads/lead';
import type { LeadInput, LeadSaving, SavedLead } from '@leadflow/contracts/leads/new-lead';
import { scoreStoredLead } from '@leadflow/prospecting/matching/score-misfit';
import {
  LEAD_FIELDS,
  type LeadRecord,
  toMatchable,
} from '@leadflow/prospecting/record/lead-record';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../../platform/context';
import { actAs, type Actor } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { fieldsForEdit } from '../custom/declared-fields';
import { applyCustomEdit } from '../custom/edit-values';
import { addLeads, type AddLeadsRequest } from '../store/add-leads';
import { readSearchSettings } from '../store/search-settings';
import { checkField, requireIdentity } from './apply-edit';
import { lockLeads } from '../store/screen-leads';
import { storeEdit } from './edit-lead';
import { type GivenFields, givenFields } from './lead-input';
import { readInput } from './read-input';
import { addNoteOnce, initialWork, requireOwner, saveWork } from './save-work';

export interface LeadAuthor extends Actor {
  companyId: string;
}

export interface SaveOptions extends Pick<AddLeadsRequest, 'matchesOnlyByMailbox'> {
  /** Shown as where the values came from. */
  source?: string;
  /** A lead that exists keeps every value that it has. */
  fillOnly?: boolean;
}

/** What the values that an actor sets show as their source. */
export function sourceOfEdit({ keyName }: Actor): string {
  return describeKey(keyName) ?? MANUAL_SOURCE;
}

async function readSavedLead(sql: Sql, id: string): Promise<SavedLead> {
  const { lead } = await typed(sql)
    .selectFrom('leads')
    .select((query) => query.fn.toJson('leads').as('lead'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const shown = Object.entries(lead).filter(([key]) => !['search_text', 'own_facts'].includes(key));
  return Object.fromEntries(shown) as SavedLead;
}

/** Only what was given and differs: a country that was merely assumed replaces nothing. */
function changesTo(
  lead: SavedLead,
  record: LeadRecord,
  given: GivenFields,
  { custom }: LeadInput,
  fillOnly: boolean,
): LeadEdit {
  const edit: LeadEdit = {};
  for (const field of LEAD_FIELDS) {
    const isGiven = field in given || field === 'full_name';
    const value = record[field];
    if (!isGiven || value === null || value === lead[field]) continue;
    // A first name alone is less than the whole name on file.
    const isPart = field === 'full_name' && lead.full_name?.includes(value) === true;
    if (!isPart && (!fillOnly || lead[field] === null)) edit[field] = value;
  }
  const held = Object.keys(lead.custom ?? {});
  const values = Object.entries(custom ?? {}).filter(
    ([key, value]) => value !== null && value !== '' && !(fillOnly && held.includes(key)),
  );
  return values.length > 0 ? { ...edit, custom: Object.fromEntries(values) } : edit;
}

/**
 * Creates a lead, free, or updates the one that the identity rule says it is. The same input any
 * number of times, even at once, leaves one lead and one note. It checks no seat and no rate.
 */
export function saveLead(
  { database }: ServerContext,
  author: LeadAuthor,
  input: LeadInput,
  options?: SaveOptions,
): Promise<LeadSaving> {
  return database.transaction((sql) => storeLead(sql, author, input, options));
}

/** `saveLead`, in a transaction that is already open. */
export async function storeLead(
  sql: Sql,
  author: LeadAuthor,
  input: LeadInput,
  { source = sourceOfEdit(author), fillOnly = false, matchesOnlyByMailbox }: SaveOptions = {},
): Promise<LeadSaving> {
  const { companyId, userId } = author;
  const { weights } = await readSearchSettings(sql);
  const given = givenFields(input);
  const cleaned = await readInput(sql, companyId, given, source);
  for (const field of LEAD_FIELDS) {
    // The engine takes a company's name out of the person's, which is no mistake.
    if (field !== 'full_name') checkField(field, given[field] ?? '', cleaned);
  }
  requireIdentity(cleaned);

  await actAs(sql, author);
  await requireOwner(sql, companyId, input);
  await lockLeads(sql, companyId);
  const fields = await fieldsForEdit(sql, companyId, input.custom ?? {});
  const record = applyCustomEdit(cleaned, input.custom ?? {}, fields, source);
  const { score, reasons } = scoreStoredLead(toMatchable(record), null, weights);
  const lead = {
    ...record,
    quality_score: score,
    reasons,
    work: initialWork(input),
  };
  const [addition] = await addLeads(sql, {
    companyId,
    userId,
    leads: [lead],
    matchesOnlyByMailbox,
  });
  const id = addition?.leadId;
  if (!id) {
    throw new HttpError(409, 'suppressed', 'Este contacto está en tu lista de supresión.');
  }

  const created = addition.outcome === 'created';
  if (!created) {
    const edit = changesTo(await readSavedLead(sql, id), record, given, input, fillOnly);
    if (Object.keys(edit).length > 0) {
      await storeEdit(sql, companyId, id, edit, { weights, source });
    }
  }
  await saveWork(sql, id, input, fillOnly);
  await addNoteOnce(sql, { companyId, userId }, id, input.note);
  return { lead: await readSavedLead(sql, id), created };
}
