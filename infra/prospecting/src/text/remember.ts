const MAX_ENTRIES = 20_000;

/** A bounded cache: a file repeats the same few places, activities and titles on every row. */
export function createMemory<Value>(
  maxEntries = MAX_ENTRIES,
): (key: string, compute: () => Value) => Value {
  let values = new Map<string, Value>();
  return (key, compute) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    // V8 links a cleared map's table to the next, which keeps them all until a full collection.
    if (values.size >= maxEntries) values = new Map();
    const value = compute();
    values.set(key, value);
    return value;
  };
}

/** Builds a value on first use, so that importing the engine costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
