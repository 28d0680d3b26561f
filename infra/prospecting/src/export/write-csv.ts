import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { NEEDS_TEXT_GUARD } from '../normalise/clean-text';
import type { Sheet } from './sheet';

const BYTE_ORDER_MARK = '\ufeff';

/** An apostrophe keeps a spreadsheet from running a cell or dropping its zeros. Reading undoes it. */
function guard(text: string): string {
  return NEEDS_TEXT_GUARD.test(text.trimStart()) || /^[\t\r]/.test(text) ? `'${text}` : text;
}

async function* pieces({ headers, batches }: Sheet, separator: string): AsyncGenerator<string> {
  const write = (rows: unknown[]): string =>
    stringify(rows, {
      delimiter: separator,
      record_delimiter: '\r\n',
      // Excel may split on another separator than ours, and so start a cell inside a value.
      quoted_match: /[,;\t\r\n]/,
      cast: { string: guard },
    });
  yield BYTE_ORDER_MARK + write([headers]);
  for await (const rows of batches) yield write(rows);
}

export function writeCsv(sheet: Sheet, separator: string): Readable {
  return Readable.from(pieces(sheet, separator), { objectMode: false });
}
