import type { Page } from '@playwright/test';
import { logIn, openDialog } from '@testing/account-dialogs';
import { expect, test } from '@testing/fixtures';
import { expectText } from '@testing/page-steps';

function setSecondsLeft(page: Page, seconds: number) {
  return page.evaluate((left) => {
    const session = JSON.parse(localStorage.getItem('leadflow-session') ?? '');
    session.expires_at = Math.floor(Date.now() / 1000) + left;
    localStorage.setItem('leadflow-session', JSON.stringify(session));
    document.dispatchEvent(new Event('visibilitychange'));
  }, seconds);
}

test.beforeEach(({ context }) =>
  context.addInitScript(() => localStorage.setItem('leadflow-intro-seen', 'true')),
);

test('a session is refreshed in silence, kept through an outage and ended from elsewhere', async ({
  page,
  site,
  user,
}) => {
  await page.goto('/dashboard/configuracion');
  await expect(page.getByLabel('Nombre completo')).toBeVisible();
  const storedSession = () => page.evaluate(() => localStorage.getItem('leadflow-session'));

  await setSecondsLeft(page, 320);
  await expect.poll(storedSession).not.toContain(user.session.refresh_token);
  await expect(page.getByText('Tu sesión')).toHaveCount(0);

  // supabase-js retries for 30 s before it gives up; moving its clock on ends that at once.
  await page.route('**/auth/v1/token*', async (route) => {
    await page.clock.setSystemTime(Date.now() + 31_000);
    await route.fulfill({ status: 503 });
  });
  await setSecondsLeft(page, 320);
  await expectText(page, 'Tu sesión expirará pronto. Los datos se refrescarán automáticamente.');
  await expect(page.getByLabel('Nombre completo')).toBeVisible();

  await page.unrouteAll({ behavior: 'wait' });
  await page.clock.setSystemTime(Date.now() + 120_000);
  await site.sql('delete from auth.sessions where user_id = $1', [user.userId]);
  await expectText(page, 'Tu sesión ha expirado. Por favor, inicia sesión nuevamente.');
  await expect(page).toHaveURL('/');
  expect(await storedSession()).toBeNull();
});

test('a session lasts its hour on a device whose clock is hours off', async ({ page, site }) => {
  const user = await site.signUp();
  const setHoursOff = (hours: number) => page.clock.setSystemTime(Date.now() + hours * 3_600_000);
  const hoursLeft = () =>
    page.evaluate(() => {
      const session = JSON.parse(localStorage.getItem('leadflow-session') ?? '');
      return Math.round((session.expires_at - Date.now() / 1000) / 3600);
    });

  await setHoursOff(-2);
  await page.goto('/dashboard/configuracion');
  await expect(page).toHaveURL('/');
  await openDialog(page, 'Iniciar Sesión');
  await logIn(page, user.email);
  await expect(page).toHaveURL('/dashboard/configuracion');
  await page.getByLabel('Nombre completo').fill('Ana Ruiz');
  expect(await hoursLeft()).toBe(1);

  await setHoursOff(2);
  await page.getByRole('button', { name: 'Guardar cambios' }).click();
  await expectText(page, 'Perfil actualizado');
  expect(await hoursLeft()).toBe(1);
});
