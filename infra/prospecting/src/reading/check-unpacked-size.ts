import { finished } from 'node:stream/promises';
import { MAX_UNPACKED_BYTES, UNPACKS_TOO_LARGE } from '@leadflow/contracts/lists/file-limits';
import { fromBufferPromise, type Entry } from 'yauzl';
import { UnreadableFileError } from './table';

/** Refuses a workbook that unpacks past the limit, or to more than it declares. */
export async function checkUnpackedSize(bytes: Buffer): Promise<void> {
  const archive = await fromBufferPromise(bytes, { lazyEntries: true, validateEntrySizes: true });
  const entries: Entry[] = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  const declared = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (declared > MAX_UNPACKED_BYTES) throw new UnreadableFileError(UNPACKS_TOO_LARGE);

  const isWorkbook = entries.some(({ fileName }) => /^(?:xl\/|content\.xml$)/i.test(fileName));
  if (!isWorkbook) {
    throw new UnreadableFileError(
      'Es un archivo comprimido o un documento, no una hoja de cálculo. Usa un CSV o un Excel.',
    );
  }
  for (const entry of entries) {
    await finished((await archive.openReadStreamPromise(entry)).resume());
  }
}
