import { MAX_SUPPRESSIONS_AT_ONCE } from '@leadflow/contracts/leads/privacy';
import { MAX_RESTORED_AT_ONCE } from '@leadflow/contracts/leads/trash';
import { z } from 'zod';

import type { ServerFeature } from '../../platform/feature';
import { requireCaller, requireSeat } from '../../platform/http/caller';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { readBody, validate } from '../../platform/http/validation';
import { bulkActionsQueue } from './bulk/bulk-actions-queue';
import { clearFieldQueue } from './custom/delete-field';
import { addCustomFieldRoutes } from './custom/routes';
import { editLead, leadEditSchema } from './edits/edit-lead';
import { addNewLeadRoutes } from './edits/new-lead-routes';
import { addExportRoutes } from './exports/routes';
import { addOrganisationRoutes } from './organisations/routes';
import { queueUnsettledLeads, settleLeadsQueue } from './organisations/settle-queue';
import { addSuppressions } from './privacy/add-suppressions';
import { eraseMentionsQueue } from './privacy/erase-mentions';
import { addMergeRoutes } from './review/routes';
import { queueWaitingNames, splitNamesQueue } from './store/split-names';
import { emptyTrash } from './trash/empty-trash';
import { restoreLeads } from './trash/restore-leads';

const SUPPRESSIONS_RATE = { name: 'suppressions', limit: 200, windowSeconds: 3600 };

const suppressionsSchema = z.object({
  values: z
    .array(z.string().max(300, 'Cada línea admite 300 caracteres.'))
    .max(MAX_SUPPRESSIONS_AT_ONCE, 'Añade como máximo 1.000 líneas cada vez.'),
});

const restorationSchema = z.object({
  ids: z
    .array(z.guid('El lead no es válido.'))
    .max(MAX_RESTORED_AT_ONCE, `Restaura como máximo ${MAX_RESTORED_AT_ONCE} leads cada vez.`),
});

export const leadsFeature: ServerFeature = {
  name: 'leads',
  schedules: [emptyTrash],
  queues: [
    splitNamesQueue,
    settleLeadsQueue,
    clearFieldQueue,
    bulkActionsQueue,
    eraseMentionsQueue,
  ],
  async prepare(context) {
    await queueWaitingNames(context);
    await queueUnsettledLeads(context);
  },
  routes(routes, context) {
    addExportRoutes(routes, context);
    addOrganisationRoutes(routes, context);
    addMergeRoutes(routes, context);
    addCustomFieldRoutes(routes, context);
    addNewLeadRoutes(routes, context);

    routes.patch('/leads/:id', async (request) => {
      const caller = await requireCaller(request);
      await requireSeat(caller);
      const id = validate(z.guid('El lead no es válido.'), request.req.param('id'));
      await editLead(context, caller, id, await readBody(request, leadEditSchema));
      return request.body(null, 204);
    });

    routes.post('/leads/restore', async (request) => {
      const caller = await requireCaller(request);
      await requireSeat(caller);
      const { ids } = await readBody(request, restorationSchema);
      return request.json(await restoreLeads(context, caller, ids));
    });

    routes.post('/suppressions', async (request) => {
      const caller = await requireCaller(request);
      await requireSeat(caller);
      await enforceRateLimit(context, SUPPRESSIONS_RATE, caller.companyId);
      const { values } = await readBody(request, suppressionsSchema);
      return request.json(await addSuppressions(context, caller, values));
    });
  },
};
