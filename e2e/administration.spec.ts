import type { Page } from '@playwright/test';
import { expect, type Site, test } from '@testing/fixtures';
import { expectWellMade } from '@testing/page-checks';
import { startWebhookReceiver } from '@testing/stand-ins/webhook-receiver';
import { openCompany } from '@testing/workflow-tools';

function watchRemotes(page: Page): Set<string> {
  const requested = new Set<string>();
  page.on('request', (request) => {
    const name = /\/remotes\/([^/]+)\//.exec(request.url())?.[1];
    if (name) requested.add(name);
  });
  return requested;
}

function switchDebug(site: Site, enabled: boolean) {
  return site.sql(`update public.feature_flags set enabled = $1 where id = 'debug'`, [enabled]);
}

async function open(page: Page, link: string): Promise<void> {
  await page.getByRole('link', { name: link, exact: true }).last().click();
}

test.afterEach(({ site }) => switchDebug(site, false));

test('flags reach open tabs, and staff remotes load only for staff', async ({
  page,
  site,
  browser,
}) => {
  const customerPage = await browser.newPage({ baseURL: site.url });
  const [adminRemotes, customerRemotes] = [watchRemotes(page), watchRemotes(customerPage)];
  await site.signIn(customerPage, await site.signUp());
  await site.signIn(page, await site.signUpAdmin());

  await page.goto('/dashboard/dlq');
  await open(page, 'Administración');
  await open(page, 'Funciones');
  await expect(page.getByText('Sin efecto hasta que actives').first()).toBeVisible();
  await expectWellMade(page);
  expect(adminRemotes).not.toContain('mfe-diagnostics');

  await expect(page.getByRole('switch', { name: 'Panel Principal' })).toBeDisabled();
  await page.getByRole('switch', { name: 'Herramientas de diagnóstico' }).click();
  await expect(page.getByRole('link', { name: 'Monitor DLQ' })).toBeVisible();

  const analytics = customerPage.getByRole('link', { name: 'Analítica' }).first();
  for (const path of ['dlq', 'cms', 'administracion']) {
    await customerPage.goto(`/dashboard/${path}`);
    await expect(analytics).toBeVisible();
  }
  // The first change is kept from settling until the second has been made.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/feature_flags/, async (route) => {
    if (route.request().method() === 'GET') await released;
    await route.continue();
  });
  await page.getByRole('switch', { name: 'Analítica Avanzada' }).click();
  await expect(analytics).toBeHidden();
  await page.getByRole('switch', { name: 'Analítica Avanzada', checked: false }).click();
  release();
  await expect(analytics).toBeVisible();

  expect(customerRemotes).not.toContain('mfe-diagnostics');
  expect(customerRemotes).not.toContain('mfe-cms-admin');
  await customerPage.close();
});

