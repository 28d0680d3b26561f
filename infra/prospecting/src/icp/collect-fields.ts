import type { Statement } from './apply-cues';
import type { Draft } from './draft';

/** Every field criterion must hold, so neither side of "ingresos de… o activos de…" is one. */
function isAlternative(first: Statement | undefined, second: Statement | undefined): boolean {
  if (first?.kind !== 'aside' || second?.kind !== 'aside') return false;
  return second.link.includes('o') && !(first.isNegated && second.isNegated);
}

/** Returns the statements that became criteria. */
export function collectFields(statements: readonly Statement[], draft: Draft): Set<Statement> {
  const collected = new Set<Statement>();
  for (const [position, statement] of statements.entries()) {
    if (statement.kind !== 'aside' || statement.field === undefined) continue;
    const before = statements[position - 1];
    const after = statements[position + 1];
    if (isAlternative(before, statement) || isAlternative(statement, after)) continue;
    if (draft.addField({ ...statement.field, isNegated: statement.isNegated })) {
      collected.add(statement);
    }
  }
  return collected;
}
