import type { Page } from '@playwright/test';
import { field, logIn, openDialog } from '@testing/account-dialogs';
import { expect, type Site, test, TEST_PASSWORD, uniqueEmail } from '@testing/fixtures';
import { checkScreen, expectText, tabTo } from '@testing/page-steps';

const press = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function latestLink(site: Site, email: string, subject: string) {
  await site.drain();
  return (await site.waitForMail(email, subject)).links[0] ?? '';
}

/** The auth service mails an address at most once a second. */
function allowAnotherMail(site: Site, email: string) {
  return site.sql(
    `update auth.users set confirmation_sent_at = confirmation_sent_at - interval '1 second',
       recovery_sent_at = recovery_sent_at - interval '1 second' where email = $1`,
    [email],
  );
}

test.beforeEach(({ context }) =>
  context.addInitScript(() => localStorage.setItem('leadflow-intro-seen', 'true')),
);

test('a visitor corrects each mistake, signs up, renews an expired link and gets in', async ({
  page,
  site,
}) => {
  const email = uniqueEmail();
  await page.goto('/');
  await openDialog(page, 'Prueba Gratuita');
  await press(page, 'Crear cuenta');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([
    'El nombre completo es requerido',
    'El correo electrónico es requerido',
    'El nombre de la empresa es requerido',
    'La contraseña es requerida',
    'Debes confirmar tu contraseña',
  ]);
  await checkScreen(page, 'Confirmar contraseña');

  for (const [label, value, message] of [
    ['Nombre completo', 'A', 'El nombre debe tener al menos 2 caracteres'],
    ['Nombre completo', 'A'.repeat(31), 'El nombre no puede exceder 30 caracteres'],
    ['Correo electrónico', 'ana@acme', 'Formato de correo electrónico inválido'],
    ['Correo electrónico', 'ana@gmail.com', 'Se recomienda usar un correo empresarial'],
    ['Nombre de la empresa', 'A', 'El nombre de la empresa debe tener al menos 2 caracteres'],
    [
      'Nombre de la empresa',
      'A'.repeat(51),
      'El nombre de la empresa no puede exceder 50 caracteres',
    ],
    ['Contraseña', 'corta', 'La contraseña debe tener al menos 8 caracteres'],
    ['Contraseña', 'minusculas', 'La contraseña debe contener al menos una mayúscula'],
    ['Contraseña', 'Mayusculas', 'La contraseña debe contener al menos un número'],
    ['Contraseña', 'Mayusculas1', 'La contraseña debe contener al menos un símbolo'],
    ['Confirmar contraseña', 'otra', 'Las contraseñas no coinciden'],
  ] as const) {
    await field(page, label).fill(value);
    await expect(field(page, label)).toHaveAccessibleDescription(message);
  }

  // A free address is only warned about: this one reaches the server, which knows it.
  const taken = await site.signUp({ email: `${email.split('@')[0]}@gmail.com` });
  await field(page, 'Nombre completo').fill('Ángela Muñoz');
  await field(page, 'Correo electrónico').fill(taken.email);
  await field(page, 'Nombre de la empresa').fill('Ventas del Sur');
  await field(page, 'Contraseña').fill(TEST_PASSWORD);
  await field(page, 'Confirmar contraseña').fill(TEST_PASSWORD);
  await press(page, 'Crear cuenta');
  await expectText(page, 'Ya existe una cuenta con este correo electrónico.');

  await field(page, 'Correo electrónico').fill(email);
  await press(page, 'Crear cuenta');
  await expectText(page, 'El correo está en el buzón local');
  await checkScreen(page, '¡Cuenta creada!');
  await press(page, 'Continuar');
  await openDialog(page, 'Iniciar Sesión');
  await logIn(page, email);
  await expectText(page, 'Por favor confirma tu correo electrónico antes de iniciar sesión.');

  await site.sql(
    `update auth.users set confirmation_sent_at = now() - interval '2 days' where email = $1`,
    [email],
  );
  await page.goto(await latestLink(site, email, 'Confirma tu cuenta'));
  await checkScreen(page, 'Enlace expirado');
  await press(page, 'Reenviar correo de confirmación');
  await expectText(page, 'Se ha enviado un nuevo correo de confirmación a tu bandeja de entrada.');

  await page.goto(await latestLink(site, email, 'Confirma tu cuenta'));
  await expectText(page, 'Tienes 20 créditos de prueba disponibles.');
  await expectText(page, 'Tu cuenta ha sido confirmada exitosamente.');
  await checkScreen(page, '¡Cuenta confirmada!');
  await expect(page).toHaveURL('/');
  await press(page, 'Explorar la herramienta');
  await expect(page.getByRole('link', { name: '20 créditos' }).first()).toBeVisible();
  expect((await site.waitForMail(email, 'Bienvenido')).text).toContain('Hola, Ángela Muñoz');
  expect(
    await site.sql(
      'select name, country, time_zone from companies join users on company_id = companies.id where email = $1',
      [email],
    ),
  ).toEqual([{ name: 'Ventas del Sur', country: 'CO', time_zone: 'America/Bogota' }]);
});

