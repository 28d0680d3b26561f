import type { ServerFeature } from '../feature';

export const accountFeature: ServerFeature = { name: 'account' };
