import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { crowdedKeys, narrowKeys } from '@leadflow/prospecting/identity/crowds';
import {
  IDENTIFYING_COLUMNS,
  type Identifiable,
} from '@leadflow/prospecting/identity/identifiable';
import type { ScopedKey } from '@leadflow/prospecting/identity/identity-keys';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import { missingKeys, readHolders, storeKeyHolders, type HeldKey } from './key-holders';
import { aliasesOf, hashIdentity, identityOf, type KnownRecord } from './lead-identity';

export interface LeadKey extends ScopedKey {
  lead_id: string;
  upload_id?: string | null;
}

export async function insertLeadKeys(sql: Sql, companyId: string, keys: LeadKey[]): Promise<void> {
  if (keys.length === 0) return;
  await sql.query(
    `${SAME_PLAN} insert into private.lead_keys (company_id, key, scope, lead_id, upload_id)
     select $1, key, scope, lead_id, upload_id
     from jsonb_to_recordset($2::jsonb) as item (key text, scope text, lead_id uuid, upload_id uuid)
     on conflict do nothing`,
    [companyId, missingKeys(keys)],
  );
}

/**
 * Gives narrow keys to the holders of each crowded key. It takes the keys that were just written
 * and all their holders that were read, so the first of a crowd get theirs when it forms.
 */
export async function markCrowds(
  sql: Sql,
  companyId: string,
  written: readonly HeldKey[],
  seen: readonly HeldKey[],
): Promise<void> {
  const touched = new Set(written.map(({ key }) => key));
  const keys = [...seen.filter(({ key }) => touched.has(key)), ...written];
  const crowded = crowdedKeys(keys.map(({ key }) => key));
  const holders = await readHolders(sql, missingKeys(keys.filter(({ key }) => crowded.has(key))));
  await insertLeadKeys(
    sql,
    companyId,
    holders.flatMap(({ key, facts, value }) =>
      narrowKeys(key, facts).map((narrow) => ({ key: narrow, scope: null, lead_id: value })),
    ),
  );
}

/** Keeps what the leads' own columns do not hold: their other rows, and an id from elsewhere. */
export async function insertLeadAliases(
  sql: Sql,
  leads: readonly (KnownRecord & { id: string })[],
): Promise<void> {
  const aliases = leads.flatMap((lead) =>
    [...aliasesOf(lead), ...(lead.external_id ? [lead] : [])].map((alias) => ({
      lead_id: lead.id,
      record: {
        ...Object.fromEntries(IDENTIFYING_COLUMNS.map((column) => [column, alias[column]])),
        external_id: alias.external_id,
      },
    })),
  );
  if (aliases.length === 0) return;
  await sql.query(
    `insert into private.lead_aliases (lead_id, record)
     select lead_id, record from jsonb_to_recordset($1::jsonb) as item (lead_id uuid, record jsonb)
     on conflict do nothing`,
    [aliases],
  );
}

/** After an edit: the lead answers to its new values, and still to those that its source has. */
export async function refreshLeadKeys(
  sql: Sql,
  lead: Identifiable & { id: string; company_id: string; is_sample: boolean },
): Promise<void> {
  const { keys } = identityOf(lead, lead.is_sample);
  await insertLeadKeys(
    sql,
    lead.company_id,
    keys.map((key) => ({ ...key, lead_id: lead.id })),
  );
}

export async function recordDeliveries(
  sql: Sql,
  companyId: string,
  identities: readonly Identity[],
): Promise<void> {
  const hashed = identities.map((identity) => hashIdentity(identity, companyId));
  await storeKeyHolders(sql, 'deliveries', companyId, hashed);
}
