import { endsInLegalForm } from '../normalise/company-name';
import { emailDomain } from '../normalise/email';
import { usablePhone } from '../record/lead-record';
import {
  companyName,
  identifyingTaxId,
  isOrganisation,
  isPerson,
  personName,
  profileName,
  validEmail,
  type Identifiable,
} from './identifiable';

/**
 * What two records share, by a key's first letter: a record id, an email, a LinkedIn profile, a
 * name and a phone, a name at a company, all that a row says, a tax ID, a domain, a company's name
 * or a bare phone.
 */
export type Evidence = 'r' | 'e' | 'l' | 'm' | 'p' | 'x' | 't' | 'd' | 'n' | 'f';

/**
 * A key only says that two records may be one lead: `judge` decides. A name is scoped by its
 * country, and a shared mailbox by who uses it. Keys are stored, some only as hashes, so the way
 * to write one must never change.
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

function keyOf(kind: Evidence, text: string | null, scope: string | null = null): ScopedKey | null {
  return text ? { key: `${kind}:${keyPart(text)}`, scope } : null;
}

export function evidenceOf(key: string): Evidence {
  return key.charAt(key.indexOf(':') - 1) as Evidence;
}

const byRecordId: KeyRule = ({ external_id }) =>
  keyOf('r', external_id ? `${external_id.id}@${external_id.system}` : null);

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

const byProfile: KeyRule = (record) => keyOf('l', profileName(record));

const byNameAndPhone: KeyRule = (record) => {
  const phone = record.full_name === null ? null : usablePhone(record);
  const name = phone === null ? null : personName(record);
  return keyOf('m', name === null ? null : `${phone}|${name}`);
};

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
  byRecordId,
  byEmail,
  byProfile,
  byNameAndPhone,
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

/** The keys of a record's organisation, whoever in it the record names. */
export function organisationKeys(record: Identifiable): ScopedKey[] {
  return applyRules(COMPANY_RULES, record);
}

/** What most often tells apart the leads that hold one key. */
function distinction(key: string, record: Identifiable): string | null {
  const evidence = evidenceOf(key);
  if (evidence === 'e') return record.full_name === null ? companyName(record) : personName(record);
  if (evidence === 'd') return companyName(record);
  return evidence === 'n' && !endsInLegalForm(record.company_name ?? '') ? record.phone : null;
}

const SORTING_RULES = ALL_RULES.filter((rule) => rule !== byRecordId && rule !== byNameAndPhone);

/** Orders leads of equal score the same way everywhere. Up to a space, it is one of their keys. */
export function sortKey(record: Identifiable): string {
  for (const rule of SORTING_RULES) {
    const key = rule(record)?.key;
    if (key === undefined) continue;
    const rest = distinction(key, record);
    return rest === null ? key : `${key} ${keyPart(rest)}`;
  }
  return '';
}

/** What a row of an exclusion list rules out: a person, a number, or a company with its people. */
export function exclusionKeys(record: Identifiable): ScopedKey[] {
  const keys = scopedIdentityKeys(record);
  const phone = keys.every(({ key }) => /^[xmr]:/.test(key)) ? keyOf('f', record.phone) : null;
  return [...keys, ...(phone === null ? [] : [phone])].map(withoutMailboxScope);
}

/** Every key under which an exclusion list may hold this lead. */
export function excludableKeys(record: Identifiable): ScopedKey[] {
  const email = validEmail(record);
  return [
    ...applyRules(CONTACT_RULES, record).map(withoutMailboxScope),
    ...organisationKeys(record),
    keyOf('d', email === null ? null : emailDomain(email)),
    keyOf('f', record.phone),
  ].filter((key) => key !== null);
}

function withoutMailboxScope({ key, scope }: ScopedKey): ScopedKey {
  return { key, scope: key.startsWith('e:') ? null : scope };
}
