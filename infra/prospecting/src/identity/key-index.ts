import type { ScopedKey } from './identity-keys';

export interface KeyHolder<Value> extends ScopedKey {
  taxId: string | null;
  value: Value;
}

function agree(left: string | null, right: string | null): boolean {
  return left === null || right === null || left === right;
}

/** Finds who holds a key, by the same rules that group the rows of a file. */
export class KeyIndex<Value> {
  private readonly holders = new Map<string, KeyHolder<Value>[]>();
  private readonly claimedTaxIds = new Map<Value, string>();

  constructor(holders: Iterable<KeyHolder<Value>> = []) {
    for (const holder of holders) this.add(holder);
  }

  private add(holder: KeyHolder<Value>): void {
    const others = this.holders.get(holder.key);
    if (others === undefined) this.holders.set(holder.key, [holder]);
    else others.push(holder);
  }

  /** Gives `value` these keys and this tax ID, after which another tax ID no longer finds it. */
  claim(keys: readonly ScopedKey[], taxId: string | null, value: Value): void {
    if (taxId !== null) this.claimedTaxIds.set(value, taxId);
    for (const key of keys) this.add({ ...key, taxId, value });
  }

  /** The holder of the strongest key. One with the same tax ID comes before one with none. */
  find(keys: readonly ScopedKey[], taxId: string | null): Value | undefined {
    const matches = keys.flatMap(({ key, scope }) =>
      (this.holders.get(key) ?? []).filter(
        (holder) =>
          agree(holder.scope, scope) &&
          agree(holder.taxId, taxId) &&
          agree(this.claimedTaxIds.get(holder.value) ?? null, taxId),
      ),
    );
    const sameTaxId = matches.find((holder) => taxId !== null && holder.taxId === taxId);
    return (sameTaxId ?? matches[0])?.value;
  }
}
