import { expect, test } from '@testing/fixtures';
import {
  canRunMailServers,
  MAIL_PASSWORD,
  startMailServers,
} from '@testing/mail-servers/start-mail-servers';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';
import { startMailOauth } from '@testing/stand-ins/mail-oauth';
import { MAIL_STEP, openCompany } from '@testing/workflow-tools';

test.skip(!canRunMailServers(), 'Postfix and Dovecot cannot run here');

test('a seller signs in to their mailbox and connects the company’s by password, over TLS', async ({
  page,
  startSite,
}) => {
  const oauth = await startMailOauth();
  const servers = await startMailServers({
    addresses: ['ana@acme.example', 'ventas@acme.example'],
    ownerOfToken: oauth.ownerOfToken,
  });
  try {
    const site = await startSite({
      environment: {
        ...oauth.environment(servers.ports, { tls: true }),
        NODE_EXTRA_CA_CERTS: servers.certificatePath,
      },
    });
    const acme = await openCompany(site);
    await site.signIn(page, acme);
    // Offline, the server asks no DNS.
    await page.route('**/mailboxes/*/domain', (route) =>
      route.fulfill({ json: { domain: 'acme.example', spf: 'found', dmarc: 'missing' } }),
    );
    const own = page.getByRole('region', { name: 'Tu buzón' });
    const shared = page.getByRole('region', { name: 'Buzón de la empresa' });
    const dialog = page.getByRole('dialog');
    const fill = (label: string, value: string | number) =>
      dialog.getByLabel(label, { exact: true }).fill(String(value));

    await test.step('deny the permission, then grant it', async () => {
      await page.goto(`${site.url}/dashboard/integraciones?tab=buzones`);
      await own.getByRole('button', { name: 'Entrar con Google' }).click();
      await expect(page.getByText('No se concedió el permiso')).toBeVisible();

      oauth.account = { email: 'ana@acme.example', name: 'Ana Pérez' };
      await own.getByRole('button', { name: 'Entrar con Google' }).click();
      await expect(own).toContainText('ana@acme.example · 0 de 200 correos hoy');
      await expect(own).toContainText('Falta DMARC');
      await expect(page).toHaveURL(/\?tab=buzones$/);
    });

    await test.step('connect one that only sends', async () => {
      await shared.getByRole('button', { name: 'Conectar con contraseña' }).click();
      await dialog.getByLabel('Proveedor').selectOption('Gmail o Google Workspace');
      await expect(dialog.getByLabel('Servidor IMAP')).toHaveValue('imap.gmail.com');
      await expect(dialog).toContainText('contraseña de aplicación');
      await fill('Correo del remitente', 'ventas@acme.example');
      await fill('Contraseña', MAIL_PASSWORD);
      await fill('Servidor SMTP', '127.0.0.1');
      await fill('Puerto SMTP', servers.ports.submissions);
      await fill('Servidor IMAP', '');
      await dialog.getByRole('button', { name: 'Probar y guardar' }).click();
      await expect(shared).toContainText('No se pueden leer sus respuestas');
      await expectAccessible(page);
      await expectNoOverflow(page);
    });

    await test.step('the builder says so, until its inbox is added', async () => {
      const workflowId = await acme.addWorkflow({ actions: [MAIL_STEP] });
      await page.goto(`${site.url}/dashboard/workflows/${workflowId}`);
      const warning = page.getByRole('status').filter({ hasText: 'Un buzón no puede leer' });
      await warning.getByRole('link', { name: 'Integraciones' }).click();

      await shared.getByRole('button', { name: 'Editar' }).click();
      await fill('Servidor IMAP', '127.0.0.1');
      await fill('Puerto IMAP', servers.ports.imaps);
      await fill('Contraseña', MAIL_PASSWORD);
      await dialog.getByRole('button', { name: 'Probar y guardar' }).click();
      await expect(dialog).toBeHidden();
      await expect(shared).not.toContainText('No se pueden leer');
    });
  } finally {
    await Promise.all([servers.stop(), oauth.stop()]);
  }
});
