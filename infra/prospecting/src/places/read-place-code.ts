import { commaList } from '../text/lists';
import {
  ARGENTINE_PROVINCE_BY_LETTER,
  CAPITAL_BY_UBIGEO,
  DISTRICTS_BY_UBIGEO,
} from './data/official-codes';
import { SPANISH_PROVINCES } from './data/spain';
import { findPlace } from './gazetteer';
import { lookUp } from './geonames/extract';
import type { Place } from './place';

export type PlaceCodeScheme = 'ubigeo' | 'divipola' | 'postcode';

export interface CodedPlace {
  city: string | null;
  region: string;
  country: string;
}

const PROVINCES = commaList(SPANISH_PROVINCES);

/** Spain's postcodes start with the province's number, and Argentina's with its letter. */
export function provinceOfPostcode(code: string, country: string | null): string | null {
  if (/^[A-Z]\d{4}[A-Z]{3}$/.test(code) && (country ?? 'AR') === 'AR') {
    return ARGENTINE_PROVINCE_BY_LETTER[code.charAt(0)] ?? null;
  }
  if (country !== 'ES' || !/^\d{4,5}$/.test(code)) return null;
  return PROVINCES[Math.floor(Number(code) / 1000) - 1] ?? null;
}

function placeCoded(code: string): Place | undefined {
  return findPlace(lookUp('codes', code)[0] ?? '');
}

function inRegionOf(division: Place | undefined, city: string | null): CodedPlace | null {
  const region = findPlace(division?.parentId ?? '');
  return region?.country ? { city, region: region.name, country: region.country } : null;
}

function readUbigeo(code: string): CodedPlace | null {
  const provinceCode = code.slice(0, 4);
  const district = Number(code.slice(4));
  const province = placeCoded(`PE ${provinceCode}`);
  if (province === undefined || district === 0) return inRegionOf(province, null);
  const capital = CAPITAL_BY_UBIGEO[code] ?? placeCoded(`PE ${code}`)?.name;
  const town = DISTRICTS_BY_UBIGEO[provinceCode]?.[district - 1] ?? capital;
  return inRegionOf(province, town ?? `Provincia de ${province.name}`);
}

/** A spreadsheet drops a code's leading zero, and may add a separator or decimals. */
export function readPlaceCode(
  scheme: PlaceCodeScheme,
  written: string,
  country: string | null,
): CodedPlace | null {
  const code = written
    .trim()
    .toUpperCase()
    .replace(/[.,]0$|[ .,]/g, '');
  if (scheme === 'postcode') {
    const region = provinceOfPostcode(code, country);
    return region === null ? null : { city: null, region, country: country ?? 'AR' };
  }
  if (scheme === 'ubigeo') return /^\d{5,6}$/.test(code) ? readUbigeo(code.padStart(6, '0')) : null;
  // Three more digits name a village of the municipality.
  const digits = /^(\d{4,5})(?:\d{3})?$/.exec(code)?.[1] ?? '';
  const municipality = placeCoded(`CO ${digits.padStart(5, '0')}`);
  return inRegionOf(municipality, municipality?.name ?? null);
}
