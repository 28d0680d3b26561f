import { endsInLegalForm } from '../normalise/company-name';
import { usablePhone } from '../record/lead-record';
import { fold } from '../text/fold';
import { isGenericName } from './generic-name';
import {
  companyName,
  identifyingTaxId,
  isPerson,
  profileName,
  validEmail,
  type Identifiable,
} from './identifiable';

/** In the order that puts similar records side by side when they are sorted. */
const FACT_NAMES = [
  'person',
  'ownMailbox',
  'company',
  'taxId',
  'companyPhone',
  'city',
  'address',
  'phone',
  'mobile',
  'profile',
  'companyWords',
  'genericName',
  'legalName',
  'companyMailbox',
  'domain',
  'country',
  'system',
  'recordId',
  'scope',
] as const;
export type FactName = (typeof FACT_NAMES)[number];

/**
 * What is known of a lead, to weigh against a shared key. A fact has several values when the lead
 * has several rows or has changed. Only `person` and `companyWords` are compared word by word.
 */
export type Facts = Partial<Record<FactName, readonly string[]>>;

/** A chain has thousands of phones, and a few are enough to recognise it. */
const MAX_VALUES = 32;
/** Where a number's prefix tells. Mexico's and North America's do not. */
const MOBILE =
  /^\+(?:34[67]|3519|502[3-5]|503[67]|504[3789]|505[578]|506[678]|5076|519|535|549|55\d\d9|569|573|584|591[67]|5939|5959|5989)/;

function compact(text: string | null): string | null {
  return text === null ? null : fold(text).replaceAll(' ', '');
}

export function factsOf(record: Identifiable): Facts {
  const { company_name, full_name, external_id } = record;
  const company = companyName(record);
  const email = validEmail(record);
  const phone = usablePhone(record);
  const hasPerson = isPerson(record);
  const values: Record<Exclude<FactName, 'scope'>, string | null | undefined> = {
    person: full_name && fold(full_name),
    ownMailbox: hasPerson && !record.flags.includes('role_email') ? email : null,
    company: company?.replaceAll(' ', ''),
    taxId: identifyingTaxId(record),
    companyPhone: hasPerson ? null : phone,
    city: compact(record.city),
    address: compact(record.address),
    phone,
    mobile: MOBILE.test(phone ?? '') ? phone : null,
    profile: profileName(record),
    companyWords: company,
    genericName: company !== null && isGenericName(company) ? company : null,
    legalName: company_name && endsInLegalForm(company_name) ? compact(company_name) : null,
    companyMailbox: hasPerson ? null : email,
    domain: record.domain,
    country: record.country,
    system: external_id?.system,
    recordId: external_id && `${external_id.id}@${external_id.system}`,
  };
  const facts: Facts = {};
  for (const [name, value] of Object.entries(values)) if (value) facts[name as FactName] = [value];
  return facts;
}

export function joinFacts(left: Facts, right: Facts): Facts {
  const joined = { ...left };
  for (const name of FACT_NAMES) {
    const [known = [], added] = [left[name], right[name]];
    if (added === undefined) continue;
    joined[name] = [...new Set([...known, ...added])].slice(0, MAX_VALUES);
  }
  return joined;
}

export function withScope(facts: Facts, scope: string | null): Facts {
  return scope === null ? facts : { ...facts, scope: [scope] };
}

/** Sorts what is unknown last, so that a fuller record comes before a barer one. */
export function signatureOf(facts: Facts): string {
  return FACT_NAMES.map((name) => facts[name]?.toSorted().join() ?? '\uffff').join('\n');
}

/** Facts that compare as these do and spell out nothing. An initial stays its word's prefix. */
export function hashFacts(facts: Facts, hash: (text: string) => string): Facts {
  const hashWord = (word: string): string =>
    hash(word.charAt(0)).charAt(0) + (word.length > 1 ? hash(word).slice(0, 3) : '');
  return Object.fromEntries(
    Object.entries(facts).map(([name, values]) => [
      name,
      values.map((value) =>
        name === 'person' || name === 'companyWords'
          ? value.split(' ').map(hashWord).join(' ')
          : hash(value),
      ),
    ]),
  );
}
