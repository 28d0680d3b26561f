import { z } from 'zod';

import { defineQueue } from '../../../platform/queue/queue';
import { sweeping } from '../../../platform/queue/sweep';

// In the statement that finds the rows, so that what they get after coming back stays theirs.
const IS_STILL_OUT = 'not exists (select from public.users where id = $1 and company_id = $2)';

/** Unassigns the work of someone who has left a team, and deletes the notices that they had there. */
export const releaseMemberQueue = defineQueue({
  name: 'release-member',
  schema: z.object({ userId: z.guid(), companyId: z.guid() }),
  async handle({ database }, { userId, companyId }, job): Promise<void> {
    const unassign = (table: string, column: string): Promise<void> =>
      job.inSteps(
        sweeping(database, {
          table,
          // `is true` leaves the planner only the member's index, and not the company's.
          where: `${column} = $1 and (company_id = $2) is true and ${IS_STILL_OUT}`,
          set: `${column} = null`,
          parameters: [userId, companyId],
        }),
      );

    await unassign('public.tasks', 'assignee_id');
    await unassign('public.leads', 'owner_id');
    await job.inSteps(
      sweeping(database, {
        table: 'public.notifications',
        where: `user_id = $1
          and created_at < (select joined_at from public.company_members where user_id = $1)`,
        parameters: [userId],
      }),
    );
  },
});
