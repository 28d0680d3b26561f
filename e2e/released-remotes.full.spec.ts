import { unpackReleasedFolder, VERSIONS } from './operating/released/release';
import { expect, test } from './support/fixtures';

for (const version of VERSIONS) {
  test(`a remote published with ${version} runs in today's shell`, async ({ page, startSite }) => {
    const storage = unpackReleasedFolder(version);
    const site = await startSite({ storage });
    await site.signIn(page, await site.logIn('ana@acme.example'));

    await page.goto(`${site.url}/dashboard/informes`);
    await expect(page.getByText('Este módulo ya funciona.')).toBeVisible();
    await expect(page.getByRole('main').getByText('Acme Ventas')).toBeVisible();

    await site.halt();
    await storage.remove();
  });
}
