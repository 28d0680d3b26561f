import { workflowDefinitionSchema } from '@leadflow/contracts/workflows';
import { BUILT_IN_TEMPLATES } from '@leadflow/contracts/workflows/templates';
import { z } from 'zod';

import type { ServerFeature } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { readBody, validate } from '../../platform/http/validation';
import { runLocker } from '../deliveries/asking-run';
import { sequenceControl } from '../deliveries/sequence-control';
import { deletionQueue } from './delete-workflow';
import { workflowSchedules } from './fire-schedules';
import { lockForDelivery } from './lock-for-delivery';
import { readMailPreview } from './read-mail-preview';
import { statsQueue } from './refresh-stats';
import { resumeQueue } from './resume-runs';
import { countAnswer } from './sequences/count-answer';
import { noteReply } from './sequences/note-reply';
import { postpone } from './sequences/postpone';
import { tryWorkflow } from './try-workflow';
import { enrolmentQueue, stepQueue } from './work-apart';
import { overdueWorkflows, runsQueue } from './work-in-batches';

const trialRequestSchema = z.object({ workflow: workflowDefinitionSchema, lead_id: z.guid() });
const previewQuerySchema = z.object({ lead_id: z.guid() });
const TRIAL_LIMIT = { name: 'workflow-trial', limit: 60, windowSeconds: 60 };

export const workflowsFeature: ServerFeature = {
  name: 'workflows',
  queues: [runsQueue, enrolmentQueue, stepQueue, resumeQueue, statsQueue, deletionQueue],
  schedules: [workflowSchedules, overdueWorkflows],
  extensions: [
    runLocker.fill(lockForDelivery),
    sequenceControl.fill({
      noteReply,
      postpone,
      noteBounce: (context, sql, step) => countAnswer(sql, step, 'bounced_at', context.clock.now()),
    }),
  ],

  routes(routes, context): void {
    routes.post('/workflow-trial', async (request) => {
      const caller = await requireCaller(request);
      await enforceRateLimit(context, TRIAL_LIMIT, caller.userId);
      const { workflow, lead_id } = await readBody(request, trialRequestSchema);
      return request.json(await tryWorkflow(context, caller, workflow, lead_id));
    });

    routes.get('/mail-preview', async (request) => {
      const { companyId } = await requireCaller(request);
      const { lead_id } = validate(previewQuerySchema, request.req.query());
      return request.json(await readMailPreview(context.database, companyId, lead_id));
    });
  },

  async prepare(context): Promise<void> {
    await context.database.query(
      `insert into public.workflow_templates
       select * from jsonb_populate_recordset(null::public.workflow_templates, $1::jsonb)
       on conflict (id) do update
       set (name, description, category, tags, triggers, conditions, actions, is_featured) = (
         excluded.name, excluded.description, excluded.category, excluded.tags,
         excluded.triggers, excluded.conditions, excluded.actions, excluded.is_featured
       )`,
      [BUILT_IN_TEMPLATES],
    );
  },
};
