import { expect, type Locator, type Page } from '@playwright/test';

import { expectAccessible, expectNoOverflow } from './page-checks';

const MAX_TAB_STOPS = 100;

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Presses Tab until `target` has the focus, and fails if it never does. */
export async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < MAX_TAB_STOPS; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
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
