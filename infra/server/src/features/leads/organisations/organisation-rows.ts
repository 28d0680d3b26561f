import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { SHARED_FIELDS, type SharedField } from '@leadflow/contracts/leads/organisations';
import {
  crowdedKeys,
  HOLDERS_READ,
  NARROW_HOLDERS_READ,
  narrowKeysAmong,
} from '@leadflow/prospecting/identity/crowds';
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

/** The keys that too many of these organisations hold. */
export function crowdedAmong(organisations: readonly Organisation[]): Set<string> {
  return crowdedKeys(organisations.flatMap(({ identity }) => identity.keys.map(({ key }) => key)));
}

async function lockByIdOrKey(
  sql: Sql,
  companyId: string,
  ids: readonly string[],
  keys: readonly string[],
): Promise<Organisation[]> {
  if (ids.length + keys.length === 0) return [];
  // The range in the primary key's order and `offset 0` keep it to index probes, whatever the tables' statistics say.
  const rows = await sql.query(
    `${SAME_PLAN} select organisation.id, organisation.is_sample, organisation.identity, organisation.offers
     from (
       select jsonb_array_elements_text($2::jsonb)::uuid as id
       union
       select held.organisation_id
       from jsonb_array_elements_text($3::jsonb) as wanted (key)
       cross join lateral (
         select organisation_id from private.organisation_keys
         where company_id = $1 and key between wanted.key and wanted.key
         order by key, organisation_id
         limit case when wanted.key like 'c:%' then ${NARROW_HOLDERS_READ} else ${HOLDERS_READ} end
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

/**
 * Those with one of the ids, or that may be one of the identities, oldest first. Locked, so that
 * none is swept meanwhile.
 */
export async function lockOrganisations(
  sql: Sql,
  companyId: string,
  ids: readonly string[],
  identities: readonly Identity[] = [],
): Promise<Organisation[]> {
  const keys = identities.flatMap((identity) => identity.keys.map(({ key }) => key));
  const found = await lockByIdOrKey(sql, companyId, ids, keys);
  if (keys.length === 0) return found;
  const narrow = narrowKeysAmong(identities, crowdedAmong(found));
  if (narrow.size === 0) return found;
  return lockByIdOrKey(sql, companyId, ids, [...keys, ...narrow.keys()]);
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
