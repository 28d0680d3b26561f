import type { ServerFeature } from '../feature';

export const workflowsFeature: ServerFeature = { name: 'workflows' };
