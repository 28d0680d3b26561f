import { commaList } from '../text/lists';
import { SPANISH_PROVINCES } from './data/spain';
import { placesNamed, significantWords } from './read-place-names';

export interface AddressParts {
  city: string | null;
  region: string | null;
}

const POSTAL_CODE_THEN_TOWN = /\b(\d{2})\d{3}\b[\s,-]+(\p{L}[^\d]*)$/u;
const PROVINCES = commaList(SPANISH_PROVINCES);

function isKnown(segment: string, country?: string): boolean {
  return placesNamed(significantWords(segment)).some(
    (place) => country === undefined || place.country === country,
  );
}

/** Reads the town from the end of a one-line address. Street names are never taken for places. */
export function readAddress(address: string, country: string | null): AddressParts {
  const [, provinceCode, town] = POSTAL_CODE_THEN_TOWN.exec(address) ?? [];
  if (town !== undefined) {
    const isSpanish = country === null ? isKnown(town, 'ES') : country === 'ES';
    const province = isSpanish ? PROVINCES[Number(provinceCode) - 1] : undefined;
    return { city: town, region: province ?? null };
  }
  const segments = address.split(/,| - /).slice(1);
  const start = segments.findLastIndex((segment) => !isKnown(segment)) + 1;
  return { city: segments.slice(start).slice(-3).join(', ') || null, region: null };
}
