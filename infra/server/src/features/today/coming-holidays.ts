import { findContactRule } from '@leadflow/contracts/mailboxes/contact-rules';
import { DateTime } from 'luxon';

import { findLocalCalendar } from '../mailboxes/local-calendar';
import type { SenderCompany } from '../mailboxes/sender-company';

/** More than the furthest suggested step can reach, even across a week of holidays. */
const DAYS_AHEAD = 21;

/** For a lead's country, the days on which the contact rules have the lead or the seller off. */
export function comingHolidays(
  company: SenderCompany,
  moment: Date,
): (country: string | null) => Promise<string[]> {
  const today = DateTime.fromJSDate(moment, { zone: company.time_zone });
  const days = Array.from({ length: DAYS_AHEAD }, (_, index) =>
    today.plus({ days: index + 1 }).toFormat('yyyy-MM-dd'),
  );

  return async (leadCountry) => {
    const calendars = await Promise.all(
      [leadCountry, company.country]
        .filter(
          (country) =>
            findContactRule(country ?? company.country, company.contact_rules).skips_holidays,
        )
        .map((country) => findLocalCalendar({ country, region: null }, company.time_zone)),
    );
    return days.filter((day) => calendars.some((calendar) => calendar.isHoliday(day)));
  };
}
