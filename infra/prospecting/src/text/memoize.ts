import { createMemory } from './remember';

/** `compute` behind a bounded cache. */
export function memoize<Result>(compute: (key: string) => Result): (key: string) => Result {
  const remember = createMemory<Result>();
  return (key) => remember(key, () => compute(key));
}
