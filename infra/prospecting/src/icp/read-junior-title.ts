import { FREE_TEXT_PREFIX } from '@leadflow/contracts/search/criteria';
import { ASSISTANT_WORDS } from '../roles/vocabulary';
import { commaList } from '../text/lists';
import { lazy } from '../text/remember';
import { contentStems } from '../text/stem';
import { readDepartments, type RoleMention, roleWordAt } from './read-role';
import { isUnknownAt } from './read-unknown';
import { type Sentence, writtenText } from './tokenise';

const OTHER_TITLES = `analista, coordinador, supervisor, encargado, subgerente, subdirector, operario,
  recepcionista, analyst`;

/** Each is one post, as different countries name it. */
const SAME_POSTS = [
  'becario, practicante, pasante, intern, trainee',
  'asistente, assistant',
  'secretario, secretary',
  'analista, analyst',
];

const namesByStem = lazy(() => {
  const names = new Map<string, string[]>();
  for (const post of [...commaList(`${ASSISTANT_WORDS}, ${OTHER_TITLES}`), ...SAME_POSTS]) {
    for (const stem of contentStems(post)) names.set(stem, commaList(post));
  }
  return names;
});

/** What narrows a title: a department, a boss as in "asistente de gerencia", or any other word. */
function readQualifier(sentence: Sentence, start: number): { parts: string[]; end: number } {
  const { ids, end } = readDepartments(sentence, start);
  if (ids.length > 0) return { parts: ids.map((id) => `any/${id}+`), end };

  const position = /^del?$/.test(sentence.words[start] ?? '') ? start + 1 : start;
  if (!roleWordAt(sentence, position) && !isUnknownAt(sentence, position)) {
    return { parts: [''], end: start };
  }
  return { parts: [`${FREE_TEXT_PREFIX}${sentence.words[position]}+`], end: position + 1 };
}

/** A post below those that decide. It is matched by its own name, since its rank has many others. */
export function readJuniorTitleAt(sentence: Sentence, start: number): RoleMention | null {
  const token = sentence.tokens[start];
  const names = namesByStem().get(token?.stem ?? '');
  // A "secretaría" is an office.
  if (!names || /rías?$/i.test(token?.text ?? '')) return null;

  const { parts, end } = readQualifier(sentence, start + 1);
  const id = parts.flatMap((part) => names.map((name) => part + FREE_TEXT_PREFIX + name)).join('|');
  const text = writtenText(sentence, start, end);
  const label = text.charAt(0).toUpperCase() + text.slice(1);
  return { terms: [{ id, label }], end, isJunior: true };
}
