import type { Page } from '@playwright/test';
import { expect, test } from '@testing/fixtures';
import { expectAccessible } from '@testing/page-checks';
import { holdRequests } from '@testing/page-steps';
import { expectSurvives } from '@testing/releases/remote-faults';
import {
  areaFailure,
  expectShown,
  REMOTE_PATHS,
  setDebugFlag,
} from '@testing/releases/remote-pages';
import { expectOneOfEachAndNoLeak } from '@testing/releases/switch-remotes';

function recordRequests(page: Page): string[] {
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return paths;
}

function remotesIn(paths: string[]): string[] {
  return [...new Set(paths.flatMap((path) => /^\/remotes\/([^/]+)/.exec(path)?.[1] ?? []))];
}

const holdShell = (page: Page) => holdRequests(page, '**/shell/main.*');

test('the landing page arrives as HTML and comes alive in place', async ({ page }) => {
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  const requests = recordRequests(page);
  await page.addInitScript(() => localStorage.setItem('leadflow-intro-seen', 'true'));
  const releaseShell = await holdShell(page);

  const response = await page.goto('/', { waitUntil: 'commit' });
  expect(response?.headers()['cache-control']).toBe('no-cache');
  expect(response?.headers()['content-security-policy']).toContain(`script-src 'self';`);
  await expect(page.locator('h1')).toBeVisible();
  await expect(page.locator('#leadflow-registry')).toBeAttached();
  await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load().catch(() => font))),
  );
  // What is below the fold is laid out just after the first paint.
  await page
    .locator('section')
    .evaluateAll((all) =>
      Promise.all(
        all.flatMap((section) => section.getAnimations()).map(({ finished }) => finished),
      ),
    );
  const prerenderedHeading = await page.locator('h1').elementHandle();
  const measure = () =>
    page
      .locator('h1, h2, footer')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  const layout = await measure();

  const mounted = page.waitForRequest('**/release-reports');
  releaseShell();
  expect((await mounted).postDataJSON()).toMatchObject({
    remote: 'mfe-landing',
    outcome: 'loaded',
  });
  expect(await prerenderedHeading?.evaluate((element) => element.isConnected)).toBe(true);
  // Without the server's styles, only classes that the browser also generates keep their effect.
  await page.evaluate(() => {
    const { sheet } = document.querySelector<HTMLStyleElement>('style:not([data-styled])')!;
    const rules = [...sheet!.cssRules].map((rule, index) => ({ rule, index })).reverse();
    for (const { rule, index } of rules) {
      if (!(rule instanceof CSSFontFaceRule)) sheet!.deleteRule(index);
    }
  });
  expect(await measure()).toEqual(layout);

  expect(problems).toEqual([]);
  expect(remotesIn(requests)).toEqual(['mfe-landing']);
  expect(requests.filter((path) => /^\/shell\/.*\.js$/.test(path)).toSorted()).toEqual(
    ['boot.', 'libraries.', 'main.', 'react-dom.', 'router.'].map((name) =>
      expect.stringContaining(name),
    ),
  );

  await test.step('a button pressed before it is alive is not lost', async () => {
    const releaseAgain = await holdShell(page);
    await page.goto('/', { waitUntil: 'commit' });
    await page.getByRole('button', { name: 'Iniciar Sesión' }).first().click();
    releaseAgain();
    await expect(page.getByRole('dialog').getByRole('textbox', { name: 'Correo' })).toBeVisible();
  });
});

test('the gates decide who sees a route, and nothing is fetched for the others', async ({
  page,
  site,
}) => {
  const requests = recordRequests(page);
  await page.goto('/dashboard/workflows?desde=correo');
  await expect(page).toHaveURL(`${site.url}/`);
  await expectShown(page);
  expect(remotesIn(requests)).toEqual(['mfe-landing']);

  await test.step('a stored session hides the landing page, and the deep link is restored', async () => {
    await site.signIn(page, await site.signUp());
    const releaseShell = await holdShell(page);
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.getByText('Cargando LeadFlow AI...')).toBeVisible();
    await expect(page.locator('h1')).toBeAttached();
    await expect(page.locator('h1')).toBeHidden();
    releaseShell();
    await expect(page).toHaveURL('/dashboard/workflows?desde=correo');
    await expectShown(page);
  });

  await test.step('a permission and a flag', async () => {
    await expect(page.getByRole('link', { name: 'Contenido', exact: true })).toHaveCount(0);
    await page.goto(REMOTE_PATHS['mfe-cms-admin']);
    await expect(page.getByText('Sin permisos')).toBeVisible();
    expect(remotesIn(requests)).not.toContain('mfe-cms-admin');

    await page.goto('/dashboard/workflows');
    await expectShown(page);
    const setLeads = (enabled: boolean) =>
      site.sql(`update public.feature_flags set enabled = $1 where id = 'leads'`, [enabled]);
    try {
      await setLeads(false);
      await expect(page.getByText('Esta sección no está disponible')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Flujos de trabajo' })).toHaveCount(0);
      await expectAccessible(page);
    } finally {
      await setLeads(true);
    }
  });

  await test.step('redirects and unknown addresses', async () => {
    await page.goto('/jobs');
    await expect(page).toHaveURL('/dashboard/busquedas');
    await page.goto('/dashboard');
    await expect(page).toHaveURL('/dashboard/');
    const unknown = await page.request.get('/functions/v1/no-existe');
    expect(await unknown.json()).toMatchObject({ error: { code: 'unknown_route' } });
    expect((await page.goto('/no-existe'))?.status()).toBe(404);
    await expect(page.getByText('Oops! Page not found')).toBeVisible();
  });
});

test('a remote that fails costs only its own area', async ({ page, user: _user }) => {
  await expectSurvives(page, 'mfe-workflows', 'an altered chunk');
  await expectSurvives(page, 'mfe-dashboard', 'an altered entry');

  await page.route('**/remotes/mfe-workflows/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Flujos de trabajo' }).click();
  await page.reload();
  await expect(areaFailure(page)).toBeVisible();
  await expectAccessible(page);
});

test('five remotes share one React, client and socket, and leak nothing', async ({
  page,
  site,
}) => {
  await site.signIn(page, await site.signUpAdmin());
  try {
    await setDebugFlag(site, true);
    await expectOneOfEachAndNoLeak(page, 10);
  } finally {
    await setDebugFlag(site, false);
  }
});
