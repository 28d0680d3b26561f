import { cleanText } from '../normalise/clean-text';
import { bareCompanyName, isUnmistakablyCompany } from '../normalise/company-name';
import { startsWithGivenName } from '../normalise/given-names';
import { withoutTitles } from '../normalise/name-parts';
import { UNKNOWN_NAME, splitPersonName, type PersonName } from '../normalise/split-person-name';
import type { LooseFields } from './lead-record';

export interface Names extends PersonName {
  company: string | null;
  /** Other names of the company. */
  aliases: string[];
  person: string | null;
}

function wholeName(fields: LooseFields): string | null {
  const parts = [fields.first_name, fields.last_name].flatMap((part) => cleanText(part) ?? []);
  const full = cleanText(fields.full_name);
  // Outlook's other name is the contact's manager, so it counts only if it completes this one.
  return parts.every((part) => full?.includes(part)) ? full : parts.join(' ');
}

/** As the source's columns have them. Only a name that came whole is split. */
function givenAndSurnames(fields: LooseFields, person: string): PersonName {
  const first = cleanText(fields.first_name);
  const last = cleanText(fields.last_name);
  const given = first === null ? null : withoutTitles(first).join(' ') || null;
  if (last !== null && first !== null && person.includes(last)) {
    return { first_name: given, last_name: last };
  }

  // A form that requires only one of the two gets the whole name in it.
  const split = splitPersonName(person);
  if (split.first_name !== null || split.last_name !== null) return split;
  const isInName = (part: string | null): boolean => part !== null && person.includes(part);
  return { first_name: isInName(given) ? given : null, last_name: isInName(last) ? last : null };
}

function isCompanyName(name: string, company: string | null): boolean {
  if (isUnmistakablyCompany(name)) return true;
  // A sole trader is both, so only a name that shows no person is the company's repeated.
  return (
    company !== null &&
    company.slice(0, 3).toLowerCase() === name.slice(0, 3).toLowerCase() &&
    bareCompanyName(company) === bareCompanyName(name) &&
    !name.split(' ').some(startsWithGivenName)
  );
}

/** Whose each name of a row is. The value corrects the header: `Alfa, S.L.` is no person. */
export function normaliseNames(fields: LooseFields): Names {
  const companies = [fields.company_name, fields.trade_name].flatMap(
    (name) => cleanText(name) ?? [],
  );
  let person = wholeName(fields);
  if (person !== null && isCompanyName(person, companies[0] ?? null)) {
    companies.push(person);
    const contact = cleanText(fields.full_name);
    person = contact === null || isCompanyName(contact, companies[0] ?? null) ? null : contact;
  }
  const [company = null, ...aliases] = new Set(companies);
  return {
    company,
    aliases,
    person,
    ...(person === null ? UNKNOWN_NAME : givenAndSurnames(fields, person)),
  };
}
