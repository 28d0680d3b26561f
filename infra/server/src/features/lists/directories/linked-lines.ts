import type { Database } from '@leadflow/contracts/database/sql';
import { NORMALISER_VERSION } from '@leadflow/prospecting/importing/directory-row';
import { scanRows } from './scan-rows';

const MAX_SET_ROWS = 300;

/** The sets of lines that lists with a line in common add up to. */
function joinOverlapping(lists: number[][]): Set<number[]> {
  const setOf = new Map<number, number[]>();
  for (const lines of lists) {
    const sets = new Set(lines.map((line) => setOf.get(line) ?? [line]));
    const [largest = [], ...others] = [...sets].sort((a, b) => b.length - a.length);
    for (const line of others.flat()) {
      largest.push(line);
      setOf.set(line, largest);
    }
    for (const line of lines) setOf.set(line, largest);
  }
  return new Set(setOf.values());
}

/**
 * The stale rows that share a key, and so may be one lead, in sets to be read again together.
 * Only one that is too large for a step is divided.
 */
export async function linkedLineSets(database: Database, directoryId: string): Promise<number[][]> {
  const firstLines = new Map<string, number>();
  const links: number[][] = [];
  await scanRows(database, directoryId, ({ line, identity_keys, normaliser_version }) => {
    if (normaliser_version >= NORMALISER_VERSION) return;
    for (const key of identity_keys) {
      const first = firstLines.get(key);
      if (first === undefined) firstLines.set(key, line);
      else links.push([first, line]);
    }
  });
  return [...joinOverlapping(links)].flatMap((set) =>
    Array.from({ length: Math.ceil(set.length / MAX_SET_ROWS) }, (_, part) =>
      set.slice(part * MAX_SET_ROWS, (part + 1) * MAX_SET_ROWS),
    ),
  );
}
