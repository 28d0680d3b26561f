import { expect, test } from '@testing/fixtures';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';

test('the sidebar, the top bar and the user menu', async ({ page, site, user }) => {
  await page.goto('/dashboard/configuracion/empresa');
  const navigation = page.getByRole('navigation', { name: 'Principal' });
  const bar = page.getByRole('banner');
  await expect(navigation.locator('[aria-current="page"]')).toHaveText('Configuración');
  await expect(bar.getByRole('link', { name: '0 búsquedas activas' })).toBeVisible();

  await test.step('the balance is live, and says when it is low', async () => {
    await expect(bar.getByRole('link', { name: '20 créditos', exact: true })).toBeVisible();
    await site.sql(`select private.post_credits($1, 'reserve', -16, $2, 'Prueba', null, null)`, [
      user.companyId,
      `chrome:${user.companyId}`,
    ]);
    await expect(bar.getByRole('link', { name: '4 créditos: saldo bajo' })).toBeVisible();
  });

  await test.step('offline, no outside source is claimed to be up', async () => {
    await bar.getByRole('button', { name: 'Fuentes de datos: sin comprobar' }).click();
    await expect(page.getByRole('dialog', { name: 'Fuentes externas' })).toContainText('SECOP II');
    await page.keyboard.press('Escape');
  });

  await test.step('collapsed, an entry is named by its tooltip', async () => {
    await page.getByRole('button', { name: 'Contraer menú' }).click();
    await navigation.getByRole('link', { name: 'Leads' }).hover();
    await expect(page.getByRole('tooltip')).toHaveText('Leads');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Expandir menú' }).click();
  });

  await test.step('on a phone it is a drawer', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const opener = page.getByRole('button', { name: 'Abrir menú' });
    await opener.click();
    await expectAccessible(page);
    await page.mouse.click(350, 400);
    await expect(navigation).toBeHidden();
    await expect(opener).toBeFocused();
    await opener.click();
    await navigation.getByRole('link', { name: 'Créditos' }).click();
    await expect(page).toHaveURL('/dashboard/creditos');
    await expect(navigation).toBeHidden();
  });

  await test.step('the user menu, by keyboard', async () => {
    const opener = page.getByRole('button', { name: 'Menú de usuario' });
    await opener.press('Enter');
    await expect(page.getByRole('menu')).toBeFocused();
    await expectAccessible(page);
    await page.getByRole('menuitem', { name: 'Tema oscuro' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await opener.press('ArrowUp');
    await expect(page.getByRole('menuitem', { name: 'Cerrar Sesión' })).toHaveAttribute(
      'data-focus',
    );
    await page.getByRole('menu').press('Enter');
    const question = page.getByRole('dialog', { name: '¿Seguro que deseas cerrar sesión?' });
    await question.getByRole('button', { name: 'Cerrar Sesión' }).click();
    await expect(page).toHaveURL('/');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('cliente ideal');
  });
});

test('notifications arrive live, and are read and deleted', async ({ page, site, user }) => {
  await site.sql('delete from public.notifications where user_id = $1', [user.userId]);
  // Nobody is shown a notice from before they joined their team.
  await site.sql(
    `update public.company_members set joined_at = now() - interval '1 week' where user_id = $1`,
    [user.userId],
  );
  await site.sql(
    `insert into public.notifications (user_id, title, created_at)
     select $1, 'Aviso ' || age, now() - age * interval '1 hour' from generate_series(1, 100) as age`,
    [user.userId],
  );
  await page.goto('/dashboard/ayuda');
  const bell = page.getByRole('button', { name: /^Notificaciones/ });
  const toasts = page.getByRole('region', { name: 'Avisos' });
  await expect(bell).toHaveText('99+');
  await expect(toasts).not.toContainText('Aviso 1');

  await site.sql(
    `insert into public.notifications (user_id, type, title, message, link)
     values ($1, 'job_failed', 'La búsqueda falló', '<b>Sin filas</b>', '/dashboard/busquedas')`,
    [user.userId],
  );
  await expect(toasts.getByRole('alert')).toContainText('La búsqueda falló<b>Sin filas</b>');
  await page.keyboard.press('F8');
  await expect(toasts).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(toasts).toBeEmpty();

  await bell.click();
  const panel = page.getByRole('dialog', { name: 'Notificaciones' });
  const items = panel.getByRole('listitem');
  await expect(items).toHaveCount(50);
  await items.nth(1).getByRole('button', { name: 'Marcar como leída' }).click();
  await expect(bell).toHaveAccessibleName('Notificaciones: 100 sin leer');
  await items.nth(2).getByRole('button', { name: 'Eliminar notificación' }).click();
  await expect(toasts).toContainText('Notificación eliminada');
  const [toastBox, panelBox] = [await toasts.boundingBox(), await panel.boundingBox()];
  expect(toastBox!.x + toastBox!.width).toBeLessThan(panelBox!.x);
  await expect(items.last()).toContainText('Aviso 50');
  await expect(toasts).not.toContainText('Aviso 50');
  await expectAccessible(page);
  await expectNoOverflow(page);

  await panel.getByRole('button', { name: 'Marcar todas como leídas' }).click();
  await expect(bell).toHaveAccessibleName('Notificaciones');
  await panel.getByRole('link', { name: 'La búsqueda falló' }).click();
  await expect(page).toHaveURL('/dashboard/busquedas');
  await expect(panel).toBeHidden();
});

test('on a phone, the open tab of a long row is in view', async ({ page, user: _user }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/dashboard/configuracion');
  const lastTab = page.getByRole('main').getByRole('navigation').getByRole('link').last();
  await expect(lastTab).not.toBeInViewport({ ratio: 0.99 });
  await page.goto((await lastTab.getAttribute('href'))!);
  await expect(lastTab).toBeInViewport({ ratio: 0.99 });
});

test('an unknown address says so in Spanish', async ({ page }) => {
  await page.goto('/no-existe');
  await expect(page.getByRole('heading', { name: 'Página no encontrada' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Volver al inicio' }).click();
  await expect(page.getByRole('group', { name: 'Plan Inicial' })).toContainText('49');
});
