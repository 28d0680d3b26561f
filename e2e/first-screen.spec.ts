import type { Page, Route } from '@playwright/test';
import { expect, test } from '@testing/fixtures';
import { allowCallsAlways, seedCallableLeads } from '@testing/today';

const FIRST_DATA = [
  '/functions/v1/today',
  '/rest/v1/feature_flags',
  '/rest/v1/rpc/get_account',
  '/rest/v1/rpc/get_dashboard_stats',
  '/rest/v1/rpc/get_first_steps',
];

function firstLead(page: Page) {
  return page.getByRole('region', { name: 'Hoy' }).getByRole('heading', { name: 'Marta Ruiz' });
}

test.beforeEach(async ({ site, user }) => {
  await allowCallsAlways(site, user);
  await seedCallableLeads(site, user, { 'Marta Ruiz': {} });
});

test('one round of requests, all sent side by side, shows the dashboard', async ({ page }) => {
  const unanswered: { pathname: string; route: Route }[] = [];
  await page.route(/\/(shell|remotes|rest|functions|auth)\//, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.startsWith('/shell/boot.')) return route.continue();
    unanswered.push({ pathname, route });
  });

  await page.goto('/dashboard', { waitUntil: 'commit' });
  await expect(page.locator('#leadflow-registry')).toBeAttached();
  const scriptCount = await page.locator('link[as=script], script[defer]').count();
  await expect.poll(() => unanswered.length).toBe(scriptCount + FIRST_DATA.length);
  const firstRound = unanswered.splice(0);
  const data = firstRound.map(({ pathname }) => pathname).filter((path) => !path.endsWith('.js'));
  expect(data.toSorted()).toEqual(FIRST_DATA);

  // Whatever is asked from here on gets no answer, supabase-js included.
  await Promise.all(firstRound.map(({ route }) => route.continue()));
  await expect(firstLead(page)).toBeVisible();
  await expect(page.getByRole('link', { name: '20 créditos' })).toBeVisible();
  await expect(page.getByText('Leads Totales')).toBeVisible();

  await test.step('the two large replies came compressed', async () => {
    const large = firstRound.filter(({ pathname }) => /today|feature_flags/.test(pathname));
    const replies = await Promise.all(large.map(({ route }) => route.request().response()));
    expect(replies.map((reply) => reply?.headers()['content-encoding'])).toEqual(['gzip', 'gzip']);
  });

  await test.step('the rest follows, and no script is fetched twice', async () => {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await expect(page.getByText('No hay tareas próximas')).toBeVisible();
    const scripts = await page.evaluate(() =>
      performance.getEntriesByType('resource').flatMap(({ name }) => /.*\.js$/.exec(name) ?? []),
    );
    expect(scripts).toEqual([...new Set(scripts)]);
  });
});

test('the frame and the page are drawn together', async ({ page }) => {
  // With the clock stopped, a busy machine cannot use up the wait for them.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('aside')) window.firstTitle ??= document.querySelector('h1')?.textContent ?? '';
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto('/dashboard');
  await expect.poll(() => page.evaluate('window.firstTitle')).toBe('Panel Principal');
});

test('a wait is announced before the shell arrives, and a late page does not hold the frame', async ({
  page,
}) => {
  const shell = new Promise<Route>((resolve) => void page.route('**/shell/main.*', resolve));
  const home = new Promise<Route>((resolve) => void page.route('**/remotes/*/*/home.*', resolve));
  await page.goto('/dashboard', { waitUntil: 'commit' });
  await expect(page.getByRole('status')).toHaveText('Cargando sesión...');

  await (await shell).continue();
  await expect(page.getByRole('link', { name: '20 créditos' })).toBeVisible();
  await expect(page.getByText('Cargando sesión...')).toBeHidden();
  await (await home).continue();
  await expect(firstLead(page)).toBeVisible();
});

test('preloads that fail are asked for again', async ({ page }) => {
  for (const path of FIRST_DATA) {
    await page.route(`**${path}*`, (route) => route.fulfill({ status: 503 }), { times: 1 });
  }
  await page.goto('/dashboard');
  await expect(firstLead(page)).toBeVisible();
});

test('a session that was ended elsewhere sees nothing of its last visit', async ({
  page,
  site,
  user,
}) => {
  await page.goto('/dashboard');
  await expect(firstLead(page)).toBeVisible();
  await page.goto('/healthz');
  await user.client.auth.signOut();

  const shown: string[] = [];
  await page.exposeFunction('noteShown', (text: string) => shown.push(text));
  await page.addInitScript(`new MutationObserver(() => {
    const [text] = /Marta Ruiz|Acme Ventas/.exec(document.body?.textContent) ?? [];
    if (text) noteShown(text);
  }).observe(document, { childList: true, subtree: true })`);
  const refusal = page.waitForResponse('**/rpc/get_account');
  await page.goto('/dashboard');
  expect((await refusal).status()).toBe(401);
  await expect(page).toHaveURL(`${site.url}/`);
  expect(shown).toEqual([]);
});
