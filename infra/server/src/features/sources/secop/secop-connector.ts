import type { Criteria } from '@leadflow/contracts/search/criteria';
import { OUTSIDE_SOURCE_NAMES } from '@leadflow/contracts/sources/sources';
import { isPerson } from '@leadflow/prospecting/identity/identifiable';
import { mergeRecords } from '@leadflow/prospecting/identity/merge-records';
import { type LeadRecord, usableEmail } from '@leadflow/prospecting/record/lead-record';
import { unique } from '@leadflow/prospecting/text/lists';

import type { Connector } from '../connector';
import { createTitleTest, placesWithin, searchWords, uncataloguedPlaces } from '../criteria-terms';
import { pageThrough } from '../page-through';
import { readRegistrations, readSuppliers } from './secop-datasets';
import {
  REPRESENTATIVE_TITLE,
  supplierRecord,
  withoutAccents,
  withRegistration,
} from './secop-records';
import {
  isColombianOrganisation,
  isCompanyNit,
  isPublicBody,
  nitSpellings,
} from './supplier-kinds';

/** A page's NITs must fit in the address of one call to RUES. */
const PAGE_SIZE = 200;
const MAX_PAGES = 30;

/** Rows that name the activity come first. Then the whole place is read, and RUES decides. */
function queriesFor(criteria: Criteria): string[] {
  const named = [
    ...placesWithin(criteria, 'CO').map(({ name }) => name),
    ...uncataloguedPlaces(criteria),
  ];
  const places = named.length > 0 ? named : [''];
  const queries = [...searchWords(criteria, 'es'), ''].flatMap((activity) =>
    places.map((place) => withoutAccents(`${activity} ${place}`).trim()),
  );
  return unique(queries);
}

function nitsOf(records: LeadRecord[]): string[] {
  return unique(
    records.flatMap(({ country, tax_id }) =>
      country === 'CO' && tax_id !== null && isCompanyNit(tax_id) ? tax_id : [],
    ),
  );
}

export const secopConnector: Connector = {
  id: 'secop',
  paceMilliseconds: 100,
  headers: ({ settings }): Record<string, string> =>
    settings.SECOP_APP_TOKEN ? { 'x-app-token': settings.SECOP_APP_TOKEN } : {},
  // The token is the operator's, so there is nothing for a customer to mend.
  failures: { 401: 'unavailable', 403: 'unavailable' },

  async check(connection) {
    await readSuppliers(connection, { limit: 1 });
  },

  discover: (connection, criteria, { cursor, signal }) =>
    pageThrough(cursor, {
      queries: queriesFor(criteria),
      maxPages: MAX_PAGES,
      async readPage(words, page) {
        const offset = page * PAGE_SIZE;
        const suppliers = await readSuppliers(connection, {
          words,
          limit: PAGE_SIZE,
          offset,
          signal,
        });
        const records = suppliers
          .filter(({ nombre }) => nombre !== null)
          .filter((supplier) => isColombianOrganisation(supplier) && !isPublicBody(supplier))
          .map((supplier) => supplierRecord(supplier, true));
        const registrations = await readRegistrations(connection, nitsOf(records), signal);
        return {
          records: records.flatMap((record) => withRegistration(record, registrations) ?? []),
          isLast: suppliers.length < PAGE_SIZE,
        };
      },
    }),

  async enrich(connection, records, criteria, signal) {
    const wanting = records.filter(
      (record) =>
        record.source !== OUTSIDE_SOURCE_NAMES.secop && (!usableEmail(record) || !record.phone),
    );
    const nits = nitsOf(wanting).flatMap(nitSpellings);
    const rows = nits.length > 0 ? await readSuppliers(connection, { nits, signal }) : [];
    const suppliers = rows.filter(isColombianOrganisation);
    const suitsRoles = createTitleTest(criteria)(REPRESENTATIVE_TITLE);

    function fill(record: LeadRecord): LeadRecord {
      const withPerson = suitsRoles && !isPerson(record) && usableEmail(record) === null;
      const donors = suppliers
        // The company's mailbox is not that of a person whom the lead already names.
        .map((supplier) => (isPerson(record) ? { ...supplier, correo: null } : supplier))
        .map((supplier) => supplierRecord(supplier, withPerson))
        .filter(({ tax_id }) => tax_id === record.tax_id);
      // A NIT repeats, and one row's person must not get another row's address.
      const [best] = donors.toSorted((a, b) => Number(!usableEmail(a)) - Number(!usableEmail(b)));
      return best ? mergeRecords(record, [best]) : record;
    }

    return {
      records: records.map((record) => (wanting.includes(record) ? fill(record) : record)),
      failure: null,
    };
  },
};
