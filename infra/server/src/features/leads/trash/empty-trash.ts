import { TRASH_DAYS } from '@leadflow/contracts/leads/trash';
import type { ScheduleDefinition } from '../../../platform/queue/queue';

export const emptyTrash: ScheduleDefinition = {
  name: 'empty-trash',
  cron: '23 * * * *',
  async run({ database, clock }, job) {
    await job.inSteps(async (size) => {
      const removed = await database.query(
        `delete from private.deleted_leads where id = any (array(
           select id from private.deleted_leads
           where deleted_at <= $1::timestamptz - interval '${TRASH_DAYS} days'
           order by deleted_at limit $2
         ))
         returning id`,
        [clock.now(), size],
      );
      return removed.length === size;
    });
  },
};
