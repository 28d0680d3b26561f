import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const SCHEMES = ['light', 'dark'] as const;
const WIDE = { width: 1440, height: 900 };
const NARROW = { width: 360, height: 900 };

function finishTransitions(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** Colours and sizes are wrong halfway through a transition, in a framed page too. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  for (const frame of page.frames()) await frame.evaluate(finishTransitions);
}

async function inEachScheme(page: Page, check: (scheme: string) => Promise<void>): Promise<void> {
  for (const colorScheme of SCHEMES) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    await check(colorScheme);
  }
  await page.emulateMedia({ colorScheme: 'light' });
}

async function atSize(page: Page, size: typeof WIDE, check: () => Promise<void>): Promise<void> {
  const before = page.viewportSize() ?? WIDE;
  await page.setViewportSize(size);
  await settle(page);
  await check();
  await page.setViewportSize(before);
  await settle(page);
}

/** Once for each document: loading axe takes longer than running it. */
async function loadAxe(page: Page): Promise<void> {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => 'axe' in window)) continue;
    await frame.evaluate(axe.source);
    // By default axe passes over a frame of another origin without a word.
    await frame.evaluate(`axe.configure({ allowedOrigins: ['<unsafe_all_origins>'] })`);
  }
}

async function findViolations(): Promise<string[]> {
  const { run } = (window as unknown as { axe: typeof axe }).axe;
  const { violations } = await run({ resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

/** axe finds no violation, light or dark. The page's theme must be "system", the default. */
export async function expectAccessible(page: Page): Promise<void> {
  await inEachScheme(page, async (scheme) => {
    await loadAxe(page);
    expect(await page.evaluate(findViolations), `axe on ${page.url()} (${scheme})`).toEqual([]);
  });
}

/** Names what makes the page, or its main area, scroll sideways. */
function findOverflow(): string[] {
  const areas = [document.documentElement, ...document.querySelectorAll('main')];
  if (areas.every((area) => area.scrollWidth <= area.clientWidth + 1)) return [];
  const wide = [...document.querySelectorAll('body *')]
    .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
    .map((element) => `<${element.localName}> ${element.textContent?.slice(0, 60)}`);
  return ['The page scrolls sideways.', ...wide.slice(0, 8)];
}

export async function expectNoOverflow(page: Page): Promise<void> {
  await atSize(page, NARROW, () =>
    expect.poll(() => page.evaluate(findOverflow), `${page.url()} at 360 px`).toEqual([]),
  );
}

export async function expectWellMade(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectNoOverflow(page);
}

/** Saves one picture of the page: wide and narrow side by side, light above dark. */
export async function captureScreens(
  page: Page,
  path: string,
  { fullPage = false } = {},
): Promise<void> {
  const pictures: string[] = [];
  await inEachScheme(page, async () => {
    for (const size of [WIDE, NARROW]) {
      await atSize(page, size, async () => {
        const picture = await page.screenshot({ fullPage, animations: 'disabled' });
        pictures.push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
      });
    }
  });

  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: WIDE.width + NARROW.width + 16, height: WIDE.height });
  const layout = 'margin:0;display:grid;grid:auto/auto auto;gap:16px;background:#888';
  await sheet.setContent(`<body style="${layout}">${pictures.join('')}</body>`);
  await sheet.screenshot({ path, fullPage: true });
  await sheet.close();
}
