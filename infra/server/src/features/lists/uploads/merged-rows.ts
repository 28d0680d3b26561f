import type { Sql } from '@leadflow/contracts/database/sql';
import type { Sheet } from '@leadflow/prospecting/export/sheet';
import type { MergedRow } from '@leadflow/prospecting/importing/import-batch';
import { identityKeys } from '@leadflow/prospecting/identity/identity-keys';
import { typed } from '@leadflow/runtime/database/typed';
import { cellsSchema } from '../directories/stored-reading';
import { lineBatches, LINES_PER_PAGE } from './line-batches';
import type { UploadRow } from './upload-row';

export async function storeMergedRows(
  sql: Sql,
  uploadId: string,
  merges: readonly MergedRow[],
): Promise<void> {
  if (merges.length === 0) return;
  await sql.query(
    `insert into private.upload_merges
       (upload_id, line, joined_line, joined_name, reason, cells, identity_keys)
     select $1, line, "joinedLine", "joinedName", reason, cells, keys
     from jsonb_to_recordset($2::jsonb) as item (
       line integer, "joinedLine" integer, "joinedName" text, reason text, cells jsonb, keys text[]
     )`,
    [uploadId, merges.map(({ record, ...merge }) => ({ ...merge, keys: identityKeys(record) }))],
  );
}

async function readMergedRows(
  sql: Sql,
  uploadId: string,
  afterLine: number,
): Promise<Omit<MergedRow, 'record'>[]> {
  const rows = await typed(sql)
    .selectFrom('private.upload_merges')
    .select(['line', 'joined_line as joinedLine', 'joined_name as joinedName', 'reason', 'cells'])
    .where('upload_id', '=', uploadId)
    .where('line', '>', afterLine)
    .orderBy('line')
    .limit(LINES_PER_PAGE)
    .execute();
  return rows.map((row) => ({ ...row, cells: cellsSchema.parse(row.cells) }));
}

/** Under the file's own headers, after the row that each joined and why. */
export function mergedSheet(sql: Sql, upload: UploadRow): Sheet {
  const batches = lineBatches(
    (afterLine) => readMergedRows(sql, upload.id, afterLine),
    (row) => [row.line, row.joinedLine, row.joinedName, row.reason, ...row.cells],
  );
  const headers = ['Línea', 'Unida a la línea', 'Unida a', 'Motivo', ...upload.headers];
  return { headers, batches };
}
