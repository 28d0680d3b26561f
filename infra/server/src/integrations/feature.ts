import type { ServerFeature } from '../feature';

export const integrationsFeature: ServerFeature = { name: 'integrations' };
