import {
  MAX_TODAY_PAGE_SIZE,
  NEW_LEADS_A_DAY,
  TODAY_PAGE_SIZE,
} from '@leadflow/contracts/leads/today';
import { compress } from 'hono/compress';
import { z } from 'zod';

import type { ServerFeature } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { validate } from '../../platform/http/validation';
import { readToday } from './read-today';

const MAX_NEW_LEADS = 1000;

const querySchema = z.object({
  sample: z.stringbool().default(false),
  whole_team: z.stringbool().default(false),
  new_leads: z.coerce.number().int().min(0).max(MAX_NEW_LEADS).default(NEW_LEADS_A_DAY),
  page_size: z.coerce.number().int().min(1).max(MAX_TODAY_PAGE_SIZE).default(TODAY_PAGE_SIZE),
});

export const todayFeature: ServerFeature = {
  name: 'today',
  routes(routes, context): void {
    routes.get('/today', compress(), async (request) => {
      const caller = await requireCaller(request);
      const query = validate(querySchema, request.req.query());
      return request.json(await readToday(context, caller, query));
    });
  },
};
