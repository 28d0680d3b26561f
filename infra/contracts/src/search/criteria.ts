import { z } from 'zod';
import { fieldCriterionSchema, MAX_FIELD_CRITERIA } from './field-criteria';

export const MAX_TERMS = 40;
export const MAX_LABEL_LENGTH = 200;
export const MAX_ICP_LENGTH = 2000;

const label = z.string().trim().min(1).max(MAX_LABEL_LENGTH);

/** Starts the id of a sector or place that is not catalogued, and is matched by its words. */
export const FREE_TEXT_PREFIX = 'text:';

/** A sector, a place, a role or a keyword: `id` is for the engine and `label` for people. */
const termSchema = z.object({ id: z.string().trim().min(1).max(MAX_LABEL_LENGTH), label });
export type Term = z.infer<typeof termSchema>;

/** A headcount range, both ends included. A null `max` has no upper end. */
const sizeRangeSchema = z
  .object({
    min: z.int().min(0).max(10_000_000),
    max: z.int().min(0).max(10_000_000).nullable(),
    label,
  })
  .refine(({ min, max }) => max === null || min <= max, 'El tamaño mínimo supera al máximo');
export type SizeRange = z.infer<typeof sizeRangeSchema>;

const terms = z.array(termSchema).max(MAX_TERMS).default([]);

const criteriaGroupSchema = z.object({
  sectors: terms,
  places: terms,
  sizes: z.array(sizeRangeSchema).max(MAX_TERMS).default([]),
  roles: terms,
  keywords: terms,
});
export type CriteriaGroup = z.infer<typeof criteriaGroupSchema>;

export const CRITERION_KINDS = ['sectors', 'places', 'sizes', 'roles', 'keywords'] as const;
export type CriterionKind = (typeof CRITERION_KINDS)[number];

/** A record must meet one entry of each list that has any, and no entry of `excluded`. */
export const criteriaSchema = criteriaGroupSchema.extend({
  excluded: criteriaGroupSchema.prefault({}),
  /** Conditions on the sources' other columns. All must hold. */
  fields: z.array(fieldCriterionSchema).max(MAX_FIELD_CRITERIA).optional(),
});
export type Criteria = z.infer<typeof criteriaSchema>;

export const interpretationSchema = z.object({
  criteria: criteriaSchema,
  /** The parts of the text that became no criterion, as they were written. */
  notUnderstood: z.array(z.string()),
  interpreter: z.enum(['rules', 'model']),
  /** The rules stood in for a model that failed. */
  isFallback: z.boolean().optional(),
});
export type Interpretation = z.infer<typeof interpretationSchema>;

export function emptyCriteria(): Criteria {
  return criteriaSchema.parse({});
}

export function isEmptyCriteria(criteria: Criteria): boolean {
  if (criteria.fields?.length) return false;
  return CRITERION_KINDS.every(
    (kind) => criteria[kind].length === 0 && criteria.excluded[kind].length === 0,
  );
}
