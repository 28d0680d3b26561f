import { readSectorAt, type SectorMention } from '../taxonomy/read-sector';
import { isPartOf } from '../taxonomy/sectors';
import { isEmptyWordAt } from './read-unknown';
import type { Sentence } from './tokenise';

type Head = SectorMention & { start: number };

function isNarrower({ ids }: SectorMention, head: Head): boolean {
  return ids.some((id) => !head.ids.includes(id) && head.ids.some((wide) => isPartOf(id, wide)));
}

/** An exception may leave its noun out: "educación, pero no superior" excepts "educación superior". */
export function readExceptionAt(
  sentence: Sentence,
  start: number,
  heads: readonly Head[],
): SectorMention | null {
  if (isEmptyWordAt(sentence, start)) return null;
  for (const head of heads.toReversed()) {
    for (let from = head.start; from < head.end; from += 1) {
      const noun = sentence.stems.slice(from, head.end);
      const whole = readSectorAt([...noun, ...sentence.stems.slice(start)], 0);
      if (whole && whole.end > noun.length && isNarrower(whole, head)) {
        return { ...whole, end: start + whole.end - noun.length };
      }
    }
  }
  return null;
}
