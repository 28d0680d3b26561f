import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '@leadflow/contracts/lists/file-limits';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import { typed } from '@leadflow/runtime/database/typed';
import { createStepper, type InSteps } from '../../../platform/queue/steps';

const CHUNK_BYTES = 256 * 1024;
export const CHUNKS_AT_ONCE = { minSize: 8, maxSize: 64 };

export type FileContent = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Keeps a file in the database as it arrives, so that any worker can import it. */
export async function storeFile(
  database: Database,
  uploadId: string,
  content: FileContent,
): Promise<void> {
  const stepper = createStepper(database);
  let pending = Buffer.alloc(0);
  let storedBytes = 0;
  const flush = async (): Promise<void> => {
    const chunk = pending.subarray(0, CHUNK_BYTES);
    pending = pending.subarray(CHUNK_BYTES);
    const insert = typed(database)
      .insertInto('private.upload_chunks')
      .values({ upload_id: uploadId, position: storedBytes, content: chunk });
    await stepper.run(() => insert.execute());
    storedBytes += chunk.length;
  };

  for await (const piece of content) {
    pending = Buffer.concat([pending, piece]);
    if (storedBytes + pending.length > MAX_FILE_BYTES) {
      throw new UnreadableFileError(FILE_TOO_LARGE);
    }
    while (pending.length >= CHUNK_BYTES) await flush();
  }
  if (pending.length > 0) await flush();
  await typed(database)
    .updateTable('uploads')
    .set({ byte_size: storedBytes })
    .where('id', '=', uploadId)
    .execute();
}

/** In a buffer of its own, which can be handed to a thread without a copy. */
export async function loadFile(database: Database, uploadId: string): Promise<Uint8Array> {
  const stepper = createStepper(database);
  const upload = await typed(database)
    .selectFrom('uploads')
    .select('byte_size')
    .where('id', '=', uploadId)
    .executeTakeFirst();
  const file = new Uint8Array(upload?.byte_size ?? 0);
  for (let position = 0; position < file.length; position += CHUNK_BYTES) {
    const select = typed(database)
      .selectFrom('private.upload_chunks')
      .select('content')
      .where('upload_id', '=', uploadId)
      .where('position', '=', position);
    const chunk = await stepper.run(() => select.executeTakeFirst());
    if (chunk === undefined) {
      throw new UnreadableFileError('El archivo ya no está guardado. Súbelo de nuevo.');
    }
    file.set(chunk.content, position);
  }
  return file;
}

/** Without its start a file is of no use, and a small one has gone whole. True if more may be left. */
export async function discardFileStart(
  sql: Sql,
  uploadId: string,
  chunkCount = CHUNKS_AT_ONCE.minSize,
): Promise<boolean> {
  const deleted = await sql.query(
    `delete from private.upload_chunks
     where upload_id = $1 and position < $2::integer + (
       select min(position) from private.upload_chunks where upload_id = $1
     )
     returning 1`,
    [uploadId, chunkCount * CHUNK_BYTES],
  );
  return deleted.length === chunkCount;
}

export function discardFile(sql: Sql, uploadId: string, inSteps: InSteps): Promise<void> {
  return inSteps((size) => discardFileStart(sql, uploadId, size), CHUNKS_AT_ONCE);
}
