import type { Sql } from '@leadflow/contracts/database/sql';
import { FIELD_CATALOGUE } from '@leadflow/contracts/fields/catalogue';
import { MANUAL_SOURCE } from '@leadflow/contracts/leads/lead';
import { SHARED_FIELDS, type OrganisationEdit } from '@leadflow/contracts/leads/organisations';
import { readFact } from '@leadflow/prospecting/organisations/fact';
import { afterChange, RANK } from '@leadflow/prospecting/organisations/offers';
import {
  joinIdentities,
  organisationIdentity,
  OrganisationIndex,
} from '@leadflow/prospecting/organisations/organisation-index';
import { normaliseRecord } from '@leadflow/prospecting/record/normalise-record';
import type { ServerContext } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { applyEdit } from '../edits/apply-edit';
import { editSchema } from '../edits/edit-schema';
import { offerForReview, pairsOf } from '../review/pairs';
import { actOnLeads } from '../store/act-on-leads';
import { readMove } from './move-rows';
import { lockOrganisations, updateOrganisations, sharedValues } from './organisation-rows';
import { tellColleagues } from './settle';

export const organisationEditSchema = editSchema(
  FIELD_CATALOGUE.filter(({ key }) => SHARED_FIELDS.some((field) => field === key)),
);

/** Changes facts for all of an organisation's leads. Unlike a lead's edit, it moves none of them. */
export function editOrganisation(
  context: ServerContext,
  caller: Caller,
  id: string,
  edit: OrganisationEdit,
): Promise<void> {
  return actOnLeads(context, caller, (sql) =>
    storeOrganisationEdit(sql, caller.companyId, id, edit),
  );
}

/** Call it in a transaction that holds `lockLeads`. */
export async function storeOrganisationEdit(
  sql: Sql,
  companyId: string,
  askedId: string,
  edit: OrganisationEdit,
  source: string = MANUAL_SOURCE,
): Promise<void> {
  if (edit.company_name === '') {
    throw new HttpError(422, 'invalid_organisation', 'Una empresa necesita un nombre.');
  }

  // One that is being absorbed lasts only until its leads have moved.
  const move = await readMove(sql, companyId);
  const id = move?.from_id === askedId && !move.is_undo ? move.to_id : askedId;
  const [organisation] = await lockOrganisations(sql, companyId, [id]);
  if (!organisation) throw new HttpError(404, 'not_found', 'Esta empresa ya no existe.');

  const { offers, identity, is_sample } = organisation;
  const shared = sharedValues(organisation);
  const country = identity.facts.country?.[0];
  const current = normaliseRecord({ ...shared, country }, { source });
  // A lead must be somebody, and an organisation may be known only by its domain.
  const edited = { ...applyEdit({ ...current, full_name: id }, edit), full_name: null };
  for (const field of SHARED_FIELDS.filter((name) => edit[name] !== undefined)) {
    const typed = { ...readFact(edited, field), source };
    offers[field] = afterChange(
      offers[field],
      { ...typed, rank: RANK.typed, lead_id: null },
      field,
    );
  }

  const added = organisationIdentity(edited, is_sample);
  const index = new OrganisationIndex(await lockOrganisations(sql, companyId, [], [added]));
  const others = index.match(added).map((match) => ({ ...match, id: match.organisation.id }));
  await updateOrganisations(sql, [{ ...organisation, identity: joinIdentities(identity, added) }]);
  if (!is_sample) await offerForReview(sql, companyId, 'organisation', pairsOf(id, others));
  await tellColleagues(sql, companyId, [id]);
}
