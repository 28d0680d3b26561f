import type { ServerFeature } from '../feature';

export const healthFeature: ServerFeature = { name: 'health' };
