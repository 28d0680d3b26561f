import { type Browser, type BrowserContext, chromium } from '@playwright/test';

import { findChromium } from '../../scripts/find-chromium';
import { launchSite, type RunningSite } from '../support/site';
import { startPostgresServer } from '../support/stack/postgres-server';
import type { TestUser } from '../support/stack/stack-tools';
import { createPostgresTemplate, createTestStorage } from '../support/stack/test-storage';
import { allowCallsAlways, seedCallableLeads } from '../support/today';
import { type Measurement, percentile, scaled } from './measurement';
import {
  firstVisit,
  openProfile,
  openSlowTab,
  readLandingHtml,
  scriptKilobytes,
  SLOW_LINE,
} from './slow-visits';

const LEADS = 60;

/**
 * The dashboard has painted when the name of the first lead of Hoy is on screen. That name is drawn
 * last: after the sidebar, the account and the summary's figures, and together with the queue.
 * Element Timing reads the same clock as the landing page's largest contentful paint.
 */
const OBSERVE_FIRST_LEAD = `
  new MutationObserver((_changes, observer) => {
    const name = document.querySelector('[aria-label="Hoy"] [role="article"] h3');
    if (!name) return;
    name.setAttribute('elementtiming', 'first-lead');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => console.log('painted', list.getEntries()[0].startTime))
    .observe({ type: 'element' });`;

async function signUpWithLeads(site: RunningSite): Promise<TestUser> {
  const user = await site.signUp();
  const leads = Array.from(
    { length: LEADS },
    (_, index) => [`Contacto ${index}`, { company_name: `Empresa ${index}` }] as const,
  );
  await allowCallsAlways(site, user);
  await seedCallableLeads(site, user, Object.fromEntries(leads));
  return user;
}

/** Opens the dashboard in a new tab, so that only the browser's cache is left of an earlier visit. */
async function paintDashboard(profile: BrowserContext, url: string): Promise<number> {
  const page = await openSlowTab(profile);
  await page.addInitScript(OBSERVE_FIRST_LEAD);
  const [message] = await Promise.all([
    page.waitForEvent('console', (logged) => logged.text().startsWith('painted ')),
    page.goto(url),
  ]);
  await page.waitForLoadState('networkidle');
  await page.close();
  return Number(message.text().split(' ')[1]);
}

async function measure(browser: Browser, postgresUrl?: string): Promise<Measurement[]> {
  const engine = postgresUrl ? 'PostgreSQL' : 'embedded';
  const storage = await createTestStorage(postgresUrl);
  const site = await launchSite({ storage });
  try {
    const url = `${site.url}/dashboard`;
    const { session } = await signUpWithLeads(site);
    await readLandingHtml(site);
    // Also fills the gateway's cache of files, as any earlier visitor would have.
    const kilobytes = await scriptKilobytes(browser, url, session);

    const landing: number[] = [];
    const first: number[] = [];
    const second: number[] = [];
    for (let visit = 0; visit < scaled(5); visit += 1) {
      landing.push((await firstVisit(browser, site.url)).paint);
      const profile = await openProfile(browser, url, session);
      first.push(await paintDashboard(profile, url));
      second.push(await paintDashboard(profile, url));
      await profile.close();
    }

    const baseline = { name: "the landing page's first visit", value: percentile(landing, 0.5) };
    const paint = (visit: string, times: number[], atMost: number): Measurement => ({
      name: `Dashboard with its first lead, ${visit} visit (${SLOW_LINE}; ${engine})`,
      unit: 'ms',
      value: percentile(times, 0.5),
      baseline,
      atMost,
    });
    const paints = [paint('first', first, 3), paint('second', second, 1)];
    if (postgresUrl) return paints;
    const name = "Dashboard's first screen, gzipped JavaScript fetched";
    return [{ name, unit: 'KB', value: kilobytes, atMost: 300 }, ...paints];
  } finally {
    await site.stop();
    await storage.remove();
  }
}

export async function run(): Promise<Measurement[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const embedded = await measure(browser);
    const postgres = await startPostgresServer();
    try {
      await createPostgresTemplate(postgres.url);
      return [...embedded, ...(await measure(browser, postgres.url))];
    } finally {
      await postgres.stop();
    }
  } finally {
    await browser.close();
  }
}
