import type { ServerFeature } from '../feature';

export const leadsFeature: ServerFeature = { name: 'leads' };
