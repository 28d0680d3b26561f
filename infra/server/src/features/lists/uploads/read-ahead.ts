import type { UploadPurpose } from '@leadflow/contracts/lists/uploads';
import { joinBatches, type ImportBatch } from '@leadflow/prospecting/importing/import-batch';
import type { FileReader } from './reader-messages';

const ROWS_EACH = 5;
const FIRST_COUNT = 10;

/** About `size` rows, and whether the file ends with them. */
export type TakeRows = (size: number) => Promise<{ batch: ImportBatch; isLast: boolean }>;

/**
 * Keeps the reader a step ahead of the database. A step's size is not known until it starts, so
 * rows come in small batches, and each step joins as many as it wants. It resolves with the first
 * rows, for which the reader goes through the whole file: no step must wait that long.
 */
export async function readAhead(reader: FileReader, purpose: UploadPurpose): Promise<TakeRows> {
  const ready: ImportBatch[] = [];
  let isAllRead = false;

  async function readUpTo(readyCount: number): Promise<void> {
    const count = readyCount - ready.length;
    if (isAllRead || count <= 0) return;
    const batches = await reader.nextBatches({ count, rowsEach: ROWS_EACH });
    isAllRead = batches.length < count;
    ready.push(...batches);
  }

  let reading = readUpTo(FIRST_COUNT);
  await reading;
  return async (size) => {
    await reading;
    const count = Math.round(size / ROWS_EACH);
    const batch = joinBatches(purpose, ready.splice(0, count));
    const isLast = isAllRead && ready.length === 0;
    // The next step may be twice as large. It awaits this, unless the present one fails.
    reading = readUpTo(2 * count);
    reading.catch(() => null);
    return { batch, isLast };
  };
}