test('an administrator approves an order, grants credits and finds both in the log', async ({
  page,
  site,
}) => {
  const customer = await site.signUp({ companyName: 'Óptica del Sur' });
  await customer.call('billing/purchase', { kind: 'pack', packId: 'pack-100' });
  await site.signIn(page, await site.signUpAdmin());
  const row = page.getByRole('row', { name: /Óptica del Sur/ });

  await page.goto('/dashboard/administracion/pedidos');
  await row.getByRole('button', { name: 'Aprobar' }).click();
  await page.getByRole('button', { name: 'Aprobar pedido' }).click();
  await expect(row).toContainText('Pagado');
  await page.getByRole('button', { name: 'Escribir instrucciones' }).click();
  await page.getByLabel('Cómo pagar').fill('Transferencia a ES12 3456');
  await page.getByRole('button', { name: 'Guardar instrucciones' }).click();
  await expect(page.getByRole('button', { name: 'Editar instrucciones' })).toBeVisible();
  await expectWellMade(page);

  await open(page, 'Empresas');
  await page.getByLabel('Buscar empresas').fill('optica del sur');
  await expect(page.getByRole('row')).toHaveCount(2);
  await row.getByRole('button', { name: /Acciones/ }).click();
  await page.getByRole('menuitem', { name: 'Conceder créditos' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Créditos').fill('1.000');
  await expect(dialog.getByText('Se lee como 1000')).toBeVisible();
  await expect(page.locator('[inert] main')).toBeAttached();
  await dialog.getByRole('button', { name: 'Conceder' }).click();
  await expect(dialog.getByText('Escribe el motivo.')).toBeVisible();
  await dialog.getByLabel('Motivo').fill('Compensación');
  // The reply is lost, and the corrected grant goes only after she is told that the first arrived.
  await page.route('**/rpc/grant_credits', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await dialog.getByRole('button', { name: 'Conceder' }).click();
  await expect(page.getByText('No sabemos si se hizo el cambio')).toBeVisible();
  await dialog.getByLabel('Créditos').fill('500');
  await dialog.getByRole('button', { name: 'Conceder' }).click();
  await expect(page.getByText('sí llegó y concedió 1000 créditos')).toBeVisible();
  expect(await page.getByText('No sabemos si se hizo el cambio').count()).toBe(0);
  await dialog.getByRole('button', { name: 'Conceder' }).click();
  await expect(row).toContainText('1.620');
  await expectWellMade(page);

  await open(page, 'Planes y paquetes');
  await page.getByRole('button', { name: 'Nuevo paquete' }).click();
  await dialog.getByLabel('Nombre').fill('Feria');
  await dialog.getByLabel('A la venta').uncheck();
  await dialog.getByRole('button', { name: 'Guardar paquete' }).click();
  await expect(page.getByRole('row', { name: /Feria/ })).toContainText('Retirado');
  await expectWellMade(page);

  for (const [tab, text] of [
    ['Directorios', 'Ejemplo'],
    ['Versiones', 'Activada'],
    ['Auditoría', 'Créditos concedidos'],
  ] as const) {
    await open(page, tab);
    await expect(page.getByRole('cell', { name: text }).first()).toBeVisible();
    await expectWellMade(page);
  }
  await page.getByLabel('Buscar en el registro').fill('pedido aprobado optica del sur');
  await expect(page.getByRole('row', { name: /Óptica del Sur/ })).toHaveText([/Pedido aprobado/]);
});

test("saving a plan keeps a colleague's change to another field", async ({ page, site }) => {
  const stored = `select name, max_users from public.plans where id = 'inicial'`;
  const [before] = await site.sql(stored);
  await site.signIn(page, await site.signUpAdmin());
  await page.goto('/dashboard/administracion/precios');
  await page.getByRole('button', { name: 'Inicial', exact: true }).click();
  await page.getByLabel('Nombre').fill('Básico');
  try {
    await site.sql(`update public.plans set max_users = 7 where id = 'inicial'`);
    await page.getByRole('button', { name: 'Guardar plan' }).click();
    await expect(page.getByText('Plan guardado')).toBeVisible();
    expect(await site.sql(stored)).toEqual([{ name: 'Básico', max_users: 7 }]);
  } finally {
    await site.sql(`update public.plans set name = $1, max_users = $2 where id = 'inicial'`, [
      before!.name,
      before!.max_users,
    ]);
  }
});

test('a dead-lettered webhook is delivered once after a retry from the page', async ({
  page,
  site,
}) => {
  const receiver = await startWebhookReceiver();
  receiver.reply({ status: 500 });
  const company = await openCompany(site);
  await company.connect(receiver.connection);
  await company.addWorkflow({ actions: [{ type: 'call_webhook' }] });
  const [leadId] = await company.addLeads({});
  await company.exhaustRetries('webhook-delivery');

  await switchDebug(site, true);
  await site.signIn(page, await site.signUpAdmin());
  await page.goto('/dashboard/dlq');
  await page.getByRole('button', { name: 'Webhooks · 1' }).click();
  const row = page.getByRole('row', { name: /webhook-delivery/ });
  await expect(row).toContainText('500');
  await expectWellMade(page);

  receiver.reply({});
  await row.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(page.getByText('No hay trabajos fallidos')).toBeVisible();
  await site.drain();

  expect(receiver.accepted.map(({ data }) => data.lead.id)).toEqual([leadId]);
  await receiver.stop();
});

test('staff run every suite, change a setting and read the history', async ({ page, site }) => {
  await switchDebug(site, true);
  await site.signIn(page, await site.signUpAdmin());
  const result = (name: string) => page.getByRole('listitem').filter({ hasText: name });
  const run = async (title: string) => {
    await open(page, title);
    await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
    await page.getByRole('button', { name: 'Ejecutar' }).click();
  };

  await page.goto('/dashboard/configuracion-fw3');
  await page.getByLabel('Tamaño de lote').fill('3');
  await page.getByRole('button', { name: 'Guardar' }).click();
  await expect(page.getByText('entre 10 y 1000')).toBeVisible();
  await expectWellMade(page);
  await page.getByRole('button', { name: 'Valores iniciales' }).click();
  await page.getByRole('button', { name: 'Guardar' }).click();
  await expect(page.getByText('Configuración guardada')).toBeVisible();

  await run('Testing FW3');
  await expect(page.getByText('5 de 5 comprobaciones correctas')).toBeVisible();
  await expect(result('Descubrimiento')).toContainText('Ejemplo Digital');
  await expectWellMade(page);

  await run('Auto Testing FW3');
  await expect(page.getByText('12 de 12 comprobaciones correctas')).toBeVisible();
  await run('Deep Testing');
  await expect(page.getByText('8 de 8 comprobaciones correctas')).toBeVisible();

  await run('Validación FW3');
  await expect(result('Dirección pública')).toContainText('Qué hacer');
  await expect(result('Integridad de los remotos')).toContainText('Correcta');
  await expectWellMade(page);

  // Two stored files swap their bytes, so neither matches its hash, and then swap back.
  const swapFiles = `with pair as (
      select * from private.release_files where integrity in (
        select value from private.releases, jsonb_each_text(manifest -> 'files')
        where remote = 'mfe-workflows'
      ) order by integrity limit 2
    )
    update private.release_files as file set gzip = other.gzip, brotli = other.brotli
    from pair, pair as other where file.integrity = pair.integrity and other.integrity <> pair.integrity`;
  await site.sql(swapFiles);
  try {
    await page.getByRole('button', { name: 'Ejecutar' }).click();
    await expect(result('Integridad de los remotos')).toContainText('Falló');
  } finally {
    await site.sql(swapFiles);
  }

  await open(page, 'Historial de pruebas');
  await expect(page.getByRole('row', { name: /Deep Testing/ })).toContainText('Correcta');
  await expectWellMade(page);

  await open(page, 'Monitoreo FW3');
  await expect(page.getByText('1 worker activo')).toBeVisible();
  await expect(page.getByText('Completitud media')).toBeVisible();
  await expectWellMade(page);
});
