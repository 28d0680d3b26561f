import type { Locator, Page } from '@playwright/test';
import { addTeammate } from '@testing/accounts';
import { expect, test } from '@testing/fixtures';
import { countLeads, seedLeads } from '@testing/leads';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';

const press = (area: Page | Locator, name: string | RegExp) =>
  area.getByRole('button', { name, exact: true }).click();
const choose = (page: Page, name: string) => page.getByRole('menuitem', { name }).click();
const rows = (page: Page) => page.locator('tbody tr');

test.use({ viewport: { width: 1440, height: 900 } });

test('a seller shapes the list, shares it, and works it beside the panel', async ({
  page,
  site,
  user,
}) => {
  const luis = await addTeammate(site, user);
  const [evaId] = await seedLeads(
    site,
    user,
    Array.from({ length: 150 }, (_, number) => ({
      full_name: ['Eva Gil', 'Raúl Mora'][number] ?? null,
      company_name: `TRANSPORTES DEL VALLE ${number} S.A.S.`,
      tags: number === 1 ? ['renovación de contrato', 'feria', 'vip'] : [],
      city: number < 3 ? 'Cali' : 'Bogotá',
      email: number < 2 ? `ventas@valle${number}.example` : null,
      phone: `+573001112${String(number).padStart(3, '0')}`,
      created_at: new Date(Date.UTC(2026, 0, 1) - number * 1000).toISOString(),
    })),
  );
  await site.sql(
    `insert into public.lead_calls (id, company_id, lead_id, user_id, channel, outcome, phone, note)
     values (gen_random_uuid(), $1, $2, $3, 'call', 'spoke', '+573001112000', 'Quiere una demo')`,
    [user.companyId, evaId, user.userId],
  );

  await page.goto('/dashboard/leads');
  await expect(rows(page).first()).toContainText(/Eva Gil.*Transportes del Valle 0 S\.A\.S\./);
  await expect(rows(page).first().getByRole('img', { name: 'Llamada: hablamos' })).toBeVisible();
  await expect(rows(page).nth(13)).toBeInViewport({ ratio: 0.95 });
  const taggedName = rows(page).getByText('Raúl Mora', { exact: true });
  expect(await taggedName.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);

  await test.step('the panel tells one story, and leaves the list usable', async () => {
    const firstRow = await rows(page).first().boundingBox();
    await press(page, 'Eva Gil');
    const panel = page.getByRole('dialog');
    await expect(panel).toBeVisible();
    for (const name of ['Ordenar', 'Columnas', 'Más páginas de leads']) {
      await page.getByRole('button', { name, exact: true }).click({ trial: true });
    }
    expect((await rows(page).first().boundingBox())?.y).toBe(firstRow?.y);
    await panel.getByLabel('Nueva nota').fill('Enviar el jueves');
    await page.keyboard.press('Control+Enter');
    await expect(panel.getByRole('listitem')).toContainText([
      /Enviar el jueves/,
      /Quiere una demo/,
    ]);
    await press(page.getByRole('table'), /^Raúl Mora/);
    await expect(panel.getByRole('heading', { name: 'Raúl Mora' })).toBeVisible();
    await expect(panel.getByText('Fuente: lista.csv')).toHaveCount(0);
    await press(panel, 'Ver fuentes');
    await expect(panel.getByText('Fuente: lista.csv').first()).toBeVisible();
    await page.keyboard.press('k');
    await expect(panel.getByRole('heading', { name: 'Eva Gil' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(panel).toBeHidden();
  });

  await test.step('a bulk action finishes though the page is left', async () => {
    await page.getByRole('checkbox', { name: 'Seleccionar todas las filas' }).check();
    await press(page, 'Seleccionar los 150');
    await press(page, 'Asignar');
    // The page is left before it has heard that the action began.
    await page.route('**/rpc/call_once', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    const lost = page.waitForEvent('requestfailed', (request) =>
      request.url().endsWith('call_once'),
    );
    await choose(page, 'Luis Gómez');
    await lost;
    await page.goto('about:blank');
    await expect.poll(() => countLeads(user, { owners: [luis.userId] })).toBe(150);
    await page.goto('/dashboard/leads');
  });

  await test.step('filters and columns become a shared view', async () => {
    await press(page, 'Filtrar');
    await page.getByLabel('Buscar un campo').fill('ciud');
    await page.keyboard.press('Enter');
    await page.getByRole('checkbox', { name: 'Cali' }).click();
    await page.keyboard.press('Escape');
    await expect(rows(page)).toHaveCount(3);
    await press(page, 'Filtrar');
    await press(page, 'Tiene correo');
    await expect(rows(page)).toHaveCount(2);

    await press(page, 'Columnas');
    await page.getByRole('checkbox', { name: 'Ciudad' }).check();
    await page.getByRole('checkbox', { name: 'Puntuación' }).uncheck();
    await press(page, 'Subir Ciudad');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.getByRole('separator', { name: 'Ancho de Empresa' }).press('ArrowRight');

    await press(page, 'Vista: Todos los leads');
    await choose(page, 'Guardar como vista nueva');
    await page.getByLabel('Nombre de la vista').fill('Cali con correo');
    await page.getByLabel('Compartir con el equipo').check();
    await press(page, 'Guardar vista');
    await expect(page.getByRole('button', { name: 'Vista: Cali con correo' })).toBeVisible();
  });

  await test.step('a teammate opens it as it was saved', async () => {
    const context = await page.context().browser()?.newContext({ viewport: page.viewportSize() });
    const other = await context!.newPage();
    await site.signIn(other, luis);
    await other.goto(`${site.url}/dashboard/leads`);
    await press(other, 'Vista: Todos los leads');
    await choose(other, 'Cali con correo');
    await expect(rows(other)).toHaveText([/Eva Gil.*Cali/, /Raúl Mora.*Cali/]);
    await expect(other.locator('thead')).toHaveText(/Contacto\s*Etapa.*Ciudad\s*Próximo paso$/);
    const company = await other.getByRole('columnheader', { name: /^Empresa/ }).boundingBox();
    expect(company?.width).toBe(196);
    await context?.close();
  });

  await page.setViewportSize({ width: 360, height: 800 });
  await expect(page.getByRole('link', { name: 'Llamar a Eva Gil' })).toHaveAttribute(
    'href',
    'tel:+573001112000',
  );
  await expectNoOverflow(page);
  await expectAccessible(page);
  await page.route('**/contact-permission?*', (route) =>
    route.fulfill({ json: { verdict: 'suppressed', reason: 'Pidió no ser contactada.' } }),
  );
  await page.getByRole('link', { name: 'Llamar a Eva Gil' }).click();
  await expect(page.getByRole('dialog')).toContainText('Pidió no ser contactada.');
});

test('the board moves by mouse and keyboard, and keeps each currency apart', async ({
  page,
  site,
  user,
}) => {
  await seedLeads(site, user, [
    { company_name: 'Alba', deal_value: 200, deal_currency: 'EUR' },
    { company_name: 'Brisa', stage: 'calificado', owner_id: user.userId },
    { company_name: 'Cima', stage: 'ganado', deal_value: 5_000_000, deal_currency: 'COP' },
    { company_name: 'Duna', stage: 'ganado', deal_value: 1000, deal_currency: 'EUR' },
  ]);
  const stage = (name: string) => page.getByRole('region', { name, exact: true });
  const card = (area: Page | Locator, name: string) =>
    area.getByRole('button', { name: new RegExp(`^${name}`) });

  await page.goto('/dashboard/leads');
  await page.getByRole('radio', { name: 'Tablero' }).click();
  await card(stage('Nuevo'), 'Alba').press('Shift+ArrowRight');
  await expect(card(stage('Contactado'), 'Alba')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(card(page, 'Brisa')).toBeFocused();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByLabel('Importe ganado')).toBeFocused();
  await page.getByLabel('Moneda').selectOption('EUR');
  await page.getByLabel('Importe ganado').fill('250,50');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(card(stage('Ganado'), 'Brisa')).toBeFocused();
  await expect(stage('Ganado')).toContainText(/^Ganado35\.000\.000\sCOP1\.250,50\s€/);

  await card(page, 'Alba').hover();
  await page.mouse.down();
  const target = await stage('Perdido').boundingBox();
  await page.mouse.move(target!.x + 80, target!.y + 200, { steps: 5 });
  await page.mouse.up();
  // For a moment after a drop, clicks are taken for its end.
  await expect(async () => {
    await press(page, 'Precio');
    await expect(page.getByLabel('Motivo', { exact: true })).toHaveValue('Precio', {
      timeout: 200,
    });
  }).toPass();
  await press(page, 'Marcar como perdido');
  await expect(stage('Perdido')).toContainText(/^Perdido1200\s€.*Alba.*Precio/);

  await page.reload();
  await expect(card(stage('Perdido'), 'Alba')).toBeVisible();
  await expectAccessible(page);
  await expectNoOverflow(page);
});

test('erasing from the open panel makes no request that fails', async ({ page, site, user }) => {
  const [id] = await seedLeads(site, user, [{ full_name: 'Eva Gil', phone: '+573001112000' }]);
  const failed: string[] = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(`/dashboard/leads?lead=${id}`);
  await expect(page.getByText('¿Puedo contactarlo?')).toBeVisible();

  await press(page, 'Acciones del lead');
  await choose(page, 'Borrar sus datos personales');
  await press(page, 'Borrar para siempre');

  await expect(page.getByText('Datos borrados')).toBeVisible();
  await expect(page.getByText('Eva Gil')).toHaveCount(0);
  await site.drain();
  expect(failed).toEqual([]);
});
