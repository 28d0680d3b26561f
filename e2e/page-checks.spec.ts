import { expect, test } from '@playwright/test';

import { expectAccessible } from './support/page-checks';

function pageWith(content: string): string {
  return `<html lang="es"><title>Prueba</title><main><h1>Prueba</h1>${content}</main></html>`;
}

const FAINT_IN_THE_DARK = `
  <style>@media (prefers-color-scheme: dark) { h1 { color: #333; background: #222 } }</style>`;

test('the accessibility check sees a fault of one theme, and one inside a frame', async ({
  page,
}) => {
  await page.setContent(pageWith(''));
  await expectAccessible(page);

  await page.setContent(pageWith(FAINT_IN_THE_DARK));
  await expect(expectAccessible(page)).rejects.toThrow(/\(dark\).*color-contrast/s);

  await page.setContent(pageWith('<iframe title="Vista" srcdoc="<button></button>"></iframe>'));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
