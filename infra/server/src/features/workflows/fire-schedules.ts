import { workflowTriggerSchema } from '@leadflow/contracts/workflows';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import type { ScheduleDefinition } from '../../platform/queue/queue';
import { latestOccurrence } from './latest-occurrence';

interface ScheduledWorkflow {
  id: string;
  company_id: string;
  triggers: unknown;
  time_zone: string;
  covered_until: string;
}

async function fireIfDue(
  context: ServerContext,
  workflow: ScheduledWorkflow,
  now: Date,
): Promise<void> {
  const times = z
    .array(z.unknown())
    .parse(workflow.triggers)
    .flatMap((stored) => {
      const trigger = workflowTriggerSchema.safeParse(stored).data;
      return trigger?.type === 'schedule' && trigger.enabled
        ? latestOccurrence(trigger.parameters, workflow.time_zone, now).getTime()
        : [];
    });
  const latest = Math.max(...times);
  if (latest <= Date.parse(workflow.covered_until)) return;

  await context.database.query(
    `update private.workflow_schedules set covered_until = $3
     where workflow_id = $1 and covered_until < $3
     returning private.offer_filtered_leads($1, 'schedule', '{"is_sample": false}', (
       select coalesce(sum(amount), 0)::integer from private.lead_tallies
       where company_id = $2 and not is_sample and facet = 'score'
     ))`,
    [workflow.id, workflow.company_id, new Date(latest)],
  );
}

/** However many times were missed while the server was down, a workflow fires once. */
export const workflowSchedules: ScheduleDefinition = {
  name: 'workflow-schedules',
  cron: '* * * * *',

  async run(context, job): Promise<void> {
    const now = context.clock.now();
    await context.database.query(
      `insert into private.workflow_schedules (workflow_id, covered_until)
       select id, $1 from public.workflows
       where status = 'active' and triggers @> '[{"type": "schedule"}]'
       on conflict do nothing`,
      [now],
    );
    const workflows = await context.database.query<ScheduledWorkflow>(
      `select workflow.id, workflow.company_id, workflow.triggers, company.time_zone, covered_until
       from private.workflow_schedules
       join public.workflows as workflow on workflow.id = workflow_id and workflow.status = 'active'
       join public.companies as company on company.id = workflow.company_id`,
    );
    for (const workflow of workflows) {
      await fireIfDue(context, workflow, now).catch((error: unknown) => {
        job.log.error({ err: error, workflowId: workflow.id }, 'A schedule could not fire');
      });
    }
  },
};
