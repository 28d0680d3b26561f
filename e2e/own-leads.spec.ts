import { expect, test } from '@testing/fixtures';
import { expectAccessible } from '@testing/page-checks';

test("a seller brings a CRM's leads, restores a deleted one, and keeps it on undoing", async ({
  page,
  site,
  user: _user,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  const file = `Nombre;Empresa;Etapa;Vendedor;Notas
Eva Gil;Alfa SL;Fase B;Marta Soler;Pidió precio
Leo Paz;Beta SL;Cerrado ganado;Marta Soler;`;
  await page.goto('/dashboard/leads');
  await press('Subir mis leads');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'crm.csv', mimeType: '', buffer: Buffer.from(file) });
  await expect(page.getByLabel('Cerrado ganado')).toHaveValue('ganado');
  await page.getByLabel('Fase B').selectOption('Perdido');
  // The import starts, but its reply is lost.
  await page.route('**/uploads/*/start', (route) => route.fetch().then(() => route.abort()));
  await press('Importar 2 filas');
  await expect(page.getByText('Importación completada')).toBeVisible();
  await press('Listo');

  await page.getByRole('button', { name: /^Eva Gil/ }).click();
  await page.getByLabel('Importe').fill('12.500,50');
  await page.getByLabel('Motivo de pérdida').fill('Muy caro');
  const saved = page.waitForResponse((reply) =>
    Boolean(reply.request().postData()?.includes('Muy caro')),
  );
  await press('Acciones del lead');
  await saved;
  await page.getByRole('menuitem', { name: 'Eliminar' }).click();
  await press('Eliminar');
  await expect(page.getByText('Lead eliminado')).toBeVisible();

  await page.getByRole('link', { name: 'Papelera' }).click();
  await expect(page.getByRole('table')).toContainText(/Eva Gil.*Perdido/);
  await expectAccessible(page);
  await press('Restaurar todos');
  await press('Restaurar');
  await expect(page.getByText('La papelera está vacía')).toBeVisible();

  await page.goto('/dashboard/leads');
  await press('Subir mis leads');
  await press('Deshacer crm.csv');
  await press('Deshacer');
  await expect(page.getByText('1 lead se conserva')).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: /^Eva Gil/ }).click();
  await expect(page.getByLabel('Importe')).toHaveValue(/^12\.?500,5/);
  await expect(page.getByLabel('Motivo de pérdida')).toHaveValue('Muy caro');
  // The open panel went on asking about the deleted lead, which is no error of the release.
  expect(await site.sql(`select from private.release_errors where message ~ 'permission'`)).toEqual(
    [],
  );
});
