import type { ServerFeature } from '../feature';

export const searchFeature: ServerFeature = { name: 'search' };
