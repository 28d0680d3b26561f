import { expect, type Page, type Route } from '@playwright/test';

import {
  areaFailure,
  expectShown,
  moveTo,
  REMOTE_PATHS,
  type RemoteName,
  visit,
} from './remote-pages';

const MARK = 'window.alteredScriptRan = true;';

async function alter(route: Route): Promise<void> {
  const script = await (await route.fetch()).text();
  await route.fulfill({ contentType: 'text/javascript', body: MARK + script });
}

/** Ways in which the host of a remote's files can go wrong. */
export const FAULTS = {
  '404': (route: Route) => route.fulfill({ status: 404 }),
  '503': (route: Route) => route.fulfill({ status: 503 }),
  HTML: (route: Route) => route.fulfill({ contentType: 'text/html', body: '<h1>Portal</h1>' }),
  'an altered entry': alter,
  'an altered chunk': (route: Route) =>
    route.request().url().includes('remoteEntry') ? route.continue() : alter(route),
  nothing: () => undefined,
};

export type Fault = keyof typeof FAULTS;

/**
 * Opens a broken remote from another one. It must fail alone and, once `mend` has run, come back
 * with a retry: in the same document, so with the same session.
 */
export async function expectFailsAlone(
  page: Page,
  remote: RemoteName,
  mend: () => Promise<unknown> | void,
): Promise<void> {
  const other = remote === 'mfe-dashboard' ? 'mfe-workflows' : 'mfe-dashboard';
  await page.goto(REMOTE_PATHS[other]);
  await expectShown(page);
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));

  await moveTo(page, REMOTE_PATHS[remote]);
  await expect(areaFailure(page)).toBeVisible();
  await visit(page, other);
  await moveTo(page, REMOTE_PATHS[remote]);
  await expect(areaFailure(page)).toBeVisible();

  await mend();
  await page.getByRole('button', { name: 'Intentar de nuevo' }).click();
  await expectShown(page);
  await visit(page, other);
  expect(
    await page.evaluate(() => ['sameDocument' in window, 'alteredScriptRan' in window]),
  ).toEqual([true, false]);
}

export async function expectSurvives(page: Page, remote: RemoteName, fault: Fault): Promise<void> {
  let isBroken = true;
  // The route stays to the end, so that a request that was left hanging still hangs.
  await page.route(`**/remotes/${remote}/**`, (route) =>
    isBroken ? FAULTS[fault](route) : route.continue(),
  );
  await expectFailsAlone(page, remote, () => void (isBroken = false));
  await page.unrouteAll({ behavior: 'ignoreErrors' });
}
