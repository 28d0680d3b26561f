import { unique } from '../text/lists';
import { createMemory } from '../text/remember';
import { contentStems } from '../text/stem';
import { roleLexicon, type RoleWord } from './role-lexicon';
import { type Department, SENIORITIES, type Seniority } from './vocabulary';

export interface TitleClass {
  seniority: Seniority | null;
  departments: Department[];
}

const remember = createMemory<TitleClass>();
const HEAD_OF_COMPANY = new Set(contentStems('presidente president gerente'));

function roleWordsIn(stems: readonly string[]): RoleWord[] {
  const found: RoleWord[] = [];
  for (let position = 0; position < stems.length;) {
    const match = roleLexicon().index.longestAt(stems, position);
    found.push(...(match?.values ?? []));
    position = match?.end ?? position + 1;
  }
  return found;
}

function seniorityOf(word: RoleWord): Seniority | null {
  if (word.kind === 'rank') return word.seniority;
  if (word.kind === 'department') return null;
  return word.kind === 'chief' ? 'executive' : 'staff';
}

/** The rank and the departments of a job title in Spanish or English. */
export function classifyTitle(title: string | null | undefined): TitleClass {
  return remember(title ?? '', () => {
    const stems = contentStems((title ?? '').replace(/\b(\p{L})\./gu, '$1'));
    const words = roleWordsIn(stems);
    const departments = unique(
      words.flatMap((word) => ('department' in word ? [word.department] : [])),
    );
    if (words.some(({ kind }) => kind === 'assistant')) {
      return { seniority: 'staff', departments: departments.filter((id) => id !== 'general') };
    }
    const ranks = new Set(words.map(seniorityOf));
    const isBareHead = stems.length === 1 && HEAD_OF_COMPANY.has(stems[0] ?? '');
    return {
      seniority: SENIORITIES.find((seniority) => ranks.has(seniority)) ?? null,
      departments: isBareHead ? ['general'] : departments,
    };
  });
}
