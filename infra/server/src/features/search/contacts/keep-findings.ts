import type { Sql } from '@leadflow/contracts/database/sql';
import { fillCustom } from '@leadflow/prospecting/custom/merge-custom';
import { identityKeys } from '@leadflow/prospecting/identity/identity-keys';
import { takeField } from '@leadflow/prospecting/identity/merge-records';
import { CREDIT_HEADER, LICENCE_HEADER } from '@leadflow/prospecting/overture/credit';
import {
  type LeadField,
  type LeadRecord,
  toMatchable,
} from '@leadflow/prospecting/record/lead-record';
import { unique } from '@leadflow/prospecting/text/lists';

import { fileColumns } from '../../leads/custom/column-lookup';
import { readCompanyFields } from '../../leads/custom/company-fields';
import { withCompanyFields } from '../../leads/custom/file-values';
import { rescoreLead } from '../../leads/custom/rescore-lead';
import { findSuppressed } from '../../leads/privacy/find-suppressed';
import { keepOutMentions } from '../../leads/privacy/keep-out-mentions';
import { loadLeadIndex } from '../../leads/store/key-holders';
import { identityOf } from '../../leads/store/lead-identity';
import { insertLeadAliases, recordDeliveries, refreshLeadKeys } from '../../leads/store/lead-keys';
import { lockStoredLeads, type StoredLead } from '../../leads/store/lead-rows';
import { updateLeads } from '../../leads/store/update-leads';
import { lockLeads } from '../../leads/store/screen-leads';
import { readSearchSettings } from '../../leads/store/search-settings';
import { markPaid } from '../../leads/store/unpaid-leads';
import { readBalance } from './balance';
import type { ContactRun } from './contact-run';
import { mayFill, readWantedLeads, type WantedLead } from './wanted-leads';

const FOUND_FIELDS: readonly LeadField[] = [
  'full_name',
  'title',
  'linkedin_url',
  'email',
  'phone',
  'website',
  'tax_id',
];

export interface Finding {
  /** As it was when the source was asked. */
  lead: WantedLead;
  found: LeadRecord;
}

export interface FindingsOwner {
  searchId: string;
  step: number;
  companyId: string;
  run: ContactRun;
}

interface Change {
  lead: WantedLead;
  before: StoredLead;
  after: StoredLead;
  fields: LeadField[];
  found: LeadRecord;
}

function gainedFields({ lead, found }: Finding): LeadField[] {
  const usable = { ...found, ...toMatchable(found) };
  return FOUND_FIELDS.filter(
    (field) =>
      usable[field] !== null && found[field] !== lead.record[field] && mayFill(lead, field),
  );
}

function isNewlyUndeliverable({ lead: { record }, found }: Finding): boolean {
  const isFlagged = ({ flags }: LeadRecord): boolean => flags.includes('undeliverable_email');
  return found.email === record.email && isFlagged(found) && !isFlagged(record);
}

function changeOf(finding: Finding, before: StoredLead): Change {
  const { lead, found } = finding;
  const fields = gainedFields(finding);
  const after = { ...before };
  for (const field of fields) takeField(after, found, field);
  if (fields.includes('website') || fields.includes('email')) after.domain ??= found.domain;
  if (isNewlyUndeliverable(finding)) {
    after.flags = unique([...after.flags, 'undeliverable_email' as const]).sort();
  }
  return { lead, before, after, fields, found };
}

/** Against the leads as they are now. One that was edited into somebody else meanwhile is left. */
async function planChanges(sql: Sql, findings: readonly Finding[]): Promise<Change[]> {
  const ids = findings.map(({ lead }) => lead.id);
  const stored = await lockStoredLeads(sql, ids);
  return (await readWantedLeads(sql, ids)).flatMap((lead) => {
    const [finding, before] = [findings[ids.indexOf(lead.id)], stored.get(lead.id)];
    if (!finding || !before) return [];
    const keys = identityKeys(lead.record);
    const isSameLead =
      lead.record.full_name === finding.lead.record.full_name &&
      identityKeys(finding.lead.record).every((key) => keys.includes(key));
    return isSameLead ? changeOf({ lead, found: finding.found }, before) : [];
  });
}

