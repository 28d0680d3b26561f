import {
  ANY_DOLLAR_SIGN,
  ANY_PESO,
  type RangeCondition,
} from '@leadflow/contracts/search/field-criteria';
import type { PhraseReader } from './phrase-reader';
import { type Amount, mostExact, readAmount, rounded, takeFrom } from './read-amount';

type Comparison = '>' | '>=' | '<' | '<=' | '=';

export interface Range {
  condition: RangeCondition;
  unit: string | undefined;
  /** A lone figure, with no word that compares. */
  isBare: boolean;
}

const THAN = '(?: (?:a|al|de|del|que))?';
const OR_EQUAL = (words: string): string =>
  `(?:(?:${words}) o igual(?:es)?|igual(?:es)? o (?:${words}))${THAN}`;
const GREATER = 'mayor(?:es)?|superior(?:es)?';
const LESS = 'menor(?:es)?|inferior(?:es)?';

const COMPARISONS = [
  [`${OR_EQUAL(GREATER)}|al menos|(?:por lo|cuando) menos|>=`, '>='],
  [`(?:como )?minim[oa]s?${THAN}|desde|a partir del?|(?:alcan[cz]|lleg)[a-z]+${THAN}`, '>='],
  [`${OR_EQUAL(LESS)}|hasta|(?:como )?maxim[oa]s?${THAN}|como mucho|a lo sumo|<=`, '<='],
  [`mas (?:del?|que)|(?:${GREATER})${THAN}|(?:por )?(?:encima|arriba) del?|sobre|>|\\+`, '>'],
  [`(?:super|exced|sobrepas|rebas|pas)(?:[ae]n?|aron|ieron|ado|ando)${THAN}`, '>'],
  [`menos (?:del?|que)|(?:${LESS})${THAN}|(?:por )?(?:debajo|abajo) del?|bajo|<`, '<'],
  [`baj[ae]n? del?`, '<'],
  [`exactamente|igual(?:es)?${THAN}`, '='],
] as const;
const TRAILING_COMPARISONS = [
  [
    '[oy] (?:mas|superior(?:es)?)(?! del? )|en adelante|como minimo|(?:para|hacia) arriba|\\+',
    '>=',
  ],
  ['o (?:menos|inferior(?:es)?)(?! del? )|como (?:maximo|mucho)|(?:para|hacia) abajo', '<='],
] as const;
const OPPOSITES = { '>': '<=', '>=': '<', '<': '>=', '<=': '>', '=': undefined } as const;
const ARTICLE = '(?:el|los|las|un|unos)(?= [\\d$€£-]| us| u\\$| s/| mil | millon )';
const MILLION = 1e6;

function takeComparison(reader: PhraseReader): Comparison | null {
  return reader.attempt(() => {
    const isDenied = reader.take('no(?: (?:sean?|esten?))?') !== null;
    const comparison = takeFrom<Comparison>(reader, COMPARISONS);
    return (comparison && isDenied ? OPPOSITES[comparison] : comparison) ?? null;
  });
}

function areOpposite(one: Comparison, other: Comparison): boolean {
  return one !== '=' && other !== '=' && one.startsWith('<') !== other.startsWith('<');
}

function takeAmount(reader: PhraseReader): Amount | null {
  if (reader.peek('un (?:millon|billon)') === null) reader.take(ARTICLE);
  return readAmount(reader);
}

function bound(comparison: Comparison, value: number): RangeCondition {
  return {
    type: 'range',
    min: comparison.startsWith('<') ? null : value,
    max: comparison.startsWith('>') ? null : value,
    ...(comparison === '>' && { excludesMin: true }),
    ...(comparison === '<' && { excludesMax: true }),
  };
}

/** The lower end takes as much of the other's scale as keeps it lower: "entre 500 y 2 mil millones". */
function withSharedScale(lower: Amount, upper: Amount): number {
  if (lower.scale >= MILLION) return lower.value;
  const whole = lower.scale === 1 ? [upper.scale] : [];
  const factors = upper.scale >= MILLION ? [...whole, MILLION] : whole;
  const factor = factors.find((each) => lower.value * each <= upper.value);
  return rounded(lower.value * (factor ?? 1));
}

/** Null for ends in two currencies, which no range can hold. */
function sharedUnit(first: Amount, second: Amount): { unit: string | undefined } | null {
  const unit = mostExact([second.unit, first.unit]);
  const fits = (own: string | undefined): boolean =>
    [undefined, unit, ANY_DOLLAR_SIGN].includes(own) || (own === ANY_PESO && unit !== 'USD');
  return fits(first.unit) && fits(second.unit) ? { unit } : null;
}

function readSpan(reader: PhraseReader): Range | null {
  const isBetween = reader.take('entre') !== null;
  if (!isBetween) reader.take('desde|del?');
  const first = takeAmount(reader);
  const second = first && reader.take(isBetween ? 'y|a|-' : 'al?|-|hasta') && takeAmount(reader);
  const shared = first && second && sharedUnit(first, second);
  if (!first || !second || !shared) return null;
  const lower = withSharedScale(first, second);
  // In "ingresos de 2024 hasta 5 millones" the first figure is a year.
  if (!isBetween && second.scale > 1 && /^20[0-3]\d$/.test(String(lower))) return null;
  const min = Math.min(lower, second.value);
  const max = Math.max(lower, second.value);
  return { condition: { type: 'range', min, max }, ...shared, isBare: false };
}

/** "…y menos de 100 millones", after a bound on the other side. */
function readSecondBound(
  reader: PhraseReader,
  comparison: Comparison,
  first: Amount,
): Range | null {
  reader.take(',');
  reader.take('y|e|pero');
  const other = takeComparison(reader);
  const second = other && takeAmount(reader);
  const shared = second && sharedUnit(first, second);
  if (!other || !second || !shared || !areOpposite(other, comparison)) {
    return null;
  }
  // "…y menos de 50 empleados" is another criterion.
  if (second.scale === 1 && second.unit === undefined && (first.scale > 1 || first.unit)) {
    return null;
  }
  const isRising = comparison.startsWith('>');
  const [lower, upper] = isRising ? [first, second] : [second, first];
  const min = withSharedScale(lower, upper);
  if (min > upper.value) return null;
  const condition = {
    ...bound(isRising ? comparison : other, min),
    ...bound(isRising ? other : comparison, upper.value),
    min,
  };
  return { condition, ...shared, isBare: false };
}

function readBounds(reader: PhraseReader): Range | null {
  const leading = takeComparison(reader);
  const amount = takeAmount(reader);
  if (amount === null) return null;
  const both = leading && reader.attempt(() => readSecondBound(reader, leading, amount));
  const comparison = leading ?? takeFrom<Comparison>(reader, TRAILING_COMPARISONS);
  return (
    both ?? {
      condition: bound(comparison ?? '=', amount.value),
      unit: amount.unit,
      isBare: comparison === undefined,
    }
  );
}

/** "Entre 20.000 y 100.000 millones", "que no superen los 2 M€", "15% o más". */
export function readRange(reader: PhraseReader): Range | null {
  return reader.attempt(() => readSpan(reader)) ?? reader.attempt(() => readBounds(reader));
}

/** The same range of a loss or a fall, as values below zero. */
export function belowZero(range: RangeCondition): RangeCondition {
  const { min, max, excludesMin, excludesMax, currency } = range;
  return {
    type: 'range',
    min: max === null ? null : 0 - max,
    max: min === null ? 0 : 0 - min,
    ...(excludesMax && { excludesMin: true }),
    ...((excludesMin || min === null) && { excludesMax: true }),
    ...(currency !== undefined && { currency }),
  };
}
