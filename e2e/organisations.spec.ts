import { expect, test } from '@testing/fixtures';
import { expectWellMade } from '@testing/page-checks';
import { uploadFile } from '@testing/uploads';

const LEADS = `Nombre completo;Empresa;Correo;Cargo;Sector;Ciudad;Sitio web
Eva Quiñones;Nube Paisa S.A.S.;eva@nube.example;Gerente;Hoteles;Cali;nube.example
Eva Quiñones;Nube Paisa SAS;equinones@nube.example;Socia;;Cali
Luz Paz;Nube Paisa;luz@nube.example;Compras;;Medellín
Iván Tello;Hospedajes Cielo;ivan@nube.example;;;;nube.example`;

test('a seller settles doubtful pairs, then corrects an organisation for all its people', async ({
  page,
  site,
  user,
}) => {
  await uploadFile(site, user, LEADS, { purpose: 'leads' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await page.goto('/dashboard/leads');
  await page.getByRole('link', { name: 'Duplicados 2' }).click();
  await expect(page.getByText('Mismo dominio web')).toBeVisible();
  await expectWellMade(page);
  await press('No son la misma');
  await expect(page.getByText('Mismo dominio web')).toBeHidden();

  await press('Comparar y fusionar');
  await page.getByRole('radio', { name: 'Socia' }).check();
  await expectWellMade(page);
  await press('Fusionar');
  await expect(page.getByText('Nada por revisar')).toBeVisible();

  await page.getByRole('table', { name: 'Fusiones' }).getByRole('link').click();
  await expect(page.getByText('Comparte sus datos con 1 lead más')).toBeVisible();
  await page.getByRole('button', { name: 'Editar' }).first().click();
  await page.getByRole('textbox', { name: 'Sector' }).fill('Banca');
  await expect(page.getByText('Cambia también en 1 lead más')).toBeVisible();
  await press('Cancelar');
  await page.getByRole('link', { name: 'Ver empresa' }).click();
  const people = page.getByRole('table', { name: 'Personas de la empresa' });
  await expect(people.locator('tbody tr')).toHaveText([/Eva QuiñonesSocia/, /Luz Paz/]);
  await press('Editar');
  await page.getByLabel('Sector').fill('Turismo');
  await press('Guardar cambios');
  await expect(page.getByText('Datos actualizados: sector')).toHaveCount(2);
  await expectWellMade(page);

  await page.goto('/dashboard/leads/duplicados');
  await press('Deshacer');
  await expect(page.getByText('Mismo nombre en la misma empresa')).toBeVisible();
});
