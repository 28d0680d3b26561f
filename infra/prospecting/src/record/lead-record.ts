import type { Department, RecordFlag, Seniority } from '@leadflow/contracts/lead-record';

/** Raise it when a rule changes what a row normalises to: stored rows are then read again. */
export const NORMALISER_VERSION = 1;

/** The values that a user sees, named as in the `leads` table. */
export const LEAD_FIELDS = [
  'company_name',
  'tax_id',
  'full_name',
  'title',
  'email',
  'phone',
  'website',
  'linkedin_url',
  'industry',
  'company_size',
  'address',
  'city',
  'region',
  'country',
] as const;
export type LeadField = (typeof LEAD_FIELDS)[number];

/** An organisation and, where the source has one, a person in it. Unknown values are null. */
export interface LeadRecord extends Record<LeadField, string | null> {
  /** The company's own domain: never a free-mail or social one. */
  domain: string | null;
  /** As the source wrote them, in upper case and without dots: `J6201`, `6201`, `212321`. */
  activity_codes: string[];
  /** All that the source says the company does: activity, trade name, keywords, description. */
  activity_text: string | null;
  sector_ids: string[];
  place_ids: string[];
  headcount_min: number | null;
  /** Null beside a minimum means "or more". */
  headcount_max: number | null;
  seniority: Seniority | null;
  department: Department | null;
  flags: RecordFlag[];
  /** A file's or a service's name. */
  source: string;
  /** The fields that came from another source than `source`. */
  field_sources: Partial<Record<LeadField, string>>;
}

/** What a source may say about a lead, spelled any way. */
export type LooseFields = Partial<
  Record<
    | LeadField
    | 'trade_name'
    | 'first_name'
    | 'last_name'
    | 'activity_code'
    | 'description'
    | 'postal_code'
    | 'seniority'
    | 'department'
    | 'unsubscribed',
    string | null
  >
>;

export function usableEmail(record: Pick<LeadRecord, 'email' | 'flags'>): string | null {
  return record.flags.includes('invalid_email') ? null : record.email;
}

export function usablePhone(record: Pick<LeadRecord, 'phone' | 'flags'>): string | null {
  return record.flags.includes('invalid_phone') ? null : record.phone;
}
