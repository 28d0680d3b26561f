import { z } from 'zod';

export const MAX_FIELD_CRITERIA = 12;
export const MAX_TEXT_VALUES = 20;

/** Figures that are known under many names, in an ICP and in a file's headers. */
const MEASURE_IDS = [
  'revenue',
  'profit',
  'operating-profit',
  'ebitda',
  'assets',
  'liabilities',
  'debt',
  'equity',
  'capital',
  'exports',
  'imports',
  'budget',
  'margin',
  'founded',
  'age',
] as const;
export type MeasureId = (typeof MEASURE_IDS)[number];

const VALUE_KINDS = ['money', 'number', 'percent', 'date', 'text', 'boolean'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

/** Beside ISO codes, a currency may be one of these, which is another in each country. */
export const ANY_PESO = 'pesos';
export const ANY_DOLLAR_SIGN = '$';

const rangeSchema = z.object({
  type: z.literal('range'),
  min: z.number().nullable(),
  max: z.number().nullable(),
  excludesMin: z.boolean().optional(),
  excludesMax: z.boolean().optional(),
  currency: z.string().max(8).optional(),
});
export type RangeCondition = z.infer<typeof rangeSchema>;

/** Both days are included. */
const datesSchema = z.object({
  type: z.literal('dates'),
  from: z.iso.date().nullable(),
  to: z.iso.date().nullable(),
});
export type DatesCondition = z.infer<typeof datesSchema>;

const conditionSchema = z.discriminatedUnion('type', [
  rangeSchema,
  datesSchema,
  z.object({
    type: z.literal('text'),
    values: z.array(z.string().trim().min(1).max(200)).min(1).max(MAX_TEXT_VALUES),
    /** The whole value must be one of them. Otherwise it need only hold their words. */
    isWhole: z.boolean().optional(),
  }),
  z.object({ type: z.literal('is'), value: z.boolean() }),
  z.object({ type: z.literal('filled') }),
]);
export type FieldCondition = z.infer<typeof conditionSchema>;

const boundColumnSchema = z.object({
  /** The header under which rows hold the value. */
  name: z.string(),
  /** The value is then a percentage: of growth over the base column, or the share of it. */
  base: z.object({ name: z.string(), formula: z.enum(['growth', 'share']) }).optional(),
  /** The criterion in this column's terms: a date becomes a year for a column of years. */
  condition: conditionSchema,
  /** Sources whose column of this name is in another currency. */
  exceptSources: z.array(z.string()),
  /** Likewise, for a column in which each row has its own country's currency. */
  exceptCountries: z.array(z.string()),
});
export type BoundColumn = z.infer<typeof boundColumnSchema>;

export const fieldCriterionSchema = z.object({
  /** What it is about. Without a measure, columns are found by this name. */
  name: z.string().trim().min(1).max(200),
  kind: z.enum(VALUE_KINDS),
  measure: z.enum(MEASURE_IDS).optional(),
  /** It is about the measure's change from one year to the next. */
  isGrowth: z.boolean().optional(),
  /** Without it, each source's latest year counts. */
  year: z.int().min(1900).max(2100).optional(),
  condition: conditionSchema,
  isNegated: z.boolean().default(false),
  /** Set for each search's sources. With no columns it is not applied, and `note` says why. */
  binding: z.object({ columns: z.array(boundColumnSchema), note: z.string() }).optional(),
});
export type FieldCriterion = z.infer<typeof fieldCriterionSchema>;

export function isApplied({ binding }: FieldCriterion): boolean {
  return binding !== undefined && binding.columns.length > 0;
}

/** A column of the chosen directories that a criterion can be about. */
export interface SearchColumn {
  name: string;
  kind: ValueKind;
  /** Some of a list's values. */
  options: string[];
}

/** The reply of `POST /functions/v1/search-fields`. */
export interface SearchFields {
  columns: SearchColumn[];
  /** The request's field criteria in the same order, each with its `binding`. */
  fields: FieldCriterion[];
}
