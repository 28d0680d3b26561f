import { foldedWords } from './fold';

// Only endings that mark gender are dropped, so that "puerto" and "puerta" stay apart.
const GENDERED_ENDING =
  /(?<=...)(or|er|ici?|ari|iv|im|an|en|ad|id|in|es|ol|ec|og|os|ch|ay|uz|ti|te)[ao]$|(re)[ao]$/;

function singular(word: string): string {
  return word.replace(/(?<=...)s$/, '').replace(/(?<=...)e$/, '');
}

/** The form of a folded word that its singular, plural, masculine and feminine share. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  const neutral = singular(word).replace(GENDERED_ENDING, '$1$2');
  // Twice, because a singular may itself end like a plural: "cordobés", "cordobeses".
  return singular(neutral).replace(/z$/, 'c');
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
