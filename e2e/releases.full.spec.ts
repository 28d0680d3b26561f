import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import type { Page } from '@playwright/test';
import { expect, type Site, test } from '@testing/fixtures';
import { buildApart } from '@testing/releases/build-apart';
import { areaFailure } from '@testing/releases/remote-pages';
import { startCdn } from '@testing/stand-ins/cdn';

const NAME = 'mfe-informes';

async function servedShell(site: Site): Promise<Buffer[]> {
  const html = await (await fetch(`${site.url}/dashboard/`)).text();
  const paths = [...html.matchAll(/"(\/shell\/[^"]+)"/g)].map(([, path]) => path);
  expect(paths.length).toBeGreaterThan(1);
  return Promise.all(
    paths.map(async (path) => Buffer.from(await (await fetch(site.url + path)).arrayBuffer())),
  );
}

function heading(page: Page, name: string) {
  return page.getByRole('heading', { level: 1, name, exact: true });
}

test('a new team ships, tries and rolls back its remote', async ({
  page,
  browser,
  startSite,
}, testInfo) => {
  test.slow();
  const site = await startSite();
  const source = testInfo.outputPath(NAME);
  const pageFile = join(source, 'src/home/home-page.tsx');
  const address = `${site.url}/dashboard/informes`;
  const shellBefore = await servedShell(site);

  async function remote(...commandLine: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await site.run(['remote', ...commandLine]);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  }
  async function listed() {
    const remotes = JSON.parse(await remote('list', '--json')) as { name: string }[];
    return remotes.find(({ name }) => name === NAME);
  }

  await remote('new', NAME, '--dir', source);
  const template = await readFile(pageFile, 'utf8');

  await test.step('a sixth remote appears in the sidebar, and the shell does not change', async () => {
    await remote('publish', NAME, '--dir', source, '--version', '1');
    await remote('promote', NAME, '1');
    await site.signIn(page, await site.signUp());
    await page.goto(`${site.url}/dashboard/`);
    await page.getByRole('link', { name: 'Informes' }).click();
    await expect(heading(page, 'Informes')).toBeVisible();
    await expect(page.getByRole('main').getByText('Acme Ventas')).toBeVisible();
    expect(Buffer.concat(await servedShell(site)).equals(Buffer.concat(shellBefore))).toBe(true);
  });

  await test.step('version 2 goes live from another origin, under an open tab', async () => {
    const built = testInfo.outputPath('built');
    await writeFile(pageFile, template.replace('title="Informes"', 'title="Informes 2"'));
    await buildApart(source, built);
    const cdn = await startCdn(built);
    try {
      // This tab has not fetched version 1 yet.
      await page.goto(`${site.url}/dashboard/`);
      await expect(heading(page, 'Informes')).toHaveCount(0);
      await remote('publish', NAME, '--from', built, '--version', '2', '--base-url', cdn.url);
      await remote('promote', NAME, '2');
      await page.getByRole('link', { name: 'Informes' }).click();
      await expect(heading(page, 'Informes')).toBeVisible();

      await expect(page.getByText('Hay una versión nueva de LeadFlow AI')).toBeVisible();
      const fromCdn = page.waitForResponse((response) => response.url().startsWith(cdn.url));
      await page.getByRole('button', { name: 'Actualizar', exact: true }).click();
      await expect(heading(page, 'Informes 2')).toBeVisible();
      await fromCdn;
    } finally {
      cdn.stop();
    }
  });

  await test.step('when it cannot load, the last good version stands in and reports it', async () => {
    await page.reload();
    await expect(heading(page, 'Informes')).toBeVisible();
    const failures = `select load_failures from private.releases where remote = $1 and version = '2'`;
    await expect.poll(() => site.sql(failures, [NAME])).toEqual([{ load_failures: 1 }]);
    await remote('rollback', NAME);
  });

  await test.step('a release that imports a name that the shell lacks is refused', async () => {
    await writeFile(pageFile, template.replaceAll('Card', 'Carousel'));
    const refused = await site.run(['remote', 'publish', NAME, '--dir', source]);
    expect(refused.exitCode).toBe(1);
    expect(refused.stderr).toContain(
      'importa de @leadflow/shared-ui nombres que el shell no ofrece: Carousel',
    );
  });

  await test.step('a broken canary is seen by nobody, and is withdrawn', async () => {
    await writeFile(pageFile, template.replace('return (', `throw new Error('Roto');\n  return (`));
    await remote('publish', NAME, '--dir', source, '--version', '3');
    await remote('canary', NAME, '3', '--percent', '50');
    const votes = `select failed from private.release_reports where remote = $1 and version = '3'`;

    // The first browser is outside the canary's half.
    for (const [failures, bucket] of ['50', '0', '25', '49'].entries()) {
      const visitor = await browser.newPage();
      await site.signIn(visitor, await site.signUp());
      await visitor.evaluate(
        (value) => localStorage.setItem('leadflow-canary-bucket', value),
        bucket,
      );
      await visitor.goto(address);
      await expect(heading(visitor, 'Informes')).toBeVisible();
      await expect(areaFailure(visitor)).toHaveCount(0);
      await expect.poll(() => site.sql(votes, [NAME])).toHaveLength(failures);
      await visitor.close();
    }
    await expect
      .poll(listed)
      .toMatchObject({ active: '1', canary: null, versions: ['1', '2', '3'] });
  });

  await test.step('a restart keeps what was promoted, and the history', async () => {
    await site.restart();
    await page.goto(address);
    await expect(heading(page, 'Informes')).toBeVisible();
    const history = JSON.parse(await remote('history', NAME, '--json')) as { action: string }[];
    expect(history.map(({ action }) => action).join(' ')).toBe(
      'withdraw canary publish rollback promote publish promote publish',
    );
  });
});