/** The changes that would store a suppressed contact, or turn a lead into another that it has. */
async function findWithheld(sql: Sql, companyId: string, changes: Change[]): Promise<Set<Change>> {
  const records = changes.map(({ after }) => after);
  const suppressed = await findSuppressed(sql, companyId, records);
  const identities = records.map((record) => identityOf(record, false));
  const index = await loadLeadIndex(sql, companyId, identities);
  const withheld = new Set<Change>();
  changes.forEach((change, position) => {
    const { id } = change.lead;
    const held = new Set(identityOf(change.before, false).keys.map(({ key }) => key));
    const identity = identityOf(change.after, false);
    const added = { ...identity, keys: identity.keys.filter(({ key }) => !held.has(key)) };
    const isAnothers = index.findAll(added, 'same').some(({ value }) => value !== id);
    if (isAnothers || suppressed.has(position)) withheld.add(change);
    else index.claim(added, id);
  });
  return withheld;
}

function costsCredit({ lead, fields }: Change): boolean {
  return lead.isUnpaid && (fields.includes('email') || fields.includes('phone'));
}

/** Charges for as many as the balance covers, and gives the changes that may then be stored. */
async function charge(sql: Sql, owner: FindingsOwner, changes: Change[]): Promise<Change[]> {
  const { searchId, step, companyId, run } = owner;
  const owing = changes.filter(costsCredit);
  if (owing.length === 0) return changes;
  await sql.query('select private.lock_credits($1)', [companyId]);
  const paid = owing.slice(0, (await readBalance(sql, companyId)) ?? Infinity);
  if (paid.length > 0) {
    await sql.query('select private.charge_contacts($1, $2, $3)', [searchId, step, paid.length]);
    await markPaid(
      sql,
      paid.map(({ lead }) => lead.id),
    );
  }
  run.charged += paid.length;
  run.lackedCredits ||= paid.length < owing.length;
  return changes.filter((change) => !costsCredit(change) || paid.includes(change));
}

/** Open data may be kept only with its licence and credit, which go in the company's own fields. */
async function addLicences(sql: Sql, companyId: string, changes: Change[]): Promise<void> {
  const gainers = changes.filter(({ fields }) => fields.length > 0);
  const terms = gainers.map(({ found }): LeadRecord => {
    const columns = Object.entries(found.custom ?? {});
    const isTerm = (header: string): boolean => [LICENCE_HEADER, CREDIT_HEADER].includes(header);
    return { ...found, custom: Object.fromEntries(columns.filter(([header]) => isTerm(header))) };
  });
  const keyed = await withCompanyFields(sql, companyId, terms, fileColumns([]));
  gainers.forEach(({ after }, index) => fillCustom(after, keyed[index] ?? after));
}

async function store(sql: Sql, companyId: string, changes: Change[]): Promise<void> {
  const { weights } = await readSearchSettings(sql);
  const fields = await readCompanyFields(sql, companyId);
  const scored = changes.map(({ lead: { criteria }, after }) => {
    const { score, reasons } = rescoreLead(after, { criteria, weights, fields });
    return { ...after, quality_score: score, reasons };
  });
  await updateLeads(sql, scored);
  for (const lead of scored) {
    await refreshLeadKeys(sql, { ...lead, company_id: companyId, is_sample: false });
  }
  // Its source will offer it again as it was, and another may offer it as it now is.
  const versions = changes.map(({ before, after }) => ({ ...after, formerly: before }));
  await insertLeadAliases(sql, versions);
  const delivered = versions.filter((_, index) => changes[index]?.lead.isDelivered);
  await recordDeliveries(
    sql,
    companyId,
    delivered.map((record) => identityOf(record, false)),
  );
}

/** Stores what was found and charges for it together, so that neither happens without the other. */
export async function keepFindings(
  sql: Sql,
  owner: FindingsOwner,
  findings: readonly Finding[],
): Promise<void> {
  const { companyId, run } = owner;
  const news = findings.filter(
    (each) => gainedFields(each).length > 0 || isNewlyUndeliverable(each),
  );
  if (news.length === 0) return;

  await lockLeads(sql, companyId);
  const cleaned = await keepOutMentions(sql, companyId, news, {
    recordOf: ({ found }) => found,
    isScreenedLater: true,
  });
  const planned = await planChanges(sql, cleaned);
  const withheld = await findWithheld(sql, companyId, planned);
  const allowed = planned.filter((change) => !withheld.has(change));
  const changes = await charge(sql, owner, allowed);
  await addLicences(sql, companyId, changes);
  await store(sql, companyId, changes);

  const gained = changes.flatMap(({ fields }) => fields);
  const count = (wanted: LeadField): number => gained.filter((field) => field === wanted).length;
  run.found.emails += count('email');
  run.found.phones += count('phone');
  run.found.people += count('full_name');
  run.withheldIds = unique([...run.withheldIds, ...[...withheld].map(({ lead }) => lead.id)]);
}
