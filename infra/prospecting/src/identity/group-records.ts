import {
  CONTACT_RULES,
  ORGANISATION_RULES,
  identifyingTaxId,
  isPerson,
  type Identifiable,
  type KeyRule,
} from './identity-keys';
import { findSharedKeys } from './shared-keys';

/** Disjoint sets of row positions, which refuse to join different tax IDs. */
class Clusters {
  private readonly parents: Int32Array;
  private readonly taxIds: (string | null)[];
  private readonly people: boolean[];

  constructor(records: readonly Identifiable[]) {
    this.parents = Int32Array.from(records, (_, position) => position);
    this.taxIds = records.map(identifyingTaxId);
    this.people = records.map(isPerson);
  }

  rootOf(position: number): number {
    let current = position;
    for (let parent = this.parentOf(current); parent !== current; parent = this.parentOf(current)) {
      this.parents[current] = this.parentOf(parent);
      current = parent;
    }
    return current;
  }

  hasPerson(position: number): boolean {
    return this.people[this.rootOf(position)] === true;
  }

  /** Makes one cluster per tax ID. Those that have none go with the lowest. */
  join(positions: number[]): void {
    for (const [first = 0, ...others] of partition(positions, (at) => this.taxIdOf(at))) {
      for (const other of others) {
        const [kept, absorbed] = [this.rootOf(first), this.rootOf(other)];
        this.taxIds[kept] ??= this.taxIdOf(absorbed);
        this.people[kept] ||= this.hasPerson(absorbed);
        this.parents[absorbed] = kept;
      }
    }
  }

  private parentOf(position: number): number {
    return this.parents[position] ?? position;
  }

  private taxIdOf(position: number): string | null {
    return this.taxIds[this.rootOf(position)] ?? null;
  }
}

/** One list per label. Unlabelled items go with the lowest label, so that order plays no part. */
function partition(positions: number[], labelOf: (position: number) => string | null): number[][] {
  const labels = positions.map(labelOf);
  const lowest = labels.reduce(
    (best, label) => (label !== null && (best === null || label < best) ? label : best),
    null,
  );
  const lists = new Map<string | null, number[]>();
  positions.forEach((position, index) => {
    const label = labels[index] ?? lowest;
    const list = lists.get(label);
    if (list === undefined) lists.set(label, [position]);
    else list.push(position);
  });
  return [...lists.values()];
}

function joinByRule(
  records: readonly Identifiable[],
  clusters: Clusters,
  rule: KeyRule,
  takesPart: (position: number) => boolean,
): void {
  const sharedKeys = findSharedKeys(records, (record, position) =>
    takesPart(position) ? rule(record, true)?.key : undefined,
  );

  const scopeOf = (position: number): string | null => {
    const record = records[position];
    return (record && rule(record)?.scope) ?? null;
  };
  for (const key of [...sharedKeys.keys()].sort()) {
    for (const holders of partition(sharedKeys.get(key) ?? [], scopeOf)) clusters.join(holders);
  }
}

/** One group per lead. Which rows end up together does not depend on their order. */
export function groupRecords<Item extends Identifiable>(records: readonly Item[]): Item[][] {
  const clusters = new Clusters(records);
  for (const rule of CONTACT_RULES) joinByRule(records, clusters, rule, () => true);
  for (const rule of ORGANISATION_RULES) {
    joinByRule(records, clusters, rule, (position) => !clusters.hasPerson(position));
  }

  const groups = Array.from<Item[] | undefined>({ length: records.length });
  records.forEach((record, position) => {
    const root = clusters.rootOf(position);
    const group = groups[root];
    if (group === undefined) groups[root] = [record];
    else group.push(record);
  });
  return groups.filter((group) => group !== undefined);
}
