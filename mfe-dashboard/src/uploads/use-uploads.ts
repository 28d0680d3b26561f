import type { Upload, UploadPurpose } from '@leadflow/contracts/lists/uploads';
import {
  callDatabase,
  callFunction,
  downloadFromFunction,
  refreshTables,
} from '@leadflow/shared-auth';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

const UPLOAD_COLUMNS =
  'id, company_id, user_id, purpose, file_name, status, error_message, sheet, total_rows, next_item, created_count, updated_count, unchanged_count, duplicate_count, rejected_count, kept_count, created_at';
const REJECTIONS_SHOWN = 5;
/** Live updates are quicker. This keeps the progress moving where a proxy blocks them. */
const POLL_MILLISECONDS = 3_000;

export function isRunning({ status }: Upload): boolean {
  return status === 'importing' || status === 'undoing';
}

export function useUploads(
  purposes: readonly UploadPurpose[],
  limit: number,
): UseQueryResult<Upload[]> {
  return useQuery({
    queryKey: ['uploads', purposes, limit],
    queryFn: async () =>
      (await callDatabase((database) =>
        database
          .from('uploads')
          .select(UPLOAD_COLUMNS)
          .in('purpose', purposes)
          .neq('status', 'draft')
          .or('status.neq.undone,kept_count.gt.0')
          .order('created_at', { ascending: false })
          .limit(limit),
      )) as Upload[],
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.some(isRunning) ? POLL_MILLISECONDS : false),
    meta: { tables: ['uploads'] },
  });
}

export async function fetchUpload(id: string): Promise<Upload> {
  return (await callDatabase((database) =>
    database.from('uploads').select(UPLOAD_COLUMNS).eq('id', id).single(),
  )) as Upload;
}

/** Follows an upload from the state in which it was last seen. */
export function useUpload(known: Upload): Upload {
  const { data } = useQuery({
    queryKey: ['upload', known.id],
    queryFn: () => fetchUpload(known.id),
    staleTime: 0,
    refetchInterval: ({ state }) => (isRunning(state.data ?? known) ? POLL_MILLISECONDS : false),
    meta: { tables: ['uploads'] },
  });
  return data ?? known;
}

export function useFirstRejections(
  upload: Upload,
): UseQueryResult<{ line: number; reason: string }[]> {
  return useQuery({
    queryKey: ['upload-rejections', upload.id, upload.rejected_count],
    queryFn: () =>
      callDatabase((database) =>
        database
          .from('upload_rejections')
          .select('line, reason')
          .eq('upload_id', upload.id)
          .order('line')
          .limit(REJECTIONS_SHOWN),
      ),
  });
}

export function useDownloadRows(
  upload: Upload,
  rows: 'rejected' | 'merged',
): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => downloadFromFunction(`uploads/${upload.id}/${rows}`),
    onError: reportFailure('No se pudo descargar'),
  });
}

export function useUndoUpload(upload: Upload): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => callFunction(`uploads/${upload.id}`, { method: 'DELETE' }),
    onSuccess: () => refreshTables('uploads', 'directories'),
    onError: reportFailure('No se pudo deshacer'),
  });
}
