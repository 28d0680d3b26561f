import { unique } from '../text/lists';
import type { SectorEntry } from './sector';
import { AGRICULTURE } from './sectors/agriculture';
import { BUSINESS_SERVICES } from './sectors/business-services';
import { CONSTRUCTION } from './sectors/construction';
import { EQUIPMENT_INDUSTRY } from './sectors/equipment-industry';
import { FINANCE } from './sectors/finance';
import { FOOD_INDUSTRY } from './sectors/food-industry';
import { HOSPITALITY } from './sectors/hospitality';
import { MATERIALS_INDUSTRY } from './sectors/materials-industry';
import { MINING } from './sectors/mining';
import { PROFESSIONAL_SERVICES } from './sectors/professional-services';
import { PUBLIC_AND_PERSONAL } from './sectors/public-and-personal';
import { RETAIL } from './sectors/retail';
import { TECHNOLOGY } from './sectors/technology';
import { TRANSPORT } from './sectors/transport';
import { UTILITIES } from './sectors/utilities';
import { WHOLESALE } from './sectors/wholesale';

export const SECTORS: readonly SectorEntry[] = [
  ...AGRICULTURE,
  ...MINING,
  ...FOOD_INDUSTRY,
  ...MATERIALS_INDUSTRY,
  ...EQUIPMENT_INDUSTRY,
  ...UTILITIES,
  ...CONSTRUCTION,
  ...WHOLESALE,
  ...RETAIL,
  ...TRANSPORT,
  ...HOSPITALITY,
  ...TECHNOLOGY,
  ...FINANCE,
  ...PROFESSIONAL_SERVICES,
  ...BUSINESS_SERVICES,
  ...PUBLIC_AND_PERSONAL,
];

const BY_ID = new Map(SECTORS.map((sector) => [sector.id, sector]));
const lineages = new Map<string, readonly string[]>();

export function findSector(id: string): SectorEntry | undefined {
  return BY_ID.get(id);
}

/** The sector's id, then those of all the sectors that contain it. */
export function sectorLineage(id: string): readonly string[] {
  const parents = findSector(id)?.parents?.split(' ') ?? [];
  const lineage = lineages.get(id) ?? unique([id, ...parents.flatMap(sectorLineage)]);
  lineages.set(id, lineage);
  return lineage;
}

export function isPartOf(id: string, containerId: string): boolean {
  return sectorLineage(id).includes(containerId);
}

/** Drops the sectors that only contain another of the list. */
export function narrowest(ids: readonly string[]): string[] {
  return unique(ids).filter((id) => !ids.some((other) => other !== id && isPartOf(other, id)));
}

/** Drops the sectors that another of the list contains. */
export function broadest(ids: readonly string[]): string[] {
  return unique(ids).filter((id) => !ids.some((other) => other !== id && isPartOf(id, other)));
}
