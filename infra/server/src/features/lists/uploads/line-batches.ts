import type { Cell } from '@leadflow/prospecting/export/sheet';

export const LINES_PER_PAGE = 1_000;

/** A sheet's batches, from stored rows of a file that are read in the order of their lines. */
export async function* lineBatches<Stored extends { line: number }>(
  readPage: (afterLine: number) => Promise<Stored[]>,
  toCells: (row: Stored) => Cell[],
): AsyncGenerator<Cell[][]> {
  let page = await readPage(0);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page.map(toCells);
    page = await readPage(last.line);
  }
}
