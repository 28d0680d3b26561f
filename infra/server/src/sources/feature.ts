import type { ServerFeature } from '../feature';

export const sourcesFeature: ServerFeature = { name: 'sources' };
