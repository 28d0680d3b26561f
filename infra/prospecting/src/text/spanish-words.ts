import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lazy } from './remember';

// Searched as JSON text, because parsing 636,000 strings would hold the server for a few lookups.
const wordList = lazy(() => {
  const path = createRequire(import.meta.url).resolve('an-array-of-spanish-words');
  return readFileSync(path, 'utf8').replaceAll('ñ', 'n');
});

/** Whether a folded word is in the dictionary, in any of its inflections. */
export function isSpanishWord(word: string): boolean {
  return wordList().includes(JSON.stringify(word));
}
