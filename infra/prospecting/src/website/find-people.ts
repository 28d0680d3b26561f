import { isUnmistakablyCompany } from '../normalise/company-name';
import { emailFlags } from '../normalise/email';
import { nameParts, withoutTitles } from '../normalise/name-parts';
import { classifyTitle } from '../roles/classify-title';
import { SENIORITIES } from '../roles/vocabulary';
import { fold, foldedWords } from '../text/fold';
import { uniqueBy } from '../text/lists';
import { attribution, headingsAbove, isOthersHeading } from './attribution';
import { addressesOf } from './find-emails';
import { linesOf, type Spot } from './page';
import { isLegalKind } from './page-kind';
import type { Site } from './site';
import type { Found, FoundPerson } from './site-facts';

type Place = Omit<Spot, 'at'>;

const NAME_SHAPE = /^\p{Lu}[\p{L}'.ª-]*(?: (?:\p{Lu}[\p{L}'.ª-]*|de|del|la|los|y|i)){1,6}$/u;
const PROFESSION =
  /^(?:abogad|arquitect|odontolog|ortodoncista|dentista|medic[oa]\b|cirujan|psicolog|fisioterapeuta|veterinari[oa]\b|economista|higienista|enfermer[oa]\b|recepcionista|optic[oa]\b|optometrista|notari[oa]\b|disenador|nutricionista|administrativ[oa]\b)/;
const TEAM_HEADING =
  /\b(?:equipo|team|profesionales|fundador\w*|directiv\w+|socios|quienes somos)\b/;
const SAMPLE_NAME = /^(?:(?:john|jane) (?:doe|smith)|nombre apellidos?)$/;
const MAX_TITLE_LENGTH = 70;
const CARD_LINES = 5;

function readName(text: string): string | null {
  if (text.length > 60 || !NAME_SHAPE.test(text) || isUnmistakablyCompany(text)) return null;
  const name = withoutTitles(text).join(' ');
  const [first, ...others] = nameParts(name);
  const isName =
    first?.kind === 'given' ||
    first?.kind === 'either' ||
    (first?.kind === 'unknown' && /^Dra?\. /.test(text));
  return isName && others.length > 0 && !SAMPLE_NAME.test(fold(name)) && !isTitle(name)
    ? name
    : null;
}

/** It starts with a rank or a profession. "CEO de Otra S.L." is a client's. */
function isTitle(text: string): boolean {
  if (text.length > MAX_TITLE_LENGTH || /[@\d?!:]/.test(text) || isUnmistakablyCompany(text)) {
    return false;
  }
  const opening = foldedWords(text).slice(0, 2).join(' ');
  return PROFESSION.test(opening) || classifyTitle(opening).seniority !== null;
}

function readPerson({ page, line, lineIndex }: Place): [string, string] | null {
  const [first = '', ...rest] = line.text.slice(0, 200).split(/ [-–—|·] |[,:] /);
  const second = rest.filter((part) => !/[@\d]/.test(part)).join(', ');
  const name = readName(first);
  const nameAfterTitle = readName(second);
  if (name !== null && isTitle(second)) return [name, second];
  if (nameAfterTitle !== null && isTitle(first)) return [nameAfterTitle, first];
  if (name === null || rest.length > 0) return null;

  const textAt = (offset: number): string => page.lines[lineIndex + offset]?.text ?? '';
  // Cards put the title above the name when the run of them starts with a title.
  let start = 0;
  while (start > -20 && isTitle(textAt(start - 1)) && readName(textAt(start - 2))) start -= 2;
  const isAbove =
    isTitle(textAt(start - 1)) &&
    (start < 0 || !isTitle(textAt(1)) || readName(textAt(2)) !== null);
  const title = textAt(isAbove ? -1 : 1);
  return isTitle(title) ? [name, title] : null;
}

function isAmongStaff(place: Place): boolean {
  const { page, line } = place;
  if (attribution({ ...place, at: 0 }) === 'other') return false;
  const section = headingsAbove(place).find(
    (heading) => TEAM_HEADING.test(heading) || isOthersHeading(heading),
  );
  if (section !== undefined && isOthersHeading(section)) return false;
  if (line.zone === 'team' || section !== undefined) return !isLegalKind(page.kind);
  return page.kind === 'team' || page.kind === 'about' || page.kind === 'contact';
}

/** An address on the person's card, if it carries their name. */
function emailOf(
  name: string,
  { page, lineIndex }: Place,
  own: ReadonlySet<string>,
): string | null {
  const words = foldedWords(name).filter((word) => word.length > 2);
  const initials = words.map((word) => word.charAt(0)).join('');
  for (const [offset, line] of page.lines.slice(lineIndex, lineIndex + CARD_LINES).entries()) {
    if (offset > 0 && readPerson({ page, line, lineIndex: lineIndex + offset })) break;
    for (const { value } of addressesOf(line)) {
      const mailbox = value.slice(0, value.indexOf('@'));
      const isNamed = mailbox === initials || words.some((word) => mailbox.includes(word));
      const isOfTheirDesk =
        line.zone !== 'chrome' &&
        emailFlags(value).includes('role_email') &&
        !/^(?:info|contact|hola)/.test(mailbox);
      if (own.has(value) && (isNamed || isOfTheirDesk)) return value;
    }
  }
  return null;
}

function rankOf({ title }: FoundPerson): number {
  const { seniority } = classifyTitle(title);
  return seniority === null ? SENIORITIES.length : SENIORITIES.indexOf(seniority);
}

/** The people that a site names with a title, the most senior first. */
export function findPeople({ pages, declaredPeople }: Site, emails: Found[]): FoundPerson[] {
  const own = new Set(emails.map(({ value }) => value));
  const written = [...linesOf(pages)].flatMap((place) => {
    const person = readPerson(place);
    if (person === null || !isAmongStaff(place)) return [];
    const [full_name, title] = person;
    return { full_name, title, email: emailOf(full_name, place, own), page: place.page.url };
  });
  const declared = declaredPeople.map((person) => ({
    ...person,
    full_name: withoutTitles(person.full_name).join(' '),
    email: own.has(person.email ?? '') ? person.email : null,
  }));
  const withEmailFirst = [...written, ...declared].sort(
    (a, b) => Number(!a.email) - Number(!b.email),
  );
  return uniqueBy(withEmailFirst, ({ full_name }) => fold(full_name)).sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
}
