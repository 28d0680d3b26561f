import type { ServerFeature } from '../feature';
import { prune } from './prune';

export const maintenanceFeature: ServerFeature = {
  name: 'maintenance',
  schedules: [{ name: 'prune-history', cron: '40 * * * *', run: prune }],
};
