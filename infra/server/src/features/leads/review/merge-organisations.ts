import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '@leadflow/contracts/database/sql';
import type { MergeRequest } from '@leadflow/contracts/leads/duplicates';
import { takenColumns, type Mergeable } from '@leadflow/contracts/leads/merge-choices';
import { SHARED_FIELDS } from '@leadflow/contracts/leads/organisations';
import {
  joinIdentities,
  OrganisationIndex,
} from '@leadflow/prospecting/organisations/organisation-index';
import { z } from 'zod';
import { startMove } from '../organisations/move-leads';
import {
  lockOrganisations,
  insertOrganisations,
  updateOrganisations,
  sharedValues,
  type Organisation,
} from '../organisations/organisation-rows';
import { organisationSchema } from '../organisations/stored-shapes';
import { requirePair, type Merge, type MergeOutcome } from './merge-rows';
import { offerForReview, pairsOf } from './pairs';

const snapshotSchema = z.object({
  kept: organisationSchema,
  absorbed: organisationSchema,
  merge_ids: z.array(z.string()),
});

function asMergeable(organisation: Organisation): Mergeable {
  const sources = SHARED_FIELDS.map(
    (field) => [field, organisation.offers[field]?.[0]?.source] as const,
  );
  return { ...sharedValues(organisation), field_sources: Object.fromEntries(sources) };
}

function nameOf(organisation: Organisation): string | null {
  const { company_name, tax_id } = sharedValues(organisation);
  return company_name ?? organisation.identity.facts.domain?.[0] ?? tax_id;
}

/** A copy must not keep what may be a person's own, since their erasure would not reach it. */
function copyOf(organisation: Organisation): Organisation {
  const {
    companyPhone: _phone,
    companyMailbox: _mailbox,
    address: _address,
    ...facts
  } = organisation.identity.facts;
  return { ...organisation, identity: { ...organisation.identity, facts } };
}

/** Before the leads: an organisation ends, and its earlier merges with it, when its last lead leaves. */
async function moveMerges(
  sql: Sql,
  [from, to]: [string, string],
  onlyIds: string[] | null,
): Promise<string[]> {
  const merges = await sql.query<{ id: string }>(
    `update public.merges set organisation_id = $2
     where organisation_id = $1 and coalesce($3::jsonb ? id::text, true) returning id`,
    [from, to, onlyIds],
  );
  return merges.map(({ id }) => id);
}

export async function mergeOrganisations(
  sql: Sql,
  companyId: string,
  request: MergeRequest,
): Promise<MergeOutcome> {
  const found = await lockOrganisations(sql, companyId, [request.kept_id, request.absorbed_id]);
  const [kept, absorbed] = requirePair(found, request);
  const taken = takenColumns(asMergeable(kept), asMergeable(absorbed), request.sides);

  const identity = joinIdentities(kept.identity, absorbed.identity);
  const merged = { ...kept, identity, offers: { ...kept.offers } };
  for (const field of SHARED_FIELDS.filter((name) => taken.includes(name))) {
    merged.offers[field] = [...(absorbed.offers[field] ?? []), ...(kept.offers[field] ?? [])];
  }
  // While its leads move, the absorbed one must attract no others, nor be offered for review.
  await updateOrganisations(sql, [merged, { ...absorbed, identity: { keys: [], facts: {} } }]);
  await sql.query('select private.inherit_dismissals($1, $2)', [kept.id, absorbed.id]);
  await sql.query('select private.drop_open_pairs(array[$1::uuid])', [absorbed.id]);
  const merge_ids = await moveMerges(sql, [absorbed.id, kept.id], null);
  await startMove(sql, companyId, { from_id: absorbed.id, to_id: kept.id, is_undo: false });

  return {
    names: [nameOf(kept), nameOf(absorbed)],
    snapshot: { kept: copyOf(kept), absorbed: copyOf(absorbed), merge_ids },
  };
}

/** Each gets back its leads and its facts. Leads and values that came since stay with the kept one. */
export async function unmergeOrganisations(sql: Sql, merge: Merge): Promise<void> {
  const { company_id: companyId } = merge;
  const { kept, absorbed, merge_ids } = snapshotSchema.parse(merge.snapshot);
  const [current = kept] = await lockOrganisations(sql, companyId, [kept.id]);

  for (const field of SHARED_FIELDS) {
    const isIn = ({ offers }: Organisation, offer: unknown): boolean =>
      offers[field]?.some((other) => isDeepStrictEqual(other, offer)) ?? false;
    const own = current.offers[field]?.filter(
      (offer) => isIn(kept, offer) || !isIn(absorbed, offer),
    );
    if (own) current.offers[field] = own;
  }
  await updateOrganisations(sql, [{ ...current, identity: kept.identity }]);
  await insertOrganisations(sql, companyId, [absorbed]);

  const matches = new OrganisationIndex([absorbed]).match(kept.identity);
  const others = matches.map(({ evidence }) => ({ id: absorbed.id, evidence }));
  await offerForReview(sql, companyId, 'organisation', pairsOf(kept.id, others));
  await moveMerges(sql, [kept.id, absorbed.id], merge_ids);
  await startMove(sql, companyId, { from_id: kept.id, to_id: absorbed.id, is_undo: true });
}
