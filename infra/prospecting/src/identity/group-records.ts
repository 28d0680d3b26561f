import { compareText } from '../text/compare-text';
import { Clusters } from './clusters';
import { joinFacts, signatureOf, type Facts } from './facts';
import type { Identifiable } from './identifiable';
import {
  CONTACT_RULES,
  ORGANISATION_RULES,
  evidenceOf,
  type Evidence,
  type KeyRule,
} from './identity-keys';
import { judge } from './judge';
import { findSharedKeys } from './shared-keys';

/** Thousands of leads may hold one key. Sorted, those that can be the same are near each other. */
const MAX_LEADS_COMPARED = 32;

interface Holder {
  root: number;
  facts: Facts;
}

/** Joins each holder of a key to the first before it that nothing contradicts. */
function joinHolders(clusters: Clusters, evidence: Evidence, holders: Holder[]): void {
  const sorted = holders
    .map((holder) => ({ ...holder, signature: signatureOf(holder.facts) }))
    .sort((a, b) => compareText(a.signature, b.signature));
  const leads: Holder[] = [];
  for (const holder of sorted) {
    const lead = leads.find(({ facts }) => judge(evidence, facts, holder.facts) === 'same');
    if (lead === undefined) {
      if (leads.push(holder) > MAX_LEADS_COMPARED) leads.shift();
    } else {
      clusters.join(lead.root, holder.root);
      lead.facts = joinFacts(lead.facts, holder.facts);
    }
  }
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

  function holderAt(root: number, positions: number[]): Holder {
    const scopes = positions.flatMap((position) => {
      const record = records[position];
      return (record && rule(record)?.scope) ?? [];
    });
    const facts = clusters.factsOf(root);
    return { root, facts: scopes.length > 0 ? { ...facts, scope: [...new Set(scopes)] } : facts };
  }

  for (const key of [...sharedKeys.keys()].sort()) {
    const positionsByRoot = new Map<number, number[]>();
    for (const position of sharedKeys.get(key) ?? []) {
      const root = clusters.rootOf(position);
      if (!positionsByRoot.get(root)?.push(position)) positionsByRoot.set(root, [position]);
    }
    if (positionsByRoot.size === 1) continue;
    const holders = [...positionsByRoot].map(([root, positions]) => holderAt(root, positions));
    joinHolders(clusters, evidenceOf(key), holders);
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
