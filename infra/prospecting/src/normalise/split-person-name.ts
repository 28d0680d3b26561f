import { nameParts, type NamePart } from './name-parts';

export interface PersonName {
  first_name: string | null;
  last_name: string | null;
}

export const UNKNOWN_NAME: PersonName = { first_name: null, last_name: null };

const NICKNAME = /\([^)]*\)|["“«][^"”»]*["”»]/g;
/** What follows is a job title, or a second person. */
const END_OF_NAME = / [-–—] |[/;|]/;
const MAX_PARTS = 8;

function named(given: NamePart[], surnames: NamePart[]): PersonName {
  const join = (parts: NamePart[]): string | null =>
    parts.map(({ text }) => text).join(' ') || null;
  const isOnlyInitials = given.every(({ kind }) => kind === 'initial');
  return { first_name: isOnlyInitials ? null : join(given), last_name: join(surnames) };
}

function is(part: NamePart | undefined, ...kinds: NamePart['kind'][]): boolean {
  return part !== undefined && kinds.includes(part.kind);
}

/** By Spanish custom: one or two given names, then one or two surnames. */
function givenNamesFirst(parts: NamePart[]): PersonName {
  const [, second, third] = parts;
  const isCompound = parts.length === 2 && is(second, 'given');
  const hasTwo =
    parts.length > 3 &&
    is(second, 'unknown', 'either') &&
    !second?.hasParticle &&
    !third?.hasParticle;
  let count = isCompound || hasTwo ? 2 : 1;
  const most = Math.max(2, parts.length - 2);
  while (count < Math.min(most, parts.length - 1) && is(parts[count], 'given', 'initial')) {
    count += 1;
  }
  return named(parts.slice(0, count), parts.slice(count));
}

function endsInTwoGivenNames(parts: NamePart[]): boolean {
  return parts.length > 3 && parts.slice(-2).every((part) => is(part, 'given'));
}

/** Registers write `RUIZ GIL ANA MARÍA` with no comma. The position of `ANA`, if this is one. */
function startOfLateGivenNames(parts: NamePart[]): number | null {
  const [first, second, third] = parts;
  if (is(first, 'given', 'initial') || is(parts.at(-1), 'surname')) return null;
  const given = parts.findIndex((part) => is(part, 'given'));
  // Many given names are surnames too, so one alone proves nothing after an unknown word.
  const isProven =
    is(first, 'surname', 'either') ||
    endsInTwoGivenNames(parts) ||
    (parts.length > 3 && is(second, 'surname') && given === 2);
  if (given > 1 && isProven) return parts.length > 3 && !third?.hasParticle ? 2 : given;
  if (!is(first, 'surname')) return null;
  if (given === 1 || (parts.length === 2 && is(second, 'either'))) return 1;
  return parts.length > 2 && is(second, 'surname', 'either') ? 2 : null;
}

function splitParts(parts: NamePart[]): PersonName {
  const [first] = parts;
  if (parts.length === 1 && is(first, 'surname')) return named([], parts);
  const start = startOfLateGivenNames(parts);
  if (start !== null) return named(parts.slice(start), parts.slice(0, start));
  if (endsInTwoGivenNames(parts) && !is(parts[1], 'given', 'either')) return UNKNOWN_NAME;

  const endsInSurname =
    is(parts.at(-1), 'surname', 'either') ||
    (parts.length > 3 && is(parts.at(-2), 'surname') && !is(parts[1], 'surname'));
  const hasSecondGivenName = parts.length > 3 && is(parts[1], 'given');
  const startsWithGiven =
    is(first, 'given', 'either', 'initial') ||
    (is(first, 'unknown') && (endsInSurname || hasSecondGivenName));
  return startsWithGiven ? givenNamesFirst(parts) : UNKNOWN_NAME;
}

/** Given names and surnames. A mail greets by the first, so in doubt they stay null. */
export function splitPersonName(fullName: string | null): PersonName {
  if (fullName === null || /[@\d]/.test(fullName)) return UNKNOWN_NAME;
  const [name = ''] = fullName.replace(NICKNAME, ' ').split(END_OF_NAME);
  const [before = [], after = []] = name.split(',', 2).map(nameParts);
  if (before.length + after.length > MAX_PARTS) return UNKNOWN_NAME;
  if (after.length === 0) return splitParts(before);

  // `Ana Ruiz, gerente` and `Ana Ruiz, Eva Gil` are whole before their comma.
  const endsInGiven = is(after.at(-1), 'given');
  const isWhole = before.length > 1 && is(before[0], 'given') && !endsInGiven;
  if (isWhole) return splitParts(before);
  return is(before[0], 'given') && is(after[0], 'surname')
    ? named(before, after)
    : named(after, before);
}
