import { z } from 'zod';
import { defineQueue, type QueueDefinition } from '../../../platform/queue/queue';
import { isLarge } from './drafts';
import { failUpload, runImport } from './run-import';
import { runUndo } from './undo';
import type { UploadRow } from './upload-row';

const uploadJobSchema = z.object({ uploadId: z.guid() });
const LONGEST_JOB_SECONDS = 2 * 60 * 60;

/** A killed worker costs an attempt and no progress, so attempts are many and close together. */
function uploadQueue(
  name: string,
  concurrency: number,
  run: typeof runImport,
  failure: string,
): QueueDefinition {
  return defineQueue({
    name,
    concurrency,
    schema: uploadJobSchema,
    timeoutSeconds: LONGEST_JOB_SECONDS,
    retry: { limit: 8, delaySeconds: 1 },
    handle: ({ database }, { uploadId }, job) => run(database, uploadId, job),
    onDeadLetter: ({ database }, { uploadId }) => failUpload(database, uploadId, failure),
  });
}

const IMPORT_FAILED = 'La importación se interrumpió. Deshazla y sube el archivo de nuevo.';
const smallImports = uploadQueue('import-upload', 4, runImport, IMPORT_FAILED);
const largeImports = uploadQueue('import-large-upload', 1, runImport, IMPORT_FAILED);
export const undoQueue = uploadQueue(
  'undo-upload',
  2,
  runUndo,
  'No se pudo deshacer del todo. Inténtalo de nuevo.',
);

export const uploadQueues = [smallImports, largeImports, undoQueue];

/** Large files have a queue of their own, so that a short list never waits behind one. */
export function importQueueFor(upload: UploadRow): string {
  return (isLarge(upload) ? largeImports : smallImports).name;
}

/** A shared directory belongs to no company, and waits in the platform's line. */
export function jobDataOf({ id, company_id }: Pick<UploadRow, 'id' | 'company_id'>): object {
  return { uploadId: id, companyId: company_id ?? undefined };
}
