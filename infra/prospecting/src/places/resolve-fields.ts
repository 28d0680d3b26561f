import { unique } from '../text/lists';
import { choosePlaces, ofKind } from './choose-place';
import { lineageOf, placesNamed } from './gazetteer';
import type { Place } from './place';
import { containersNamed, tidyName, withArticleFirst } from './read-place-names';
import type { PlaceFields, ResolvedPlace } from './resolve-place';
import { type PlaceField, splitPlaceField } from './split-place-field';

const SAYS_REGION = /^(?:provincia|pcia|prov|departamento|depto|dpto|estado|edo|regi[oó]n)\b/i;

function countryAmong(qualifiers: PlaceField['qualifiers']): string | undefined {
  return qualifiers
    .filter((namesakes) => !namesakes.some((place) => place.kind === 'region' && !place.isMinor))
    .map((namesakes) => ofKind(namesakes, 'country')[0]?.id)
    .find(Boolean);
}

/** A county or a little-known region counts only in a country that is already known. */
function regionsAmong(namesakes: readonly Place[], country: string | null): Place[] {
  const regions = ofKind(namesakes, 'region').filter(
    (place) => !place.isSmall || place.country === country,
  );
  const counties = ofKind(namesakes, 'county').filter((place) => place.country === country);
  const isLocal = regions.some((place) => place.country === country);
  return isLocal || counties.length === 0 ? regions : counties;
}

function townName(place: Place | undefined): string | undefined {
  if (place?.kind === 'county') return `Provincia de ${place.name}`;
  return place?.kind === 'city' ? place.name : undefined;
}

/** The place that a town's and a region's fields name between them. `country` is a code here. */
export function resolveFields(
  fields: PlaceFields,
  assumed: string | null,
  homeRegion: string | null,
): ResolvedPlace {
  const cityText = fields.city ?? '';
  const regionText = fields.region ?? '';
  const cityField = splitPlaceField(cityText);
  const regionField = splitPlaceField(regionText);
  const qualifiers = [...regionField.qualifiers, ...cityField.qualifiers];
  const stated = fields.country ?? countryAmong(qualifiers) ?? null;
  const expected = stated ?? assumed;
  const isPossible = (place: Place): boolean => stated === null || place.country === stated;

  const namedRegions = containersNamed(regionField.words).filter(isPossible);
  const regions =
    [namedRegions, ...qualifiers.map((namesakes) => namesakes.filter(isPossible))]
      .map((namesakes) => regionsAmong(namesakes, expected))
      .find((namesakes) => namesakes.length > 0) ?? [];
  const isTownMisfiled = cityField.words.length === 0 && regions.length === 0;
  // Argentine registers call each province's own city "Capital".
  const townWords = cityField.words.join() === 'capital' ? regionField.words : cityField.words;
  const named = isTownMisfiled ? namedRegions : placesNamed(townWords).filter(isPossible);
  // "Provincia de Salta" is not its capital, whichever column it is in.
  const isRegionOnly = SAYS_REGION.test(cityText) && named.some(({ kind }) => kind !== 'city');
  const towns = isRegionOnly ? named.filter(({ kind }) => kind !== 'city') : named;

  const candidates = choosePlaces({ towns, regions, country: expected, homeRegion });
  const [first] = candidates;
  const countries = unique(candidates.map(({ country }) => country));
  const lineages = candidates.map(lineageOf);
  const shared =
    lineages[0]?.filter((place) => lineages.every((other) => other.includes(place))) ?? [];
  const country = stated ?? (countries.length === 1 ? (countries[0] ?? null) : assumed);
  const region = ofKind(shared, 'region')[0] ?? regions[0];
  const writtenCity = isRegionOnly ? null : tidyName(withArticleFirst(cityText), cityField.words);
  // A county that is written as a town stays as written.
  const keepsWritten = first?.kind === 'county' && !isRegionOnly && writtenCity !== null;
  return {
    country,
    region: region?.name ?? tidyName(withArticleFirst(regionText), regionField.words),
    city: keepsWritten ? writtenCity : (townName(first) ?? writtenCity),
    // An unsettled name stands for each of its namesakes, and for nothing that they do not share.
    placeIds: unique([
      ...[...candidates, ...shared].map(({ id }) => id),
      ...(country === null ? [] : [country]),
    ]),
  };
}
