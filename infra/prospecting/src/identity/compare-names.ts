import type { Facts } from './facts';

/** `alike` is a shorter or longer form of one name, and `near` only starts the same. */
export type Likeness = 'unknown' | 'equal' | 'alike' | 'near' | 'unlike';

function isSameWord(left: string, right: string): boolean {
  return left === right || (Math.min(left.length, right.length) === 1 && left[0] === right[0]);
}

function isWithin(name: string, other: string): boolean {
  const words = other.split(' ');
  return name.split(' ').every((word) => words.some((candidate) => isSameWord(word, candidate)));
}

/** Every pair must be, or `Lumbra` would join `Lumbra Envases` to `Lumbra Alimentos`. */
function areAlike(left: readonly string[], right: readonly string[]): boolean {
  return left.every((one) => right.every((other) => isWithin(one, other) || isWithin(other, one)));
}

function somePair(
  left: readonly string[],
  right: readonly string[],
  test: (one: string, other: string) => boolean,
): boolean {
  return left.some((one) => right.some((other) => test(one, other)));
}

export function comparePeople({ person: left }: Facts, { person: right }: Facts): Likeness {
  if (left === undefined || right === undefined) return 'unknown';
  if (somePair(left, right, (one, other) => isWithin(one, other) && isWithin(other, one))) {
    return 'equal';
  }
  if (areAlike(left, right)) return 'alike';
  const sharesGivenName = somePair(
    left,
    right,
    (one, other) => one.split(' ')[0] === other.split(' ')[0],
  );
  return sharesGivenName ? 'near' : 'unlike';
}

/** `acosta bravo ana` is `ana acosta bravo` begun at its surnames. */
function isTurnedRound(name: string, other: string): boolean {
  return name.length === other.length && ` ${name} ${name} `.includes(` ${other} `);
}

function hasSameWords(name: string, other: string): boolean {
  return name.split(' ').sort().join() === other.split(' ').sort().join();
}

/**
 * Whether two names differ only in the order of their surnames, or of their given names. It reads
 * nothing but the order of the words, so it also works on hashed ones.
 */
export function areReordered({ person: left = [] }: Facts, { person: right = [] }: Facts): boolean {
  return !somePair(left, right, isTurnedRound) && somePair(left, right, hasSameWords);
}

export function compareCompanies(left: Facts, right: Facts): Likeness {
  if (left.company === undefined || right.company === undefined) return 'unknown';
  if (somePair(left.company, right.company, (one, other) => one === other)) return 'equal';
  return areAlike(left.companyWords ?? [], right.companyWords ?? []) ? 'alike' : 'unlike';
}
