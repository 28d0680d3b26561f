import { testPlace, toOvertureFile } from '@leadflow/prospecting/testing/overture-file';
import { expect, test } from '@testing/fixtures';
import { expectAccessible } from '@testing/page-checks';
import { signUpFromLanding } from '@testing/sign-up';
import { startOverture } from '@testing/stand-ins/overture';
import { startWebsites } from '@testing/stand-ins/websites';

const DENTAL = 'health_care dental_clinic';

function placesWith(website: string): Buffer {
  const phones = ['+34963511009'];
  return toOvertureFile([
    testPlace('Dental Malvarrosa', DENTAL, 'valencia'),
    testPlace('Dental Albufera', DENTAL, 'valencia', { phones: ['963 51 10 02'] }),
    testPlace('Dental Turia', DENTAL, 'valencia', { websites: [website] }),
    testPlace('Dental Cerrada', DENTAL, 'valencia', { operating_status: 'permanently_closed' }),
    testPlace('Hotel Mirador', 'lodging hotel', 'valencia', { phones }),
    testPlace('Dental Retiro', DENTAL, 'madrid', { phones }),
  ]);
}

test('a newcomer gets reachable leads with no upload and no key', async ({ page, startSite }) => {
  const websites = await startWebsites({
    '127.0.0.1/': '<h1>Dental Turia</h1><a href="/contacto">Contacto</a>',
    '127.0.0.1/contacto': '<p>Escríbenos: <a href="mailto:info@dentalturia.es">correo</a></p>',
  });
  const overture = await startOverture(placesWith(`http://127.0.0.1:${websites.port}/`));
  const dialog = page.getByRole('dialog');

  try {
    const site = await startSite({ environment: { OVERTURE_CATALOG_URL: overture.url } });
    await signUpFromLanding(page, site);

    await test.step('starts on open data, and describes the ICP', async () => {
      await page.getByRole('link', { name: 'Crear Primera Búsqueda' }).click();
      await expect(page.getByRole('checkbox', { name: 'Overture Maps' })).toBeChecked();
      await page
        .getByLabel('Describe tu cliente ideal (ICP)')
        .fill('Clínicas dentales en Valencia');
      await expect(page.getByRole('group', { name: 'Criterios' })).toContainText('Valencia');
      await page.getByRole('button', { name: 'Iniciar búsqueda' }).click();
    });

    await test.step('pays for the two that can be reached, and sees whose data it is', async () => {
      const receipt = page.getByRole('region', { name: 'Recibo' });
      await expect(dialog.getByText('Completada', { exact: true })).toBeVisible();
      await expect(receipt).toContainText('Entregados3');
      await expect(receipt).toContainText('Créditos cobrados2');
      await expect(dialog.getByRole('link', { name: /Overture Maps Foundation/ })).toHaveAttribute(
        'href',
        'https://docs.overturemaps.org/attribution/',
      );
      await expectAccessible(page);
    });

    await test.step('has the phone from Overture and the email from the clinic’s site', async () => {
      await dialog.getByRole('link', { name: 'Ver leads' }).click();
      await expect(page.getByRole('row', { name: /Dental / })).toHaveCount(3);
      await expect(page.getByRole('row', { name: /Dental Turia/ })).toContainText(
        'info@dentalturia.es',
      );
      await expect(page.getByRole('row', { name: /Dental Albufera/ })).toContainText(
        '+34 963 511 002',
      );
    });
  } finally {
    websites.stop();
    await overture.stop();
  }
});
