import type { ServerFeature } from '../feature';

export const teamFeature: ServerFeature = { name: 'team' };
