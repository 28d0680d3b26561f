import { unique } from '../text/lists';
import { createMemory } from '../text/remember';
import { sectorsOfDescription } from './classify-text';
import { readActivityCode, withoutActivityCode } from './read-activity-code';
import type { CodeScheme } from './sector';
import { sectorsOfCode } from './sector-codes';
import { findSector, narrowest, sectorLineage } from './sectors';

export interface Activity {
  /** One code, or several separated by commas. Null when `text` starts with it, or there is none. */
  code?: string | null;
  text?: string | null;
  /** The classification, when the source names it. Otherwise the country and the code's shape decide. */
  scheme?: CodeScheme | null;
  country?: string | null;
}

export interface ActivityClass {
  /** Every sector that the activity belongs to, broad ones included. */
  sectorIds: string[];
  /** The name of the finest one. */
  label: string | null;
}

const remember = createMemory<ActivityClass>();

/** Where a code can be read in several ways, the one that agrees most with the description wins. */
function sectorsByCode(written: string, activity: Activity, described: string[]): string[] {
  const agreement = (ids: string[]): number => ids.filter((id) => described.includes(id)).length;
  const [best = []] = readActivityCode(written, activity.scheme ?? null, activity.country ?? null)
    .map(({ digits, scheme }) => sectorsOfCode(digits, scheme))
    .filter((ids) => ids.length > 0)
    .sort((left, right) => agreement(right) - agreement(left));
  return best;
}

/** A code that a sector shares whole with its parent does not prove the sector: 1040 is all dairy. */
function sharesParentCodes(id: string): boolean {
  const { ciiu, parents = '' } = findSector(id) ?? {};
  return (
    ciiu !== undefined && parents.split(' ').some((parent) => findSector(parent)?.ciiu === ciiu)
  );
}

function labelOf(sectorIds: readonly string[], isByCode: boolean): string | null {
  const proven = sectorIds.filter((id) => !isByCode || !sharesParentCodes(id));
  return findSector(narrowest(proven)[0] ?? '')?.label ?? null;
}

/** An official code decides. The description is read when there is no code, or an unknown one. */
export function classifyActivity(activity: Activity): ActivityClass {
  const { code, text, scheme, country } = activity;
  return remember([code, text, scheme, country].join('\n'), () => {
    const described = sectorsOfDescription(withoutActivityCode(text ?? '')).flatMap(sectorLineage);
    const leadsWithCode = /^\W*\p{L}{0,5}\W*\d[\d.]{2,}/u.test(text ?? '');
    const codes = code ? code.split(/[,;|/]|\s(?=[A-U]?\d{4})/) : leadsWithCode ? [text ?? ''] : [];
    const coded = codes.flatMap((written) => sectorsByCode(written, activity, described));
    const sectorIds = unique(coded.length > 0 ? coded : described);
    return { sectorIds, label: labelOf(sectorIds, coded.length > 0) };
  });
}
