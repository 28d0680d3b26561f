import {
  ANY_PESO,
  type DatesCondition,
  type FieldCriterion,
  type RangeCondition,
  type ValueKind,
} from './field-criteria';

const figures = new Intl.NumberFormat('es', { useGrouping: true, maximumFractionDigits: 6 });
const SCALES = [
  [1e12, 'billón', 'billones'],
  [1e6, 'millón', 'millones'],
] as const;

/** With more than two decimals, "1,234 millones" would read as thousands. */
function amount(value: number): string {
  const size = Math.abs(value);
  const scale = SCALES.find(([unit]) => size >= unit && size % (unit / 100) === 0);
  if (scale === undefined) return figures.format(value);
  const [unit, one, many] = scale;
  return `${figures.format(value / unit)} ${size === unit ? one : many}`;
}

function describeBounds(range: RangeCondition, write: (value: number) => string): string {
  const { min, max, excludesMin, excludesMax } = range;
  if (min !== null && max !== null && !excludesMin && !excludesMax) {
    return min === max ? `exactamente ${write(min)}` : `entre ${write(min)} y ${write(max)}`;
  }
  return [
    ...(min === null ? [] : [`${excludesMin ? 'más de' : 'desde'} ${write(min)}`]),
    ...(max === null ? [] : [`${excludesMax ? 'menos de' : 'hasta'} ${write(max)}`]),
  ].join(' y ');
}

function describeRange(range: RangeCondition, kind: ValueKind): string {
  if (kind === 'percent') return describeBounds(range, (value) => `${figures.format(value)} %`);
  const text = describeBounds(range, amount);
  if (range.currency === undefined) return text;
  return `${text}${range.currency === ANY_PESO && /\D$/.test(text) ? ' de' : ''} ${range.currency}`;
}

function describeDates({ from, to }: DatesCondition): string {
  const write = (day: string | null, wholeYear: string): string | undefined =>
    day?.endsWith(wholeYear) ? day.slice(0, 4) : day?.split('-').toReversed().join('/');
  const first = write(from, '-01-01');
  const last = write(to, '-12-31');
  if (first === undefined) return last === undefined ? 'cualquier fecha' : `hasta ${last}`;
  if (last === undefined) return `desde ${first}`;
  return first === last ? `en ${first}` : `entre ${first} y ${last}`;
}

/** Worded so that it reads back as the same condition, which is how a chip is edited. */
export function describeCondition({ condition, kind, measure }: FieldCriterion): string {
  switch (condition.type) {
    case 'range':
      return describeRange(condition, kind) + (measure === 'age' ? ' años' : '');
    case 'dates':
      return describeDates(condition);
    case 'text':
      return condition.values.join('; ');
    case 'is':
      return condition.value ? 'sí' : 'no';
    case 'filled':
      return 'cualquier valor';
  }
}

/** "Ingresos: más de 2 millones EUR", whether it is wanted or excluded. */
export function describeField(field: FieldCriterion): string {
  return `${field.name}: ${describeCondition(field)}`;
}

/** A sentence that says which columns a criterion uses, or why it is not applied. */
export function describeBinding(field: FieldCriterion): string | null {
  if (field.binding === undefined) return null;
  const { columns, note } = field.binding;
  const text = `«${field.isNegated ? 'Excepto ' : ''}${describeField(field)}»`;
  return columns.length > 0 ? `${text} se aplica ${note}.` : `${text} no se aplica: ${note}.`;
}
