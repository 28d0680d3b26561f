import { readFile } from 'node:fs/promises';

import type { Page, WebSocketRoute } from '@playwright/test';
import { invite } from '@testing/accounts';
import { expect, test, TEST_PASSWORD, uniqueEmail } from '@testing/fixtures';
import { checkScreen, expectText, holdRequests, press } from '@testing/page-steps';

const follow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).click();

test('an owner invites a colleague, who follows the team live until removed', async ({
  page,
  browser,
  site,
  user,
}) => {
  const email = uniqueEmail();
  await page.goto('/dashboard/configuracion/equipo');
  await press(page, 'Invitar');
  await page.getByLabel('Correo electrónico').fill(email);
  await checkScreen(page, 'Invitar al equipo');
  await press(page, 'Enviar invitación');
  await checkScreen(page, '2 de 2 plazas');
  await expect(page.getByRole('row', { name: email })).toContainText('Enviada');
  await expect(page.getByRole('button', { name: 'Invitar', exact: true })).toBeDisabled();

  const colleague = await (await browser.newContext()).newPage();
  const network = { isUp: true, sockets: [] as WebSocketRoute[] };
  await colleague.routeWebSocket(/realtime/, async (socket) => {
    if (!network.isUp) return socket.close();
    network.sockets.push(socket, socket.connectToServer());
  });
  await colleague.goto((await site.waitForMail(email, 'invitado')).links[0] ?? '');
  await colleague.getByLabel('Nombre completo').fill('Luis Gómez');
  await colleague.getByLabel('Contraseña', { exact: true }).fill(TEST_PASSWORD);
  await colleague.getByLabel('Confirmar contraseña').fill(TEST_PASSWORD);
  await checkScreen(colleague, 'Únete a Acme Ventas');
  await press(colleague, 'Crear cuenta y unirme');
  await colleague.getByRole('navigation').getByRole('link', { name: 'Configuración' }).click();
  await follow(colleague, 'Equipo');
  await expectText(colleague, user.email);

  const role = page.getByLabel('Rol de Luis Gómez');
  await role.press('ArrowUp');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(role).toHaveValue('miembro');
  await role.selectOption('administrador');
  await checkScreen(page, '¿Dar a Luis Gómez el rol de Administrador?');
  await press(page, 'Cambiar rol');
  await expect(colleague.getByRole('button', { name: 'Invitar', exact: true })).toBeVisible();

  network.isUp = false;
  for (const socket of network.sockets) await socket.close();
  await expect(colleague.getByRole('status', { name: 'Reconectando' })).toBeVisible();
  await user.client.from('users').update({ full_name: 'Ana María Pérez' }).eq('id', user.userId);
  network.isUp = true;
  await expectText(colleague, 'Ana María Pérez');

  await follow(page, 'Datos');
  await expectText(page, 'Eres el último propietario.');
  await follow(page, 'Ir al equipo');
  await press(page, 'Quitar a Luis Gómez');
  await press(page, 'Quitar del equipo');
  await expectText(page, '1 de 2 plazas');
  await expectText(colleague, '1 de 1 plaza del Plan Gratuito');
  await expect(colleague.getByText(user.email)).toHaveCount(0);

  await colleague.goto(`${site.url}/?token=${await invite(site, user, email)}&type=invitation`);
  await colleague.getByLabel('Entiendo que perderé el acceso').check();
  await checkScreen(colleague, 'Aceptar invitación');
  await press(colleague, 'Aceptar invitación');
  await expect(colleague.getByRole('link', { name: '20 créditos' }).first()).toBeVisible();
  await colleague.context().close();
});

test('a user edits each setting, exports the data and deletes the account', async ({
  page,
  site,
  user,
}) => {
  const legalName = 'Comercializadora Internacional de Frutas del Pacífico Sur S.A.S.';
  await page.goto('/dashboard/ayuda');
  await follow(page, 'Configuración');
  await checkScreen(page, 'Completa tu perfil');
  await follow(page, 'Editar mi perfil');
  await expect(page.getByLabel('Nombre completo')).toBeVisible();
  // She leaves before the code of the question has arrived, and is asked all the same.
  const releaseScripts = await holdRequests(page, '**/shell/*.js');
  await page.getByLabel('Nombre completo').fill('María de los Ángeles Fernández de la Vega');
  await follow(page, 'Plan');
  releaseScripts();
  await press(page, 'Seguir editando');
  await press(page, 'Guardar cambios');
  await checkScreen(page, 'Perfil actualizado');
  await page.getByRole('radio', { name: 'Oscuro' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('radio', { name: 'Sistema' }).check();

  await follow(page, 'Empresa');
  await page.getByLabel('Nombre de la empresa').fill(legalName);
  await page.getByLabel('País').selectOption('MX');
  await page.getByLabel('Zona horaria').selectOption('America/Mexico_City');
  await follow(page, 'Plan');
  await press(page, 'Seguir editando');
  await press(page, 'Guardar cambios');
  await checkScreen(page, 'Empresa actualizada');
  await follow(page, 'Plan');
  await checkScreen(page, 'La prueba termina el');

  await follow(page, 'Seguridad');
  await page.getByLabel('Contraseña actual').fill('Equivocada-1');
  await page.getByLabel('Nueva contraseña').fill('Otra-clave-2027');
  await page.getByLabel('Confirmar contraseña').fill('Otra-clave-2027');
  await press(page, 'Cambiar contraseña');
  await checkScreen(page, 'La contraseña actual no es correcta.');
  await page.getByLabel('Contraseña actual').fill(user.password);
  await press(page, 'Cambiar contraseña');
  await expectText(page, 'Contraseña actualizada');

  const elsewhere = await site.logIn(user.email, 'Otra-clave-2027');
  await press(page, 'Cerrar todas las sesiones');
  await press(page, 'Cerrar todas');
  await expectText(page, 'Sesión cerrada correctamente');
  expect((await elsewhere.client.rpc('get_account')).status).toBe(401);

  await site.signIn(page, await site.logIn(user.email, 'Otra-clave-2027'));
  await page.goto('/dashboard/configuracion/datos');
  const download = page.waitForEvent('download');
  await press(page, 'Descargar todos los datos');
  const { company } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(company).toMatchObject({
    name: legalName,
    country: 'MX',
    time_zone: 'America/Mexico_City',
  });
  await checkScreen(page, 'Eliminar mi cuenta');

  await press(page, 'Eliminar mi cuenta');
  await page.getByLabel('Tu contraseña').fill('Otra-clave-2027');
  await checkScreen(page, 'Eliminar definitivamente');
  await press(page, 'Eliminar definitivamente');
  await expectText(page, 'Tu cuenta ha sido eliminada');
  await expect(page).toHaveURL('/');
  await expect
    .poll(() => site.sql('select from companies where id = $1', [user.companyId]))
    .toEqual([]);
});
