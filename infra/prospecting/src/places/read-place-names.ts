import { foldedWords } from '../text/fold';
import { capitalise, wordSet } from '../text/lists';
import { isConnector } from '../text/stem';
import { gazetteer } from './gazetteer';
import type { Place } from './place';

const ADMINISTRATIVE_WORDS = wordSet(
  'departamento depto dpto estado edo provincia province region municipio comunidad autonoma de del',
);
const TRAILING_NOISE =
  /(?: (?:co|mx|es|capital|metropolitan area|area|department|province|region))+$/;
/** A town may be named after a date ("9 de Julio"), and that number is no code. */
const LEADING_CODE = /^\P{L}*?(?=\b\d{1,2} de |\p{L}|$)/iu;
const ARTICLE_LAST = /^(.+?) ?(?:, ?|\()(el|la|l[oae]s|els|[ao]s?|illes)\)?$/i;

/** Spain's official lists file "A Coruña" as "Coruña, A" or "Coruña (A)". */
export function withArticleFirst(text: string): string {
  return text.replace(ARTICLE_LAST, '$2 $1');
}

/** The places whose name is exactly these words. */
export function placesNamed(words: readonly string[]): readonly Place[] {
  const match = gazetteer().names.longestAt(words, 0);
  return match?.end === words.length ? match.values : [];
}

/** Drops what registers write around a name: "05001 - ", "Departamento de", a country suffix. */
export function significantWords(text: string): string[] {
  const words = foldedWords(text.replace(LEADING_CODE, ''));
  if (placesNamed(words).length > 0) return words;
  const start = words.findIndex((word) => !ADMINISTRATIVE_WORDS.has(word));
  const rest = words.slice(Math.max(start, 0)).join(' ').replace(TRAILING_NOISE, '');
  return /\p{L}{2}/u.test(rest) ? foldedWords(rest) : [];
}

export interface PlaceField {
  /** The name itself, without the places that qualify it. */
  words: string[];
  /** The regions or countries written after it, each as its namesakes. */
  qualifiers: (readonly Place[])[];
}

/** Splits "Envigado-Antioquia" or "Lima, Perú" into a name and what contains it. */
export function splitPlaceField(text: string): PlaceField {
  const whole = significantWords(text);
  if (placesNamed(whole).length > 0) return { words: whole, qualifiers: [] };
  const separators = [...text.matchAll(/[,(/-]/g)];
  for (const { index } of separators) {
    const tail = placesNamed(significantWords(text.slice(index + 1)));
    const containers = tail.filter(({ kind }) => kind === 'region' || kind === 'country');
    const head = containers.length > 0 ? splitPlaceField(text.slice(0, index)) : null;
    if (head && head.words.length > 0) {
      return { words: head.words, qualifiers: [...head.qualifiers, containers] };
    }
  }
  // Spain writes a bilingual town in both its languages: "Elche/Elx".
  const spellings = text.split('/').map(significantWords);
  const known = spellings.find((words) => placesNamed(words).length > 0);
  return { words: known ?? whole, qualifiers: [] };
}

/** A name that is not catalogued, as its source spells it but without shouting. */
export function tidyName(text: string, words: readonly string[]): string | null {
  if (words.length === 0) return null;
  const written = text
    .replace(LEADING_CODE, '')
    .normalize('NFC')
    .split(/[^\p{L}\p{N}]+/u);
  const start = written.findIndex((word) => foldedWords(word)[0] === words[0]);
  return written
    .slice(Math.max(start, 0), Math.max(start, 0) + words.length)
    .map((word) => word.toLowerCase())
    .map((word, position) => (position > 0 && isConnector(word) ? word : capitalise(word)))
    .join(' ');
}
