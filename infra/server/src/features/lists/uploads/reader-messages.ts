import type { ColumnMapping } from '@leadflow/contracts/lists/column-fields';
import type { CustomColumn } from '@leadflow/contracts/lists/custom-columns';
import type { UploadPurpose } from '@leadflow/contracts/lists/uploads';
import type { ImportBatch } from '@leadflow/prospecting/importing/import-batch';
import type { OpenOptions } from '@leadflow/prospecting/reading/open-file';
import type { ReadingPlan } from '@leadflow/prospecting/reading/read-rows';
import type { FileRow } from '@leadflow/prospecting/reading/table';

/** What a file suggests about how to read it, named as in the `uploads` table. */
export interface Inspection {
  total_rows: number;
  sheets: string[];
  sheet: string | null;
  encoding: string | null;
  header_line: number | null;
  headers: string[];
  mapping: ColumnMapping;
  custom: CustomColumn[];
  country: string | null;
  sample: FileRow[];
  column_values: string[][];
}

/** What the reading thread can be asked, one call at a time, starting with `open`. */
export interface FileReader {
  open(
    request: OpenOptions & { content: Uint8Array; purpose?: UploadPurpose },
  ): Promise<Inspection>;
  startImport(request: { purpose: UploadPurpose; plan: ReadingPlan; skip: number }): Promise<null>;
  /** Fewer than `count` is the end of the file. */
  nextBatches(request: { count: number; rowsEach: number }): Promise<ImportBatch[]>;
}

export interface ReaderCall {
  method: keyof FileReader;
  request: unknown;
}

export type ReaderReply =
  { kind: 'result'; result: unknown } | { kind: 'unreadable' | 'fault'; message: string };
