import type { Sql } from '@leadflow/contracts/database/sql';
import type { InSteps } from '../../../platform/queue/steps';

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

export function deleteExclusions(sql: Sql, uploadId: string, inSteps: InSteps): Promise<void> {
  return inSteps(async (size) => {
    // The order asks for the index. A scan of the table would pass all that has gone, each time.
    const deleted = await sql.query(
      `delete from private.exclusion_keys where ctid = any (array(
         select ctid from private.exclusion_keys
         where upload_id between $1 and $1 order by upload_id limit $2
       ))
       returning 1`,
      [uploadId, size],
    );
    return deleted.length > 0;
  }, STEP_SIZES);
}
