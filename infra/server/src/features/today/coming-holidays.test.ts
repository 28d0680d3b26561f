import { findContactRule } from '@leadflow/contracts/mailboxes/contact-rules';
import { expect, test } from 'vitest';

import { comingHolidays } from './coming-holidays';

const COMPANY = {
  id: 'acme',
  name: 'Acme',
  country: 'CO',
  time_zone: 'America/Bogota',
  sender_name: null,
  contact_rules: [],
};
const MOMENT = new Date('2027-01-02T15:00:00Z');

test("the lead's holidays count, and the company's, unless a rule works through them", async () => {
  // Colombia moves Epiphany to the next Monday.
  expect(await comingHolidays(COMPANY, MOMENT)('ES')).toEqual(['2027-01-06', '2027-01-11']);
  expect(await comingHolidays(COMPANY, MOMENT)(null)).toEqual(['2027-01-11']);

  const contact_rules = [{ ...findContactRule('CO', []), skips_holidays: false }];
  expect(await comingHolidays({ ...COMPANY, contact_rules }, MOMENT)('ES')).toEqual(['2027-01-06']);
});
