import { writeFile } from 'node:fs/promises';

import { toWorkbook } from '@leadflow/prospecting/testing/workbook';
import { expect, test } from '@testing/fixtures';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';
import { downloadedText } from '@testing/page-steps';

const WORKBOOK = toWorkbook({
  Clientes: [
    ['Empresa', 'Correo'],
    ['Antigua SAS', 'info@antigua.example'],
  ],
  Feria: [
    ['Contactos de la feria'],
    [],
    ['Razón social', 'Persona', 'Apuntado', 'Correo', 'Ciudad', 'Estado'],
    [
      'Ñandú Software S.A.S.',
      'María Peña',
      3001234567,
      'maria@nandu.example',
      'Medellín',
      'Activa',
    ],
    ['ÑANDU SOFTWARE', 'Peña, María', '', '', '', 'Activa'],
    ['=Hotel Bahía', 'José Ruiz', 6056601234, 'jose@', 'Cartagena', 'Activa'],
    ['Cerrada Ltda', 'Eva Gil', '', '', 'Cali', 'Liquidada'],
  ],
});

test('the operator shares a directory from the command line, and removes it', async ({
  site,
}, testInfo) => {
  const file = testInfo.outputPath('clientes.xlsx');
  await writeFile(file, WORKBOOK);
  const added = await site.run(['directory', 'add', file, '--sheet', 'Feria', '--country', 'CO']);
  const id = added.stdout.trim();
  const listed = await site.run(['directory', 'list']);
  const removed = await site.run(['directory', 'remove', id]);

  expect(added.stderr).toContain('Filas: 4. Rechazadas: 1. Duplicadas: 1. En el directorio: 2.');
  expect(listed.stdout).toContain(`${id}\t2\tlisto\tclientes.xlsx`);
  expect(removed.stderr).toContain('eliminado');
  expect(await site.sql('select from public.directories where id = $1', [id])).toEqual([]);
});

test('a seller uploads a workbook, corrects how it is read, exports it and undoes it', async ({
  page,
  user: _user,
}) => {
  await page.goto('/dashboard/leads');
  const openDialog = () => page.getByRole('button', { name: 'Subir mis leads' }).first().click();
  await openDialog();
  const dialog = page.getByRole('dialog');
  const chooseFile = (name: string, buffer: Buffer) =>
    dialog.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer });

  await chooseFile('folleto.csv', Buffer.from('%PDF-1.7'));
  await expect(dialog.getByText('El archivo es un PDF')).toBeVisible();
  await expectAccessible(page);

  // CP850, which chardet does not know.
  await chooseFile('dos.csv', Buffer.from('Empresa,Ciudad\nPe\xa4a SAS,Cali', 'latin1'));
  await dialog.getByLabel('Codificación').selectOption('CP850 (MS-DOS)');
  await expect(dialog.getByRole('table').getByText('Peña SAS')).toBeVisible();
  await dialog.getByRole('button', { name: 'Elegir otro archivo' }).click();

  await chooseFile('feria.xlsx', WORKBOOK);
  await dialog.getByLabel('Hoja').selectOption('Feria');
  await expect(dialog.getByText('4 filas · encabezado en la línea 3')).toBeVisible();
  await dialog.getByLabel('Leer «Apuntado» como').selectOption('Teléfono');
  const preview = dialog.getByRole('table', { name: 'Vista previa' });
  await expect(preview).toContainText('+573001234567');
  await expect(preview).toContainText('Correo no válido');
  await expectAccessible(page);
  await expectNoOverflow(page);

  await dialog.getByRole('button', { name: 'Importar 4 filas' }).click();
  await expect(dialog.getByText('Importación completada')).toBeVisible();
  await expect(dialog).toContainText(/Leads nuevos\s*2.*Duplicadas\s*1.*Rechazadas\s*1/);
  await expect(dialog).toContainText('Línea 7: La empresa figura como cerrada');
  const rejected = dialog.getByRole('button', { name: 'Descargar las rechazadas' });
  expect(await downloadedText(page, () => rejected.click())).toContain('Cerrada Ltda');
  const merged = dialog.getByRole('button', { name: 'Descargar las duplicadas' });
  expect(await downloadedText(page, () => merged.click())).toMatch(/Unida a la línea.*;Mismo /s);
  await expectNoOverflow(page);
  await dialog.getByRole('button', { name: 'Listo' }).click();

  await expect(page.getByText('José Ruiz', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Exportar' }).click();
  const csv = await downloadedText(page, () =>
    page.getByRole('menuitem', { name: 'CSV con punto y coma' }).click(),
  );
  expect(csv).toMatch(/^\ufeffEmpresa;Identificación fiscal;/);
  expect(csv).toContain("'=Hotel Bahía;;José Ruiz");

  await openDialog();
  await expect(dialog.getByRole('link', { name: 'Ver leads' })).toBeVisible();
  await page.getByRole('button', { name: 'Deshacer feria.xlsx' }).click();
  await page.getByRole('button', { name: 'Deshacer', exact: true }).click();
  await expect(page.getByText('Subidas anteriores')).toBeHidden();
  await expect(page.getByText('José Ruiz', { exact: true })).toBeHidden();
});

test("an owner keeps a file's other columns, works with them and renames one", async ({
  page,
  user: _user,
}) => {
  const file = [
    'Empresa;Ciudad;Ventas;Plan;Renovación del contrato anual',
    'Alba SAS;Cali;1.500.000;Oro;04/03/2027',
    'Brisa SAS;Cali;900.000;Plata;25/12/2027',
    'Cima SAS;Medellín;2.400.000;Oro;',
    'Duna SAS;Bogotá;;Plata;',
  ].join('\n');
  await page.goto('/dashboard/leads');
  await page.getByRole('button', { name: 'Subir mis leads' }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'clientes.csv', mimeType: '', buffer: Buffer.from(file) });
  await dialog.getByLabel('Escala de «Ventas»').selectOption('En miles');
  await expect(dialog).toContainText(/Un valor típico: 1,5.mil.millones de pesos colombianos/);
  await dialog.getByRole('button', { name: 'Importar 4 filas' }).click();
  await dialog.getByRole('button', { name: 'Listo' }).click();

  await page.getByRole('button', { name: 'Columnas' }).click();
  await page.getByRole('checkbox', { name: 'Ventas' }).check();
  await page.getByRole('checkbox', { name: 'Plan', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Renovación' }).check();
  await page.keyboard.press('Escape');
  await expect(
    page.getByRole('table').getByRole('button', { name: 'contrato anual' }),
  ).toBeVisible();
  await page.getByRole('table').getByRole('button', { name: 'Ventas' }).click();
  await page.getByRole('button', { name: 'Filtrar' }).click();
  await dialog.getByRole('button', { name: 'Plan', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Oro' }).check();
  await page.getByRole('button', { name: 'Aplicar' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/Cima.*2\.400\.000\.000/, /Alba/]);

  await page.getByText('Alba SAS', { exact: true }).click();
  await page.getByRole('button', { name: 'Cambiar valores' }).click();
  await page.getByLabel('Ventas (COP)').fill('3.000.000.000');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Guardar cambios' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/Alba.*3\.000\.000\.000/, /Cima/]);

  await page.goto('/dashboard/configuracion/campos');
  await page.getByRole('button', { name: 'Editar Plan' }).click();
  await dialog.getByLabel('Nombre').fill('Tarifa');
  await dialog.getByRole('button', { name: 'Guardar cambios' }).click();
  await expect(page.getByRole('row', { name: /Tarifa/ })).toContainText('{{campo.plan}}');
  await expectNoOverflow(page);
});
