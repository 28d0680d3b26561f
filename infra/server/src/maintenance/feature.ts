import type { ServerFeature } from '../feature';

export const maintenanceFeature: ServerFeature = { name: 'maintenance' };
