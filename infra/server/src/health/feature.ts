import type { HealthReport } from '@leadflow/contracts/health';

import type { ServerFeature } from '../feature';
import { requireCaller } from '../http/caller';
import { checkHealth } from './health-checks';

/** However many people watch the page, the mail server is asked at most this often. */
const REPORT_LIFE_MILLISECONDS = 3000;

export const healthFeature: ServerFeature = {
  name: 'health',

  routes(routes, context) {
    let latest: { report: Promise<HealthReport>; expiresAt: number } | undefined;

    routes.get('/health', async (request) => {
      await requireCaller(request);
      const now = context.clock.now().getTime();
      if (!latest || now >= latest.expiresAt) {
        latest = { report: checkHealth(context), expiresAt: now + REPORT_LIFE_MILLISECONDS };
      }
      return request.json(await latest.report);
    });
  },
};
