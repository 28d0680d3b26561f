import { commaList } from '../text/lists';
import { PhraseIndex } from '../text/phrase-index';
import { lazy } from '../text/remember';
import { contentStems } from '../text/stem';
import {
  ASSISTANT_WORDS,
  type Department,
  type DepartmentEntry,
  DEPARTMENTS,
  RANK_WORDS,
  SENIORITIES,
  type Seniority,
} from './vocabulary';

export type RoleWord =
  | { kind: 'rank'; seniority: Seniority }
  | { kind: 'assistant' }
  | { kind: 'department' | 'chief' | 'trade'; department: Department };

export function isDepartment(id: string): id is Department {
  return Object.hasOwn(DEPARTMENTS, id);
}

export const roleLexicon = lazy(() => {
  const index = new PhraseIndex<RoleWord>();
  const spellings: string[] = [];
  const add = (phrases: string | undefined, meaning: RoleWord): void => {
    for (const phrase of commaList(phrases)) {
      index.add(contentStems(phrase), meaning);
      spellings.push(phrase);
    }
  };
  for (const seniority of SENIORITIES) add(RANK_WORDS[seniority], { kind: 'rank', seniority });
  add(ASSISTANT_WORDS, { kind: 'assistant' });
  // Each of these holds a word that would otherwise read as a much higher rank.
  add('product owner, business partner', { kind: 'rank', seniority: 'staff' });
  for (const department of Object.keys(DEPARTMENTS).filter(isDepartment)) {
    const entry: DepartmentEntry = DEPARTMENTS[department];
    add(entry.words, { kind: 'department', department });
    add(entry.chiefs, { kind: 'chief', department });
    add(entry.trades, { kind: 'trade', department });
  }
  return { index, spellings };
});
