const NO_KEY = 0;

/** FNV-1a, kept clear of `NO_KEY`. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index += 1) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  }
  return hash || 1;
}

/**
 * The positions that hold each key, for the keys that more than one holds. Hashes rule out the
 * unique keys first: a map of a million of them takes 150 MB, and a file is searched by several.
 */
export function findSharedKeys<Item>(
  items: readonly Item[],
  keyOf: (item: Item, position: number) => string | undefined,
): Map<string, number[]> {
  const hashes = new Int32Array(items.length);
  items.forEach((item, position) => {
    const key = keyOf(item, position);
    hashes[position] = key === undefined ? NO_KEY : hashOf(key);
  });
  const repeated = new Set<number | undefined>();
  hashes.toSorted().forEach((hash, index, sorted) => {
    if (hash !== NO_KEY && hash === sorted[index - 1]) repeated.add(hash);
  });

  const holders = new Map<string, number[]>();
  items.forEach((item, position) => {
    const key = repeated.has(hashes[position]) ? keyOf(item, position) : undefined;
    if (key === undefined) return;
    const others = holders.get(key);
    if (others === undefined) holders.set(key, [position]);
    else others.push(position);
  });
  for (const [key, positions] of holders) if (positions.length === 1) holders.delete(key);
  return holders;
}
