import { UserFacingError } from '@leadflow/contracts/node/user-facing-error';
import type { ServerContext } from '../context';
import { applyChoices, beginImport, createDraft } from '../uploads/drafts';
import { importQueueFor, undoQueue } from '../uploads/queues';
import { runImport } from '../uploads/run-import';
import { beginUndo, runUndo } from '../uploads/undo';
import { findUpload, type UploadRow } from '../uploads/upload-row';

export interface SharedDirectory {
  id: string;
  upload_id: string | null;
  name: string;
  status: 'importing' | 'ready' | 'removing';
  is_sample: boolean;
  row_count: number;
}

export interface DirectoryFile {
  fileName: string;
  content: Uint8Array;
  country?: string | undefined;
  sheet?: string | undefined;
}

const RESCUE_MILLISECONDS = 60 * 60 * 1000;
const NEVER_ABORTED = new AbortController().signal;

/** A command does the work itself. The job finishes it later only if the command is killed. */
function rescueTime({ clock }: ServerContext): Date {
  return new Date(clock.now().getTime() + RESCUE_MILLISECONDS);
}

export function listSharedDirectories({ database }: ServerContext): Promise<SharedDirectory[]> {
  return database.query<SharedDirectory>(
    `select id, upload_id, name, status, is_sample, row_count from public.directories
     where company_id is null
     order by created_at`,
  );
}

/** Imports a directory that every company can search, and returns its upload when it is done. */
export async function addSharedDirectory(
  context: ServerContext,
  { fileName, content, country, sheet }: DirectoryFile,
): Promise<UploadRow> {
  const { database, queue } = context;
  const owner = { companyId: null, userId: null };
  const suggested = await createDraft(
    database,
    { ...owner, purpose: 'directory', fileName, sheet },
    [content],
  );
  const draft = await applyChoices(database, suggested, { country });
  await database.transaction(async (sql) => {
    await beginImport(sql, draft);
    const options = { sql, startAfter: rescueTime(context) };
    await queue.enqueue(importQueueFor(draft), { uploadId: draft.id }, options);
  });

  await runImport(database, draft.id, NEVER_ABORTED);
  const upload = await findUpload(database, draft.id);
  if (upload?.status === 'completed') return upload;
  throw new UserFacingError(upload?.error_message ?? 'La importación se canceló.');
}

export async function removeSharedDirectory(
  context: ServerContext,
  id: string,
): Promise<SharedDirectory> {
  const directory = (await listSharedDirectories(context)).find((shared) => shared.id === id);
  if (directory === undefined) {
    throw new UserFacingError(`No hay ningún directorio compartido con el id ${id}.`);
  }
  const uploadId = directory.upload_id;
  if (uploadId === null) throw new UserFacingError('El directorio de ejemplo no se puede eliminar.');

  await context.database.transaction(async (sql) => {
    await beginUndo(sql, uploadId);
    const options = { sql, startAfter: rescueTime(context) };
    await context.queue.enqueue(undoQueue.name, { uploadId }, options);
  });
  await runUndo(context.database, uploadId, NEVER_ABORTED);
  return directory;
}
