import { CSV_SEPARATORS, EXPORT_FORMATS } from '@leadflow/contracts/exports';
import { LEAD_SORT_KEYS, leadFilterSchema } from '@leadflow/contracts/lead-filter';
import { z } from 'zod';
import type { ServerFeature } from '../feature';
import { requireCaller } from '../http/caller';
import { enforceRateLimit } from '../http/rate-limit';
import { readBody } from '../http/validation';
import { download } from './download';
import { leadSheet } from './lead-sheet';

const EXPORT_RATE = { name: 'export', limit: 30, windowSeconds: 60 };

const exportSchema = z.strictObject({
  filter: z.prefault(leadFilterSchema, {}),
  sort: z.object({ key: z.enum(LEAD_SORT_KEYS), descending: z.boolean() }).optional(),
  format: z.enum(EXPORT_FORMATS).default('csv'),
  separator: z.enum(CSV_SEPARATORS).optional(),
});

export const exportsFeature: ServerFeature = {
  name: 'exports',
  routes(routes, context) {
    routes.post('/export-leads', async (request) => {
      const caller = await requireCaller(request);
      await enforceRateLimit(context, EXPORT_RATE, caller.userId);
      const wanted = await readBody(request, exportSchema);
      const sheet = await leadSheet(context.database, caller.companyId, wanted);
      return download(`leads-${context.clock.now().toISOString().slice(0, 10)}`, sheet, wanted);
    });
  },
};
