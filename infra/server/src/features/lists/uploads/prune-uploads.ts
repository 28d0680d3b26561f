import type { ScheduleDefinition } from '../../../platform/queue/queue';
import { deleteDraft } from './delete-draft';
import { deleteReceipts } from './delete-rows';
import { discardFile } from './stored-file';

/** Files and rejected rows hold personal data, and are kept no longer than they are of use. */
export const pruneUploads: ScheduleDefinition = {
  name: 'prune-uploads',
  cron: '17 * * * *',
  async run({ database, clock }, { inSteps }) {
    const now = clock.now();
    const drafts = await database.query<{ id: string }>(
      `select id from public.uploads
       where status = 'draft' and created_at < $1::timestamptz - interval '1 day'`,
      [now],
    );
    for (const { id } of drafts) await deleteDraft(database, id, inSteps);

    // The job of a completed upload discards its file, unless it runs out of attempts.
    const withFiles = await database.query<{ id: string }>(
      `select id from public.uploads
       where status in ('failed', 'completed') and finished_at < $1::timestamptz - interval '7 days'
         and exists (select from private.upload_chunks where upload_id = uploads.id offset 0)`,
      [now],
    );
    for (const { id } of withFiles) await discardFile(database, id, inSteps);

    const withReceipts = await database.query<{ id: string }>(
      `select id from public.uploads
       where finished_at < $1::timestamptz - interval '30 days' and (
         exists (select from public.upload_rejections where upload_id = uploads.id offset 0)
         or exists (select from private.upload_merges where upload_id = uploads.id offset 0)
       )`,
      [now],
    );
    for (const { id } of withReceipts) await deleteReceipts(database, id, inSteps);

    await inSteps(async (size) => {
      const deleted = await database.query(
        `delete from public.uploads where id = any (array(
           select id from public.uploads
           where status = 'undone' and finished_at < $1::timestamptz - interval '30 days'
           limit $2
         ))
         returning 1`,
        [now, size],
      );
      return deleted.length === size;
    });
  },
};
