export type Cell = string | number | null;

/** Rows arrive in batches and are written as they come, so a sheet is never whole in memory. */
export interface Sheet {
  headers: readonly string[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}
