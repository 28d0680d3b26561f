import {
  excludableKeys,
  exclusionKeys,
  identifyingTaxId,
  type Identifiable,
} from './identity-keys';
import { KeyIndex, type KeyHolder } from './key-index';

/** A listed mailbox is ruled out whichever company it turns up under. */
export function exclusionEntries(record: Identifiable): KeyHolder<true>[] {
  return exclusionKeys(record).map(({ key, scope }) => ({
    key,
    scope,
    taxId: key.startsWith('e:') ? null : identifyingTaxId(record),
    value: true,
  }));
}

/** Tells whether a lead is on a list. A company on it rules out its people too. */
export function createExclusionCheck(
  listed: readonly Identifiable[],
): (lead: Identifiable) => boolean {
  if (listed.length === 0) return () => false;
  const index = new KeyIndex(listed.flatMap(exclusionEntries));
  return (lead) => index.find(excludableKeys(lead), identifyingTaxId(lead)) ?? false;
}
