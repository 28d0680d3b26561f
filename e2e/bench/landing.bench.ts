import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';

import { chromium } from '@playwright/test';

import { findChromium } from '../../scripts/find-chromium';
import { launchSite } from '../support/site';
import { type Measurement, percentile, scaled } from './measurement';
import {
  firstVisit,
  readLandingHtml,
  scriptKilobytes,
  SLOW_LINE,
  type Vitals,
} from './slow-visits';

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

export async function run(): Promise<Measurement[]> {
  const site = await launchSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const plain = await serveWithoutScripts(site.url, await readLandingHtml(site));
    const live: Vitals[] = [];
    const still: Vitals[] = [];
    try {
      for (let visit = 0; visit < scaled(7); visit += 1) {
        still.push(await firstVisit(browser, plain.url, false));
        live.push(await firstVisit(browser, site.url));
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
        name: `Landing page, largest contentful paint (${SLOW_LINE})`,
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
    ];
  } finally {
    await browser.close();
    await site.stop();
  }
}
