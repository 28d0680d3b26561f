const MAX_ENTRIES = 20_000;

/** A bounded cache: a file repeats the same few places, activities and titles on every row. */
export function createMemory<Value>(): (key: string, compute: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, compute) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    if (values.size >= MAX_ENTRIES) values.clear();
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
