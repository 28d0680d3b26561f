import { parentPort } from 'node:worker_threads';
import type { UploadPurpose } from '@leadflow/contracts/lists/uploads';
import { proposeCustomColumns } from '@leadflow/prospecting/custom/propose-columns';
import { storableCells } from '@leadflow/prospecting/importing/directory-row';
import { toImportBatch } from '@leadflow/prospecting/importing/import-batch';
import { resolveRows, type ResolvedRow } from '@leadflow/prospecting/importing/resolve-rows';
import { inferCountry } from '@leadflow/prospecting/mapping/infer-country';
import { inferHomeRegion } from '@leadflow/prospecting/mapping/infer-home-region';
import { mapWorkColumns } from '@leadflow/prospecting/own-leads/map-work-columns';
import { columnValues } from '@leadflow/prospecting/own-leads/value-choices';
import { openFile } from '@leadflow/prospecting/reading/open-file';
import {
  UnreadableFileError,
  type FileRow,
  type RowSource,
} from '@leadflow/prospecting/reading/table';
import { describeError } from '@leadflow/runtime/user-facing-error';
import type { FileReader, ReaderCall, ReaderReply } from './reader-messages';

const SAMPLE_ROWS = 20;

let fileRows: RowSource = () => [];
let firstRows: readonly FileRow[] = [];
let current: { purpose: UploadPurpose; rows: Iterator<ResolvedRow> } | undefined;

function take(rows: Iterator<ResolvedRow>, count: number): ResolvedRow[] {
  const taken: ResolvedRow[] = [];
  while (taken.length < count) {
    const next = rows.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

const reader: FileReader = {
  async open({ content, purpose, ...options }) {
    fileRows = () => [];
    current = undefined;
    const opened = await openFile(content, options);
    const { table, rowCount, sheets, sheet, encoding } = opened;
    const mapping = purpose === 'leads' ? mapWorkColumns(table) : opened.mapping;
    fileRows = table.rows;
    firstRows = table.sample;
    return {
      total_rows: rowCount,
      sheets,
      sheet,
      encoding,
      header_line: table.headerLine,
      headers: table.headers,
      mapping,
      custom: proposeCustomColumns(table),
      country: inferCountry(table, mapping),
      sample: table.sample
        .slice(0, SAMPLE_ROWS)
        .map(({ line, cells }) => ({ line, cells: storableCells(cells) })),
      column_values: purpose === 'leads' ? columnValues(table, mapping) : [],
    };
  },

  async startImport({ purpose, plan, skip }) {
    const homeRegion = inferHomeRegion(firstRows, plan);
    current = { purpose, rows: resolveRows(fileRows, { ...plan, homeRegion }) };
    for (let skipped = 0; skipped < skip; skipped += 1) current.rows.next();
    return null;
  },

  async nextBatches({ count, rowsEach }) {
    if (current === undefined) throw new Error('The import has not started.');
    const { purpose, rows } = current;
    return Array.from({ length: count }, () => take(rows, rowsEach))
      .filter((taken) => taken.length > 0)
      .map((taken) => toImportBatch(purpose, taken));
  },
};

async function answer({ method, request }: ReaderCall): Promise<ReaderReply> {
  try {
    return { kind: 'result', result: await reader[method](request as never) };
  } catch (error) {
    const kind = error instanceof UnreadableFileError ? 'unreadable' : 'fault';
    return { kind, message: describeError(error) };
  }
}

parentPort?.on('message', (call: ReaderCall) => {
  void answer(call).then((reply) => parentPort?.postMessage(reply));
});
