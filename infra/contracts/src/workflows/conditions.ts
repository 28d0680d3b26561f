import { z } from 'zod';

import { FIELD_CATALOGUE } from '../fields/catalogue';
import { isCustomFieldKey } from '../fields/custom';
import { type FieldDefinition, fieldsFor, startingWith } from '../fields/field';

type Comparison = 'text' | 'number' | 'date' | 'list';

const MOST_TESTED = [
  'quality_score',
  'company_size',
  'days_since_created',
  'stage',
  'tags',
  'owner_id',
  'full_name',
  'title',
  'email',
  'phone',
];

/** What a condition can test, in the order to offer it. */
export function conditionFields(fields: readonly FieldDefinition[]): FieldDefinition[] {
  return startingWith(fieldsFor(fields, 'condition'), MOST_TESTED);
}

export function comparisonOf({ kind }: FieldDefinition): Comparison {
  if (kind === 'number' || kind === 'money' || kind === 'headcount') return 'number';
  return kind === 'list' || kind === 'date' ? kind : 'text';
}

const CONDITION_OPERATORS = [
  'greater_than',
  'less_than',
  'equals',
  'not_equals',
  'contains',
  'not_contains',
  'is_set',
  'is_empty',
] as const;

export type ConditionOperator = (typeof CONDITION_OPERATORS)[number];

const OPERATORS: Record<Comparison, readonly ConditionOperator[]> = {
  number: ['greater_than', 'less_than', 'equals', 'not_equals', 'is_set', 'is_empty'],
  date: ['greater_than', 'less_than', 'equals', 'not_equals', 'is_set', 'is_empty'],
  text: ['equals', 'not_equals', 'contains', 'not_contains', 'is_set', 'is_empty'],
  list: ['contains', 'not_contains', 'is_set', 'is_empty'],
};

export function operatorsFor(field: FieldDefinition): readonly ConditionOperator[] {
  return OPERATORS[comparisonOf(field)];
}

export function operatorTakesValue(operator: ConditionOperator): boolean {
  return operator !== 'is_set' && operator !== 'is_empty';
}

const conditionShape = z.object({
  id: z.string().min(1).max(64),
  type: z.enum(['lead_score', 'company_size', 'custom']),
  field: z.string().optional(),
  operator: z.enum(CONDITION_OPERATORS),
  value: z.union([z.string().max(200, 'Usa como máximo 200 caracteres'), z.number()]).default(''),
});

export type WorkflowCondition = z.infer<typeof conditionShape>;

/** `lead_score` and `company_size` name their own field; `custom` reads `field`. */
export function conditionField(
  { type, field }: Pick<WorkflowCondition, 'type' | 'field'>,
  fields: readonly FieldDefinition[],
): FieldDefinition | undefined {
  const wanted = { lead_score: 'quality_score', company_size: 'company_size', custom: field }[type];
  return fields.find(({ key, uses }) => key === wanted && uses.includes('condition'));
}

export function conditionTypeOf(key: string): WorkflowCondition['type'] {
  if (key === 'quality_score') return 'lead_score';
  return key === 'company_size' ? 'company_size' : 'custom';
}

/** A company's size is also tested for being a band, such as `11-50`. */
export function comparesNumbers(field: FieldDefinition, operator: ConditionOperator): boolean {
  const isSizeBand = field.kind === 'headcount' && operator.endsWith('equals');
  return comparisonOf(field) === 'number' && !isSizeBand;
}

function findProblem(
  condition: WorkflowCondition,
  fields: readonly FieldDefinition[],
): { path: string; message: string } | null {
  const field = conditionField(condition, fields);
  // A stored definition is also read where its company's fields are not known.
  const isCustom = condition.type === 'custom' && isCustomFieldKey(condition.field ?? '');
  if (field === undefined && !isCustom) return { path: 'field', message: 'Elige un campo' };
  if (field && !operatorsFor(field).includes(condition.operator)) {
    return { path: 'operator', message: 'Esa comparación no sirve para este campo' };
  }
  if (!operatorTakesValue(condition.operator)) return null;
  if (String(condition.value).trim() === '') return { path: 'value', message: 'Indica un valor' };

  const isNumeric = field !== undefined && comparesNumbers(field, condition.operator);
  if (isNumeric && !Number.isFinite(Number(condition.value))) {
    return { path: 'value', message: 'Indica un número' };
  }
  return null;
}

export function conditionSchema(fields: readonly FieldDefinition[]): typeof conditionShape {
  return conditionShape.superRefine((condition, context) => {
    const problem = findProblem(condition, fields);
    if (problem) {
      context.addIssue({ code: 'custom', path: [problem.path], message: problem.message });
    }
  });
}

export const workflowConditionSchema = conditionSchema(FIELD_CATALOGUE);
