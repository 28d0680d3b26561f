import { fold } from '../text/fold';
import { type Cue, isNegative } from './cues';
import { hasPause, isListed, type Mention } from './read-mentions';

const cueOf = (mention: Mention | undefined): Cue | null =>
  mention?.kind === 'cue' ? mention.cue : null;

const isVerdict = (mention: Mention | undefined): boolean =>
  cueOf(mention) === 'wish' ||
  (isNegative(cueOf(mention)) && /^(?:no|tampoco)$/.test(fold(mention?.text ?? '')));

function endsClause(next: Mention | undefined): boolean {
  if (next === undefined || cueOf(next) === 'contrast' || next.link[0] === 'y') return true;
  return hasPause(next) && !next.link.includes(':');
}

/** Where the phrase at the end of `mentions` starts. */
function startOfPhrase(mentions: readonly Mention[]): number {
  let isInList = false;
  for (let position = mentions.length - 1; position > 0; position -= 1) {
    const before = mentions[position - 1];
    const mention = mentions[position];
    if (!before || !mention) break;
    isInList ||= isListed(mention);
    const isListComma = isInList && before.kind === mention.kind && mention.link.join() === ',';
    if (hasPause(mention) && !isListComma) return position;
    // "Quiero hoteles y bares no" turns down the last item alone.
    if (cueOf(before) === 'wish') return Math.max(position, mentions.findLastIndex(isListed));
    if (before.kind === 'aside' || cueOf(before) === 'contrast') return position;
  }
  return 0;
}

/** "En Medellín ya tenemos clientes" says where the seller has no need to look. */
function isAlreadyCovered(mention: Mention): boolean {
  return mention.kind === 'aside' && !mention.leadsToCustomer && mention.link[0] === 'ya';
}

/** Moves a verdict that follows its phrase to the front of it: "los bares no me sirven". */
export function frontCues(mentions: readonly Mention[]): Mention[] {
  const result: Mention[] = [];
  for (const [position, mention] of mentions.entries()) {
    if (isAlreadyCovered(mention)) {
      const covered = result.splice(startOfPhrase(result));
      result.push(
        ...covered.map((one): Mention =>
          one.kind === 'cue' ? one : { ...one, kind: 'aside', field: undefined },
        ),
      );
    }
    const next = mentions[position + 1];
    const last = isVerdict(next) && !endsClause(next) ? position + 1 : position;
    const isTrailing =
      isVerdict(mention) &&
      endsClause(mentions[last + 1]) &&
      result.length > 0 &&
      cueOf(result.at(-1)) === null &&
      !hasPause(mention) &&
      !mention.link.some((word) => word === 'o' || word === 'que');
    if (!isTrailing) {
      result.push(mention);
      continue;
    }
    const cue = isNegative(cueOf(mention)) ? 'rejection' : 'wish';
    result.splice(startOfPhrase(result), 0, { ...mention, kind: 'cue', cue, link: ['.'] });
    result.push({ ...mention, kind: 'cue', cue: 'wish' });
  }
  return result;
}
