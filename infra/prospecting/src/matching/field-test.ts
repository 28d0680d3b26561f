import { customFieldKey, type CustomValue } from '@leadflow/contracts/fields/custom';
import type {
  BoundColumn,
  FieldCondition,
  FieldCriterion,
  RangeCondition,
} from '@leadflow/contracts/search/field-criteria';
import { fold } from '../text/fold';
import type { MatchableRecord } from './matchable-record';

// The server's `field-filter.ts` says the same in SQL, with these patterns and this arithmetic.

export const DAY_PATTERN = '^[0-9]{4}-[0-9]{2}-[0-9]{2}$';

const NOT_A_LETTER = '[^0-9A-Za-zÀ-ÿ]';
const ACCENTED = 'áàâãäçéèêëíìîïñóòôõöúùûü'.split('');

function anySpelling(character: string): string {
  if (/\s/.test(character)) return ' +';
  const letter = fold(character);
  if (!/^[a-z]$/.test(letter)) return character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  const forms = letter + ACCENTED.filter((form) => fold(form) === letter).join('');
  return `[${forms}${forms.toUpperCase()}]`;
}

/** Blind to case and accents in both JavaScript and PostgreSQL, whatever the database's locale. */
export function textPattern({
  values,
  isWhole,
}: Extract<FieldCondition, { type: 'text' }>): string {
  const spellings = values.map((value) => value.normalize('NFC').replace(/\s+|\S/gu, anySpelling));
  const anyValue = `(?:${spellings.join('|')})`;
  return isWhole ? `^${anyValue}$` : `(?:^|${NOT_A_LETTER})${anyValue}(?:$|${NOT_A_LETTER})`;
}

function isWithin(value: number, { min, max, excludesMin, excludesMax }: RangeCondition): boolean {
  const isAbove = min === null || (excludesMin ? value > min : value >= min);
  return isAbove && (max === null || (excludesMax ? value < max : value <= max));
}

/** Undefined for a value that is not of the condition's kind, such as a remark among figures. */
function createValueTest(condition: FieldCondition): (value: CustomValue) => boolean | undefined {
  switch (condition.type) {
    case 'range':
      return (value) => (typeof value === 'number' ? isWithin(value, condition) : undefined);
    case 'dates': {
      const day = new RegExp(DAY_PATTERN);
      return (value) =>
        typeof value === 'string' && day.test(value)
          ? value >= (condition.from ?? value) && value <= (condition.to ?? value)
          : undefined;
    }
    case 'text': {
      const pattern = new RegExp(textPattern(condition));
      return (value) => (typeof value === 'string' ? pattern.test(value) : undefined);
    }
    case 'is':
      return (value) => (typeof value === 'boolean' ? value === condition.value : undefined);
    case 'filled':
      return () => true;
  }
}

function valueOf(record: MatchableRecord, column: BoundColumn): CustomValue | undefined {
  const { custom = {}, field_sources, source = '' } = record;
  const { name, base, exceptSources, exceptCountries } = column;
  if (!Object.hasOwn(custom, name) || exceptCountries.includes(record.country ?? '')) {
    return undefined;
  }
  if (exceptSources.includes(field_sources?.[customFieldKey(name)] ?? source)) return undefined;
  const value = custom[name];
  if (base === undefined) return value;
  const whole = custom[base.name];
  if (typeof value !== 'number' || typeof whole !== 'number' || whole <= 0) return undefined;
  return ((base.formula === 'growth' ? value - whole : value) * 100) / whole;
}

/** The first column in which the record has a value decides. With none, it contradicts nothing. */
export function createFieldTest(field: FieldCriterion): (record: MatchableRecord) => boolean {
  const columns = (field.binding?.columns ?? []).map((column) => ({
    column,
    test: createValueTest(column.condition),
  }));
  return (record) => {
    for (const { column, test } of columns) {
      const value = valueOf(record, column);
      const isMet = value === undefined ? undefined : test(value);
      if (isMet !== undefined) return isMet !== field.isNegated;
    }
    return field.isNegated;
  };
}
