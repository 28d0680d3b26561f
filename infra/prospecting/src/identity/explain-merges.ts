import { EVIDENCE_LABELS } from '@leadflow/contracts/leads/duplicates';
import type { LeadRecord } from '../record/lead-record';
import { evidenceOf, identityKeys } from './identity-keys';
import { mostCompleteFirst } from './merge-records';

export interface Merge {
  row: LeadRecord;
  joined: LeadRecord;
  reason: string;
}

export function nameOfRow({ full_name, company_name, email, phone }: LeadRecord): string | null {
  return full_name ?? company_name ?? email ?? phone;
}

/** For each row of a lead but its most complete: the row that it joined, and what the two share. */
export function explainMerges(group: readonly LeadRecord[]): Merge[] {
  if (group.length === 1) return [];
  const rows = mostCompleteFirst(group);
  const holders = new Map<string, LeadRecord[]>();
  for (const row of rows) {
    for (const key of identityKeys(row)) {
      if (!holders.get(key)?.push(row)) holders.set(key, [row]);
    }
  }

  // Outwards from the most complete, so that following the rows always leads back to it.
  const reached = new Set(rows.slice(0, 1));
  const merges: Merge[] = [];
  for (const joined of reached) {
    for (const key of identityKeys(joined)) {
      for (const row of holders.get(key) ?? []) {
        if (!reached.has(row)) {
          merges.push({ row, joined, reason: EVIDENCE_LABELS[evidenceOf(key)] });
        }
        reached.add(row);
      }
      holders.delete(key);
    }
  }
  return merges;
}