test('a visitor signs up and logs in with the keyboard alone', async ({ page, site }) => {
  const email = uniqueEmail();
  const dialog = page.getByRole('dialog');
  const opener = (name: string) => page.getByRole('banner').getByRole('button', { name });
  async function openWithEnter(name: string) {
    await tabTo(page, opener(name));
    await expect(async () => {
      await page.keyboard.press('Enter');
      await expect(dialog).toBeAttached({ timeout: 5000 });
    }).toPass();
  }
  async function typeInto(label: string, text: string) {
    await tabTo(page, field(page, label));
    await page.keyboard.type(text);
  }

  // As on a slow line, the dialog's code arrives after its button was pressed.
  let isDialogAsked = false;
  let deliverDialog = () => {};
  const pressed = new Promise<void>((resolve) => (deliverDialog = resolve));
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('headlessui-dialog')) {
      isDialogAsked = true;
      await pressed;
    }
    await route.fulfill({ response });
  });
  await page.goto('/');
  await tabTo(page, opener('Prueba Gratuita'));
  await expect(async () => {
    await page.keyboard.press('Enter');
    expect(isDialogAsked).toBe(true);
  }).toPass();
  deliverDialog();
  await expect(field(page, 'Nombre completo')).toBeFocused();
  await page.unrouteAll({ behavior: 'wait' });
  await page.keyboard.press('Escape');
  await expect(opener('Prueba Gratuita')).toBeFocused();

  await openWithEnter('Prueba Gratuita');
  await typeInto('Nombre completo', 'Ana Ruiz');
  await typeInto('Correo electrónico', email);
  await typeInto('Nombre de la empresa', 'Ventas del Sur');
  await typeInto('Contraseña', TEST_PASSWORD);
  await typeInto('Confirmar contraseña', TEST_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('button', { name: 'Continuar' })).toBeFocused();

  // Confirmed on another device, so this browser still has to log in.
  await site.sql('update auth.users set email_confirmed_at = now() where email = $1', [email]);
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);
  await openWithEnter('Iniciar Sesión');
  await expect(field(page, 'Correo electrónico')).toHaveValue(email);
  await typeInto('Contraseña', TEST_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard/');
});

test('a forgotten password is replaced, and the deep link survives', async ({ page, site }) => {
  const user = await site.signUp();
  await page.goto('/?error=access_denied');
  await checkScreen(page, 'Error de confirmación');
  await press(page, 'Solicitar nuevo enlace');
  await expectText(page, 'No se pudo obtener el correo electrónico.');

  await page.goto('/dashboard/configuracion/empresa?origen=correo');
  await expect(page).toHaveURL('/');
  await openDialog(page, 'Iniciar Sesión');
  await logIn(page, 'ana', 'corta');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([
    'Formato de correo electrónico inválido',
    'La contraseña debe tener al menos 8 caracteres',
  ]);
  await logIn(page, user.email, 'Olvidada-123');
  await expectText(page, 'Credenciales incorrectas. Verifica tu correo y contraseña.');
  await checkScreen(page, 'Error de autenticación');

  await press(page, '¿Olvidaste tu contraseña?');
  await checkScreen(page, 'Recupera tu contraseña');
  await expect(field(page, 'Correo electrónico')).toHaveValue(user.email);
  await press(page, 'Enviar enlace');
  await checkScreen(page, 'Revisa tu correo');

  // Left half way, the link signs nobody in, and once spent it leads to another.
  const spentLink = await latestLink(site, user.email, 'Restablece');
  await page.goto(spentLink);
  await expectText(page, 'Elige una nueva contraseña');
  expect(await page.evaluate(() => localStorage.getItem('leadflow-session'))).toBeNull();
  await allowAnotherMail(site, user.email);
  await page.goto(spentLink);
  await press(page, 'Solicitar nuevo enlace');
  await field(page, 'Correo electrónico').fill(user.email);
  await press(page, 'Enviar enlace');
  await expectText(page, 'Revisa tu correo');

  await page.goto(await latestLink(site, user.email, 'Restablece'));
  await checkScreen(page, 'Elige una nueva contraseña');
  await expect(field(page, 'Nueva contraseña')).toBeFocused();
  await field(page, 'Nueva contraseña').fill('Otra-clave-2027');
  await field(page, 'Confirmar contraseña').fill('Otra-clave-2027');
  await press(page, 'Guardar contraseña');
  await field(page, 'Recordar mi correo').check();
  await logIn(page, user.email, 'Otra-clave-2027');

  await expectText(page, '¡Bienvenido! Has iniciado sesión exitosamente.');
  await expect(page).toHaveURL('/dashboard/configuracion/empresa?origen=correo');
  expect(await page.evaluate(() => localStorage.getItem('remembered_email'))).toBe(user.email);
  expect((await user.client.auth.refreshSession()).error?.code).toBe('refresh_token_not_found');
});

