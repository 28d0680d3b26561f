import type { ServerFeature } from '../feature';

export const auditFeature: ServerFeature = { name: 'audit' };
