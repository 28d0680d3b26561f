import type { ServerFeature } from '../feature';

export const diagnosticsFeature: ServerFeature = { name: 'diagnostics' };
