import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import type { RunningJob } from '../../../platform/queue/queue';
import { readAhead } from './read-ahead';
import type { FileReader } from './reader-messages';
import { storeBatch } from './store-batch';
import { discardFile, discardFileStart, loadFile } from './stored-file';
import { findUpload, readingPlanOf, type UploadRow } from './upload-row';
import { teamOf } from './value-choices';
import { withFileReader } from './with-file-reader';

export type UploadJob = Pick<RunningJob, 'signal' | 'inSteps'>;

const PROGRESS_MILLISECONDS = 700;
const STEP_SIZES = { minSize: 10, maxSize: 1000 };

export async function failUpload(sql: Sql, id: string, message: string): Promise<void> {
  await sql.query(
    `update public.uploads set status = 'failed', error_message = $2, finished_at = now()
     where id = $1 and status in ('importing', 'undoing')`,
    [id, message],
  );
}

async function complete(sql: Sql, id: string): Promise<void> {
  await sql.query(
    `with upload as (
       update public.uploads set status = 'completed', total_rows = next_item, finished_at = now()
       where id = $1 and status = 'importing'
       returning id, created_count
     )
     update public.directories set status = 'ready', row_count = upload.created_count
     from upload
     where upload_id = upload.id`,
    [id],
  );
  await discardFileStart(sql, id);
}

/** False if the upload stopped being this worker's to import. */
async function storeBatches(
  database: Database,
  upload: UploadRow,
  reader: FileReader,
  job: UploadJob,
): Promise<boolean> {
  const takeRows = await readAhead(reader, upload.purpose);
  let position = upload.next_item;
  let announcedAt = 0;
  let isOurs = true;

  await job.inSteps(async (size) => {
    const { batch, isLast } = await takeRows(size);
    isOurs = await database.transaction((sql) => storeBatch(sql, upload, position, batch));
    if (!isOurs || isLast) return false;
    if (performance.now() - announcedAt > PROGRESS_MILLISECONDS) {
      announcedAt = performance.now();
      await database.query('select private.announce_upload($1)', [upload.company_id]);
    }
    position += batch.rowCount;
    return true;
  }, STEP_SIZES);
  return isOurs;
}

/** Imports an upload from where it was left. Running it again, or twice at once, does no harm. */
export async function runImport(database: Database, id: string, job: UploadJob): Promise<void> {
  // An administrator may run a dead letter again. One that was being undone has no file left.
  await database.query(
    `update public.uploads set status = 'importing', error_message = null, finished_at = null
     where id = $1 and status = 'failed'
       and exists (select from private.upload_chunks where upload_id = $1 and position = 0)`,
    [id],
  );
  const upload = await findUpload(database, id);
  if (upload?.status === 'completed') return discardFile(database, id, job.inSteps);
  if (upload?.status !== 'importing') return;
  try {
    const isFinished = await withFileReader(job.signal, async (reader) => {
      const { purpose, sheet, encoding, next_item: skip } = upload;
      await reader.open({
        content: await loadFile(database, id),
        sheet: sheet ?? undefined,
        encoding: encoding ?? undefined,
      });
      const plan = { ...readingPlanOf(upload), team: await teamOf(database, upload) };
      await reader.startImport({ purpose, plan, skip });
      return storeBatches(database, upload, reader, job);
    });
    if (!isFinished) return;
    await database.transaction((sql) => complete(sql, id));
  } catch (error) {
    const isUndone = (await findUpload(database, id))?.status !== 'importing';
    if (isUndone) return;
    if (!(error instanceof UnreadableFileError)) throw error;
    return failUpload(database, id, error.message);
  }
  await discardFile(database, id, job.inSteps);
}
