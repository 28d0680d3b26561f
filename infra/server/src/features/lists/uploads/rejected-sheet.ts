import type { Sql } from '@leadflow/contracts/database/sql';
import type { Sheet } from '@leadflow/prospecting/export/sheet';
import type { Rejection } from '@leadflow/prospecting/importing/import-batch';
import { typed } from '@leadflow/runtime/database/typed';
import { cellsSchema } from '../directories/stored-reading';
import { lineBatches, LINES_PER_PAGE } from './line-batches';
import type { UploadRow } from './upload-row';

export async function readRejections(
  sql: Sql,
  uploadId: string,
  afterLine = 0,
): Promise<Rejection[]> {
  const rows = await typed(sql)
    .selectFrom('upload_rejections')
    .select(['line', 'reason', 'cells'])
    .where('upload_id', '=', uploadId)
    .where('line', '>', afterLine)
    .orderBy('line')
    .limit(LINES_PER_PAGE)
    .execute();
  return rows.map((row) => ({ ...row, cells: cellsSchema.parse(row.cells) }));
}

/** Under the file's own headers, so that the rows can be put right and uploaded again. */
export function rejectedSheet(sql: Sql, upload: UploadRow): Sheet {
  const batches = lineBatches(
    (afterLine) => readRejections(sql, upload.id, afterLine),
    ({ line, reason, cells }) => [line, reason, ...cells],
  );
  return { headers: ['Línea', 'Motivo', ...upload.headers], batches };
}
