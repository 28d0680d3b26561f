import type { ServerFeature } from '../feature';

export const uploadsFeature: ServerFeature = { name: 'uploads' };
