import type { Criteria } from '@leadflow/contracts/search/criteria';
import { OUTSIDE_SOURCE_NAMES } from '@leadflow/contracts/sources/sources';
import { isPerson } from '@leadflow/prospecting/identity/identifiable';
import { mergeRecords } from '@leadflow/prospecting/identity/merge-records';
import { type LeadRecord, usableEmail } from '@leadflow/prospecting/record/lead-record';
import { foldedWords } from '@leadflow/prospecting/text/fold';
import { unique } from '@leadflow/prospecting/text/lists';

import type { Connection } from '../connector';
import { createTitleTest } from '../criteria-terms';
import type { Enrichment } from '../source';
import { SourceError } from '../source-error';
import { MATCHES_PER_CALL, matchPeople, type PersonDetails, searchPeople } from './apollo-api';
import { roleFilters } from './apollo-filters';
import { recallReveals, reveal } from './revealed-people';

/** What Apollo found for each record. */
type Findings = Map<LeadRecord, LeadRecord>;

interface Lookup {
  connection: Connection;
  criteria: Criteria;
  findings: Findings;
  signal?: AbortSignal;
}

/** Spanish names have two surnames, of which Apollo often has only the first. */
function detailsOf({ full_name, domain }: LeadRecord): PersonDetails | null {
  const words = full_name?.split(' ') ?? [];
  if (words.length < 2 || domain === null) return null;
  const givenNames = words.length > 3 ? 2 : 1;
  return {
    first_name: words.slice(0, givenNames).join(' '),
    last_name: words.slice(givenNames).join(' '),
    domain,
  };
}

function isSamePerson(ours: LeadRecord, theirs: LeadRecord): boolean {
  const [shorter = [], longer = []] = [ours, theirs]
    .map(({ full_name }) => foldedWords(full_name ?? ''))
    .toSorted((first, second) => first.length - second.length);
  return (
    ours.domain === theirs.domain &&
    shorter.length >= 2 &&
    shorter.every((word) => longer.includes(word))
  );
}

async function findAddresses(lookup: Lookup, records: LeadRecord[]): Promise<void> {
  const people = records.filter((record) => usableEmail(record) === null && detailsOf(record));
  const details = people.flatMap((record) => detailsOf(record) ?? []);
  const found = await matchPeople(lookup.connection, details, lookup.signal);

  for (const record of people) {
    const match = found.find((person) => isSamePerson(record, person.record));
    if (match) lookup.findings.set(record, match.record);
  }
}

/** Search results name no domain, so each company takes a search of its own, which is free. */
async function findContacts(lookup: Lookup, records: LeadRecord[]): Promise<void> {
  const { connection, criteria, signal } = lookup;
  const suitsRoles = createTitleTest(criteria);
  const chosen = new Map<LeadRecord, string>();

  for (const record of records) {
    const wantsContact = criteria.roles.length > 0 || usableEmail(record) === null;
    if (isPerson(record) || record.domain === null || !wantsContact) continue;
    const filters = { ...roleFilters(criteria), q_organization_domains_list: [record.domain] };
    const people = await searchPeople(connection, filters, 1, signal);
    const contact = people.find(({ title }) => suitsRoles(title));
    if (contact) chosen.set(record, contact.id);
  }

  const ids = unique(chosen.values());
  const known = await recallReveals(connection, ids);
  const paid = await reveal(
    connection,
    ids.filter((id) => !known.has(id)),
    signal,
  );
  for (const [record, id] of chosen) {
    const person = known.get(id) ?? paid.get(id);
    if (person?.domain === record.domain) lookup.findings.set(record, person);
  }
}

function fill(record: LeadRecord, person: LeadRecord): LeadRecord {
  // Where the person lives says nothing of where the company is.
  const donor = { ...person, city: null, region: null, country: null, place_ids: [] };
  // A company that gains a person is written to at that person's address, and not at its mailbox.
  const base = !isPerson(record) && usableEmail(person) ? { ...record, email: null } : record;
  return mergeRecords(base, [donor]);
}

/** Finds the address of a known person, and a person for a company that names none. */
export async function enrichPeople(
  connection: Connection,
  records: LeadRecord[],
  criteria: Criteria,
  signal?: AbortSignal,
): Promise<Enrichment> {
  const lookup: Lookup = { connection, criteria, signal, findings: new Map() };
  const foreign = records.filter(({ source }) => source !== OUTSIDE_SOURCE_NAMES.apollo);
  let failure: string | null = null;

  try {
    for (let start = 0; start < foreign.length; start += MATCHES_PER_CALL) {
      const batch = foreign.slice(start, start + MATCHES_PER_CALL);
      await findAddresses(lookup, batch);
      await findContacts(lookup, batch);
    }
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    failure = error.message;
  }

  const filled = records.map((record) => {
    const person = lookup.findings.get(record);
    return person ? fill(record, person) : record;
  });
  return { records: filled, failure };
}
