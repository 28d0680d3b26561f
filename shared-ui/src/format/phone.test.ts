import { expect, test } from 'vitest';

import { formatPhone } from './phone';

test.each([
  ['+573105550101', '+57 310 555 0101'],
  ['+34612345678', '+34 612 345 678'],
  ['+50324523709', '+503 2452 3709'],
  ['+593991234567', '+593 991 234 567'],
  ['+18095550100', '+1 809 555 0100'],
  ['555-ext-2', '555-ext-2'],
])('%s is shown as %s', (stored, shown) => {
  expect(formatPhone(stored)).toBe(shown.replaceAll(' ', '\u00a0'));
});
