import { hash } from 'node:crypto';
import type { Sql } from '@leadflow/contracts/database/sql';
import type { Identity } from '@leadflow/prospecting/identity/key-index';
import type { Arrival } from '../../leads/store/add-leads';
import type { HeldKey } from '../../leads/store/key-holders';
import { repeatClaims } from './claims';

export interface FileArrival extends Arrival {
  digest: string;
}

function hashOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}

/** Two words: who a row is, and all that it says in a file with this name and these headers. */
export function digestOf(lead: Arrival['lead'], identity: Identity, layout: string): string {
  return `${hashOf(identity)} ${hashOf([layout, lead])}`;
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
 * reading their leads, and returns the others. One that is who it was comes with its lead's id, and
 * the rest with the holders that they must be weighed against.
 */
export async function settleRepeatedRows<Row extends FileArrival>(
  sql: Sql,
  uploadId: string,
  rows: readonly Row[],
  held: readonly HeldKey[],
): Promise<{ rows: Row[]; holders: HeldKey[] }> {
  const matches = plainMatches(rows, held);
  const candidates = [...matches].map(([lead_id, { digest }]) => ({ lead_id, digest }));
  const recognised = await repeatClaims(sql, uploadId, candidates);
  const byRow = new Map(recognised.map((lead) => [matches.get(lead.lead_id), lead]));
  const leadIds = new Set(recognised.map(({ lead_id }) => lead_id));
  return {
    rows: rows.flatMap((row) => {
      const lead = byRow.get(row);
      return lead?.is_repeated ? [] : { ...row, knownId: lead?.lead_id };
    }),
    holders: held.filter(({ lead_id }) => !leadIds.has(lead_id)),
  };
}
