import type { ServerFeature } from '../feature';
import { requireCaller } from '../http/caller';
import { forgetOldReveals } from './apollo/revealed-people';
import { sourceSettingsSchema } from './settings';
import { readSourceStatus } from './source-status';

export const sourcesFeature: ServerFeature = {
  name: 'sources',
  settings: sourceSettingsSchema,
  routes(routes, context) {
    routes.get('/source-status', async (request) => {
      const { companyId } = await requireCaller(request);
      return request.json(await readSourceStatus(context, companyId));
    });
  },
  schedules: [{ name: 'forget-old-reveals', cron: '20 4 * * *', run: forgetOldReveals }],
};
