import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import {
  crowdedKeys,
  HOLDERS_READ,
  NARROW_HOLDERS_READ,
  narrowKeysAmong,
} from '@leadflow/prospecting/identity/crowds';
import { factsOf, joinFacts, type Facts } from '@leadflow/prospecting/identity/facts';
import type { ScopedKey } from '@leadflow/prospecting/identity/identity-keys';
import { KeyIndex, type Identity, type KeyHolder } from '@leadflow/prospecting/identity/key-index';
import { z } from 'zod';
import { identifiableSchema } from './stored-record';

const KEYS_OF_OWNER = {
  deliveries: 'private.deliveries where company_id = $1',
  exclusion_keys: 'private.exclusion_keys where company_id = $1',
  search_keys: 'private.search_keys where job_id = $1',
} as const;

export interface HeldKey extends ScopedKey {
  lead_id: string;
}

export interface Holdings {
  /** Without the holders in another scope, who are somebody else by the identity rule. */
  held: HeldKey[];
  /** With them. A writer hands these to `markCrowds`. */
  seen: HeldKey[];
}

const versionsSchema = z.object({
  id: z.string(),
  current: z.array(identifiableSchema),
  /** `unknown` lists the fields that were typed over before earlier values were kept. */
  aliases: z.array(identifiableSchema.extend({ unknown: z.array(z.string()).optional() })),
});

const holderSchema = z.object({
  key: z.string(),
  scope: z.string().nullable(),
  tax_id: z.string().nullable(),
  facts: z.record(z.string(), z.array(z.string())),
});

/** Leaves out the keys that are known to be `held`. Of two that repeat, the first stays. */
export function missingKeys<Key extends HeldKey>(
  keys: readonly Key[],
  held: readonly HeldKey[] = [],
): Key[] {
  const seen = new Set(held.map(({ lead_id, key }) => lead_id + key));
  return keys.filter(({ lead_id, key }) => !seen.has(lead_id + key) && seen.add(lead_id + key));
}

function keysOf(identities: readonly Identity[]): string[] {
  return [...new Set(identities.flatMap(({ keys }) => keys.map(({ key }) => key)))];
}

function factsOfVersions({ current, aliases }: z.infer<typeof versionsSchema>): Facts {
  const unknown = aliases
    .flatMap((alias) => alias.unknown ?? [])
    .filter((name) => name !== 'tax_id');
  const blanks = Object.fromEntries(unknown.map((name) => [name, null]));
  const [facts = {}, ...earlier] = [...current, ...aliases].map((version) =>
    factsOf({ ...version, ...blanks }),
  );
  return earlier.reduce(joinFacts, facts);
}

/** The scopes in which each key is wanted. Null for any. */
function scopesByKey(identities: readonly Identity[]): Map<string, string[] | null> {
  const wanted = new Map<string, string[] | null>();
  for (const { key, scope } of identities.flatMap(({ keys }) => keys)) {
    const known = wanted.get(key);
    wanted.set(key, scope === null || known === null ? null : [...(known ?? []), scope]);
  }
  return wanted;
}

/** The holders of crowded keys that also have one of these narrow keys. */
function readNarrowly(
  sql: Sql,
  companyId: string,
  crowdedByNarrow: Map<string, string>,
): Promise<HeldKey[]> {
  return sql.query<HeldKey>(
    `select distinct wanted.key, held.scope, near.lead_id
     from jsonb_each_text($2::jsonb) as wanted (narrow, key)
     cross join lateral (
       select lead_id from private.lead_keys
       where company_id = $1 and key between wanted.narrow and wanted.narrow
       order by key, lead_id limit ${NARROW_HOLDERS_READ}
     ) as near
     cross join lateral (
       select scope from private.lead_keys
       where company_id = $1 and key = wanted.key and lead_id = near.lead_id
       offset 0
     ) as held`,
    [companyId, Object.fromEntries(crowdedByNarrow)],
  );
}

/** After an upgrade, the holders of crowded keys to which `settle-leads` has yet to give narrow ones. */
function readUnmarked(sql: Sql, companyId: string, crowded: Set<string>): Promise<HeldKey[]> {
  return sql.query<HeldKey>(
    `select wanted.key, held.scope, held.lead_id
     from jsonb_array_elements_text($2::jsonb) as wanted (key)
     cross join lateral (
       select scope, lead_id from private.lead_keys as holder
       where company_id = $1 and key = wanted.key
         and exists (select from private.unsettled_leads where lead_id = holder.lead_id offset 0)
       offset 0
     ) as held
     where exists (select from private.unsettled_leads where company_id = $1 and keeps_values)`,
    [companyId, [...crowded]],
  );
}

