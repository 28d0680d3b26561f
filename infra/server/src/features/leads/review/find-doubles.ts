import type { Sql } from '@leadflow/contracts/database/sql';
import type { Identifiable } from '@leadflow/prospecting/identity/identifiable';
import { indexHolders, missingKeys, readHeldKeys, type Holdings } from '../store/key-holders';
import { identityOf } from '../store/lead-identity';
import { insertLeadKeys, markCrowds } from '../store/lead-keys';
import { leadPairsOf, offerForReview } from './pairs';

/** Gives stored leads the keys of what they show, and brings their open pairs up to date. */
export async function findDoubles(
  sql: Sql,
  companyId: string,
  members: readonly (Identifiable & { id: string; is_sample: boolean })[],
): Promise<void> {
  const leads = members
    .filter(({ is_sample }) => !is_sample)
    .map((lead) => ({ id: lead.id, identity: identityOf(lead, false) }));
  if (leads.length === 0) return;

  const identities = leads.map(({ identity }) => identity);
  const keys = leads.flatMap(({ id, identity }) =>
    identity.keys.map((key) => ({ ...key, lead_id: id })),
  );
  const readHoldings = (): Promise<Holdings> =>
    readHeldKeys(sql, companyId, identities, { skipsUnmarked: true });
  let holdings = await readHoldings();
  const missing = missingKeys(keys, holdings.held);
  if (missing.length > 0) {
    await insertLeadKeys(sql, companyId, missing);
    holdings = await readHoldings();
  }
  const { held, seen } = holdings;
  await markCrowds(sql, companyId, keys, missingKeys(seen, keys));

  // Most keys are one lead's alone, and then there is nobody to weigh it against.
  const oneHolder = new Map(keys.map(({ key, lead_id }) => [key, lead_id]));
  const shared = new Set(
    [...keys, ...held].flatMap(({ key, lead_id }) => (oneHolder.get(key) === lead_id ? [] : key)),
  );
  const index = await indexHolders(
    sql,
    held.filter(({ key }) => shared.has(key)),
  );
  // Two leads that have come to be the same are not merged behind the backs of who works them.
  const pairs = leads.flatMap(({ id, identity }) =>
    leadPairsOf(id, [...index.findAll(identity, 'same'), ...index.findAll(identity, 'doubtful')]),
  );
  await sql.query(
    'select private.drop_open_pairs(array(select jsonb_array_elements_text($1::jsonb)::uuid))',
    [leads.map(({ id }) => id)],
  );
  await offerForReview(sql, companyId, 'lead', pairs);
}
