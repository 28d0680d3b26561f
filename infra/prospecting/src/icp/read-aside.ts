import type { FieldCriterion } from '@leadflow/contracts/search/field-criteria';
import { wordSet } from '../text/lists';
import { cueAt, isNegative } from './cues';
import { readFieldAt } from './read-field';
import { endOfOtherFigure } from './read-figure';
import { readPlaceAt } from './read-place';
import { readSellerAt } from './read-seller';
import { readSizeAt } from './read-size';
import { isEmptyWordAt } from './read-unknown';
import type { Sentence } from './tokenise';
import { isInfinitive } from './verb-forms';

/** Words that name no sector, place, size or role. Without `field` they are reported as not applied. */
export interface AsideMention {
  end: number;
  leadsToCustomer?: boolean;
  field?: FieldCriterion | undefined;
}

const PARTS_OF_A_PLACE =
  wordSet(`norte sur oeste oriente occidente noreste noroeste nordeste sureste
  suroeste sudeste sudoeste costa sierra selva interior litoral afueras periferia`);

const opensClause = (word: string): boolean => /^(?:si|que|porque)$/.test(word);

function endOfRemark(sentence: Sentence, start: number, stopsAtCriteria: boolean): number {
  const { words } = sentence;
  const isClosedAt = (position: number): boolean => {
    const cue = cueAt(words, position)?.cue;
    const isWish = cue === 'wish' && words[position] !== 'si';
    if (['.', ',', ':', ')'].includes(words[position] ?? '.')) return true;
    if (isWish || cue === 'contrast' || (isNegative(cue) && words[position] !== 'ni')) return true;
    if (!stopsAtCriteria) return false;
    if (words[position - 1] === 'y' && readFieldAt(sentence, position)) return true;
    const isSize = readSizeAt(sentence, position)?.isBare === false;
    return isSize || readPlaceAt(sentence, position, false) !== null;
  };
  let end = start;
  while (!isClosedAt(end)) end = endOfOtherFigure(sentence, end) ?? end + 1;
  while (end > start && isEmptyWordAt(sentence, end - 1)) end -= 1;
  return end;
}

/** "Ayudamos a restaurantes a vender más" ends in a purpose, and not in another trade. */
function isPurposeAt({ words, tokens }: Sentence, start: number): boolean {
  return (
    /^(?:a|para)$/.test(words[start] ?? '') &&
    !words[start - 1]?.startsWith('dedi') &&
    tokens[start + 1]?.isName === false &&
    isInfinitive(tokens[start + 1]?.text ?? '')
  );
}

/** "El sur de Colombia" is no zone that we have, so it is read as the whole and reported. */
function isPartOfPlaceAt(sentence: Sentence, start: number): boolean {
  const { words } = sentence;
  if (!PARTS_OF_A_PLACE.has(words[start] ?? '') || !/^del?$/.test(words[start + 1] ?? '')) {
    return false;
  }
  return readPlaceAt(sentence, start + 2, true) !== null;
}

/** A figure that is no headcount, the seller's own business, or what the customer may need. */
export function readAsideAt(
  sentence: Sentence,
  start: number,
  followsSector: boolean,
): AsideMention | null {
  const figureEnd = endOfOtherFigure(sentence, start);
  const field = readFieldAt(sentence, start);
  // A figure that was read only in part is not applied.
  if (field && field.end >= (figureEnd ?? 0)) return field;
  if (figureEnd !== null) return { end: figureEnd };
  if (isPartOfPlaceAt(sentence, start)) return { end: start + 1 };
  const seller = readSellerAt(sentence, start, followsSector);
  if (seller) return seller;
  const found = cueAt(sentence.words, start);
  if (found?.cue === 'need' || found?.cue === 'remark') {
    // "No importa si son grandes" names a size without asking for it.
    const isWholeClause =
      found.cue === 'remark' &&
      sentence.words.slice(found.end - 1, found.end + 1).some(opensClause);
    return { end: endOfRemark(sentence, found.end, !isWholeClause) };
  }
  const isPurpose = followsSector && isPurposeAt(sentence, start);
  return isPurpose ? { end: endOfRemark(sentence, start + 2, true) } : null;
}
