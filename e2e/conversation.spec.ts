import { expect, test } from '@testing/fixtures';
import { receiveReply } from '@testing/lead-mails';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { startWebhookReceiver } from '@testing/stand-ins/webhook-receiver';
import { MAIL_STEP, openCompany } from '@testing/workflow-tools';

const NAME = 'Automatización de ventas en n8n';

test('a seller reads a reply, answers it, and resumes and stops the run', async ({
  page,
  site,
}) => {
  const smtp = await startCompanySmtp();
  const acme = await openCompany(site);
  await acme.connect(smtp.connection());
  await acme.allowMailAtAnyTime();
  await acme.addWorkflow({ actions: [MAIL_STEP, { ...MAIL_STEP, delay_minutes: 4320 }] });
  const [leadId] = await acme.addLeads({ company_name: 'Sol', email: 'lucia@sol.example' });
  await site.drain();
  await receiveReply(site, leadId, 'Hola, Ana:\n\n¿Me mandas <b>precios</b>?');
  await site.sql(`update public.workflow_executions set review = 'pending' where lead_id = $1`, [
    leadId,
  ]);

  await site.signIn(page, acme);
  await page.goto(`${site.url}/dashboard/leads?lead=${leadId}`);
  const panel = page.getByRole('dialog');
  const mails = panel.getByRole('listitem').filter({ hasText: /Correo|Respuesta/ });
  await expect(mails).toContainText(['¿Me mandas <b>precios</b>?', 'Una idea para Sol.']);
  await expect(mails).toHaveCount(2);

  await test.step('answer once, though the server’s first reply is lost', async () => {
    await panel.getByRole('button', { name: 'Responder' }).click();
    await expect(panel.getByLabel('Mensaje')).toBeFocused();
    await panel.getByLabel('Mensaje').fill('Claro, Lucía: aquí van.');
    await panel.getByRole('tab', { name: 'Datos' }).click();
    await panel.getByRole('button', { name: 'Escribir' }).click();
    await expect(panel.getByText('De: Ana de Acme')).toBeVisible();
    await expect(panel.getByRole('button', { name: 'Redactar con IA' })).toBeHidden();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.route('**/mails', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await panel.getByRole('button', { name: 'Enviar', exact: true }).dblclick();
    await expect(panel.getByRole('form')).toBeHidden();
    await expect(mails.first()).toContainText(/Correo enviado.*aquí van/);
    await expect(mails).toHaveCount(3);
    expect(smtp.received).toMatchObject([{}, { subject: 'Re: Hola, Lucía' }]);
  });

  await test.step('resume the held run, and stop it', async () => {
    await panel.getByRole('button', { name: 'Reanudar: Seguimiento' }).click();
    await expect(panel.getByText('Paso 2 de 2. Sigue el')).toBeVisible();
    await panel.getByRole('button', { name: 'Detener: Seguimiento' }).click();
    await expect(panel.getByText('Se detuvo el workflow «Seguimiento»')).toBeVisible();
    expect(await acme.runs()).toMatchObject([{ exit_reason: 'stopped' }]);
  });
  await smtp.stop();
});

test('a failing webhook says so, and is sent what it missed', async ({ page, site, user }) => {
  const acme = await openCompany(site, user);
  const receiver = await startWebhookReceiver();
  const { id } = await acme.connect({ ...receiver.connection, name: NAME });
  await acme.addLeads({});
  receiver.reply({ status: 500 });
  await acme.client.rpc('send_leads', { integration_id: id, lead_filter: {} }).throwOnError();

  await page.goto('/dashboard/integraciones');
  await expect(page.getByText('Con fallos')).toBeVisible();
  await expect(page.getByText('1 envío sin entregar')).toBeVisible();
  receiver.reply({});
  await page.getByRole('button', { name: 'Reenviar' }).click();
  await expect(page.getByText('Con fallos')).toBeHidden();
  await site.drain();
  expect(receiver.accepted).toHaveLength(1);

  await page.getByRole('tab', { name: 'Registro' }).click();
  const destination = page.getByRole('cell').getByText(NAME, { exact: true });
  expect(await destination.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await receiver.stop();
});
