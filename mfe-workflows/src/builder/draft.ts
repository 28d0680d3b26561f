import { FIELD_CATALOGUE } from '@leadflow/contracts/fields/catalogue';
import type { FieldDefinition } from '@leadflow/contracts/fields/field';
import { type WorkflowInput, workflowInputSchema } from '@leadflow/contracts/workflows';
import { conditionField, conditionSchema } from '@leadflow/contracts/workflows/conditions';
import { findBrokenVariable, findUnknownVariables } from '@leadflow/contracts/workflows/variables';

import type { PartList, UnknownPart } from '../workflows/read-definition';

/** The first message for each invalid value, by its dotted path: `actions.2.parameters.subject`. */
export type Problems = Readonly<Record<string, string>>;

/** What edits one part of the draft. Its problems' paths start at that part. */
export interface EditorProps<Value> {
  value: Value;
  problems: Problems;
  onChange: (value: Value) => void;
}

/** `crypto.randomUUID` is missing on a site that is served without HTTPS. */
export function createPartId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** The parameters that take variables. */
const TEMPLATE_TEXTS = new Set(['subject', 'body', 'text', 'title', 'message']);

/** Stricter than the engine, which must go on running the texts that it once accepted. */
export function findVariableProblem(
  text: string,
  fields: readonly FieldDefinition[],
): string | undefined {
  const broken = findBrokenVariable(text, fields);
  if (broken) {
    return `Revisa «${broken}»: una variable lleva dos llaves a cada lado, como {{nombre}}`;
  }
  const [unknown] = findUnknownVariables(text, fields);
  return unknown === undefined ? undefined : `La variable {{${unknown}}} no existe`;
}

/** What only the company's own fields can tell: that one is missing, or is tested in a wrong way. */
function findFieldProblems(
  { conditions, actions }: WorkflowInput,
  fields: readonly FieldDefinition[],
): [string, string][] {
  const schema = conditionSchema(fields);
  const ofConditions = conditions.flatMap((condition, place): [string, string][] => {
    if (!conditionField(condition, fields)) {
      return [[`conditions.${place}.field`, 'Elige un campo']];
    }
    const issues = schema.safeParse(condition).error?.issues ?? [];
    return issues.map(({ path, message }) => [`conditions.${place}.${path.join('.')}`, message]);
  });
  const ofTexts = actions.flatMap(({ parameters }, place) =>
    Object.entries(parameters).flatMap(([name, text]): [string, string][] => {
      const problem = TEMPLATE_TEXTS.has(name) && findVariableProblem(String(text), fields);
      return problem ? [[`actions.${place}.parameters.${name}`, problem]] : [];
    }),
  );
  return [...ofConditions, ...ofTexts];
}

export function findProblems(
  draft: WorkflowInput & { unknownParts?: UnknownPart[] },
  willBeActive: boolean,
  fields: readonly FieldDefinition[] = FIELD_CATALOGUE,
): Problems {
  const issues = workflowInputSchema.safeParse(draft).error?.issues ?? [];
  const problems = Object.fromEntries([
    ...findFieldProblems(draft, fields),
    ...issues.toReversed().map(({ path, message }): [string, string] => [path.join('.'), message]),
  ]);
  const mustKnow = (list: PartList): boolean =>
    willBeActive && !draft.unknownParts?.some((part) => part.list === list);
  if (mustKnow('actions') && draft.actions.length === 0) {
    problems.actions = 'Añade al menos un paso.';
  }
  if (mustKnow('triggers') && !draft.triggers.some(({ enabled }) => enabled)) {
    problems.triggers = 'Activa al menos un disparador.';
  }
  return problems;
}

export function problemsUnder(problems: Problems, key: string | number): Problems {
  return Object.fromEntries(
    Object.entries(problems).flatMap(([path, message]) => {
      if (path === String(key)) return [['', message]];
      return path.startsWith(`${key}.`) ? [[path.slice(`${key}.`.length), message]] : [];
    }),
  );
}

export function hasProblems(problems: Problems): boolean {
  return Object.keys(problems).length > 0;
}
