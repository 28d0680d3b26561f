import { typed } from '@leadflow/runtime/database/typed';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import type { ServerContext } from '../../platform/context';
import { undoNow } from './uploads/import-now';

export interface SharedDirectory {
  id: string;
  upload_id: string | null;
  name: string;
  status: 'importing' | 'ready' | 'removing';
  is_sample: boolean;
  row_count: number;
}

export function listSharedDirectories({ database }: ServerContext): Promise<SharedDirectory[]> {
  return typed(database)
    .selectFrom('directories')
    .select(['id', 'upload_id', 'name', 'status', 'is_sample', 'row_count'])
    .where('company_id', 'is', null)
    .orderBy('created_at')
    .execute();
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
  if (uploadId === null) {
    throw new UserFacingError('El directorio de ejemplo no se puede eliminar.');
  }

  await undoNow(context, uploadId);
  return directory;
}
