import type { ServerFeature } from '../feature';

export const exportsFeature: ServerFeature = { name: 'exports' };
