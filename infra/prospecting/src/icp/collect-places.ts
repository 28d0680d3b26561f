import { FREE_TEXT_PREFIX, MAX_LABEL_LENGTH, type Term } from '@leadflow/contracts/search/criteria';
import { prefer } from '../places/choose-place';
import { findPlace, isWithin, placesNamed } from '../places/gazetteer';
import type { Place } from '../places/place';
import { fold, foldedWords } from '../text/fold';
import { capitalise, unique } from '../text/lists';
import { isSpanishWord } from '../text/spanish-words';
import type { Statement } from './apply-cues';
import type { Draft } from './draft';
import { isListed } from './read-mentions';

/** A place of the ICP. One that is not catalogued has no namesakes. */
export interface PlaceStatement {
  statement: Statement;
  namesakes: readonly Place[];
  /** Another place has said which of them is meant. */
  isQualified?: boolean;
}

/** Of the places with one name, the well-known ones, and a region before its own capital. */
function likeliest(namesakes: readonly Place[]): Place[] {
  const major = prefer(namesakes, ({ isMinor }) => !isMinor);
  // A county is meant only when it is called one, and then it has no town beside it.
  const candidates = prefer(
    prefer(major, ({ isSmall }) => !isSmall),
    ({ kind }) => kind !== 'county',
  );
  return candidates.filter(
    (place) => !candidates.some((other) => other !== place && isWithin(place, other)),
  );
}

function placeTerm({ statement, namesakes, isQualified }: PlaceStatement): Term {
  const places = likeliest(namesakes);
  const [first] = places;
  const ids = places.map(({ id }) => id);
  const byName = { id: FREE_TEXT_PREFIX + fold(statement.text), label: capitalise(statement.text) };
  if (!first || [...ids, byName.id].join('|').length > MAX_LABEL_LENGTH) return byName;
  if (first.kind === 'county') return { id: ids.join('|'), label: `Provincia de ${first.name}` };
  // "París" is a village in Panama, and no less the city that our gazetteer does not have.
  const namesRegion = placesNamed(foldedWords(first.name)).some(({ id }) => id === first.parentId);
  if (first.isSmall && !isQualified && !namesRegion) {
    return { id: [...ids, byName.id].join('|'), label: first.name };
  }
  const countries = unique(places.map(({ country }) => findPlace(country ?? '')?.name ?? ''));
  return {
    id: ids.join('|'),
    label: countries.length > 1 ? `${first.name} (${countries.join(' o ')})` : first.name,
  };
}

function within(inner: readonly Place[], outer: readonly Place[]): Place[] {
  return inner.filter((place) => outer.some((other) => other !== place && isWithin(place, other)));
}

/** Only in a lone pair such as "Lima, Argentina": in a list, nearly any name is some village's. */
function smallNamesakes(inner: PlaceStatement, containers: readonly Place[]): Place[] {
  const isPeer = likeliest(inner.namesakes).some(
    (place) =>
      place.kind === 'country' ||
      containers.some((outer) => outer.kind !== 'country' && outer.country === place.country),
  );
  return isPeer ? [] : within(placesNamed(foldedWords(inner.statement.text)), containers);
}

/** Unknown words where a place is expected name a listed town, unless they are plain Spanish. */
function withListedTowns(place: PlaceStatement): PlaceStatement {
  if (place.namesakes.length > 0) return place;
  const { text } = place.statement;
  const words = foldedWords(text);
  const namesakes = placesNamed(words);
  const isName = namesakes.length > 0 && (/^\p{Lu}/u.test(text) || !words.every(isSpanishWord));
  return isName ? { ...place, namesakes } : place;
}

/** Whether `outer` is there to say which `inner` is meant, as in "Córdoba, Argentina". */
function qualify(inner: PlaceStatement, outer: PlaceStatement, all: PlaceStatement[]): boolean {
  const distance = all.indexOf(outer) - all.indexOf(inner);
  const later = distance > 0 ? outer : inner;
  if (Math.abs(distance) === 1 && isListed(later.statement)) return false;
  if (distance > 0 && outer.statement.isNegated && !inner.statement.isNegated) return false;
  const containers = likeliest(outer.namesakes);
  const next = all[all.indexOf(outer) + 1];
  // "Caldas, Antioquia" is a town, but "Caldas, Antioquia y Huila" are three departments.
  const isPair = distance === 1 && !(next && isListed(next.statement) && all.length === 3);
  const known = within(isPair ? inner.namesakes : likeliest(inner.namesakes), containers);
  const isLonePair = isPair && all.length === 2;
  const inside = known.length === 0 && isLonePair ? smallNamesakes(inner, containers) : known;
  if (inside.length > 0) {
    Object.assign(inner, { namesakes: inside, isQualified: true });
    return true;
  }
  // The gazetteer lacks some small towns, so the region is believed and the town is sought by name.
  const isUnlisted =
    isPair &&
    containers.some(({ kind, isSmall }) => kind !== 'city' && !isSmall) &&
    (inner.namesakes.length === 0 ||
      (isLonePair && inner.namesakes.every(({ isSmall }) => isSmall)));
  if (isUnlisted) inner.namesakes = [];
  return isUnlisted;
}

function countriesOf({ namesakes }: PlaceStatement): Place['country'][] {
  return unique(likeliest(namesakes).map(({ country }) => country));
}

/** "Guadalajara o Zapopan" is Mexico's, since the places beside it are there and nowhere else. */
function amongNeighbours(place: PlaceStatement, all: readonly PlaceStatement[]): PlaceStatement {
  // A village is too often the namesake of a town that the gazetteer lacks.
  if (likeliest(place.namesakes).some(({ isSmall }) => isSmall)) return place;
  const countries = countriesOf(place);
  const certain = all.map(countriesOf).filter((each) => each.length === 1);
  const [only, ...others] = unique(certain.flat());
  if (countries.length < 2 || !only || others.length > 0 || !countries.includes(only)) return place;
  return { ...place, namesakes: place.namesakes.filter(({ country }) => country === only) };
}

export function collectPlaces(stated: PlaceStatement[], draft: Draft): void {
  const places = stated.map(withListedTowns);
  const hasNamedPlace = places.some(
    ({ statement }) => !statement.isNegated && !(statement.kind === 'place' && statement.isDemonym),
  );
  const qualifiers = new Set<PlaceStatement>();
  for (const outer of places) {
    for (const inner of places) {
      if (inner === outer || qualifiers.has(inner) || !qualify(inner, outer, places)) continue;
      // "Colombia excepto Bogotá" and "Colombia, sobre todo Bogotá" still want all of Colombia.
      const keepsOuter = inner.statement.isNegated || inner.statement.cue === 'preference';
      if (!keepsOuter) qualifiers.add(outer);
      else outer.statement = { ...outer.statement, isNegated: false };
    }
  }
  const meant = places.filter((candidate) => !qualifiers.has(candidate));
  const towns = meant.filter(
    ({ statement, namesakes }) =>
      !(statement.kind === 'place' && statement.isDemonym) &&
      likeliest(namesakes).every(({ kind }) => kind !== 'country'),
  );
  for (const place of meant) {
    const { statement } = place;
    // "Restaurantes mexicanos en Madrid" are not in Mexico.
    const isOrigin = statement.kind === 'place' && statement.isDemonym && !statement.isNegated;
    if (isOrigin && hasNamedPlace) draft.ignore(statement);
    else draft.add('places', placeTerm(amongNeighbours(place, towns)), statement.isNegated);
  }
}
