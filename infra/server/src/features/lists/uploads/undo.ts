import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import type { InSteps } from '../../../platform/queue/steps';
import { lockLeads } from '../../leads/store/screen-leads';
import { deleteExclusions, deleteLines, deleteReceipts } from './delete-rows';
import type { UploadJob } from './run-import';
import { discardFile, discardFileStart } from './stored-file';
import { undoOwnLeads } from './undo-own-leads';
import { findUpload, type UploadRow } from './upload-row';

type Undo = (database: Database, upload: UploadRow, inSteps: InSteps) => Promise<void>;

const LEADS_AT_ONCE = { minSize: 10 };

const UNDO_BY_PURPOSE: Record<UploadRow['purpose'], Undo> = {
  async directory(database, { id }, inSteps) {
    const directory = await typed(database)
      .selectFrom('directories')
      .select('id')
      .where('upload_id', '=', id)
      .executeTakeFirst();
    if (directory === undefined) return;
    await deleteLines(database, 'directory_rows', directory.id, inSteps);
    await typed(database).deleteFrom('directories').where('id', '=', directory.id).execute();
  },

  async leads(database, { id: uploadId, company_id: companyId }, inSteps) {
    if (companyId === null) return;
    await inSteps(
      (size) =>
        database.transaction(async (sql) => {
          await lockLeads(sql, companyId);
          return (await undoOwnLeads(sql, { companyId, uploadId }, size)) > 0;
        }),
      LEADS_AT_ONCE,
    );
  },

  exclusion: (database, { id }, inSteps) => deleteExclusions(database, id, inSteps),
};

/** Stops an import and hides its directory at once. The caller queues `runUndo` if this is true. */
export async function beginUndo(sql: Sql, id: string): Promise<boolean> {
  const begun = await sql.query(
    `update public.uploads set status = 'undoing', error_message = null
     where id = $1 and status in ('importing', 'completed', 'failed')
     returning id`,
    [id],
  );
  await sql.query(`update public.directories set status = 'removing' where upload_id = $1`, [id]);
  await discardFileStart(sql, id);
  return begun.length > 0;
}

/** Takes back all that an upload did, a few rows at a time. */
export async function runUndo(
  database: Database,
  id: string,
  { inSteps }: UploadJob,
): Promise<void> {
  const upload = await findUpload(database, id);
  if (upload?.status !== 'undoing') return;

  await discardFile(database, id, inSteps);
  await UNDO_BY_PURPOSE[upload.purpose](database, upload, inSteps);
  await deleteReceipts(database, id, inSteps);
  await database.query(
    `update public.uploads set status = 'undone', finished_at = now() where id = $1`,
    [id],
  );
}