/**
 * Which of the company's leads hold the keys of some identities. Of a crowd, only the likeliest.
 * `skipsUnmarked` is for pairing doubles, since an unmarked lead looks for its own when its turn comes.
 */
export async function readHeldKeys(
  sql: Sql,
  companyId: string,
  identities: readonly Identity[],
  { skipsUnmarked = false } = {},
): Promise<Holdings> {
  const scopes = scopesByKey(identities);
  // A range in the primary key's order is one short probe, whatever the table's statistics say.
  const first = await sql.query<HeldKey>(
    `${SAME_PLAN} select wanted.key, held.scope, held.lead_id
     from jsonb_array_elements_text($2::jsonb) as wanted (key)
     cross join lateral (
       select scope, lead_id from private.lead_keys
       where company_id = $1 and key between wanted.key and wanted.key
       order by key, lead_id limit ${HOLDERS_READ}
     ) as held
     order by held.lead_id`,
    [companyId, [...scopes.keys()]],
  );
  const crowded = crowdedKeys(first.map(({ key }) => key));
  const narrow = narrowKeysAmong(identities, crowded);
  const near = narrow.size === 0 ? [] : await readNarrowly(sql, companyId, narrow);
  const unmarked =
    crowded.size === 0 || skipsUnmarked ? [] : await readUnmarked(sql, companyId, crowded);
  const seen = crowded.size === 0 ? first : missingKeys([...first, ...near, ...unmarked]);
  const held = seen.filter(
    ({ key, scope }) => scope === null || (scopes.get(key)?.includes(scope) ?? true),
  );
  return { held, seen };
}

/** The company's leads that may be any of some identities. The value found is the lead's id. */
export async function loadLeadIndex(
  sql: Sql,
  companyId: string,
  identities: readonly Identity[],
): Promise<KeyIndex<string>> {
  const { held } = await readHeldKeys(sql, companyId, identities);
  return indexHolders(sql, held);
}

/** Reads what is known of each holder, which costs several times what finding it did. */
export async function readHolders(
  sql: Sql,
  keys: readonly HeldKey[],
): Promise<KeyHolder<string>[]> {
  if (keys.length === 0) return [];

  const rows = await sql.query(
    `${SAME_PLAN} select id, private.identifying_versions(leads) as current,
       (select coalesce(jsonb_agg(record), '[]') from private.lead_aliases where lead_id = id)
         as aliases
     from public.leads
     where id = any (array(select jsonb_array_elements_text($1::jsonb)::uuid))`,
    [[...new Set(keys.map(({ lead_id }) => lead_id))]],
  );
  const leads = rows.map((row) => versionsSchema.parse(row));
  const factsById = new Map(leads.map((lead) => [lead.id, factsOfVersions(lead)]));
  return keys.flatMap(({ key, scope, lead_id }) => {
    const facts = factsById.get(lead_id);
    return facts ? { key, scope, facts, value: lead_id } : [];
  });
}

export async function indexHolders(sql: Sql, keys: readonly HeldKey[]): Promise<KeyIndex<string>> {
  return new KeyIndex(await readHolders(sql, keys));
}

/** Whoever holds any of some keys, in a table that keeps each key with its facts. */
export async function loadKeyIndex(
  sql: Sql,
  table: keyof typeof KEYS_OF_OWNER,
  ownerId: string,
  identities: readonly Identity[],
): Promise<KeyIndex<string>> {
  const rows = await sql.query(
    `select wanted.key, held.*
     from jsonb_array_elements_text($2::jsonb) as wanted (key)
     cross join lateral (
       select distinct scope, tax_id, facts
       from ${KEYS_OF_OWNER[table]} and key = wanted.key
       offset 0
     ) as held`,
    [ownerId, keysOf(identities)],
  );
  const holders = z.array(holderSchema).parse(rows);
  return new KeyIndex(
    holders.map(({ key, scope, tax_id, facts }) => ({
      key,
      scope,
      facts: tax_id === null ? facts : { ...facts, taxId: [tax_id] },
      value: key,
    })),
  );
}

export async function storeKeyHolders(
  sql: Sql,
  table: 'deliveries' | 'search_keys',
  ownerId: string,
  identities: readonly Identity[],
): Promise<void> {
  if (identities.length === 0) return;
  const target =
    table === 'deliveries'
      ? 'deliveries (company_id, key, scope, tax_id, facts)'
      : 'search_keys (job_id, key, scope, tax_id, facts)';
  await sql.query(
    `insert into private.${target}
     select $1, held.key, held.scope, facts -> 'taxId' ->> 0, facts
     from jsonb_to_recordset($2::jsonb) as identity (keys jsonb, facts jsonb),
       jsonb_to_recordset(keys) as held (key text, scope text)`,
    [ownerId, identities],
  );
}
