import { roleLexicon } from '../roles/role-lexicon';
import { fold } from '../text/fold';
import { lazy } from '../text/remember';
import { contentStems } from '../text/stem';
import type { SectorStatement, Statement } from './apply-cues';
import { isNegative } from './cues';
import { isVague } from './function-words';
import { followsLocative, hasPause, isListed } from './read-mentions';
import { isInfinitive } from './verb-forms';

const TRADE_NOUN = /(?:[dts]or|[dt]ora|er[oa]|ista|eria|log[oa]|ativa)e?s$/;
const TRADE_ADJECTIVE = /(?:ari[oa]|ic[oa]|al|ble|ola|er[oa]|iv[oa]|il)e?s$/;

const TRANSPARENT_NOUNS = `salas salones gabinetes plataformas proyectos puntos unidades consorcios
  franquicias datos directorio información nombres teléfonos correos emails top ranking mayoría
  cantidad montón especialistas profesionales empresarios administradores representantes`;
const transparentStems = lazy(() => new Set(contentStems(TRANSPARENT_NOUNS)));

function startsPhrase(statement: Statement): boolean {
  const { cue } = statement;
  return hasPause(statement) || isListed(statement) || cue === 'wish' || isNegative(cue);
}

/** "Salas de cine" and "teléfonos de hoteles" are about their complement, as a person's post is. */
function isTransparent(text: string): boolean {
  const stems = contentStems(text);
  const isPost = roleLexicon().index.longestAt(stems, 0)?.values[0]?.kind === 'rank';
  return isPost || stems.some((word) => transparentStems().has(word) || isVague(word));
}

function isNoun(statement: Statement, before: Statement | undefined): boolean {
  const { kind, cue, text } = statement;
  if (kind !== 'unknown' || followsLocative(statement) || cue === 'keyword') return false;
  const isTown = before?.kind === 'place' && /^\p{Lu}/u.test(text);
  return !isTown && !/\d/.test(text) && !isTransparent(text) && !isInfinitive(text);
}

/** "De vino" in "catadores de vino", the adjective of "peritos contables", or a verb's object. */
function isComplement(noun: Statement, next: Statement | undefined): next is SectorStatement {
  if (next?.kind !== 'sector' || next.cue !== null || startsPhrase(next)) return false;
  if (next.link.length > 0) return /^del?$/.test(next.link[0] ?? '');
  const written = fold(noun.text);
  const isVerb = noun.link.at(-1) === 'que' && /[ae]n$/.test(written);
  const isPluralPair = written.endsWith('s') && TRADE_ADJECTIVE.test(fold(next.text));
  return isVerb || isPluralPair || TRADE_NOUN.test(written);
}

function joined(noun: Statement, complement: Statement): Statement {
  const text = [noun.text, ...complement.link, complement.text].join(' ');
  return { ...noun, end: complement.end, text };
}

function asHead(noun: Statement, following: readonly Statement[]): Statement {
  const [next] = following;
  const head = { kind: 'sector', trades: [], isBareTrade: false, complement: noun.text } as const;
  const hasTradeForm = TRADE_NOUN.test(fold(noun.text)) || next?.link[0] === 'para';
  if (isComplement(noun, next)) return { ...joined(noun, next), ...head, ids: next.ids };
  const sector = following.find((one) => one.kind === 'sector' || startsPhrase(one));
  return hasTradeForm && sector && !startsPhrase(sector) ? { ...noun, ...head, ids: [] } : noun;
}

/**
 * The complement of an unknown noun never rules. "Tasadores de joyas" are searched for by both
 * words, and "con flota de camiones" is reported whole.
 */
export function keepUnknownHeads(statements: readonly Statement[]): Statement[] {
  const result: Statement[] = [];
  let hasHead = false;
  for (const [position, statement] of statements.entries()) {
    const before = result.at(-1);
    const next = statements[position + 1];
    if (statement.start < (before?.end ?? 0)) continue;
    if (startsPhrase(statement)) hasHead = false;
    let read = statement;
    if (isNoun(statement, before)) {
      const isOwned = statement.link.includes('con') || statement.cue === 'without';
      const isDetail = isOwned || (hasHead && before?.kind !== 'sector');
      if (isDetail && isComplement(statement, next)) {
        read = { ...joined(statement, next), kind: 'aside' };
      } else if (!isOwned && !hasHead) read = asHead(statement, statements.slice(position + 1));
    }
    hasHead ||= read.kind === 'sector';
    result.push(read);
  }
  return result;
}
