import { foldedWords } from './fold';

// Only endings that mark gender are dropped, so that "puerto" and "puerta" stay apart.
const GENDERED_ENDING = /(or|er|ic|ari|ori|iv|an|en|ad|id|in|es|ol|nt|ec|og|ct|os|ch|nd|ay)[ao]$/;

/** The form of a folded word that its singular, plural, masculine and feminine share. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  const singular = word.replace(/s$/, '').replace(/(?<=...)e$/, '');
  const neutral = singular.length > 5 ? singular.replace(GENDERED_ENDING, '$1') : singular;
  return neutral.replace(/z$/, 'c').replace(/(?<=...)s$/, '');
}

/** Spells alike what sounds alike in Spanish, which undoes the commonest misspellings. */
export function soundKey(word: string): string {
  return word
    .replace(/c(?=[ei]|$)|z/g, 's')
    .replace(/g(?=[ei])/g, 'j')
    .replace(/qu|c(?!h)/g, 'k')
    .replace(/(?<!c)h/g, '')
    .replaceAll('v', 'b')
    .replace(/ll|y/g, 'i')
    .replace(/(\p{L})\1+/gu, '$1');
}

const CONNECTORS = new Set(
  'a al con de del e el en la las lo los o para por sus u un una y and for of the'.split(' '),
);

export function isConnector(word: string): boolean {
  return CONNECTORS.has(word);
}

/** The stems of the words that carry meaning. */
export function contentStems(text: string): string[] {
  return foldedWords(text)
    .filter((word) => !isConnector(word))
    .map(stem);
}
