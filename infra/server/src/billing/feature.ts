import type { ServerFeature } from '../feature';

export const billingFeature: ServerFeature = { name: 'billing' };
