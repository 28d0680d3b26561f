import { gazetteer } from '../places/gazetteer';
import type { Place } from '../places/place';
import { placesNamed } from '../places/read-place-names';
import { wordSet } from '../text/lists';
import { isConnector } from '../text/stem';
import { isWord, type Sentence } from './tokenise';

export interface PlaceMention {
  namesakes: readonly Place[];
  end: number;
  isDemonym: boolean;
}

/** Names that are also everyday words, and count as places only where a place is expected. */
const EVERYDAY_WORDS =
  wordSet(`meta bello valle salta cota pasto fundacion cesar soledad colonia limon
  salto resistencia corrientes misiones posadas palma tigre pilar manta florida retiro turbo tame
  solidaridad providencia metropolitana cortes cuenca pereira leon chia sabanas llanos carmen david
  delicias concordia concepcion asuncion lara miranda usa rm df cienaga surco mixco iguala el_banco
  la_plata el_oro la_paz la_estrella el_alto la_ceja los_rios los_lagos los_patios la_libertad`);

function byQualifier(namesakes: readonly Place[], before: string, after: string): readonly Place[] {
  const wantsCity = before === 'ciudad' || before === 'municipio' || after === 'capital';
  const wantsRegion = ['departamento', 'estado', 'provincia'].includes(before);
  const kind = wantsCity ? 'city' : wantsRegion ? 'region' : undefined;
  const qualified = namesakes.filter((place) => place.kind === kind);
  return qualified.length > 0 ? qualified : namesakes;
}

const SURROUNDINGS = /^y (?:(?:su|el|la) (?:area|zona) metropolitana|(?:sus )?alrededores)\b/;

/** "Medellín y alrededores" is its metropolitan area, where the gazetteer has one. */
function readMetropolitanArea(
  words: readonly string[],
  start: number,
  end: number,
): PlaceMention | null {
  const [surroundings] = SURROUNDINGS.exec(words.slice(end, end + 4).join(' ')) ?? [];
  const namesakes = placesNamed(['area', 'metropolitana', 'de', ...words.slice(start, end)]);
  if (surroundings === undefined || namesakes.length === 0) return null;
  return { namesakes, end: end + surroundings.split(' ').length, isDemonym: false };
}

export function readPlaceAt(
  { words, stems }: Sentence,
  start: number,
  isExpected: boolean,
): PlaceMention | null {
  const name = gazetteer().names.longestAt(words, start);
  if (name) {
    const isDoubtful =
      EVERYDAY_WORDS.has(words.slice(start, name.end).join('_')) ||
      name.values.every(({ isMinor }) => isMinor);
    if (isDoubtful && !isExpected) return null;
    const area = readMetropolitanArea(words, start, name.end);
    if (area) return area;
    const before = words[start - 1]?.startsWith('de') ? (words[start - 2] ?? '') : '';
    const namesakes = byQualifier(name.values, before, words[name.end] ?? '');
    return { namesakes, end: name.end, isDemonym: false };
  }
  const namesakes = gazetteer().demonyms.get(stems[start] ?? '');
  return namesakes ? { namesakes, end: start + 1, isDemonym: true } : null;
}

/** Where a name such as "Puerto Wilches" or "Santa Rosa" ends. Its words would read as sectors. */
export function endOfTownName({ tokens, words }: Sentence, start: number): number | null {
  const isHead = /^(?:san|santa|santo|puerto|villa|rio)$/.test(words[start] ?? '');
  if (!isHead || !isWord(tokens[start + 1]) || isConnector(words[start + 1] ?? '')) return null;
  const hasSurname = /^del?$/.test(words[start + 2] ?? '') && tokens[start + 3]?.isName === true;
  return start + (hasSurname ? 4 : 2);
}
