import { expect, test } from 'vitest';

import { addDays, dayOf, endOfDay, isDay } from './company-days';

test('a moment falls on the company’s day, not on that of UTC', () => {
  expect(dayOf('2026-04-01T04:59:59Z', 'America/Bogota')).toBe('2026-03-31');
  expect(dayOf('2026-03-31T22:00:00Z', 'Europe/Madrid')).toBe('2026-04-01');
});

test.each([
  ['2026-03-28', 'Europe/Madrid', '2026-03-28T22:59:59.000Z'],
  ['2026-03-29', 'Europe/Madrid', '2026-03-29T21:59:59.000Z'],
  ['2026-12-31', 'America/Bogota', '2027-01-01T04:59:59.000Z'],
])('%s ends in %s at %s', (day, zone, end) => {
  expect(endOfDay(day, zone)).toBe(end);
});

test('days follow the calendar', () => {
  expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
  expect(['2026-02-28', '2026-02-30', '2026-13-01', ''].filter(isDay)).toEqual(['2026-02-28']);
});
