import { z } from 'zod';

import type { ScheduleDefinition } from '../../../platform/queue/queue';
import { sweeping } from '../../../platform/queue/sweep';

export const auditSettings = z.object({
  LEADFLOW_AUDIT_RETENTION_DAYS: z.coerce.number().int().min(1).max(3650).default(90),
});

export const pruneAuditLogs: ScheduleDefinition = {
  name: 'prune-audit-logs',
  cron: '20 3 * * *',
  async run(context, job) {
    const days = context.readSettings(auditSettings).LEADFLOW_AUDIT_RETENTION_DAYS;
    await job.inSteps(
      sweeping(context.database, {
        table: 'public.audit_logs',
        where: 'created_at < $1::timestamptz - make_interval(days => $2)',
        parameters: [context.clock.now(), days],
      }),
    );
  },
};
