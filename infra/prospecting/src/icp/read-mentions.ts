import { isConjunction, isFiller, readSectorAt, type SectorMention } from '../taxonomy/read-sector';
import type { Trade } from '../taxonomy/trades';
import { type Cue, cueAt, isNegative } from './cues';
import { LIST_WORDS } from './function-words';
import { type AsideMention, readAsideAt } from './read-aside';
import { type CodeMention, readCodeAt } from './read-code';
import { withComplement } from './read-complement';
import { readExceptionAt } from './read-exception';
import { readJuniorTitleAt } from './read-junior-title';
import { endOfTownName, type PlaceMention, readPlaceAt } from './read-place';
import { readRoleAt, type RoleMention } from './read-role';
import { readSizeAt, type SizeMention } from './read-size';
import { endOfRun, isEmptyWordAt, isPlainWordAt } from './read-unknown';
import { isWord, type Sentence, writtenText } from './tokenise';

type Reading =
  | ({ kind: 'sector'; complement?: string } & SectorMention)
  | ({ kind: 'place' } & PlaceMention)
  | ({ kind: 'size' } & SizeMention)
  | ({ kind: 'role' } & RoleMention)
  | ({ kind: 'code' } & CodeMention)
  | { kind: 'cue'; cue: Cue; end: number }
  | ({ kind: 'aside' } & AsideMention)
  | { kind: 'quote' | 'unknown'; end: number };

/** A stretch of an ICP that means something, and how it hangs on the one before. */
export type Mention = Reading & {
  start: number;
  text: string;
  /** The words and punctuation between the previous mention and this one. */
  link: readonly string[];
};

export function isListed({ link }: Mention): boolean {
  return link.some((word) => LIST_WORDS.has(word));
}

export function hasPause({ link }: Pick<Mention, 'link'>): boolean {
  return link.some((word) => /^[,.:()]$/.test(word));
}

export function followsLocative({ link }: Pick<Mention, 'link'>): boolean {
  const words = link.filter((word) => !['el', 'la', 'los', 'las', 'de', 'del'].includes(word));
  return /^(?:en|in|ciudad|municipio|departamento|estado|provincia|region)$/.test(
    words.at(-1) ?? '',
  );
}

function isPlaceExpected(
  sentence: Sentence,
  start: number,
  link: string[],
  previous?: Mention,
): boolean {
  const continuesPlaces = previous?.kind === 'place' && link.length <= 2;
  const isExcepted = previous?.kind === 'cue' && isNegative(previous.cue);
  const isName = sentence.tokens[start]?.isName === true;
  return (
    isName || followsLocative({ link }) || continuesPlaces || isExcepted || link.at(-1) === 'del'
  );
}

/** A trade governs the rest of its list, and its exceptions: "mayoristas, salvo de alimentos". */
function governingTrades(earlier: readonly Mention[], link: readonly string[]): readonly Trade[] {
  const previous = earlier.at(-1);
  if (previous?.kind === 'cue' && isNegative(previous.cue)) {
    return earlier.findLast((mention) => mention.kind === 'sector')?.trades ?? [];
  }
  const continuesList = link.some(isConjunction) && link.length <= 2 && previous?.kind === 'sector';
  return continuesList ? previous.trades : [];
}

/** The sectors named before a negation whose list is still being read. */
function sectorsBeingExcepted(earlier: readonly Mention[]): Extract<Mention, { kind: 'sector' }>[] {
  const position = earlier.findLastIndex((mention) => mention.kind !== 'sector');
  const opener = earlier[position];
  if (opener?.kind !== 'cue' || !isNegative(opener.cue)) return [];
  return earlier.slice(0, position).filter((mention) => mention.kind === 'sector');
}

function readAt(
  sentence: Sentence,
  start: number,
  link: string[],
  earlier: readonly Mention[],
  mayBeTitle: boolean,
): Reading | null {
  const previous = earlier.at(-1);
  const token = sentence.tokens[start];
  if (token?.isQuoted) return { kind: 'quote', end: start + 1 };
  const named = readSectorAt(sentence.stems, start, governingTrades(earlier, link));
  const exception = readExceptionAt(sentence, start, sectorsBeingExcepted(earlier));
  const sector = exception && exception.end >= (named?.end ?? 0) ? exception : named;
  const isExpected = isPlaceExpected(sentence, start, link, previous);
  const place = readPlaceAt(sentence, start, isExpected);
  const townEnd = isExpected ? endOfTownName(sentence, start) : null;
  const code = readCodeAt(sentence, start, previous?.kind === 'code' && link.length <= 1);
  const size = readSizeAt(sentence, start);
  const role = isFiller(token?.stem ?? '') ? null : readRoleAt(sentence, start);
  const title = mayBeTitle ? readJuniorTitleAt(sentence, start) : null;
  const asSector: Reading | null = sector && {
    kind: 'sector',
    ...withComplement(sentence, sector),
  };
  const aside = readAsideAt(
    sentence,
    start,
    earlier.some(({ kind }) => kind === 'sector'),
  );
  const cue = cueAt(sentence.words, start);
  // "Rotación superior a 15" measures whatever the word before it names.
  const isMeasure =
    size?.isBare && previous?.kind === 'unknown' && link.every((word) => word === 'de');
  const asPlace: Reading | null = place && { kind: 'place', ...place };
  // The longest reading wins, and the earlier one of a tie.
  const readings: (Reading | null)[] = [
    ...(isExpected ? [asPlace, asSector] : [asSector, asPlace]),
    code && { kind: 'code', ...code },
    aside && { kind: 'aside', ...aside },
    size && (isMeasure ? { kind: 'aside', end: size.end } : { kind: 'size', ...size }),
    title && { kind: 'role', ...title },
    role && { kind: 'role', ...role },
    cue && { kind: 'cue', ...cue },
    townEnd === null ? null : { kind: 'unknown', end: townEnd },
  ];
  let best: Reading | null = null;
  for (const reading of readings) if (reading && reading.end > (best?.end ?? start)) best = reading;
  if (best || !isWord(token) || isEmptyWordAt(sentence, start)) return best;
  const isPlainButNoRole = (within: Sentence, position: number): boolean =>
    isPlainWordAt(within, position) &&
    !readSectorAt(within.stems, position) &&
    !readRoleAt(within, position);
  return { kind: 'unknown', end: endOfRun(sentence, start, isPlainButNoRole) };
}

/**
 * Cuts an ICP into the sectors, places, sizes, roles, cues and unknown words that it mentions.
 * No junior title is read at the positions in `plainWords`.
 */
export function readMentions(sentence: Sentence, plainWords: readonly number[] = []): Mention[] {
  const mentions: Mention[] = [];
  for (let start = 0; start < sentence.words.length;) {
    const link = sentence.words.slice(mentions.at(-1)?.end ?? 0, start);
    const reading = readAt(sentence, start, link, mentions, !plainWords.includes(start));
    if (reading) {
      mentions.push({ ...reading, start, link, text: writtenText(sentence, start, reading.end) });
    }
    start = reading?.end ?? start + 1;
  }
  return mentions;
}
