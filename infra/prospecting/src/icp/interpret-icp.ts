import {
  type Interpretation,
  MAX_ICP_LENGTH,
  type Term,
} from '@leadflow/contracts/search/criteria';
import { fold, foldedWords } from '../text/fold';
import { isConnector, stem } from '../text/stem';
import { verbsAsNouns } from './activity-verbs';
import type { Statement } from './apply-cues';
import { collectFields } from './collect-fields';
import { collectPlaces, type PlaceStatement } from './collect-places';
import { collectSectors, freeTextTerm, sectorTerm } from './collect-sectors';
import { correctSpelling } from './correct-spelling';
import { isNegative } from './cues';
import { Draft } from './draft';
import { isVague } from './function-words';
import { withLocalMeanings } from './local-meanings';
import { followsLocative, isListed } from './read-mentions';
import { overlapOf } from './read-size';
import { readStatements } from './read-statements';
import { addRestOfCountry } from './rest-of-country';
import { scopeNegations } from './scope-negations';
import { tokenise, toSentence } from './tokenise';
import { keepUnknownHeads } from './unknown-heads';

const ABSTRACT_NOUN = /(?:cion|sion|miento|dad|ing|ia|ismo)(?:es|s)?$/;

export function keywordTerm(text: string): Term {
  return { id: fold(text), label: text };
}

function isSearchable({ text }: Statement): boolean {
  const words = foldedWords(text).filter((word) => !isConnector(word));
  return words.length > 0 && !words.some((word) => /^\d+$/.test(word) || isVague(stem(word)));
}

function isInList(statement: Statement): boolean {
  return (isListed(statement) || statement.link.includes(',')) && statement.link.length <= 2;
}

/** Unknown words name a place when they stand where a place would. */
function isUncataloguedPlace(
  statement: Statement,
  previous: PlaceStatement | undefined,
  before?: Statement,
): boolean {
  if (statement.kind !== 'unknown' || statement.cue === 'keyword' || !isSearchable(statement)) {
    return false;
  }
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(statement.text);
  const continuesPlaces = before !== undefined && previous?.statement === before;
  if (continuesPlaces && isCapitalised && (isInList(statement) || isNegative(statement.cue))) {
    return true;
  }
  return followsLocative(statement) && (isCapitalised || !ABSTRACT_NOUN.test(fold(statement.text)));
}

function placesAmong(statements: readonly Statement[]): PlaceStatement[] {
  const places: PlaceStatement[] = [];
  for (const [position, statement] of statements.entries()) {
    if (statement.kind === 'place') places.push({ statement, namesakes: statement.namesakes });
    if (isUncataloguedPlace(statement, places.at(-1), statements[position - 1])) {
      places.push({ statement, namesakes: [] });
    }
  }
  return places;
}

function collectSizes(statements: readonly Statement[], draft: Draft): void {
  let previous: Extract<Statement, { kind: 'size' }> | undefined;
  for (const statement of statements.filter((candidate) => candidate.kind === 'size')) {
    const { sizes } = draft.group(statement.isNegated);
    const last = previous?.isNegated === statement.isNegated ? sizes.at(-1) : undefined;
    const areBothNamed = statement.isNamed && previous?.isNamed === true;
    const isAlternative = areBothNamed || statement.link.includes('o');
    const overlap = last && !isAlternative ? overlapOf(last, statement.range) : null;
    if (overlap) sizes.pop();
    draft.addSize(overlap ?? statement.range, statement.isNegated);
    previous = statement;
  }
}

/**
 * Words outside every vocabulary are searched for when they are the subject of the ICP, an item of
 * its list of sectors, or marked as keywords. Any others would only empty the result, so they are reported.
 */
function collectWords(statements: readonly Statement[], places: Set<number>, draft: Draft): void {
  const hasSector = draft.criteria.sectors.length > 0;
  const fields = collectFields(statements, draft);
  let isAfterKeyword = false;
  for (const [position, statement] of statements.entries()) {
    const before = statements[position - 1];
    const after = statements[position + 1];
    const isMarked: boolean =
      statement.cue === 'keyword' || (isAfterKeyword && isInList(statement));
    isAfterKeyword = isMarked && statement.kind === 'unknown';
    if (statement.kind === 'aside' && !fields.has(statement)) {
      const denial = statement.cue === 'without' ? 'sin' : 'no';
      const text = statement.isNegated ? `${denial} ${statement.text}` : statement.text;
      draft.ignore({ start: statement.start, text });
    }
    if (statement.kind === 'quote' && fold(statement.text) !== '') {
      draft.add('keywords', keywordTerm(statement.text), statement.isNegated);
    }
    if (statement.kind !== 'unknown' || places.has(statement.start)) continue;
    const isListedSector =
      (before?.kind === 'sector' && isListed(statement) && isInList(statement)) ||
      (after?.kind === 'sector' &&
        after.cue !== 'wish' &&
        isInList(after) &&
        (!before || isInList(statement)));
    if (isMarked) {
      draft.add('keywords', keywordTerm(statement.text), statement.isNegated);
    } else if (
      !isSearchable(statement) ||
      statement.cue === 'without' ||
      statement.link.includes('con')
    ) {
      draft.ignore(statement);
    } else if (isListedSector) {
      draft.add('sectors', freeTextTerm(statement.text), statement.isNegated);
    } else if (statement.isNegated || !hasSector) {
      draft.add('keywords', keywordTerm(statement.text), statement.isNegated);
    } else {
      draft.ignore(statement);
    }
  }
}

/** Turns the Spanish description of an ideal customer into criteria, by rules alone. */
export function interpretIcp(text: string): Interpretation {
  const tokens = verbsAsNouns(tokenise(text.slice(0, MAX_ICP_LENGTH)));
  const sentence = withLocalMeanings(toSentence(correctSpelling(tokens)));
  const statements = scopeNegations(keepUnknownHeads(readStatements(sentence)));
  const draft = new Draft();
  const places = placesAmong(statements);
  const placeStarts = new Set(places.map(({ statement }) => statement.start));

  collectSectors(statements, draft);
  collectPlaces(places, draft);
  addRestOfCountry(sentence, draft);
  collectSizes(statements, draft);
  for (const statement of statements.filter((candidate) => candidate.kind === 'role')) {
    for (const term of statement.terms) draft.add('roles', term, statement.isNegated);
  }
  collectWords(statements, placeStarts, draft);

  // "Servicios" fills out countless phrases, so it is a sector only when nothing else is.
  const { sectors, keywords } = draft.criteria;
  if (sectors.length + keywords.length === 0 && /\bde servicios\b/.test(sentence.words.join(' '))) {
    draft.add('sectors', sectorTerm('services'), false);
  }
  return { criteria: draft.criteria, notUnderstood: draft.notUnderstood(), interpreter: 'rules' };
}
