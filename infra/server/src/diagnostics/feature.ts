import type { ServerFeature } from '../feature';
import { requireAdmin } from '../http/caller';
import { tidyCheckRuns } from './checks/check-runs';
import { addCheckRoutes } from './checks/routes';
import { removeAbandonedCompanies } from './checks/throwaway-company';
import { addDeadLetterRoutes } from './dead-letters/routes';
import { readPipelineMonitor } from './pipeline-monitor';
import { pingQueue } from './suites/service-checks';

export const diagnosticsFeature: ServerFeature = {
  name: 'diagnostics',
  queues: [pingQueue],
  schedules: [
    {
      name: 'tidy-diagnostics',
      cron: '25 * * * *',
      async run(context) {
        await tidyCheckRuns(context.database);
        await removeAbandonedCompanies(context);
      },
    },
  ],
  routes(routes, context) {
    addDeadLetterRoutes(routes, context);
    addCheckRoutes(routes, context);
    routes.get('/pipeline-monitor', async (request) => {
      await requireAdmin(request);
      return request.json(await readPipelineMonitor(context.database));
    });
  },
};
