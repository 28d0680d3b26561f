import { expect, type Locator, type Page } from '@playwright/test';

import type { Site } from '../fixtures';

/** An address of each remote that a signed-in administrator can open. */
export const REMOTE_PATHS = {
  'mfe-landing': '/vista-previa',
  'mfe-dashboard': '/dashboard/creditos',
  'mfe-workflows': '/dashboard/workflows',
  'mfe-cms-admin': '/dashboard/cms',
  'mfe-diagnostics': '/dashboard/dlq',
};

export type RemoteName = keyof typeof REMOTE_PATHS;

export const REMOTE_NAMES = Object.keys(REMOTE_PATHS) as RemoteName[];

export function areaFailure(page: Page): Locator {
  return page.getByText('No pudimos mostrar esta sección');
}

export async function setDebugFlag(site: Site, enabled: boolean): Promise<void> {
  await site.sql(`update public.feature_flags set enabled = $1 where id = 'debug'`, [enabled]);
}

/** Moves inside the page, with no reload, as the browser's own buttons do. */
export async function moveTo(page: Page, path: string): Promise<void> {
  await page.evaluate(async (target) => {
    const leaving = document.querySelector('h1');
    history.pushState({ ...history.state, key: String(Math.random()) }, '', target);
    dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    while (leaving?.isConnected) await new Promise((resolve) => setTimeout(resolve));
  }, path);
}

/** A remote's own page is on screen, and not something that the shell shows in its place. */
export async function expectShown(page: Page): Promise<void> {
  await expect(page.locator('h1').first()).toBeVisible();
  const shellMessages =
    /No pudimos mostrar esta sección|Oops!|Sin permisos|sección no está disponible/;
  await expect(page.getByText(shellMessages)).toHaveCount(0);
}

export async function visit(page: Page, remote: RemoteName): Promise<void> {
  await moveTo(page, REMOTE_PATHS[remote]);
  await expectShown(page);
}
