import { expect, test } from '@testing/fixtures';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';

test('the health page shows real checks, a delay, and a server that does not answer', async ({
  page,
  site,
  user: _signedIn,
  context,
}) => {
  await page.goto('/dashboard/health');
  const services = page.getByRole('list', { name: 'Servicios' }).getByRole('listitem');
  const check = page.getByRole('button', { name: 'Comprobar ahora' });
  await expect(page.getByText('Todos los servicios funcionan')).toBeVisible();
  await expect(services).toHaveText([
    /Base de datos.*Funciona/,
    /Cola de trabajo.*Funciona/,
    /Tiempo real.*Funciona/,
    /Correo.*Funciona.*buzón local/,
    /Tu conexión.*Funciona/,
  ]);
  await expect(page.getByRole('list', { name: 'Fuentes externas' })).toContainText('SECOP II');
  await expectAccessible(page);
  await expectNoOverflow(page);

  const [mail] = await site.sql(
    `insert into pgboss.job (name, state, start_after, output)
     values ('send-mail', 'retry', now() + interval '1 hour', '{"reason": "Sin conexión."}')
     returning id`,
  );
  await expect(async () => {
    await check.click();
    await expect(services.nth(3)).toContainText('Con problemas', { timeout: 1000 });
  }).toPass();
  await expect(page.getByText('Algún servicio tiene problemas')).toBeVisible();
  await site.sql('delete from pgboss.job where id = $1', [mail?.id]);

  await context.setOffline(true);
  await check.click();
  await expect(page.getByText('No se pudo comprobar el sistema')).toBeVisible();
  await expect(services).toHaveCount(0);
  await context.setOffline(false);
  await expect(page.getByText('Todos los servicios funcionan')).toBeVisible({ timeout: 40_000 });

  await page.goto(site.mailboxUrl ?? '');
  await expect(page.getByRole('heading', { name: 'Buzón local' })).toBeVisible();
  await expectAccessible(page);
  await expectNoOverflow(page);
});
