import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { SHARED_FIELDS, type SharedField } from '@leadflow/contracts/leads/organisations';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import type { Offers } from '@leadflow/prospecting/organisations/offers';
import { organisationSchema } from './stored-shapes';

export interface Organisation {
  id: string;
  is_sample: boolean;
  identity: Identity;
  offers: Offers;
}

export function sharedValues({ offers }: Organisation): Record<SharedField, string | null> {
  const entries = SHARED_FIELDS.map((field) => [field, offers[field]?.[0]?.value ?? null]);
  return Object.fromEntries(entries) as Record<SharedField, string | null>;
}

/** Those with one of the ids or the keys, oldest first. Locked, so that none is swept meanwhile. */
export async function lockOrganisations(
  sql: Sql,
  companyId: string,
  ids: readonly string[],
  keys: readonly string[] = [],
): Promise<Organisation[]> {
  if (ids.length + keys.length === 0) return [];
  // Each `offset 0` keeps it to index probes, whatever the tables' statistics say.
  const rows = await sql.query(
    `${SAME_PLAN} select organisation.id, organisation.is_sample, organisation.identity, organisation.offers
     from (
       select jsonb_array_elements_text($2::jsonb)::uuid as id
       union
       select held.organisation_id
       from jsonb_array_elements_text($3::jsonb) as wanted (key)
       cross join lateral (
         select organisation_id from private.organisation_keys
         where company_id = $1 and key = wanted.key
         offset 0
       ) as held
       order by 1
     ) as found
     cross join lateral (
       select * from public.organisations where id = found.id offset 0 for no key update
     ) as organisation
     where organisation.company_id = $1
     order by organisation.created_at, organisation.id`,
    [companyId, ids, [...new Set(keys)]],
  );
  return rows.map((row) => organisationSchema.parse(row));
}

export async function insertOrganisations(
  sql: Sql,
  companyId: string,
  organisations: readonly Organisation[],
): Promise<void> {
  if (organisations.length === 0) return;
  await sql.query(
    `${SAME_PLAN} insert into public.organisations (company_id, id, is_sample, offers, identity)
     select $1, id, is_sample, offers, identity
     from jsonb_to_recordset($2::jsonb) as item (id uuid, is_sample boolean, offers jsonb, identity jsonb)`,
    [companyId, organisations],
  );
}

export type OrganisationUpdate = Pick<Organisation, 'id' | 'offers'> & { identity?: Identity };

/** The offers of a fact that is left out stay as they are, and so does an identity. */
export async function updateOrganisations(
  sql: Sql,
  organisations: readonly OrganisationUpdate[],
): Promise<void> {
  if (organisations.length === 0) return;
  await sql.query(
    `${SAME_PLAN} update public.organisations as organisation
     set offers = organisation.offers || item.offers,
       identity = coalesce(item.identity, organisation.identity)
     from jsonb_to_recordset($1::jsonb) as item (id uuid, offers jsonb, identity jsonb)
     where organisation.id = item.id
       and organisation.id = any (array(select jsonb_array_elements_text($2::jsonb)::uuid))`,
    [organisations, organisations.map(({ id }) => id)],
  );
}
