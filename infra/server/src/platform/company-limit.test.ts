import { expect, test } from 'vitest';

import { createCompanyLimit } from './company-limit';

test("work that hangs takes its company's share, and leaves the rest to others", async () => {
  const limit = createCompanyLimit({ inAll: 3, perCompany: 2 });
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  let started = 0;
  const hanging = Array.from({ length: 5 }, () =>
    limit('slow', () => {
      started += 1;
      return released;
    }),
  );

  expect(await limit('other', () => Promise.resolve('done'))).toBe('done');
  expect(started).toBe(2);
  release();
  await Promise.all(hanging);
  expect(started).toBe(5);
});
