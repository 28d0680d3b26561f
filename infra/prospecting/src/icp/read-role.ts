import { FREE_TEXT_PREFIX, type Term } from '@leadflow/contracts/search/criteria';
import { type RoleLevel, roleLabel } from '../roles/role-levels';
import { roleLexicon, type RoleWord } from '../roles/role-lexicon';
import type { Seniority } from '../roles/vocabulary';
import { isConjunction, readSectorAt } from '../taxonomy/read-sector';
import { commaList } from '../text/lists';
import { PhraseIndex } from '../text/phrase-index';
import { lazy } from '../text/remember';
import { contentStems, isConnector } from '../text/stem';
import { isUnknownAt } from './read-unknown';
import type { Sentence } from './tokenise';

export interface RoleMention {
  terms: Term[];
  end: number;
  isJunior?: boolean;
}

const LEVEL_OF_RANK: Record<Seniority, RoleLevel> = {
  owner: 'owner',
  executive: 'top',
  director: 'head',
  manager: 'head',
  staff: 'any',
};

// Other ranks need a department: "empresas líderes" and "consultoras" are not people.
const STANDALONE_RANKS: Partial<Record<RoleLevel, string>> = {
  owner: 'dueños, dueñas, propietarios, fundadores, cofundadores, socios, owners, founders',
  top: 'presidentes, vicepresidentes, vp, c level, c suite, alta dirección, alta gerencia, altos cargos',
  head: `gerentes, directores, directivos, jefes, jefas, responsables, managers, ejecutivos, decisores,
    tomadores de decisión`,
};

const standaloneRanks = lazy(() => {
  const index = new PhraseIndex<RoleLevel>();
  for (const level of ['owner', 'top', 'head'] as const) {
    for (const phrase of commaList(STANDALONE_RANKS[level])) index.add(contentStems(phrase), level);
  }
  return index;
});

function roleTerm(level: RoleLevel, department: string): Term {
  const id = `${level}/${department}`;
  // The owner of a small company runs it, whatever the card says.
  const alternatives = department === 'general' ? 'any/general|owner/any' : id;
  return { id: alternatives, label: roleLabel(level, department) };
}

export function roleWordAt(
  { stems }: Sentence,
  start: number,
): { word: RoleWord; end: number } | null {
  const match = roleLexicon().index.longestAt(stems, start, isConnector);
  return match?.values[0] ? { word: match.values[0], end: match.end } : null;
}

const AREA_LINKS = new Set(['de', 'del', 'of', 'la', 'area', 'departamento']);

function skipAreaLinks({ words }: Sentence, start: number): number {
  let position = start;
  while (AREA_LINKS.has(words[position] ?? '')) position += 1;
  return position;
}

/** The departments listed after a rank: "de compras y logística". */
export function readDepartments(sentence: Sentence, start: number): { ids: string[]; end: number } {
  const ids: string[] = [];
  let end = start;
  do {
    const position = skipAreaLinks(sentence, ids.length === 0 ? end : end + 1);
    const next = roleWordAt(sentence, position);
    if (next?.word.kind !== 'department') break;
    // In "gerentes de plantas de alimentos" the words after the rank name the company.
    if ((readSectorAt(sentence.stems, position)?.end ?? 0) > next.end && ids.length > 0) break;
    ids.push(next.word.department);
    end = next.end;
  } while (isConjunction(sentence.words[end]));
  return { ids, end };
}

export function readRoleAt(sentence: Sentence, start: number): RoleMention | null {
  const first = roleWordAt(sentence, start);
  const standalone = standaloneRanks().longestAt(sentence.stems, start, isConnector);
  if (first?.word.kind === 'chief' || first?.word.kind === 'trade') {
    const level = first.word.kind === 'chief' ? 'top' : 'any';
    return { terms: [roleTerm(level, first.word.department)], end: first.end };
  }
  const rank = first?.word.kind === 'rank' ? LEVEL_OF_RANK[first.word.seniority] : undefined;
  const level = rank ?? standalone?.values[0];
  const rankEnd = Math.max(standalone?.end ?? 0, rank ? (first?.end ?? 0) : 0);
  if (level === undefined) return null;

  if (level !== 'owner') {
    // "Directores y gerentes de ventas" share their department.
    const listed = isConjunction(sentence.words[rankEnd])
      ? roleWordAt(sentence, rankEnd + 1)
      : null;
    const isSameLevel =
      listed?.word.kind === 'rank' && LEVEL_OF_RANK[listed.word.seniority] === level;
    const shared = isSameLevel ? readRoleAt(sentence, rankEnd + 1) : null;
    if (shared) return shared;
    const { ids, end } = readDepartments(sentence, rankEnd);
    if (ids.length > 0) return { terms: ids.map((id) => roleTerm(level, id)), end };
  }
  const ownLevel = standalone?.values[0];
  if (ownLevel === undefined) return null;
  const area = sentence.tokens[rankEnd + 1];
  if (
    ownLevel === 'head' &&
    area &&
    sentence.words[rankEnd] === 'de' &&
    isUnknownAt(sentence, rankEnd + 1)
  ) {
    const id = `head/any+${FREE_TEXT_PREFIX}${area.word}`;
    return { terms: [{ id, label: roleLabel('head', area.text) }], end: rankEnd + 2 };
  }
  return { terms: [roleTerm(ownLevel, 'any')], end: rankEnd };
}
