import { utils, write, type BookType } from '@e965/xlsx';

export type SheetCells = unknown[][];

/** A workbook as a spreadsheet program would save it. */
export function toWorkbook(
  sheets: Record<string, SheetCells>,
  bookType: BookType = 'xlsx',
): Buffer {
  const workbook = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(workbook, utils.aoa_to_sheet(rows), name);
  }
  return write(workbook, { type: 'buffer', bookType, bookSST: true, compression: true }) as Buffer;
}
