import type { ServerFeature } from '../feature';

export const cmsFeature: ServerFeature = { name: 'cms' };
