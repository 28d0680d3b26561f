/** Local times as `HH:MM`. The end is not included. */
export type OpeningHours = {
  from: string;
  to: string;
};

/** When, and on what condition, the leads of one country may be contacted. */
export interface ContactRule {
  /** ISO 3166 alpha-2, or `OTHER_COUNTRIES`. */
  country: string;
  /** Mail and WhatsApp need recorded consent or a prior contract. */
  requires_consent: boolean;
  weekdays: OpeningHours | null;
  saturday: OpeningHours | null;
  sunday: OpeningHours | null;
  skips_holidays: boolean;
}

export const OTHER_COUNTRIES = '*';

const OFFICE_HOURS_RULE: ContactRule = {
  country: OTHER_COUNTRIES,
  requires_consent: false,
  weekdays: { from: '09:00', to: '18:00' },
  saturday: null,
  sunday: null,
  skips_holidays: true,
};

export const DEFAULT_CONTACT_RULES: readonly ContactRule[] = [
  { ...OFFICE_HOURS_RULE, country: 'ES', requires_consent: true },
  {
    ...OFFICE_HOURS_RULE,
    country: 'CO',
    weekdays: { from: '07:00', to: '19:00' },
    saturday: { from: '08:00', to: '15:00' },
  },
  OFFICE_HOURS_RULE,
];

export const DEFAULT_RULE_SOURCES: Readonly<Record<string, string>> = {
  ES: 'LSSI, art. 21',
  CO: 'Ley 2300 de 2023',
};

/** A company's rule for the country wins, then its default, then the rule for all others. */
export function findContactRule(
  country: string | null,
  companyRules: readonly ContactRule[],
): ContactRule {
  const rules = [...companyRules, ...DEFAULT_CONTACT_RULES];
  return (
    rules.find((rule) => rule.country === country) ??
    rules.find((rule) => rule.country === OTHER_COUNTRIES) ??
    OFFICE_HOURS_RULE
  );
}

export function describeOpeningHours(rule: ContactRule): string {
  const days = [
    ['de lunes a viernes', rule.weekdays],
    ['sábados', rule.saturday],
    ['domingos', rule.sunday],
  ] as const;
  const parts = days.flatMap(([label, hours]) =>
    hours ? [`${label} de ${hours.from} a ${hours.to}`] : [],
  );
  return `${parts.join(', ')}${rule.skips_holidays ? ', salvo festivos' : ''}`;
}

export const CONTACT_CHANNELS = ['mail', 'call', 'whatsapp'] as const;
export type ContactChannel = (typeof CONTACT_CHANNELS)[number];

/** The answer to "¿Puedo contactarlo?", which is also what decides whether a mail leaves. */
export type ContactPermission = { reason: string } & (
  | { verdict: 'now' | 'needs_consent' | 'no_email' | 'suppressed' | 'sample' }
  | { verdict: 'later'; opens_at: string }
);
