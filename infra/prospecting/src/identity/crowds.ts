import { hash } from 'node:crypto';
import type { Facts } from './facts';
import type { Identity } from './key-index';

/**
 * A key with more holders than this is crowded: a franchise's domain, `Panadería`, a filler
 * address. Only some of them are read. The rest are found by narrow keys, which each holder is
 * given by whoever writes to the crowd.
 */
export const MAX_HOLDERS = 32;

/** How many holders of a key to read: enough to tell that it is crowded. */
export const HOLDERS_READ = MAX_HOLDERS + 1;
export const NARROW_HOLDERS_READ = 4;

/** An Argentine mobile is written with and without a 9 before these. */
const PHONE_DIGITS = 10;
/** A chain's facts do not say which of its addresses is in which town. */
const MAX_PLACES = 3;

/** What can make two holders of a key the same, short of another key. */
function marksOf(facts: Facts): string[] {
  const { phone = [], companyPhone = [], person = [], company = [] } = facts;
  const { address = [], city = [] } = facts;
  const towns = city.slice(0, MAX_PLACES);
  return [
    ...[...phone, ...companyPhone].map((number) => number.slice(-PHONE_DIGITS)),
    ...person.map((name) => name.split(' ').sort().join()),
    ...company,
    ...address,
    ...city,
    ...address.slice(0, MAX_PLACES).flatMap((street) => towns.map((town) => `${street} ${town}`)),
  ];
}

/** The key with each mark of its holder. Hashed, so that they are short and spell out nobody. */
export function narrowKeys(key: string, facts: Facts): string[] {
  return [...new Set(marksOf(facts))].map(
    (mark) => `c:${hash('sha256', `${key} ${mark}`, 'base64url').slice(0, 16)}`,
  );
}

/** Takes each key once for each of its holders. */
export function crowdedKeys(held: Iterable<string>): Set<string> {
  const counts = new Map<string, number>();
  const crowded = new Set<string>();
  for (const key of held) {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > MAX_HOLDERS && !key.startsWith('c:')) crowded.add(key);
  }
  return crowded;
}

/** The narrow keys of some identities, each with the crowded key that it stands for. */
export function narrowKeysAmong(
  identities: readonly Identity[],
  crowded: ReadonlySet<string>,
): Map<string, string> {
  const found = new Map<string, string>();
  for (const { keys, facts } of identities) {
    for (const { key } of keys.filter((each) => crowded.has(each.key))) {
      for (const narrow of narrowKeys(key, facts)) found.set(narrow, key);
    }
  }
  return found;
}
