import { createHash } from 'node:crypto';
import type { Sql } from '@leadflow/contracts/database/sql';
import type { Arrival } from '../../leads/store/add-leads';
import type { HeldKey } from '../../leads/store/key-holders';
import { repeatClaims } from './claims';

export interface FileArrival extends Arrival {
  digest: string;
}

/** Equal for two rows that say the same, in files with the same name and headers. */
export function digestOf(lead: Arrival['lead'], layout: string): string {
  const hash = createHash('sha256').update(layout).update(JSON.stringify(lead));
  return hash.digest('base64url').slice(0, 22);
}

/** The rows whose keys are all one lead's alone, where no other row of the batch leads to it. */
function plainMatches<Row extends Arrival>(
  rows: readonly Row[],
  held: readonly HeldKey[],
): Map<string, Row> {
  const holders = new Map<string, string[]>();
  for (const { key, lead_id } of held) {
    if (!holders.get(key)?.push(lead_id)) holders.set(key, [lead_id]);
  }

  const matches = new Map<string, Row>();
  const reached = new Set<string>();
  for (const row of rows) {
    const { keys } = row.identity;
    const leadIds = new Set(keys.flatMap(({ key }) => holders.get(key) ?? []));
    const isPlain = leadIds.size === 1 && keys.every(({ key }) => holders.has(key));
    for (const leadId of leadIds) {
      if (isPlain && !row.isSuppressed && !reached.has(leadId)) matches.set(leadId, row);
      else matches.delete(leadId);
      reached.add(leadId);
    }
  }
  return matches;
}

/**
 * Most of a file that is uploaded again says what it said before. This records those rows without
 * reading their leads, and returns the others, with the keys that are theirs.
 */
export async function settleRepeatedRows<Row extends FileArrival>(
  sql: Sql,
  uploadId: string,
  rows: readonly Row[],
  held: readonly HeldKey[],
): Promise<{ rows: Row[]; held: HeldKey[] }> {
  const matches = plainMatches(rows, held);
  const candidates = [...matches].map(([lead_id, { digest }]) => ({ lead_id, digest }));
  const repeatedIds = await repeatClaims(sql, uploadId, candidates);
  const repeated = new Set([...repeatedIds].map((id) => matches.get(id)));
  return {
    rows: rows.filter((row) => !repeated.has(row)),
    held: held.filter(({ lead_id }) => !repeatedIds.has(lead_id)),
  };
}
