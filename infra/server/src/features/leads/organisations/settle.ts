import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '@leadflow/contracts/database/sql';
import { SHARED_FIELDS } from '@leadflow/contracts/leads/organisations';
import { shareFacts } from '@leadflow/prospecting/organisations/offers';
import { offerForReview } from '../review/pairs';
import { Grouping, identityToPlace, type Entrant } from './grouping';
import { markLeavers } from './leavers';
import {
  lockMembers,
  ownRecord,
  settleSoon,
  writeMembers,
  type Member,
  type Membership,
  type StoredMember,
} from './member-rows';
import { moveEarly } from './move-rows';
import {
  insertOrganisations,
  lockOrganisations,
  sharedValues,
  updateOrganisations,
  type Organisation,
  type OrganisationUpdate,
} from './organisation-rows';

/** More than this, and a job tells the rest. */
const MAX_COLLEAGUES_AT_ONCE = 100;

export interface Settlement<Lead> {
  /** As they must be written, in the order given. */
  leads: (Lead & Membership)[];
  /** The organisations whose facts have changed under their other leads. */
  revisedIds: string[];
}

/** `Grouping` replaces what it changes, so the rest is still the same object. */
function differenceOf(
  before: Organisation,
  { id, offers, identity }: Organisation,
): OrganisationUpdate {
  const revised = SHARED_FIELDS.filter((field) => offers[field] !== before.offers[field]);
  return {
    id,
    offers: Object.fromEntries(revised.map((field) => [field, offers[field]])),
    ...(identity !== before.identity && { identity }),
  };
}

/** Finds or creates the organisations of a batch of leads and stores them. The leads are the caller's. */
export async function settle<Lead extends Member>(
  sql: Sql,
  companyId: string,
  arriving: readonly Entrant<Lead>[],
): Promise<Settlement<Lead>> {
  const entrants = await markLeavers(sql, arriving);
  const batch = entrants.map((entrant) => ({ entrant, identity: identityToPlace(entrant) }));
  const known = await lockOrganisations(
    sql,
    companyId,
    entrants.flatMap(({ organisationId }) => organisationId ?? []),
    batch.flatMap(({ identity }) => identity ?? []),
  );
  // Asked under those locks, so that a merge cannot start in between.
  const moved = await moveEarly(sql, companyId, arriving);
  if (moved) return settle(sql, companyId, moved);
  const stored = new Map(known.map((item) => [item.id, { ...item, offers: { ...item.offers } }]));

  // The fullest go first: a name alone and a website alone meet through the row that has both.
  const grouping = new Grouping(known);
  const homes = new Map(
    batch
      .toSorted((a, b) => (b.identity?.keys.length ?? 0) - (a.identity?.keys.length ?? 0))
      .map(({ entrant, identity }) => [entrant, grouping.place(entrant, identity)]),
  );
  grouping.markCrowds();

  const changed = [...grouping.organisations.values()].filter(
    (organisation) => !isDeepStrictEqual(organisation, stored.get(organisation.id)),
  );
  await insertOrganisations(
    sql,
    companyId,
    changed.filter(({ id }) => !stored.has(id)),
  );
  await updateOrganisations(
    sql,
    changed.flatMap((organisation) => {
      const before = stored.get(organisation.id);
      return before ? differenceOf(before, organisation) : [];
    }),
  );
  await offerForReview(sql, companyId, 'organisation', grouping.pairs);

  return {
    leads: entrants.map((entrant) => {
      const home = homes.get(entrant);
      return home
        ? { ...shareFacts(entrant.lead, home.offers), organisation_id: home.id }
        : { ...entrant.lead, own_facts: {}, organisation_id: null };
    }),
    revisedIds: changed.flatMap((organisation) => {
      const before = stored.get(organisation.id);
      const isRevised =
        before && !isDeepStrictEqual(sharedValues(before), sharedValues(organisation));
      return isRevised ? organisation.id : [];
    }),
  };
}

export function entrantOf(member: StoredMember): Entrant {
  return {
    lead: ownRecord(member),
    organisationId: member.organisation_id,
    isSample: member.is_sample,
    isFound: member.job_id !== null,
    changed: {},
    mayMove: false,
  };
}

/** Writes those of `settled` that differ from what is stored. */
export async function writeChangedMembers(
  sql: Sql,
  stored: readonly StoredMember[],
  settled: readonly (Member & Membership)[],
): Promise<void> {
  const changed = settled.filter((lead, position) => !isDeepStrictEqual(lead, stored[position]));
  await writeMembers(sql, changed);
}

/** Brings the organisations' leads into line with their facts, but for those being written. */
export async function tellColleagues(
  sql: Sql,
  companyId: string,
  organisationIds: readonly string[],
  exceptIds: readonly string[] = [],
): Promise<void> {
  if (organisationIds.length === 0) return;
  const rows = await sql.query<{ id: string; organisation_id: string }>(
    `select id, organisation_id
     from private.list_colleagues(private.text_array($1)::uuid[], private.text_array($2)::uuid[], $3)`,
    [organisationIds, exceptIds, MAX_COLLEAGUES_AT_ONCE + 1],
  );
  const ids = rows.slice(0, MAX_COLLEAGUES_AT_ONCE).map(({ id }) => id);
  const colleagues = await lockMembers(sql, ids);
  const { leads, revisedIds } = await settle(sql, companyId, colleagues.map(entrantOf));
  await writeChangedMembers(sql, colleagues, leads);

  // A new name, tax ID or domain is a new key, and may uncover a double.
  const rekeyed = leads.filter((lead, position) =>
    (['company_name', 'tax_id', 'domain'] as const).some(
      (column) => lead[column] !== colleagues[position]?.[column],
    ),
  );
  await settleSoon(sql, [
    ...rekeyed.map(({ id }) => id),
    // A colleague has filled a fact that the caller's leads withdrew.
    ...(revisedIds.length > 0 ? exceptIds : []),
  ]);

  const firstLeftOut = rows[MAX_COLLEAGUES_AT_ONCE];
  if (firstLeftOut) {
    await sql.query(
      'select private.settle_organisations_soon($1, private.text_array($2)::uuid[])',
      [companyId, organisationIds.slice(organisationIds.indexOf(firstLeftOut.organisation_id))],
    );
  }
}
