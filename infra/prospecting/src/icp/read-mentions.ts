import { isConjunction, isFiller, readSectorAt, type SectorMention } from '../taxonomy/read-sector';

import { isConnector } from '../text/stem';
import { type Cue, cues, LIST_WORDS } from './function-words';
import { type PlaceMention, readPlaceAt } from './read-place';
import { readRoleAt, type RoleMention } from './read-role';
import { readSizeAt, type SizeMention } from './read-size';
import { endOfRun, isEmptyWordAt, isPlainWordAt } from './read-unknown';
import { isWord, type Sentence, writtenText } from './tokenise';

type Reading =
  | ({ kind: 'sector'; complement?: string } & SectorMention)
  | ({ kind: 'place' } & PlaceMention)
  | ({ kind: 'size' } & SizeMention)
  | ({ kind: 'role' } & RoleMention)
  | { kind: 'code'; digits: string; end: number }
  | { kind: 'cue'; cue: Cue; end: number }
  | { kind: 'quote' | 'unknown' | 'aside'; end: number };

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

export function followsLocative({ link }: Pick<Mention, 'link'>): boolean {
  const words = link.filter((word) => !['el', 'la', 'los', 'las', 'de', 'del'].includes(word));
  return /^(?:en|in|ciudad|municipio|departamento|estado|provincia|region)$/.test(
    words.at(-1) ?? '',
  );
}

/** "Fabricantes de tornillos": goods that the taxonomy lacks are kept as words to look for. */
function withComplement(sentence: Sentence, sector: SectorMention, start: number): Reading {
  let position = sector.end;
  if (!sector.isBareTrade) return { kind: 'sector', ...sector };
  const isVerb = sentence.words[sector.end - 1]?.endsWith('n') === true && sector.end === start + 1;
  const isLinked = sentence.words[position] === 'de' || isVerb;
  while (sentence.words[position] === 'de' || isFiller(sentence.stems[position] ?? ''))
    position += 1;
  if (!isLinked || !isPlainWordAt(sentence, position)) return { kind: 'sector', ...sector };
  const end = endOfRun(sentence, position, isPlainWordAt);
  return { kind: 'sector', ...sector, end, complement: writtenText(sentence, position, end) };
}

function isPlaceExpected(
  sentence: Sentence,
  start: number,
  link: string[],
  previous?: Mention,
): boolean {
  const continuesPlaces = previous?.kind === 'place' && link.length <= 2;
  const isExcepted = previous?.kind === 'cue' && previous.cue === 'negation';
  const isName = sentence.tokens[start]?.isName === true;
  return (
    isName || followsLocative({ link }) || continuesPlaces || isExcepted || link.at(-1) === 'del'
  );
}

/** An aside runs to the end of its clause, or to the next place or size. */
function endOfAside(sentence: Sentence, start: number, cue: Cue): number {
  const closers = cue === 'offer' ? ['a', 'para', 'busco', 'buscamos'] : [];
  const isClosedAt = (position: number): boolean =>
    ['.', ',', ')', 'excepto', ...closers].includes(sentence.words[position] ?? '.') ||
    (cue !== 'offer' &&
      (readPlaceAt(sentence, position, false) !== null || readSizeAt(sentence, position) !== null));
  let end = start;
  while (!isClosedAt(end)) end += 1;
  while (end > start && isEmptyWordAt(sentence, end - 1)) end -= 1;
  return end;
}

function readCue(sentence: Sentence, start: number): Reading | null {
  const match = cues().longestAt(sentence.words, start);
  const cue = match?.values[0];
  if (!match || cue === undefined) return null;
  const isAside = cue === 'offer' || cue === 'need';
  return isAside
    ? { kind: 'aside', end: endOfAside(sentence, match.end, cue) }
    : { kind: 'cue', cue, end: match.end };
}

/** A town such as "Puerto Wilches" or "Santa Rosa", whose words would otherwise read as sectors. */
function readToponym({ tokens, words }: Sentence, start: number): Reading | null {
  const isHead = /^(?:san|santa|santo|puerto|villa|rio)$/.test(words[start] ?? '');
  if (!isHead || !isWord(tokens[start + 1]) || isConnector(words[start + 1] ?? '')) return null;
  const hasSurname = /^del?$/.test(words[start + 2] ?? '') && tokens[start + 3]?.isName === true;
  return { kind: 'unknown', end: start + (hasSurname ? 4 : 2) };
}

/** An activity code: "J6201", or a number after "CIIU" or after another code. */
function readCode({ words }: Sentence, start: number, previous?: Mention): Reading | null {
  const isAnnounced = /^(?:ciiu|cnae|scian|codigos?)$/.test(words[start] ?? '');
  const position = isAnnounced ? start + 1 : start;
  const [, letter, digits] = /^([a-u])?((?:\d\d){1,3})$/.exec(words[position] ?? '') ?? [];
  const continuesList = previous?.kind === 'code' && start - previous.end <= 1;
  const isCode = isAnnounced || continuesList || (letter !== undefined && digits?.length === 4);
  return digits !== undefined && isCode ? { kind: 'code', digits, end: position + 1 } : null;
}

function readAt(
  sentence: Sentence,
  start: number,
  link: string[],
  previous?: Mention,
): Reading | null {
  const token = sentence.tokens[start];
  if (token?.isQuoted) return { kind: 'quote', end: start + 1 };
  const continuesList = link.some(isConjunction) && link.length <= 2 && previous?.kind === 'sector';
  const sector = readSectorAt(sentence.stems, start, continuesList ? previous.trades : []);
  const isExpected = isPlaceExpected(sentence, start, link, previous);
  const place = readPlaceAt(sentence, start, isExpected);
  const size = readSizeAt(sentence, start);
  const role = isFiller(token?.stem ?? '') ? null : readRoleAt(sentence, start);
  const asSector = sector && withComplement(sentence, sector, start);
  const asPlace: Reading | null = place && { kind: 'place', ...place };
  // The longest reading wins, and the earlier one of a tie.
  const readings: (Reading | null)[] = [
    ...(isExpected ? [asPlace, asSector] : [asSector, asPlace]),
    size && { kind: 'size', ...size },
    role && { kind: 'role', ...role },
    readCue(sentence, start),
    readCode(sentence, start, previous),
    isExpected ? readToponym(sentence, start) : null,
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

/** Cuts an ICP into the sectors, places, sizes, roles, cues and unknown words that it mentions. */
export function readMentions(sentence: Sentence): Mention[] {
  const mentions: Mention[] = [];
  for (let start = 0; start < sentence.words.length;) {
    const previous = mentions.at(-1);
    const link = sentence.words.slice(previous?.end ?? 0, start);
    const reading = readAt(sentence, start, link, previous);
    if (reading) {
      mentions.push({ ...reading, start, link, text: writtenText(sentence, start, reading.end) });
    }
    start = reading?.end ?? start + 1;
  }
  return mentions;
}
