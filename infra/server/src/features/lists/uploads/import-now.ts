import type { AmountScale } from '@leadflow/contracts/lists/custom-columns';
import { withScale } from '@leadflow/prospecting/custom/read-custom';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import type { ServerContext } from '../../../platform/context';
import { inSteps } from '../../../platform/queue/steps';
import { auditRemoval } from './audit-removal';
import { applyChoices, beginImport, createDraft, type NewUpload } from './drafts';
import { importQueueFor, jobDataOf, undoQueue } from './queues';
import { runImport, type UploadJob } from './run-import';
import { beginUndo, runUndo } from './undo';
import { findUpload, type UploadRow } from './upload-row';

const RESCUE_MILLISECONDS = 60 * 60 * 1000;
const NEVER_ABORTED = new AbortController().signal;

function withoutWorker({ database }: ServerContext): UploadJob {
  return { signal: NEVER_ABORTED, inSteps: (step, sizes) => inSteps(database, step, sizes) };
}

/** The caller does the work itself. The job finishes it later only if the caller is killed. */
function rescueTime({ clock }: ServerContext): Date {
  return new Date(clock.now().getTime() + RESCUE_MILLISECONDS);
}

/** Imports a file with the mapping that it suggests, with no worker, and returns the receipt. */
export async function importNow(
  context: ServerContext,
  {
    country,
    amountsIn,
    ...file
  }: NewUpload & { country?: string | undefined; amountsIn?: AmountScale | undefined },
  content: Uint8Array,
): Promise<UploadRow> {
  const { database, queue } = context;
  const suggested = await createDraft(database, file, [content]);
  const custom = withScale(suggested.custom, amountsIn);
  const draft = await applyChoices(database, { ...suggested, custom }, { country });
  await database.transaction(async (sql) => {
    await beginImport(sql, draft);
    const options = { sql, startAfter: rescueTime(context) };
    await queue.enqueue(importQueueFor(draft), jobDataOf(draft), options);
  });

  await runImport(database, draft.id, withoutWorker(context));
  const upload = await findUpload(database, draft.id);
  if (upload?.status === 'completed') return upload;
  throw new UserFacingError(upload?.error_message ?? 'La importación se canceló.');
}

export async function undoNow(context: ServerContext, uploadId: string): Promise<void> {
  await context.database.transaction(async (sql) => {
    await auditRemoval(sql, uploadId, null);
    await beginUndo(sql, uploadId);
    const options = { sql, startAfter: rescueTime(context) };
    await context.queue.enqueue(undoQueue.name, { uploadId }, options);
  });
  await runUndo(context.database, uploadId, withoutWorker(context));
}
