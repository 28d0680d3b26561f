import { readFile } from 'node:fs/promises';

import { expect, type Locator, type Page } from '@playwright/test';

import { expectWellMade } from './page-checks';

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

export async function downloadedText(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFile(await download.path(), 'utf8');
}

/** Keeps the matching requests from leaving until the returned function is called. */
export async function holdRequests(page: Page, url: string | RegExp): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Waits for a text, then runs axe and the 360 px check. */
export async function checkScreen(page: Page, text: string) {
  await expectText(page, text);
  await expectWellMade(page);
}