test('whoever confirms an address that two signed up with owns it, until signed out elsewhere', async ({
  page,
  site,
}) => {
  const email = uniqueEmail();
  const passwords = ['Primera-2026', 'Segunda-2026'];
  for (const password of passwords) {
    const options = { data: { full_name: 'Otro', company_name: 'Ajena' } };
    await site.anonymous().auth.signUp({ email, password, options });
    await allowAnotherMail(site, email);
  }

  await page.goto(await latestLink(site, email, 'Confirma tu cuenta'));
  await checkScreen(page, 'Termina de crear tu cuenta');
  for (const password of passwords) {
    await expect(site.logIn(email, password)).rejects.toThrow('Invalid login');
  }
  await field(page, 'Nombre completo').fill('Ana Ruiz');
  await field(page, 'Nombre de la empresa').fill('Ventas del Sur');
  await field(page, 'Contraseña').fill(TEST_PASSWORD);
  await field(page, 'Confirmar contraseña').fill(TEST_PASSWORD);
  // The reply is lost, so the second attempt finds that password already set.
  await page.route('**/auth/v1/user', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Guardar y entrar');
  await expectText(page, 'No pudimos conectar con el servidor.');
  await press(page, 'Guardar y entrar');
  await press(page, 'Explorar la herramienta');
  await expect(page.getByRole('link', { name: '20 créditos' }).first()).toBeVisible();
  expect(
    await site.sql('select full_name, company_name from users where email = $1', [email]),
  ).toEqual([{ full_name: 'Ana Ruiz', company_name: 'Ventas del Sur' }]);

  const otherDevice = await site.logIn(email);
  await otherDevice.client.auth.updateUser({ password: 'Otra-clave-2027' });
  await expect(page).toHaveURL('/');
});

test('signing out reaches every tab though the server fails, and leaves nothing for the next user', async ({
  page,
  context,
  site,
  user,
}) => {
  const next = await site.signUp({ fullName: 'Bruno Díaz' });
  const otherTab = await context.newPage();
  for (const tab of [otherTab, page]) {
    await tab.goto('/dashboard/configuracion/equipo');
    await expectText(tab, user.email);
  }

  await context.route('**/auth/v1/logout*', (route) => route.abort());
  await page.getByRole('button', { name: 'Menú de usuario' }).click();
  await page.getByRole('menuitem', { name: 'Cerrar Sesión' }).click();
  await press(page, 'Cerrar Sesión');
  await expectText(page, 'Error al cerrar sesión');
  await expect(page).toHaveURL('/');
  await expect(otherTab).toHaveURL('/');

  await openDialog(page, 'Iniciar Sesión');
  await logIn(page, next.email);
  await expect(otherTab).toHaveURL('/dashboard/');
  // With the request held back, a cached team would be all that the page could show.
  let releaseRequest = () => {};
  const released = new Promise<void>((resolve) => (releaseRequest = resolve));
  await page.route('**/rpc/list_team', async (route) => {
    await released;
    await route.continue();
  });
  await page.getByRole('link', { name: 'Configuración', exact: true }).click();
  await page.getByRole('link', { name: 'Equipo', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Miembros' })).toBeVisible();
  await expect(page.getByText(user.email)).toHaveCount(0);
  releaseRequest();
  await expectText(page, next.email);
});

test("a visitor's error is reported without its secrets, and without supabase-js", async ({
  page,
  site,
}) => {
  const scripts: Array<Promise<string>> = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  const hasSupabase = async () =>
    (await Promise.all(scripts)).some((code) => code.includes('GoTrueClient'));
  const readLog = () =>
    site.sql(
      `select event_type, payload from audit_logs where payload ->> 'message' like 'Fallo en%'`,
    );

  await page.goto('/#pricing');
  await expect(async () => {
    await page.evaluate(() =>
      reportError(new Error('Fallo en https://a.example/#access_token=abc con password=Clave-1')),
    );
    expect((await readLog())[0]).toMatchObject({
      event_type: 'DOM_ERROR',
      payload: {
        message: 'Fallo en https://a.example/ con password=[oculto]',
        url: `${site.url}/`,
      },
    });
  }).toPass();
  expect(JSON.stringify(await readLog())).not.toMatch(/access_token|Clave-1/);
  expect(await hasSupabase()).toBe(false);

  await openDialog(page, 'Iniciar Sesión');
  await expect.poll(hasSupabase).toBe(true);
});
