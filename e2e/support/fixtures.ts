import { test as base, type Page } from '@playwright/test';

import { launchSite, type RunningSite, type SiteOptions } from './site';
import type { TestUser } from './stack/stack-tools';

export { expect } from '@playwright/test';
export { TEST_PASSWORD, type TestUser, uniqueEmail } from './stack/stack-tools';

export interface Site extends RunningSite {
  /** Gives the page's browser context the user's session, without the login dialog. */
  signIn: (page: Page, user: TestUser) => Promise<void>;
}

interface TestFixtures {
  /** The owner of a new company, signed in on `page`. */
  user: TestUser;
  /** A site of the test's own, stopped when the test ends. */
  startSite: (options?: SiteOptions) => Promise<Site>;
}

const START_TIMEOUT_MILLISECONDS = 180_000;

async function openSite(options?: SiteOptions): Promise<Site> {
  const site = await launchSite(options);
  return {
    ...site,
    async signIn(page, { session }) {
      // Stored once, not on every load, so that signing out holds.
      await page.goto(`${site.url}/healthz`);
      await page.evaluate((stored) => {
        localStorage.setItem('leadflow-session', stored);
        localStorage.setItem('leadflow-intro-seen', 'true');
      }, JSON.stringify(session));
    },
  };
}

export const test = base.extend<TestFixtures, { site: Site }>({
  site: [
    async ({}, use) => {
      const site = await openSite();
      await use(site);
      await site.stop();
      process.stderr.write(site.output().stderr);
    },
    { scope: 'worker', timeout: START_TIMEOUT_MILLISECONDS },
  ],

  baseURL: ({ site }, use) => use(site.url),

  async user({ site, page }, use) {
    const user = await site.signUp();
    await site.signIn(page, user);
    await use(user);
  },

  async startSite({}, use) {
    const started: Site[] = [];
    await use(async (options) => {
      const site = await openSite(options);
      started.push(site);
      return site;
    });
    await Promise.all(started.map((site) => site.stop()));
  },
});
