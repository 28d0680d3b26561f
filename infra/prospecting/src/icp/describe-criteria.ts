import {
  type Criteria,
  CRITERION_KINDS,
  type Interpretation,
  isEmptyCriteria,
} from '@leadflow/contracts/search/criteria';
import { describeField } from '@leadflow/contracts/search/describe-field';
import type { FieldCriterion } from '@leadflow/contracts/search/field-criteria';

const NOTHING_UNDERSTOOD =
  'No se entendió el ICP: no se reconoció ningún sector, lugar, tamaño ni cargo. ' +
  'Prueba con algo como «Empresas de software en Antioquia».';

function labelsOf(entries: readonly { label: string }[]): string[] {
  return entries.map(({ label }) => label);
}

/** Less those that no source was found to answer. */
function fieldsInForce({ fields = [] }: Criteria): FieldCriterion[] {
  return fields.filter(({ binding }) => binding?.columns.length !== 0);
}

/** One line, such as "Hoteles · Colombia · excepto Bogotá". */
export function describeCriteria(criteria: Criteria): string {
  const wanted = CRITERION_KINDS.map((kind) => labelsOf(criteria[kind]).join(' o '));
  const excluded = CRITERION_KINDS.flatMap((kind) => labelsOf(criteria.excluded[kind]));
  for (const field of fieldsInForce(criteria)) {
    (field.isNegated ? excluded : wanted).push(describeField(field));
  }
  const exceptions = excluded.length > 0 ? `excepto ${excluded.join(', ')}` : '';
  return [...wanted, exceptions].filter((part) => part !== '').join(' · ');
}

/** Whether the ICP gave no criterion, or only words that no vocabulary has. */
export function isNotUnderstood(criteria: Criteria): boolean {
  return isEmptyCriteria({ ...criteria, keywords: [] });
}

/** Why a search or `prospect` matched nothing. */
export function explainNoMatches({ criteria }: Pick<Interpretation, 'criteria'>): string {
  if (isEmptyCriteria(criteria)) return NOTHING_UNDERSTOOD;
  if (isEmptyCriteria({ ...criteria, fields: fieldsInForce(criteria) })) {
    return 'Ningún criterio se puede aplicar a estas fuentes. Añade un sector o un lugar.';
  }
  if (isNotUnderstood(criteria)) {
    return `${NOTHING_UNDERSTOOD} Tampoco aparece «${describeCriteria(criteria)}» en ninguna fila.`;
  }
  return `Ninguna empresa cumple todos los criterios (${describeCriteria(criteria)}).`;
}
