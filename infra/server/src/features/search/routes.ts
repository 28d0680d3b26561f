import { leadFilterSchema } from '@leadflow/contracts/leads/filter';
import { CRITERION_KINDS } from '@leadflow/contracts/search/criteria';
import { icpDescriptionSchema, previewRequestSchema } from '@leadflow/contracts/search/preview';
import { interpretAs } from '@leadflow/prospecting/icp/interpret-field';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import type { Routes } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { enforceRateLimit } from '../../platform/http/rate-limit';
import { readBody } from '../../platform/http/validation';
import { addFieldRoutes } from './field-routes';
import { addContactRoutes } from './contacts/routes';
import { findLookalikes } from './find-lookalikes';
import { interpretDescription } from './interpret-description';
import { previewSearch } from './preview/preview-search';
import { addScheduleRoutes } from './schedules/routes';
import { addSettingsRoutes } from './settings-routes';

const SEARCH_FORM_RATE = { name: 'search-form', limit: 180, windowSeconds: 60 };
export const OPEN_DATA_RATE = { name: 'open-data-preview', limit: 30, windowSeconds: 60 };
const LOOKALIKE_RATE = { name: 'search-lookalikes', limit: 30, windowSeconds: 60 };

const interpretRequest = z.object({
  text: icpDescriptionSchema,
  kind: z.enum(CRITERION_KINDS).optional(),
});

const lookalikeRequest = z.object({ filter: z.optional(leadFilterSchema) });

export function searchRoutes(routes: Routes, context: ServerContext): void {
  routes.post('/search-interpret', async (request) => {
    await enforceRateLimit(context, SEARCH_FORM_RATE, (await requireCaller(request)).userId);
    const { text, kind } = await readBody(request, interpretRequest);
    return request.json(kind ? interpretAs(kind, text) : await interpretDescription(context, text));
  });

  routes.post('/search-preview', async (request) => {
    const { userId, companyId } = await requireCaller(request);
    await enforceRateLimit(context, SEARCH_FORM_RATE, userId);
    const body = await readBody(request, previewRequestSchema);
    if (body.open_data) await enforceRateLimit(context, OPEN_DATA_RATE, userId);
    return request.json(await previewSearch(context, companyId, body, request.req.raw.signal));
  });

  routes.post('/search-lookalikes', async (request) => {
    const { userId, companyId } = await requireCaller(request);
    await enforceRateLimit(context, LOOKALIKE_RATE, userId);
    const { filter } = await readBody(request, lookalikeRequest);
    return request.json(await findLookalikes(context.database, companyId, filter));
  });

  addFieldRoutes(routes, context);
  addContactRoutes(routes, context);
  addScheduleRoutes(routes, context);
  addSettingsRoutes(routes, context);
}
