import {
  excludableKeys,
  exclusionKeys,
  identifyingTaxId,
  type Identifiable,
} from './identity-keys';

function agree(left: string | null, right: string | null): boolean {
  return left === null || right === null || left === right;
}

/** Tells whether a lead is on a list. A company on it rules out its people too. */
export function createExclusionCheck(
  listed: readonly Identifiable[],
): (lead: Identifiable) => boolean {
  const entries = new Map<string, { scope: string | null; taxId: string | null }[]>();
  for (const record of listed) {
    for (const { key, scope } of exclusionKeys(record)) {
      const holders = entries.get(key) ?? [];
      holders.push({ scope, taxId: key.startsWith('e:') ? null : identifyingTaxId(record) });
      entries.set(key, holders);
    }
  }
  return (lead) =>
    entries.size > 0 &&
    excludableKeys(lead).some(({ key, scope }) =>
      entries
        .get(key)
        ?.some((entry) => agree(entry.scope, scope) && agree(entry.taxId, identifyingTaxId(lead))),
    );
}
