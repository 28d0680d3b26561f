import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { projectPath } from '@leadflow/runtime/project-path';
import { expect, test } from '@testing/fixtures';
import {
  expectFailsAlone,
  expectSurvives,
  type Fault,
  FAULTS,
} from '@testing/releases/remote-faults';
import {
  areaFailure,
  expectShown,
  REMOTE_NAMES,
  REMOTE_PATHS,
  setDebugFlag,
} from '@testing/releases/remote-pages';
import { expectOneOfEachAndNoLeak } from '@testing/releases/switch-remotes';

/** The source of a real remote whose pages throw until the test sets `window.isMended`. */
async function writeThrowingRemote(remote: string, directory: string): Promise<void> {
  const original = (file: string) => JSON.stringify(projectPath(remote, 'src', file));
  await mkdir(join(directory, 'src'), { recursive: true });
  for (const file of ['package.json', 'remote.json']) {
    await cp(projectPath(remote, file), join(directory, file));
  }
  await writeFile(
    join(directory, 'src/prerender.ts'),
    `export * from ${original('prerender.ts')};`,
  );
  await writeFile(
    join(directory, 'src/entry.ts'),
    `import { createElement } from 'react';
     import { remote as original } from ${original('entry.ts')};
     const pages = Object.entries(original.pages).map(([name, load]) => [name, async () => {
       const Page = await load();
       return (props) => {
         if (!globalThis.isMended) throw new Error('Roto');
         return createElement(Page, props);
       };
     }]);
     export const remote = { pages: Object.fromEntries(pages) };`,
  );
}

test.beforeEach(async ({ page, site }) => {
  await setDebugFlag(site, true);
  await site.signIn(page, await site.signUpAdmin());
});

test.afterEach(({ site }) => setDebugFlag(site, false));

for (const remote of REMOTE_NAMES) {
  for (const fault of Object.keys(FAULTS) as Fault[]) {
    test(`${remote} answers ${fault}`, ({ page }) => expectSurvives(page, remote, fault));
  }

  test(`${remote} throws when mounted`, async ({ page, site, browser }, testInfo) => {
    const source = testInfo.outputPath(remote);
    await writeThrowingRemote(remote, source);
    const [state] = await site.sql<{ active: string }>(
      'select active from private.remotes where name = $1',
      [remote],
    );
    const dropFallback = () =>
      site.sql('update private.remotes set fallback = null where name = $1', [remote]);
    for (const commandLine of [
      ['publish', remote, '--dir', source, '--version', 'throws'],
      ['promote', remote, 'throws'],
    ]) {
      const { exitCode, stderr } = await site.run(['remote', ...commandLine]);
      expect(exitCode, stderr).toBe(0);
    }

    try {
      // The fallback would hide the crash.
      await dropFallback();
      await expectFailsAlone(page, remote, () =>
        page.evaluate(() => Object.assign(window, { isMended: true })),
      );
      if (remote !== 'mfe-landing') return;

      // It throws in the server's renderer too, so the page is left to the browser.
      const visitor = await browser.newPage();
      await visitor.addInitScript(() => Object.assign(window, { isMended: true }));
      expect(await (await visitor.goto(site.url))?.text()).not.toContain('<h1');
      await expect(visitor.locator('h1')).toBeVisible();
      await visitor.close();
    } finally {
      // By name: the faults above count against that version, and a rollback may pass it over.
      const { exitCode, stderr } = await site.run([
        'remote',
        'promote',
        remote,
        `${state?.active}`,
      ]);
      expect(exitCode, stderr).toBe(0);
      await dropFallback();
    }
  });
}

test('a singleton of the shell that fails to load is fetched again', async ({ page }) => {
  await page.route('**/shell/shared-ui-app.*', FAULTS['503']);
  await page.goto(REMOTE_PATHS['mfe-workflows']);
  await expect(areaFailure(page)).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Intentar de nuevo' }).click();
  await expectShown(page);
});

test('two hundred switches between remotes leak no subscription', ({ page }) =>
  expectOneOfEachAndNoLeak(page, 200));
