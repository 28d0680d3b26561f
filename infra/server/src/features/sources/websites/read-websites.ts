import { setTimeout as sleep } from 'node:timers/promises';

import type { Criteria } from '@leadflow/contracts/search/criteria';
import {
  type LeadRecord,
  usableEmail,
  usablePhone,
} from '@leadflow/prospecting/record/lead-record';

import type { ServerContext } from '../../../platform/context';
import type { Outbound } from '../../../platform/outbound/outbound';
import { createTitleTest } from '../criteria-terms';
import { enrichFromWebsite, flagUndeliverable } from './enrich-from-website';
import { countVisit, type SiteTally } from './site-tally';
import { readSiteOnThread } from './site-thread';
import { createWebsiteReader, type ReadingRun, type WebsiteReader } from './website-reader';

/** The longest that a step holds its worker while sites answer. */
const WAIT_MILLISECONDS = 3000;

const readers = new WeakMap<Outbound, WebsiteReader>();

/** Each search visits afresh, so trying again finds a site that was down or has changed. */
function readerOf({ outbound }: ServerContext, run: ReadingRun): WebsiteReader {
  const reader =
    readers.get(outbound) ?? createWebsiteReader(outbound, { parser: readSiteOnThread });
  readers.set(outbound, reader);
  return { ...reader, read: (url, country) => reader.read(url, country, run) };
}

export interface WebsitesRequest extends ReadingRun {
  records: readonly LeadRecord[];
  /** A site's person is taken only in a role that these accept. */
  criteria: Criteria;
  /** Gains the visits of the records that are returned. */
  tally: SiteTally;
  signal: AbortSignal;
}

interface Visit {
  record: LeadRecord;
  outcome: keyof SiteTally | null;
}

async function visit(
  reader: WebsiteReader,
  record: LeadRecord,
  criteria: Criteria,
): Promise<Visit> {
  const checked = await flagUndeliverable(reader, record);
  const lacksPerson = criteria.roles.length > 0 && record.full_name === null;
  if (usableEmail(checked) && usablePhone(checked) && !lacksPerson) {
    return { record: checked, outcome: null };
  }
  const found = await enrichFromWebsite(reader, checked, {
    acceptsTitle: createTitleTest(criteria),
  });
  return { record: found.record, outcome: countVisit(record, found.outcome) };
}

/**
 * The first of the records, filled from their sites: as many as are ready in a few seconds, maybe
 * none. The reader goes on with the rest and remembers them, so ask for those again in a later step.
 */
export async function readWebsites(
  context: ServerContext,
  { companyId, searchId, records, criteria, tally, signal }: WebsitesRequest,
): Promise<LeadRecord[]> {
  const reader = readerOf(context, { companyId, searchId });
  const visits = records.map((record) =>
    visit(reader, record, criteria).catch((error: unknown): Visit => {
      // One odd page must not fail everybody else's leads.
      context.log.warn({ err: error }, 'A website could not be read');
      return { record, outcome: 'failed' };
    }),
  );
  const timeUp = sleep(WAIT_MILLISECONDS, null, { signal, ref: false }).catch(() => null);
  const filled: LeadRecord[] = [];
  for (const pending of visits) {
    const finished = await Promise.race([pending, timeUp]);
    if (finished === null) break;
    if (finished.outcome !== null) tally[finished.outcome] += 1;
    filled.push(finished.record);
  }
  return filled;
}
