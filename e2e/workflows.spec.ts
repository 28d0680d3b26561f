import { writeFile } from 'node:fs/promises';

import type { Page } from '@playwright/test';
import { expect, test } from '@testing/fixtures';
import { expectWellMade } from '@testing/page-checks';
import { startSearch } from '@testing/searches';
import { SMTP_PASSWORD, startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { CRM_KEY } from '@testing/stand-ins/crm';
import { startHubspot } from '@testing/stand-ins/hubspot';
import { startWebhookReceiver } from '@testing/stand-ins/webhook-receiver';
import { openCompany } from '@testing/workflow-tools';

const DIRECTORY = `Empresa,Contacto,Correo,Sector,Ciudad,País
Andes Software,Lucía Gómez,lucia@andes.example,Desarrollo de software,Lima,Perú
Pan del Sur,Mario Rojas,mario@pan.example,Panadería,Lima,Perú
`;

/** dnd-kit adds and removes its listeners in timers. One of the same length runs after them. */
function afterDragTimers(page: Page, milliseconds: number) {
  return page.evaluate((delay) => new Promise((done) => setTimeout(done, delay)), milliseconds);
}

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a workflow from a template mails a search’s lead and puts it in the CRM, once each', async ({
  page,
  startSite,
}, testInfo) => {
  const [smtp, hubspot] = await Promise.all([startCompanySmtp(), startHubspot()]);
  const site = await startSite({ environment: hubspot.environment });
  const acme = await openCompany(site);
  await acme.allowMailAtAnyTime();
  await site.signIn(page, acme);
  const dialog = page.getByRole('dialog');

  await test.step('connect the CRM and the mail account', async () => {
    await page.goto(`${site.url}/dashboard/integraciones`);
    await page.getByRole('button', { name: 'Conectar HubSpot' }).click();
    await dialog.getByLabel('Clave de servicio').fill('equivocada');
    await dialog.getByRole('button', { name: 'Probar y guardar' }).click();
    await expect(dialog.getByRole('alert')).toHaveText('HubSpot rechazó la clave.');
    await dialog.getByLabel('Clave de servicio').fill(CRM_KEY);
    await dialog.getByRole('button', { name: 'Probar y guardar' }).click();

    await page.getByRole('button', { name: 'Campos' }).click();
    await dialog.getByLabel('Puntuación').fill('leadflow_score');
    await dialog.getByRole('button', { name: 'Guardar' }).click();

    await page.getByRole('tab', { name: 'Buzones' }).click();
    await page.getByRole('button', { name: 'Conectar con contraseña' }).last().click();
    await dialog.getByLabel('Cifrado SMTP').selectOption('Sin cifrar');
    for (const [label, value] of Object.entries({
      'Servidor SMTP': '127.0.0.1',
      'Puerto SMTP': String(smtp.port),
      Usuario: 'ventas',
      Contraseña: SMTP_PASSWORD,
      'Nombre del remitente': 'Ana de Acme',
      'Correo del remitente': 'ana@acme.example',
    })) {
      await dialog.getByLabel(label, { exact: true }).fill(value);
    }
    await expectWellMade(page);
    await dialog.getByRole('button', { name: 'Probar y guardar' }).click();
    await expect(page.getByText('0 de 200 correos hoy')).toBeVisible();
    await expectWellMade(page);
  });

  await test.step('activate a template', async () => {
    await page.getByRole('link', { name: 'Flujos de trabajo' }).click();
    await page.getByRole('link', { name: 'Ver templates' }).click();
    const template = page.getByRole('link', { name: 'Usar template: Primer contacto' });
    await expect(template).toBeVisible();
    await expectWellMade(page);
    await template.click();
    await page.getByRole('button', { name: 'Enviar un correo' }).click();
    await expect(page.getByRole('textbox', { name: 'Asunto' })).toHaveValue(/^Una idea para/);
    await page.getByRole('button', { name: 'Guardar y activar' }).click();
    await expect(page.getByRole('button', { name: 'Pausar' })).toBeVisible();
    await page.getByRole('tab', { name: 'Ejecuciones' }).click();
  });

  await test.step('run a search', async () => {
    const file = testInfo.outputPath('directorio.csv');
    await writeFile(file, DIRECTORY);
    expect(await site.run(['directory', 'add', file])).toMatchObject({ exitCode: 0 });
    await startSearch(acme, 'Empresas de software en Perú');
  });

  await test.step('follow the run', async () => {
    await expect(page.getByText('Paso 3 de 4')).toBeVisible();
    await page.getByRole('button', { name: 'Lucía Gómez' }).click();
    await expect(dialog).toContainText('Correo enviado: Una idea para Andes Software');
    await expect(dialog).toContainText('Creado en HubSpot.');
    await expectWellMade(page);

    await page.goto(`${site.url}/dashboard/integraciones?tab=registro`);
    await expect(page.getByRole('row', { name: 'Enviado' })).toHaveCount(2);
    await expectWellMade(page);
  });

  await site.drain();
  expect(smtp.received).toMatchObject([{ recipients: ['lucia@andes.example'] }]);
  expect([...hubspot.records.contacts.values()]).toMatchObject([
    { email: 'lucia@andes.example', leadflow_score: expect.any(String) },
  ]);

  await test.step('the lead unsubscribes', async () => {
    await page.goto(/http\S+/.exec(smtp.received[0]?.text ?? '')?.[0] ?? '');
    await expectWellMade(page);
    await page.getByRole('button', { name: 'Confirmar la baja' }).click();
    await expect(page.getByRole('heading')).toHaveText('Te has dado de baja');
    expect(await acme.runs()).toMatchObject([{ exit_reason: 'suppressed' }]);
  });
  await Promise.all([smtp.stop(), hubspot.stop()]);
});

