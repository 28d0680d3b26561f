import { applyCues, type Statement } from './apply-cues';
import { frontCues } from './front-cues';
import { hasPause, readMentions } from './read-mentions';
import type { Sentence } from './tokenise';

/** "Sin" rules people out only beside a role or after a pause: "talleres sin secretaria" lack one. */
function isRuledOut(title: Statement, before: Statement | undefined): boolean {
  return title.isNegated && (title.cue !== 'without' || hasPause(title) || before?.kind === 'role');
}

/**
 * A junior title is a role only where it is ruled out. Elsewhere it describes the company, as in
 * "ferias con muchos asistentes", so the sentence is read again without those.
 */
export function readStatements(sentence: Sentence): Statement[] {
  const statements = applyCues(frontCues(readMentions(sentence)));
  const plainWords = statements.flatMap((statement, position) => {
    const isJunior = statement.kind === 'role' && statement.isJunior === true;
    return isJunior && !isRuledOut(statement, statements[position - 1]) ? statement.start : [];
  });
  if (plainWords.length === 0) return statements;
  return applyCues(frontCues(readMentions(sentence, plainWords)));
}
