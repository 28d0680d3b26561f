import type { ServerFeature } from '../feature';

export const outreachFeature: ServerFeature = { name: 'outreach' };
