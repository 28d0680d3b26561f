import { accountFeature } from './account/feature';
import { auditFeature } from './audit/feature';
import { billingFeature } from './billing/feature';
import { cmsFeature } from './cms/feature';
import { diagnosticsFeature } from './diagnostics/feature';
import { exportsFeature } from './exports/feature';
import type { ServerFeature } from './feature';
import { healthFeature } from './health/feature';
import { integrationsFeature } from './integrations/feature';
import { leadsFeature } from './leads/feature';
import { createMailFeature } from './mail/feature';
import { maintenanceFeature } from './maintenance/feature';
import { outreachFeature } from './outreach/feature';
import { searchFeature } from './search/feature';
import { sourcesFeature } from './sources/feature';
import { teamFeature } from './team/feature';
import { uploadsFeature } from './uploads/feature';
import { workflowsFeature } from './workflows/feature';

const areas: readonly ServerFeature[] = [
  accountFeature,
  auditFeature,
  billingFeature,
  cmsFeature,
  diagnosticsFeature,
  exportsFeature,
  healthFeature,
  integrationsFeature,
  leadsFeature,
  maintenanceFeature,
  outreachFeature,
  searchFeature,
  sourcesFeature,
  teamFeature,
  uploadsFeature,
  workflowsFeature,
];

export const features: readonly ServerFeature[] = [...areas, createMailFeature(areas)];
