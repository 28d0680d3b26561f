import { isPartOf } from '../taxonomy/sectors';
import type { Statement } from './apply-cues';
import { isNegative } from './cues';
import { hasPause, isListed } from './read-mentions';

/** Negated sectors, and the places, sizes and words that restrict them: "hoteles de Bogotá". */
interface NegatedPhrase {
  heads: Statement[];
  restrictions: Statement[];
}

function isRestriction(statement: Statement): boolean {
  if (statement.kind === 'place' || statement.kind === 'size') return true;
  const isDetail = statement.kind === 'unknown' || statement.kind === 'aside';
  return isDetail && statement.link.some((word) => /^(?:de|del|en|con|que)$/.test(word));
}

function restricts(statement: Statement, previous: Statement): boolean {
  if (!isRestriction(statement)) return false;
  if (statement.cue !== null && statement.cue !== 'negation' && !statement.link.includes('con')) {
    return false;
  }
  if (previous.kind === 'sector' && isListed(statement)) return false;
  const isNextInList = statement.kind === previous.kind && statement.link.join() === ',';
  return isNextInList || !hasPause(statement);
}

function phraseAt(statements: readonly Statement[], start: number): NegatedPhrase {
  const phrase: NegatedPhrase = { heads: [], restrictions: [] };
  let previous: Statement | undefined;
  for (const statement of statements.slice(start)) {
    const isHead = statement.kind === 'sector' && statement.isNegated;
    if (isHead && phrase.restrictions.length === 0) phrase.heads.push(statement);
    else if (previous && restricts(statement, previous)) phrase.restrictions.push(statement);
    else break;
    previous = statement;
  }
  return phrase;
}

const sectorIds = (statements: readonly Statement[]): string[] =>
  statements.flatMap((statement) => (statement.kind === 'sector' ? statement.ids : []));

/** The restrictions that the rest of the text sets something against, or else the last one. */
function negatedAmong(restrictions: Statement[], wanted: readonly Statement[]): Statement[] {
  const contrasted = restrictions.filter(({ kind }) => wanted.some((other) => other.kind === kind));
  if (contrasted.length > 0) return contrasted;
  return restrictions.filter(({ kind }) => kind === restrictions.at(-1)?.kind);
}

/**
 * Criteria cannot exclude "los hoteles de Bogotá" as a pair. If hotels are what the text is about,
 * the negation falls on Bogotá. If it asks for another sector, Bogotá is reported and not applied.
 */
export function scopeNegations(statements: readonly Statement[]): Statement[] {
  const changes = new Map<Statement, Statement>();
  for (const [position, opener] of statements.entries()) {
    if (opener.kind !== 'sector' || !isNegative(opener.cue) || changes.has(opener)) continue;
    const { heads, restrictions } = phraseAt(statements, position);
    if (restrictions.length === 0) continue;
    const wanted = statements.filter(
      (other) => !other.isNegated && other.kind !== 'aside' && !restrictions.includes(other),
    );
    const wantedIds = sectorIds(wanted);
    const isRepeated =
      wantedIds.length > 0 &&
      wantedIds.every((id) => sectorIds(heads).some((head) => isPartOf(id, head)));
    const isTopic =
      opener.cue === 'rejection' &&
      wantedIds.length === 0 &&
      !wanted.some(({ start, kind }) => start < opener.start && kind !== 'unknown');
    if (isRepeated || isTopic) {
      for (const head of heads) {
        changes.set(head, { ...head, isNegated: false, cue: 'wish' });
      }
      // "No quiero hoteles fuera de Lima" negates twice.
      const isDouble = restrictions[0]?.cue === 'negation';
      const negated = isDouble ? [] : negatedAmong(restrictions, wanted);
      for (const one of restrictions) {
        changes.set(one, { ...one, isNegated: negated.includes(one) });
      }
    } else if (opener.cue === 'rejection') {
      for (const one of restrictions) {
        changes.set(one, { ...one, kind: 'aside', field: undefined, isNegated: false });
      }
    }
  }
  return statements.map((statement) => changes.get(statement) ?? statement);
}
