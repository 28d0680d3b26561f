import { gzipSync } from 'node:zlib';

import type { Browser, BrowserContext, Page } from '@playwright/test';

import type { RunningSite } from '../support/site';
import { waitFor } from '../support/stack/waiting';

export const SLOW_LINE = '150 ms, 1.6 Mbit/s, 4× slower CPU';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const CPU_SLOWDOWN = 4;
// Long enough after the page is alive for the welcome dialog to open.
const WATCH_MS = 3000;

export interface Vitals {
  paint: number;
  shift: number;
}

// Text, because the TypeScript runner adds helpers to functions that the page would lack.
const OBSERVE_VITALS = `
  window.vitals = { paint: 0, shift: 0 };
  const observe = (type, onEntry) =>
    new PerformanceObserver((list) => list.getEntries().forEach(onEntry)).observe({ type, buffered: true });
  observe('largest-contentful-paint', (entry) => (vitals.paint = entry.startTime));
  observe('layout-shift', (entry) => (vitals.shift += entry.value));`;

/** A browser profile with an empty cache and, if one is given, a stored session. */
export function openProfile(
  browser: Browser,
  url: string,
  session?: object,
): Promise<BrowserContext> {
  const localStorage = session
    ? [{ name: 'leadflow-session', value: JSON.stringify(session) }]
    : [];
  return browser.newContext({
    viewport: { width: 1440, height: 900 },
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
}

export async function openSlowTab(profile: BrowserContext): Promise<Page> {
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** The landing page's HTML, once the site has started to prerender it. */
export function readLandingHtml(site: RunningSite): Promise<string> {
  return waitFor('the prerendered page', async () => {
    const text = await (await fetch(site.url)).text();
    return text.includes('<h1') && text;
  });
}

/** A visitor's first sight of a public page. */
export async function firstVisit(
  browser: Browser,
  url: string,
  hasScripts = true,
): Promise<Vitals> {
  const profile = await openProfile(browser, url);
  const page = await openSlowTab(profile);
  await page.addInitScript(OBSERVE_VITALS);

  await Promise.all([hasScripts && page.waitForRequest('**/release-reports'), page.goto(url)]);
  await page.waitForTimeout(WATCH_MS);
  const vitals = await page.evaluate<Vitals>('vitals');
  await profile.close();
  if (vitals.paint === 0) throw new Error(`${url} painted nothing.`);
  return vitals;
}

/** What a browser really fetches, which checks the figure that the build works out. */
export async function scriptKilobytes(
  browser: Browser,
  url: string,
  session?: object,
): Promise<number> {
  const profile = await openProfile(browser, url, session);
  const page = await profile.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await Promise.all([page.waitForRequest('**/release-reports'), page.goto(url)]);
  await page.waitForTimeout(WATCH_MS);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await profile.close();
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
