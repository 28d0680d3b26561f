import { foldedWords } from '../text/fold';
import { unique } from '../text/lists';
import { createMemory } from '../text/remember';
import { COUNTRY_BY_ALPHA_3 } from './data/countries';
import { findPlace, isWithin, lineageOf } from './gazetteer';
import type { Place } from './place';
import { readAddress } from './read-address';
import { placesNamed, splitPlaceField, tidyName, withArticleFirst } from './read-place-names';

export interface PlaceFields {
  city?: string | null;
  region?: string | null;
  country?: string | null;
  /** Read only when there is neither city nor region. */
  address?: string | null;
}

export interface ResolvedPlace {
  /** ISO 3166 alpha-2. */
  country: string | null;
  region: string | null;
  city: string | null;
  /** The catalogued places that the record is in, from its city up to its country. */
  placeIds: string[];
}

const rememberPlace = createMemory<ResolvedPlace>();
const rememberCountry = createMemory<string | null>();

/** The ISO 3166 alpha-2 code for a country's code or its Spanish or English name. */
export function resolveCountry(text: string | null | undefined): string | null {
  if (!text) return null;
  return rememberCountry(text, () => {
    const code = text.trim().toUpperCase();
    const byCode = findPlace(COUNTRY_BY_ALPHA_3[code] ?? code);
    const places = byCode ? [byCode] : placesNamed(foldedWords(text));
    return places.find(({ kind }) => kind === 'country')?.id ?? null;
  });
}

/** Keeps those that pass, unless none does. */
function prefer(places: readonly Place[], test: (place: Place) => boolean): readonly Place[] {
  const passing = places.filter(test);
  return passing.length > 0 ? passing : places;
}

function ofKind(places: readonly Place[], kind: Place['kind']): Place[] {
  return places.filter((place) => place.kind === kind);
}

function resolveFields(fields: PlaceFields, assumed: string | null): ResolvedPlace {
  const cityText = withArticleFirst(fields.city ?? '');
  const regionText = withArticleFirst(fields.region ?? '');
  const cityField = splitPlaceField(cityText);
  const regionField = splitPlaceField(regionText);
  const qualifiers = [...regionField.qualifiers, ...cityField.qualifiers];
  const qualifyingCountry = qualifiers
    .filter((namesakes) => !namesakes.some((place) => place.kind === 'region' && !place.isMinor))
    .map((namesakes) => ofKind(namesakes, 'country')[0]?.id)
    .find(Boolean);
  const stated = resolveCountry(fields.country) ?? qualifyingCountry ?? null;
  const isPossible = (place: Place): boolean => stated === null || place.country === stated;

  const namedCities = placesNamed(cityField.words).filter(isPossible);
  const namedRegions = placesNamed(regionField.words).filter(isPossible);
  let regions: readonly Place[] =
    [namedRegions, ...qualifiers.map((namesakes) => namesakes.filter(isPossible))]
      .map((namesakes) => ofKind(namesakes, 'region'))
      .find((namesakes) => namesakes.length > 0) ?? [];
  let cities: readonly Place[] = ofKind(namedCities, 'city');

  if (regions.length > 0) {
    cities = cities.filter((city) => regions.some((region) => isWithin(city, region)));
    regions = prefer(regions, (region) => cities.some((city) => isWithin(city, region)));
  } else {
    // One column often holds cities and regions alike.
    if (cityField.words.length === 0) cities = ofKind(namedRegions, 'city');
    // A town's name alone is too weak to overrule the country that the file is said to be from.
    const isLocal = (place: Place): boolean =>
      (stated ?? assumed ?? place.country) === place.country;
    cities = cities.filter(isLocal);
    const cityAsRegion = ofKind(namedCities, 'region').filter(isLocal);
    if (cityAsRegion.some(({ isMinor }) => !isMinor)) {
      cities = cities.filter(({ isMinor }) => !isMinor);
    }
    if (cities.length === 0) regions = cityAsRegion;
  }

  const candidates = prefer(
    prefer(cities.length > 0 ? cities : regions, ({ country }) => country === assumed),
    ({ isMinor }) => !isMinor,
  );
  const [first] = candidates;
  const countries = unique(candidates.map(({ country }) => country));
  const country = stated ?? (countries.length === 1 ? (countries[0] ?? null) : assumed);
  const lineage = first && countries.length === 1 ? lineageOf(first) : [];
  const region = ofKind(lineage, 'region')[0] ?? regions[0];
  return {
    country,
    region: region?.name ?? tidyName(regionText, regionField.words),
    city: first?.kind === 'city' ? first.name : tidyName(cityText, cityField.words),
    // A name that several countries share stands for each of its namesakes, and for no country.
    placeIds: unique([
      ...(lineage.length > 0 ? lineage : candidates).map(({ id }) => id),
      ...(country === null ? [] : [country]),
    ]),
  };
}

/** Canonical names for a record's location. `assumedCountry` applies where the record names none. */
export function resolvePlace(fields: PlaceFields, assumedCountry?: string | null): ResolvedPlace {
  const assumed = assumedCountry ?? null;
  const hasTown = hasLetters(fields.city) || hasLetters(fields.region);
  const { city, region } =
    !hasTown && fields.address
      ? readAddress(fields.address, resolveCountry(fields.country) ?? assumed)
      : fields;
  const key = [city, region, fields.country, assumed].join('\n');
  return rememberPlace(key, () =>
    resolveFields({ city, region, country: fields.country }, assumed),
  );
}

function hasLetters(text: string | null | undefined): boolean {
  return /\p{L}/u.test(text ?? '');
}
