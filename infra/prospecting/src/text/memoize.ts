import { createMemory } from './remember';

/** `compute` behind a bounded cache. */
export function memoize<Result>(
  compute: (key: string) => Result,
  maxEntries?: number,
): (key: string) => Result {
  const remember = createMemory<Result>(maxEntries);
  return (key) => remember(key, () => compute(key));
}
