import { emptyCriteria } from '@leadflow/contracts/search/criteria';
import type { SourceReport } from '@leadflow/contracts/search/receipt';
import { WEBSITES_SOURCE } from '@leadflow/contracts/sources/websites';
import { groupRecords } from '@leadflow/prospecting/identity/group-records';
import { mergeRecords, mostCompleteFirst } from '@leadflow/prospecting/identity/merge-records';
import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../../platform/context';
import { openSources } from '../../sources/open-sources';
import { sourceSettingsSchema } from '../../sources/settings';
import { readWebsites } from '../../sources/websites/read-websites';
import { WEBSITES_DISABLED } from '../../sources/websites/site-tally';
import { areWebsitesDisabled, SITES_AT_ONCE } from '../../sources/websites/website-reader';
import { withoutContested } from '../contested-names';
import { readRelatedRows } from '../directories/read-related-rows';
import { OUTSIDE_BATCH_SIZE } from '../revise-candidates';
import type { ContactRun, Pass } from './contact-run';
import { toQuestion, type WantedLead } from './wanted-leads';

export interface PassRequest {
  context: ServerContext;
  searchId: string;
  companyId: string;
  run: ContactRun;
  signal: AbortSignal;
}

export interface Lookup {
  /** The most leads that its source takes at a time, if it has a limit. */
  batchSize?: number;
  /** The leads' records with what was found, in order. It may stop short of the last. */
  find(leads: readonly WantedLead[]): Promise<LeadRecord[]>;
}

function report(run: ContactRun, pass: Pass, id: string, latest: SourceReport): void {
  const known = run.reports.find((entry) => entry.id === id);
  if (known) known.report = latest;
  else run.reports.push({ id, pass, report: latest });
}

function fillFromRows(lead: LeadRecord, related: readonly LeadRecord[]): LeadRecord {
  const group = groupRecords([lead, ...related]).find((rows) => rows.includes(lead)) ?? [];
  return mergeRecords(lead, mostCompleteFirst(group.filter((row) => row !== lead)));
}

async function openDirectories({ context, companyId, run }: PassRequest): Promise<Lookup | null> {
  const { database } = context;
  const directories = await typed(database)
    .selectFrom('directories')
    .select(['id', 'name', 'company_id'])
    .where((row) => row('company_id', '=', companyId).or('company_id', 'is', null))
    .where('status', '=', 'ready')
    .where('is_sample', '=', false)
    .orderBy('created_at')
    .execute();
  if (directories.length === 0) return null;

  async function find(leads: readonly WantedLead[]): Promise<LeadRecord[]> {
    const found = new Map<WantedLead, LeadRecord>();
    for (const isDelivered of [true, false]) {
      const asked = leads.filter((lead) => lead.isDelivered === isDelivered);
      if (asked.length === 0) continue;
      // Or uploading a list of names would empty a shared directory with no credit spent.
      const allowed = directories.filter(({ company_id }) => isDelivered || company_id !== null);
      const related = await readRelatedRows(
        database,
        allowed.map(({ id }) => id),
        asked.map(toQuestion),
      );
      asked.forEach((lead, index) =>
        found.set(lead, fillFromRows(toQuestion(lead), related[index] ?? [])),
      );
      for (const { id, name } of allowed) {
        report(run, 'directories', id, { name, status: 'ok', detail: null });
      }
    }
    return leads.map((lead) => found.get(lead) ?? lead.record);
  }
  return { find };
}

function openWebsites({ context, companyId, searchId, run, signal }: PassRequest): Lookup | null {
  if (areWebsitesDisabled(context.readSettings(sourceSettingsSchema))) {
    report(run, 'websites', WEBSITES_SOURCE.id, WEBSITES_DISABLED);
    return null;
  }
  const request = { companyId, searchId, criteria: emptyCriteria(), tally: run.sites, signal };
  return {
    batchSize: SITES_AT_ONCE,
    find: (leads) => readWebsites(context, { ...request, records: leads.map(toQuestion) }),
  };
}

/** Opened at each step, so that a key removed meanwhile is not used again. */
async function openOutside(
  { context, companyId, run, signal }: PassRequest,
  kind: 'registry' | 'provider',
): Promise<Lookup | null> {
  const criteria = emptyCriteria();
  const hasFailed = (id: string): boolean =>
    run.reports.some((entry) => entry.id === id && entry.report.status === 'failed');
  const sources = (await openSources(context, { companyId, criteria })).sources.filter(
    (source) => source.kind === kind && source.enrich !== undefined && !hasFailed(source.id),
  );
  if (sources.length === 0) return null;

  async function find(leads: readonly WantedLead[]): Promise<LeadRecord[]> {
    let records = leads.map(toQuestion);
    for (const { id, name, enrich } of sources) {
      if (!enrich) continue;
      const { records: filled, failure } = await enrich(records, criteria, signal);
      report(run, kind, id, { name, status: failure === null ? 'ok' : 'failed', detail: failure });
      const answer = { sourceId: id, asked: records, filled };
      records = await withoutContested(context.database, companyId, answer);
    }
    return records;
  }
  return { batchSize: OUTSIDE_BATCH_SIZE, find };
}

/** Null when the pass has no source to ask. */
export async function openPass(pass: Pass, request: PassRequest): Promise<Lookup | null> {
  if (pass === 'directories') return openDirectories(request);
  return pass === 'websites' ? openWebsites(request) : openOutside(request, pass);
}
