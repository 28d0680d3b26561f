import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';

import { type Browser, chromium } from '@playwright/test';

import { findChromium } from '../../scripts/find-chromium';
import { launchSite } from '../support/site';
import { waitFor } from '../support/stack/waiting';
import { type Measurement, percentile, scaled } from './measurement';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const CPU_SLOWDOWN = 4;
// Long enough after the page is alive for the welcome dialog to open.
const WATCH_MS = 3000;

interface Vitals {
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

/** Serves the site's own HTML with every script removed, and passes on its font and images. */
async function serveWithoutScripts(siteUrl: string, html: string) {
  const page = gzipSync(html.replace(/<script.*?<\/script>|<link[^>]* as="script"[^>]*>/gs, ''));
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === '/') {
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' })
        .end(page);
      return;
    }
    const file = await fetch(siteUrl + request.url);
    response.writeHead(file.status, { 'content-type': file.headers.get('content-type') ?? '' });
    response.end(Buffer.from(await file.arrayBuffer()));
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}

async function firstVisit(browser: Browser, url: string, hasScripts: boolean): Promise<Vitals> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(OBSERVE_VITALS);

  await Promise.all([hasScripts && page.waitForRequest('**/release-reports'), page.goto(url)]);
  await page.waitForTimeout(WATCH_MS);
  const vitals = await page.evaluate<Vitals>('vitals');
  await page.close();
  if (vitals.paint === 0) throw new Error(`${url} painted nothing.`);
  return vitals;
}

/** What a browser really fetches, which checks the figure that the build works out. */
async function scriptKilobytes(browser: Browser, url: string, session?: object): Promise<number> {
  const page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  if (session) {
    const stored = JSON.stringify(JSON.stringify(session));
    await page.addInitScript(`localStorage.setItem('leadflow-session', ${stored})`);
  }
  await Promise.all([page.waitForRequest('**/release-reports'), page.goto(url)]);
  await page.waitForTimeout(WATCH_MS);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export async function run(): Promise<Measurement[]> {
  const site = await launchSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const html = await waitFor('the prerendered page', async () => {
      const text = await (await fetch(site.url)).text();
      return text.includes('<h1') && text;
    });
    const plain = await serveWithoutScripts(site.url, html);
    const live: Vitals[] = [];
    const still: Vitals[] = [];
    try {
      for (let visit = 0; visit < scaled(7); visit += 1) {
        still.push(await firstVisit(browser, plain.url, false));
        live.push(await firstVisit(browser, site.url, true));
      }
    } finally {
      plain.server.close();
    }

    const medianPaint = (visits: Vitals[]) =>
      percentile(
        visits.map(({ paint }) => paint),
        0.5,
      );
    return [
      {
        name: 'Landing page, largest contentful paint (150 ms, 1.6 Mbit/s, 4× slower CPU)',
        unit: 'ms',
        value: medianPaint(live),
        baseline: { name: 'the same HTML with no scripts', value: medianPaint(still) },
        atMost: 2,
      },
      {
        name: 'Landing page, layout shift (worst visit)',
        unit: '',
        value: Math.max(...live.map(({ shift }) => shift)),
        atMost: 0.02,
      },
      {
        name: 'Landing page, gzipped JavaScript fetched',
        unit: 'KB',
        value: await scriptKilobytes(browser, site.url),
        atMost: 230,
      },
      {
        name: "Dashboard's first screen, gzipped JavaScript fetched",
        unit: 'KB',
        value: await scriptKilobytes(
          browser,
          `${site.url}/dashboard/`,
          (await site.signUp()).session,
        ),
        atMost: 300,
      },
    ];
  } finally {
    await browser.close();
    await site.stop();
  }
}
