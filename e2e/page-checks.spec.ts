import { expect, test, type Page } from '@playwright/test';

import { expectAccessible } from './support/page-checks';

/** Navigates, as `setContent` would keep the window's axe and drop its listeners. */
async function show(page: Page, content: string): Promise<void> {
  const html = `<html lang="es"><title>Prueba</title><main><h1>Prueba</h1>${content}</main></html>`;
  await page.goto(`data:text/html,${encodeURIComponent(html)}`);
}

const FAINT_IN_THE_DARK = `
  <style>@media (prefers-color-scheme: dark) { h1 { color: #333; background: #222 } }</style>`;

test('the accessibility check sees a fault of one theme, and one inside a frame', async ({
  page,
}) => {
  await show(page, '');
  await expectAccessible(page);

  await show(page, FAINT_IN_THE_DARK);
  await expect(expectAccessible(page)).rejects.toThrow(/\(dark\).*color-contrast/s);

  await show(page, '<iframe title="Vista" srcdoc="<button></button>"></iframe>');
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
