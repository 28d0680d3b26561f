import type { Sql } from '@leadflow/contracts/database/sql';
import { SHARED_FIELDS } from '@leadflow/contracts/leads/organisations';
import { isInvalid } from '@leadflow/prospecting/organisations/fact';
import { afterChange, offerOf, RANK } from '@leadflow/prospecting/organisations/offers';
import { withoutIdentity } from '@leadflow/prospecting/organisations/organisation-index';
import { typed } from '@leadflow/runtime/database/typed';
import {
  lockOrganisations,
  updateOrganisations,
  sharedValues,
  type Organisation,
} from '../organisations/organisation-rows';
import { tellColleagues } from '../organisations/settle';
import type { OrganisationChange, ShownLead } from './merged-lead';

export async function moveLead(sql: Sql, id: string, organisationId: string | null): Promise<void> {
  await sql.query(
    `update public.leads
     set organisation_id = (select id from public.organisations where id = $2) where id = $1`,
    [id, organisationId],
  );
}

export async function lockOrganisationOf(
  sql: Sql,
  companyId: string,
  leadId: string,
): Promise<Organisation | undefined> {
  const lead = await typed(sql)
    .selectFrom('leads')
    .select('organisation_id')
    .where('id', '=', leadId)
    .executeTakeFirst();
  if (!lead?.organisation_id) return undefined;
  const [organisation] = await lockOrganisations(sql, companyId, [lead.organisation_id]);
  return organisation;
}

/** A lead shows its organisation's facts, so what was chosen for it counts as typed there. */
export async function shareChosenFacts(
  sql: Sql,
  companyId: string,
  organisation: Organisation,
  chosen: ShownLead,
): Promise<void> {
  const { offers } = organisation;
  const overruled = SHARED_FIELDS.filter(
    (field) => chosen[field] !== null && chosen[field] !== offers[field]?.[0]?.value,
  );
  if (overruled.length === 0) return;
  for (const field of overruled) {
    const offer = offerOf(chosen, field, RANK.imported);
    if (isInvalid(offer, field)) continue;
    const typedOver = offers[field]?.length ? { rank: RANK.typed, lead_id: null } : {};
    offers[field] = afterChange(offers[field], { ...offer, ...typedOver }, field);
  }
  await updateOrganisations(sql, [organisation]);
  await tellColleagues(sql, companyId, [organisation.id]);
}

export function describeChange(before: Organisation, after: Organisation): OrganisationChange {
  return {
    id: before.id,
    offers: before.offers,
    values: sharedValues(after),
    gained: withoutIdentity(after.identity, before.identity),
  };
}

/** Takes back what a merge gave an organisation, but for the facts that have changed since. */
export async function takeBackFacts(
  sql: Sql,
  companyId: string,
  { id, offers, values, gained }: OrganisationChange,
): Promise<void> {
  const [organisation] = await lockOrganisations(sql, companyId, [id]);
  if (!organisation) return;
  const current = sharedValues(organisation);
  for (const field of SHARED_FIELDS) {
    const wasChanged = values[field] !== (offers[field]?.[0]?.value ?? null);
    if (wasChanged && current[field] === values[field]) {
      organisation.offers[field] = offers[field] ?? [];
    }
  }
  const identity = withoutIdentity(organisation.identity, gained);
  await updateOrganisations(sql, [{ ...organisation, identity }]);
}
