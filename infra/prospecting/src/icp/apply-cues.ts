import { fold } from '../text/fold';
import { wordSet } from '../text/lists';
import { type Cue, LIST_WORDS } from './function-words';
import { followsLocative, isListed, type Mention } from './read-mentions';

export type Statement = Exclude<Mention, { kind: 'cue' }> & {
  isNegated: boolean;
  /** The cue written just before it. */
  cue: Cue | null;
};

const ARTICLES = wordSet('el la los las');

function kindOf(mention: Mention): string {
  if (mention.kind !== 'unknown') return mention.kind;
  return followsLocative(mention) ? 'place' : 'unknown';
}

/**
 * A negation covers what follows it and the rest of that list. It stops at a criterion of another
 * kind: in "alimentos excepto panaderías en Cali", Cali is wanted.
 */
function continuesNegation(mention: Mention, previous: Statement): boolean {
  if (mention.link.some((word) => word === '.' || word === ')')) return false;
  if (kindOf(mention) === kindOf(previous)) return true;
  if (mention.kind === 'unknown' && !followsLocative(mention)) return mention.link.length > 0;
  return (
    isListed(mention) && mention.link.every((word) => LIST_WORDS.has(word) || ARTICLES.has(word))
  );
}

/** Folds the cues into the mentions that they govern. */
export function applyCues(mentions: readonly Mention[]): Statement[] {
  const statements: Statement[] = [];
  let cue: Cue | null = null;
  let link: string[] = [];
  for (const mention of mentions) {
    const previous = statements.at(-1);
    link.push(...mention.link);
    if (mention.kind === 'cue') {
      // "No con más de 50": a negation outlives the affirmative word after it.
      if (cue !== 'negation' || mention.cue !== 'affirmation') cue = mention.cue;
      if (fold(mention.text) === 'con') link.push('con');
      continue;
    }
    const isNegated =
      cue === null
        ? previous?.isNegated === true && continuesNegation(mention, previous)
        : cue === 'negation' || cue === 'without';
    statements.push({ ...mention, link, isNegated, cue });
    cue = null;
    link = [];
  }
  return statements;
}
