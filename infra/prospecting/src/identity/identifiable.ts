import { bareCompanyName } from '../normalise/company-name';
import { startsWithGivenName } from '../normalise/given-names';
import { isIdentifyingTaxId } from '../normalise/tax-id';
import type { LeadRecord } from '../record/lead-record';
import { fold } from '../text/fold';

/** The columns of a lead that say who it is. */
export const IDENTIFYING_COLUMNS = [
  'company_name',
  'tax_id',
  'full_name',
  'title',
  'email',
  'phone',
  'website',
  'linkedin_url',
  'domain',
  'address',
  'city',
  'country',
  'flags',
] as const;

export type Identifiable = Pick<LeadRecord, (typeof IDENTIFYING_COLUMNS)[number] | 'external_id'>;

export function identifyingTaxId({ tax_id }: Pick<Identifiable, 'tax_id'>): string | null {
  return tax_id !== null && isIdentifyingTaxId(tax_id) ? tax_id : null;
}

export function validEmail({ email, flags }: Identifiable): string | null {
  return flags.includes('invalid_email') ? null : email;
}

export function companyName({ company_name }: Identifiable): string | null {
  return company_name === null ? null : bareCompanyName(company_name) || company_name;
}

/** In any order, since lists write both `Ana Ruiz` and `Ruiz, Ana`. `judge` weighs the order. */
export function personName({ full_name }: Identifiable): string | null {
  return full_name === null ? null : fold(full_name).split(' ').sort().join('') || null;
}

export function profileName({ linkedin_url }: Identifiable): string | null {
  return /\/in\/([^/?]+)/.exec(linkedin_url?.toLowerCase() ?? '')?.[1] ?? null;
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
export function isOrganisation(record: Identifiable): boolean {
  return !isPerson(record) && (record.company_name ?? record.tax_id ?? record.website) !== null;
}