test('a workflow is built, reordered, tried, run by hand, copied and deleted', async ({
  page,
  site,
  user,
}) => {
  const acme = await openCompany(site, user);
  const [leadId] = await acme.addLeads({ company_name: 'Sol', quality_score: 90, country: 'ES' });
  const dialog = page.getByRole('dialog');
  const steps = page.getByRole('list', { name: 'Pasos' }).getByRole('listitem');

  await test.step('build it', async () => {
    await page.goto('/dashboard/workflows');
    await page.getByRole('link', { name: 'Crear workflow' }).click();
    await choose(page, 'Añadir paso', 'Añadir una etiqueta');
    await choose(page, 'Añadir paso', 'Crear una tarea');
    await page.getByRole('textbox', { name: 'Título' }).fill('Llamar a ');
    await choose(page, 'Insertar dato en Título', 'Empresa del lead');
    await choose(page, 'Insertar antes del paso 1', 'Asignar responsable');

    await page.getByRole('button', { name: 'Guardar', exact: true }).click();
    await expect(page.getByText('El nombre del workflow es requerido')).toBeVisible();
    await page.getByRole('textbox', { name: 'Etiqueta' }).fill('caliente');
    await page.getByLabel('Nombre').fill('Leads calientes');

    await page.getByRole('button', { name: 'Sin condiciones' }).click();
    await page.getByRole('button', { name: 'Añadir condición' }).click();
    await page.getByRole('textbox', { name: 'Valor' }).fill('80');
    await expectWellMade(page);
  });

  await test.step('reorder it by keyboard and by mouse', async () => {
    await page.getByRole('button', { name: 'Mover el paso 1' }).focus();
    for (const [index, key] of ['Space', 'ArrowDown', 'ArrowDown'].entries()) {
      await page.keyboard.press(key);
      await expect(page.getByText(`En la posición ${index + 1} de 3.`)).toBeAttached();
      await afterDragTimers(page, 0);
    }
    await page.keyboard.press('Space');
    await expect(steps).toHaveText([/etiqueta/, /tarea/, /responsable/]);
    await page.getByRole('button', { name: 'Mover el paso 3' }).hover();
    await page.mouse.down();
    const target = (await page.getByRole('button', { name: 'Mover el paso 2' }).boundingBox())!;
    await page.mouse.move(target.x, target.y, { steps: 5 });
    await expect(page.getByText('En la posición 2 de 3.')).toBeAttached();
    await page.mouse.up();
    // Until then, a click is taken for the end of the drag.
    await afterDragTimers(page, 50);
    await expect(steps).toHaveText([/etiqueta/, /responsable/, /tarea/]);
  });

  await test.step('try it, and keep it from being lost', async () => {
    await page.getByRole('button', { name: 'Probar con un lead' }).click();
    await expect(dialog).toContainText('Este lead entraría');
    await expect(dialog).toContainText('Tarea: Llamar a Sol');
    await expectWellMade(page);
    await page.keyboard.press('Escape');
    expect(await acme.rows('tasks')).toEqual([]);

    await page.getByRole('link', { name: 'Leads', exact: true }).click();
    await page.getByRole('button', { name: 'Seguir editando' }).click();
    await page.getByRole('button', { name: 'Guardar y activar' }).click();
    const pause = (await page.getByRole('button', { name: 'Pausar' }).boundingBox())!;
    const toasts = page.getByRole('region', { name: 'Avisos' });
    await expect
      .poll(async () => (await toasts.boundingBox())?.y)
      .toBeGreaterThan(pause.y + pause.height);
  });

  await test.step('be told of a teammate’s edit', async () => {
    await page.getByLabel('Descripción').fill('La mía');
    await user.client
      .from('workflows')
      .update({ description: 'La suya' })
      .eq('company_id', user.companyId);
    await page.getByRole('button', { name: 'Guardar la mía' }).click();
    await expect.poll(() => acme.rows('workflows')).toMatchObject([{ description: 'La mía' }]);
    await expect(page.getByText('Sin guardar')).toBeHidden();
  });

  await test.step('run it, and send to a webhook, from Leads', async () => {
    const receiver = await startWebhookReceiver();
    await acme.connect(receiver.connection);
    await page.getByRole('link', { name: 'Leads', exact: true }).click();
    await page.getByRole('checkbox', { name: 'Lucía Gómez' }).check();
    await page.getByRole('button', { name: 'Ejecutar workflow' }).click();
    await dialog.getByRole('button', { name: 'Ejecutar', exact: true }).click();
    await expect.poll(() => acme.rows('tasks')).toMatchObject([{ title: 'Llamar a Sol' }]);

    await page.getByRole('button', { name: 'Enviar al CRM' }).click();
    await dialog.getByRole('button', { name: 'Enviar', exact: true }).click();
    await expect.poll(() => receiver.accepted).toHaveLength(1);
    await receiver.stop();
  });

  await test.step('change the rule that says whether the lead may be contacted', async () => {
    await page.goto(`/dashboard/leads?lead=${leadId}`);
    await expect(page.getByText('LSSI, art. 21')).toBeVisible();
    await page.goto('/dashboard/integraciones?tab=reglas');
    await page.getByRole('button', { name: 'Editar: España' }).click();
    await dialog.getByRole('switch', { name: 'Exigir consentimiento' }).click();
    await expectWellMade(page);
    await dialog.getByRole('button', { name: 'Guardar' }).click();
    await expect(page.getByRole('row', { name: 'España' })).toContainText('No se exige');
    await expectWellMade(page);
  });

  await test.step('read its figures, copy it and delete it', async () => {
    await page.getByRole('link', { name: 'Flujos de trabajo' }).click();
    await page.getByRole('tab', { name: 'Estadísticas' }).click();
    await expect(page.getByText('de 1 terminada')).toBeVisible();
    await page.getByRole('button', { name: /^Automatización:/ }).click();
    await expect(page.getByText('Orquestador').locator('..')).toContainText('Activo');
    await expect(page.getByRole('link', { name: 'Abrir el monitor' })).toHaveCount(0);
    await expectWellMade(page);
    await page.keyboard.press('Escape');

    await page.getByRole('tab', { name: 'Mis Workflows' }).click();
    await choose(page, 'Acciones de Leads calientes', 'Pausar');
    await choose(page, 'Acciones de Leads calientes', 'Duplicar');
    const names = page.getByRole('list', { name: 'Workflows' }).getByRole('heading');
    await expect(names).toHaveText(['Leads calientes (Copia)', 'Leads calientes']);
    await expectWellMade(page);
    await page.getByLabel('Estado', { exact: true }).selectOption('Borrador');
    await expect(names).toHaveText(['Leads calientes (Copia)']);
    await choose(page, 'Acciones de Leads calientes (Copia)', 'Eliminar');
    await page.getByRole('button', { name: 'Eliminar', exact: true }).click();
    await expect(page.getByText('Ningún workflow coincide')).toBeVisible();
    expect(await acme.rows('workflows')).toMatchObject([
      { name: 'Leads calientes', status: 'paused' },
    ]);
  });
});
