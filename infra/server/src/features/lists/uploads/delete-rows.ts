import type { Database, Sql } from '@leadflow/contracts/database/sql';
import type { InSteps } from '../../../platform/queue/steps';
import { sweeping } from '../../../platform/queue/sweep';

const ROWS_OF_OWNER = {
  directory_rows: 'private.directory_rows where directory_id = $1',
  upload_merges: 'private.upload_merges where upload_id = $1',
  upload_rejections: 'public.upload_rejections where upload_id = $1',
} as const;

const STEP_SIZES = { minSize: 200, maxSize: 5000 };

/** By ranges of lines, which bound a statement whatever the table's statistics say. */
export function deleteLines(
  sql: Sql,
  table: keyof typeof ROWS_OF_OWNER,
  ownerId: string,
  inSteps: InSteps,
): Promise<void> {
  return inSteps(async (size) => {
    const deleted = await sql.query(
      `delete from ${ROWS_OF_OWNER[table]}
         and line < $2::integer + (select min(line) from ${ROWS_OF_OWNER[table]})
       returning 1`,
      [ownerId, size],
    );
    return deleted.length > 0;
  }, STEP_SIZES);
}

/** The copies of the rows that were rejected or merged. */
export async function deleteReceipts(sql: Sql, uploadId: string, inSteps: InSteps): Promise<void> {
  await deleteLines(sql, 'upload_rejections', uploadId, inSteps);
  await deleteLines(sql, 'upload_merges', uploadId, inSteps);
}

export function deleteExclusions(
  database: Database,
  uploadId: string,
  inSteps: InSteps,
): Promise<void> {
  const keys = { table: 'private.exclusion_keys', where: 'upload_id = $1', parameters: [uploadId] };
  return inSteps(sweeping(database, keys), STEP_SIZES);
}
