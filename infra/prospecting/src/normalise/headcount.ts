import { fold } from '../text/fold';
import { memoize } from '../text/memoize';
import { undoNumberFormat } from './spreadsheet-number';

export interface Headcount {
  /** `45`, `11-50`, `251+`, or the size class that the source gave in place of a figure. */
  label: string;
  min: number;
  max: number | null;
}

const MAX_HEADCOUNT = 10_000_000;
const SIZE_CLASSES: [RegExp, Headcount][] = [
  [/^(?:mi)?pymes?\b/, { label: 'Pyme', min: 1, max: 250 }],
  [/^(?:empresa )?micro/, { label: 'Micro', min: 1, max: 10 }],
  [/^(?:empresa )?(?:pequen[ao]|small)/, { label: 'Pequeña', min: 11, max: 50 }],
  [/^(?:empresa )?(?:median[ao]|medium)/, { label: 'Mediana', min: 51, max: 250 }],
  [/^(?:empresa )?(?:gran(?:de)?\b|large)/, { label: 'Grande', min: 251, max: null }],
  [/^(?:autonomo|self employed|myself only)/, { label: '1', min: 1, max: 1 }],
  [/^sin (?:asalariados|empleados|trabajadores)/, { label: '0-1', min: 0, max: 1 }],
];
const MONTHS = ['ene|jan', 'feb', 'mar', 'abr|apr', 'may', 'jun', 'jul', 'ago|aug', 'sep', 'oct']
  .concat(['nov', 'dic|dec'])
  .map((names) => new RegExp(`^(?:${names})$`));

function range(min: number, max: number | null): Headcount | null {
  if (min > MAX_HEADCOUNT || (max !== null && max > MAX_HEADCOUNT)) return null;
  if (max === null) return { label: `${min}+`, min, max };
  if (max === 0) return { label: '0 empleados', min, max };
  return { label: min === max ? String(min) : `${min}-${max}`, min, max };
}

/** Excel turns the bands `1-10` and `11-50` into the dates `01-oct` and `nov-50`. */
function undoDate(text: string): string {
  if (!/^(?:\d\d?-[a-z]{3}|[a-z]{3}-\d\d)\.?$/.test(text)) return text;
  return text.replace(/[a-z]{3}/, (name) => {
    const month = MONTHS.findIndex((names) => names.test(name)) + 1;
    return month === 0 ? name : String(month);
  });
}

function figuresIn(text: string): number[] {
  const plain = text.replace(/(?<=\d)[., ](?=\d{3}(?!\d))/g, '');
  return [...plain.matchAll(/(\d+(?:[.,]\d+)?)\s*(k\b|mil\b)?/g)].map(([, figure = '', unit]) =>
    Math.round(Number(figure.replace(',', '.')) * (unit === undefined ? 1 : 1000)),
  );
}

function parse(text: string): Headcount | null {
  const written = undoDate(undoNumberFormat(text.toLowerCase()) ?? '');
  const words = fold(written);
  const [first, second, third] = figuresIn(written);
  const sizeClass = SIZE_CLASSES.find(([pattern]) => pattern.test(words))?.[1] ?? null;

  if (first === undefined || third !== undefined || /[$€]|\b(?:m2|ventas|uf)\b/.test(written)) {
    return sizeClass;
  }
  if (second !== undefined) return range(Math.min(first, second), Math.max(first, second));
  if (/\+|≥|>=/.test(written) || /\b(?:[yo] mas|or more|desde|adelante)\b/.test(words)) {
    return range(first, null);
  }
  if (written.includes('>') || /\b(?:mas de|mayor|more than|over)\b/.test(words)) {
    return range(first + 1, null);
  }
  if (/≤|<=/.test(written) || /\b(?:hasta|up to|o menos)\b/.test(words)) return range(0, first);
  if (written.includes('<') || /\b(?:menos de|menor|less than|under)\b/.test(words)) {
    return range(0, Math.max(first - 1, 0));
  }
  return sizeClass ?? range(first, first);
}

/** Null when the text is no headcount. */
export const parseHeadcount: (text: string) => Headcount | null = memoize(parse);
