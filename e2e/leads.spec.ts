import type { Locator, Page, WebSocketRoute } from '@playwright/test';
import { addTeammate } from '@testing/accounts';
import { expect, test } from '@testing/fixtures';
import { changeLeads, seedLeads } from '@testing/leads';
import { expectWellMade } from '@testing/page-checks';
import { downloadedText } from '@testing/page-steps';
import { runSearch, softwareRegister } from '@testing/searches';
import { uploadFile } from '@testing/uploads';

const press = (area: Page | Locator, name: string | RegExp) =>
  area.getByRole('button', { name, exact: true }).click();
const choose = (page: Page, name: string) => page.getByRole('menuitem', { name }).click();
const figure = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const rows = (page: Page) => page.getByRole('table').locator('tbody tr');
const go = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).first().click();

/** Lets a test cut a page off from the server, live updates included. */
async function unreliableNetwork(page: Page) {
  const sockets: WebSocketRoute[] = [];
  let isUp = true;
  await page.routeWebSocket(/realtime/, async (socket) => {
    if (!isUp) return socket.close();
    sockets.push(socket, socket.connectToServer());
  });

  return {
    async drop() {
      isUp = false;
      await page.context().setOffline(true);
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    async restore() {
      isUp = true;
      await page.context().setOffline(false);
    },
  };
}

test('one searches, the other sees it live, works the leads, and catches up after an outage', async ({
  page,
  browser,
  site,
  user,
}) => {
  await uploadFile(site, user, softwareRegister(12));
  const luis = await (await browser.newContext()).newPage();
  const teammate = await addTeammate(site, user);
  await site.signIn(luis, teammate);
  const network = await unreliableNetwork(luis);

  await luis.goto(`${site.url}/dashboard/`);
  await press(luis, 'Entendido');
  await expect(luis.getByRole('link', { name: 'Crear Primera Búsqueda' })).toBeVisible();
  await expect(luis.getByRole('table', { name: 'Leads simulados' })).toBeVisible();
  await expect(luis.getByRole('tab')).toHaveCount(0);
  await expectWellMade(luis);

  await page.goto('/dashboard/leads');
  await Promise.all([
    luis.getByText('12 leads encontrados. Revisa la sección Leads.').waitFor(),
    runSearch(site, user, 'Empresas de software en Antioquia'),
  ]);
  await expect(figure(luis, 'Leads Totales')).toContainText('12');
  await expect(luis.getByRole('switch', { name: 'Ejemplo demo' })).toBeVisible();

  // Ana assigns a lead from its row, and leaves a note and a task in its panel.
  await page.getByRole('searchbox', { name: 'Buscar leads' }).fill('NANDU @programas10.');
  await expect(rows(page)).toHaveCount(1);
  await press(page, /^Sin asignar: responsable/);
  await choose(page, 'Luis Gómez');
  await press(page, /^Programas Ñandú 10/);
  const panel = page.getByRole('dialog');
  await expect(panel.getByRole('link', { name: 'Escribir' })).toHaveAttribute(
    'href',
    'mailto:info@programas10.example',
  );
  await expect(panel.getByRole('list', { name: 'Razones de la puntuación' })).toContainText(
    'Antioquia',
  );
  await press(panel, 'Editar');
  await panel.getByLabel('Teléfono').fill('300 111 2233');
  await panel.getByRole('tab', { name: 'Historial' }).click();
  await panel.getByRole('tab', { name: 'Datos' }).click();
  await expect(panel.getByLabel('Teléfono')).toHaveValue('300 111 2233');
  await press(panel, 'Guardar cambios');
  await press(panel, 'Ver fuentes');
  await expect(panel.getByText('Fuente: Edición manual')).toBeVisible();
  await expect(panel.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    'https://wa.me/573001112233',
  );
  await expectWellMade(page);
  await panel.getByRole('tab', { name: 'Historial' }).click();
  await panel.getByLabel('Nueva nota').fill('Pidió <b>precios</b>');
  // The first reply is lost, so the page sends the note again.
  await panel
    .page()
    .route('**/rpc/insert_once', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await panel.getByRole('button', { name: 'Guardar nota' }).dblclick();
  await expect(panel.getByLabel('Nueva nota')).toHaveValue('');
  await expect(panel.getByText('Pidió <b>precios</b>')).toHaveCount(1);
  await panel.getByRole('tab', { name: 'Tareas' }).click();
  await panel.getByLabel('Nueva tarea').fill('Enviar precios');
  await panel.getByLabel('Asignada a').selectOption({ label: 'Luis Gómez' });
  await press(panel, 'Añadir tarea');

  // Luis finds the task on his home page, and follows it to the lead.
  const today = luis.getByRole('region', { name: 'Hoy' });
  await today.getByRole('button', { name: /Enviar precios/ }).click();
  const tasks = today.getByRole('article');
  await expect(tasks).toContainText('Enviar precios');
  await expectWellMade(luis);
  await tasks.getByRole('link', { name: /Programas Ñandú 10/ }).click();
  await luis.getByRole('dialog').getByLabel('Etapa').selectOption('ganado');
  await press(luis, 'Marcar como ganado');
  await luis.getByRole('tab', { name: 'Tareas' }).click();
  await luis.getByRole('checkbox', { name: 'Completar: Enviar precios' }).check();
  await panel.getByRole('tab', { name: 'Historial' }).click();
  await expect(panel.getByRole('listitem')).toContainText([
    'Tarea completada',
    'Pasó de Nuevo a Ganado',
    'Pidió <b>precios</b>',
    'Asignado a Luis Gómez',
    'Llegó con la búsqueda #1',
  ]);

  // He filters his own leads and exports them; the filter is in the address.
  await press(luis.getByRole('dialog'), 'Cerrar');
  await press(luis, 'Filtrar');
  await press(luis, 'Responsable');
  await luis.getByRole('checkbox', { name: 'Luis Gómez', exact: true }).click();
  await expect(luis).toHaveURL(/owner=/);
  await luis.reload();
  await expect(rows(luis)).toHaveCount(1);
  await press(luis, 'Exportar');
  const csv = await downloadedText(luis, () => choose(luis, 'CSV con comas'));
  expect(csv.trim().split('\n')).toEqual([expect.any(String), expect.stringContaining('Ñandú 10')]);

  await network.drop();
  await changeLeads(user, { text: 'info@' }, { action: 'owner', value: teammate.userId });
  await expect(rows(luis)).toHaveCount(1);
  await network.restore();
  await expect(rows(luis)).toHaveCount(6);

  await go(luis, 'Analítica');
  await expect(figure(luis, 'Créditos por lead ganado')).toContainText('6 créditos usados');
  const byOwner = luis.getByRole('table', { name: 'Embudo por responsable' });
  await expect(byOwner.getByRole('row', { name: /^Luis Gómez/ })).toContainText('16,7');
  await expectWellMade(luis);
  const report = await downloadedText(luis, () => press(luis, 'Descargar CSV'));
  expect(report).toContain('"Lugar";"Antioquia, Colombia";12;');
  await luis.getByLabel('Periodo', { exact: true }).selectOption('last-month');
  await expect(luis.getByText('No llegó ningún lead en este periodo')).toBeVisible();
  await luis.context().close();
});

test('from home to a long list: paging, a bulk change, samples apart, and an erasure', async ({
  page,
  site,
  user,
}) => {
  const companies = Array.from({ length: 60 }, (_, number) => ({
    company_name: `Compañía ${number} de Servicios Integrales y Logística del Caribe S.A.S.`,
    industry: 'Transporte de carga por carretera y actividades complementarias',
    city: 'Barranquilla',
    country: 'CO',
    quality_score: 40 + number,
  }));
  const [leadId] = await seedLeads(site, user, [
    ...companies,
    { full_name: 'Óscar Núñez', title: 'Gerente', company_name: 'Sol', email: 'oscar@sol.example' },
    { full_name: 'Ángel Ruiz', title: 'Jefe de compras', phone: '+573001112233', tags: ['vip'] },
    { full_name: 'Inés Ficticia', is_sample: true },
  ]);

  await site.sql(
    `insert into public.jobs (company_id, icp_description, status, progress, error_message, created_at)
     values ($1, 'Hoteles', 'processing', 40, null, now() - interval '1 minute'),
       ($1, 'Bancos', 'failed', 0, 'El archivo desapareció', now())`,
    [user.companyId],
  );
  await site.sql(
    `insert into public.tasks (company_id, lead_id, title, due_at)
     values ($1, $2, 'Atrasada', now() - interval '2 days'), ($1, $2, 'Lejana', now() + interval '3 days'),
       ($1, $2, 'Sin fecha', null)`,
    [user.companyId, leadId],
  );

  await page.goto('/dashboard/');
  await expect(page.getByText(/Hoteles · 40\s% · 0 leads encontrados/)).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('El archivo desapareció');
  await expect(page.getByRole('article')).toContainText(/Venció.*Atrasada/);
  const tasks = page.getByRole('region', { name: 'Próximas tareas' });
  await expect(tasks.getByRole('listitem')).toHaveText([/Lejana/, /Sin fecha/]);

  await go(page, 'Leads');
  await expect(page.getByText('50 de 62 leads')).toBeVisible();
  await press(page.getByRole('table'), 'Lead');
  await expect(rows(page).first()).toContainText('Ángel Ruiz');
  await page.getByRole('checkbox', { name: 'Seleccionar todas las filas' }).check();
  await press(page, 'Seleccionar los 62');
  await page.getByRole('checkbox', { name: 'Seleccionar Ángel Ruiz' }).uncheck();
  const bulk = page.getByRole('region', { name: 'Acciones sobre la selección' });
  await press(bulk, 'Más acciones');
  await choose(page, 'Etiquetas');
  await page.getByRole('textbox', { name: 'Etiqueta' }).fill('feria');
  await press(page, 'Añadir etiqueta');
  await expect(page.getByText('61 leads actualizados')).toBeVisible();
  await press(page, 'Cargar más');
  await expect(rows(page).last()).toContainText(/Óscar Núñez.*feria/);
  await expect(rows(page).first()).not.toContainText('feria');

  await press(page, /^Ángel Ruiz/);
  await expect(page.getByRole('link', { name: 'Llamar' })).toHaveAttribute(
    'href',
    'tel:+573001112233',
  );
  await page.keyboard.press('j');
  await expect(page.getByRole('heading', { name: /^Compañía 0 / })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('switch', { name: 'Ejemplo demo' }).click();
  await expect(rows(page)).toHaveText([/Inés Ficticia/]);
  await expect(page.getByText('Leads de ejemplo', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Privacidad' }).click();
  await page.getByLabel('Correos, dominios o teléfonos').fill('+57 300 111 2233\nnada');
  await press(page, 'Añadir a la lista');
  await expect(page.getByLabel('Correos, dominios o teléfonos')).toHaveValue('nada');
  await page.getByLabel('Correo de la persona').fill('oscar@sol.example');
  expect(await downloadedText(page, () => press(page, 'Exportar sus datos'))).toContain(
    'Óscar Núñez',
  );
  await press(page, 'Borrar sus datos');
  await press(page, 'Borrar para siempre');
  await expect(rows(page)).toHaveText([/Persona borrada/, /\+573001112233/]);
  await expectWellMade(page);

  await go(page, 'Leads');
  await expect(page.getByText('50 de 61 leads')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Buscar leads' }).fill('angel');
  await expect(rows(page)).toHaveText([/Ángel Ruiz.*No contactar/]);
  await page.getByRole('checkbox', { name: 'Seleccionar Ángel Ruiz' }).check();
  await expectWellMade(page);
});
