/** Lists repeat their sectors, places and titles, so most rows are answered from memory. */
export function memoize<Result>(
  compute: (key: string) => Result,
  capacity = 20_000,
): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= capacity) results.clear();
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
