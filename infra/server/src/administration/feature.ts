import type { ServerFeature } from '../feature';

export const administrationFeature: ServerFeature = { name: 'administration' };
