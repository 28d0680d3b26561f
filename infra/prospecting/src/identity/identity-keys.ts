import { bareCompanyName } from '../normalise/company-name';
import { emailDomain } from '../normalise/email';
import { startsWithGivenName } from '../normalise/given-names';
import { isIdentifyingTaxId } from '../normalise/tax-id';
import type { LeadRecord } from '../record/lead-record';
import { fold } from '../text/fold';

/** The part of a record, or of a stored lead, that says who it is. */
export type Identifiable = Pick<
  LeadRecord,
  | 'company_name'
  | 'tax_id'
  | 'full_name'
  | 'title'
  | 'email'
  | 'phone'
  | 'website'
  | 'linkedin_url'
  | 'domain'
  | 'country'
  | 'flags'
>;

/**
 * Two records with the same key are one lead, unless their tax IDs differ or both have a scope and
 * the scopes differ: a name is scoped by its country, and a shared mailbox by who uses it.
 */
export interface ScopedKey {
  key: string;
  scope: string | null;
}

/** A scope takes work and matters only once a key is shared, so a caller may do without. */
export type KeyRule = (record: Identifiable, skipsScope?: boolean) => ScopedKey | null;

const MAX_KEY_PART_LENGTH = 150;

/** Keys are ASCII and short, so that JavaScript and an index put them in the same order. */
function keyPart(text: string): string {
  const ascii = /[^!-~]/.test(text) ? encodeURI(text.replaceAll(' ', '')) : text;
  return ascii.slice(0, MAX_KEY_PART_LENGTH);
}

function keyOf(kind: string, text: string | null, scope: string | null = null): ScopedKey | null {
  return text ? { key: `${kind}:${keyPart(text)}`, scope } : null;
}

export function identifyingTaxId({ tax_id }: Pick<Identifiable, 'tax_id'>): string | null {
  return tax_id !== null && isIdentifyingTaxId(tax_id) ? tax_id : null;
}

function validEmail({ email, flags }: Identifiable): string | null {
  return flags.includes('invalid_email') ? null : email;
}

function companyName({ company_name }: Identifiable): string | null {
  return company_name === null ? null : bareCompanyName(company_name) || company_name;
}

/** In any order, since lists write both `Ana Ruiz` and `Ruiz, Ana`. */
function personName({ full_name }: Identifiable): string | null {
  return full_name === null ? null : fold(full_name).split(' ').sort().join('') || null;
}

/** A row with no name is still a person when it holds somebody's own mailbox. */
export function isPerson(record: Identifiable): boolean {
  if (record.full_name !== null) return true;
  const email = validEmail(record);
  if (email === null || record.flags.includes('role_email')) return false;
  if (record.title !== null) return true;
  return record.tax_id === null && (record.company_name === null || startsWithGivenName(email));
}

/** A bare address, such as a line of a mailing list, stands for itself and not for a company. */
function isOrganisation(record: Identifiable): boolean {
  return !isPerson(record) && (record.company_name ?? record.tax_id ?? record.website) !== null;
}

const byEmail: KeyRule = (record, skipsScope) => {
  const email = validEmail(record);
  if (email === null || skipsScope) return keyOf('e', email);
  const isShared = record.flags.includes('role_email');
  const user = isPerson(record) ? (isShared ? personName(record) : null) : companyName(record);
  return keyOf('e', email, user === null ? null : keyPart(user));
};

const COMPANY_RULES: KeyRule[] = [
  (record) => keyOf('t', identifyingTaxId(record)),
  (record) => keyOf('d', record.domain),
  (record) => keyOf('n', companyName(record), record.country),
];

const PERSON_RULES = COMPANY_RULES.map((companyRule): KeyRule => (record) => {
  const company = record.full_name === null ? null : companyRule(record);
  return company && keyOf('p', `${personName(record)}@${company.key}`, company.scope);
});

const byProfile: KeyRule = ({ linkedin_url }) =>
  keyOf('l', /\/in\/([^/?]+)/.exec(linkedin_url?.toLowerCase() ?? '')?.[1] ?? null);

/** For a row with neither company nor mailbox: all that it says, so only its twin is the same. */
const byWhatIsLeft: KeyRule = (record) => {
  const company = record.company_name ?? identifyingTaxId(record) ?? record.domain;
  if (company !== null || validEmail(record) !== null) return null;
  const { phone, email, website, linkedin_url, tax_id, full_name } = record;
  const parts = [personName(record) ?? full_name, phone, email, website, linkedin_url, tax_id];
  return keyOf('x', parts.filter((part) => part !== null).join('|'));
};

/** The rules that can join people, strongest first. */
export const CONTACT_RULES: readonly KeyRule[] = [
  byEmail,
  byProfile,
  ...PERSON_RULES,
  byWhatIsLeft,
];

/** The rules that join rows with nobody in them, strongest first. */
export const ORGANISATION_RULES: readonly KeyRule[] = COMPANY_RULES.map(
  (rule): KeyRule =>
    (record) =>
      isOrganisation(record) ? rule(record) : null,
);

const ALL_RULES = [...CONTACT_RULES, ...ORGANISATION_RULES];

function applyRules(rules: readonly KeyRule[], record: Identifiable): ScopedKey[] {
  return rules.map((rule) => rule(record)).filter((key) => key !== null);
}

/** Every key by which this lead is recognised, strongest first. */
export function scopedIdentityKeys(record: Identifiable): ScopedKey[] {
  return applyRules(ALL_RULES, record);
}

export function identityKeys(record: Identifiable): string[] {
  return scopedIdentityKeys(record).map(({ key }) => key);
}

/** Orders leads of equal score the same way everywhere. */
export function sortKey(record: Identifiable): string {
  for (const rule of ALL_RULES) {
    const found = rule(record);
    if (found !== null) return found.key;
  }
  return '';
}

/** What a row of an exclusion list rules out: a person, a number, or a company with its people. */
export function exclusionKeys(record: Identifiable): ScopedKey[] {
  const keys = scopedIdentityKeys(record);
  const phone = keys.every(({ key }) => key.startsWith('x:')) ? keyOf('f', record.phone) : null;
  return [...keys, ...(phone === null ? [] : [phone])].map(withoutMailboxScope);
}

/** Every key under which an exclusion list may hold this lead. */
export function excludableKeys(record: Identifiable): ScopedKey[] {
  const email = validEmail(record);
  return [
    ...applyRules(CONTACT_RULES, record).map(withoutMailboxScope),
    ...applyRules(COMPANY_RULES, record),
    keyOf('d', email === null ? null : emailDomain(email)),
    keyOf('f', record.phone),
  ].filter((key) => key !== null);
}

function withoutMailboxScope({ key, scope }: ScopedKey): ScopedKey {
  return { key, scope: key.startsWith('e:') ? null : scope };
}
