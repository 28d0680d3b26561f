import { expect, type Page } from '@playwright/test';

import { expectAccessible, expectNoOverflow } from './page-checks';

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

export function expectText(page: Page, text: string) {
  return expect(page.getByText(text).first()).toBeVisible();
}

/** Waits for a text, then runs axe and the 360 px check. */
export async function checkScreen(page: Page, text: string) {
  await expectText(page, text);
  await expectAccessible(page);
  await expectNoOverflow(page);
}
