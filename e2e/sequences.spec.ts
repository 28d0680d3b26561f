import { expect, test } from '@testing/fixtures';
import { expectAccessible, expectNoOverflow } from '@testing/page-checks';
import { openCompany, tagStep } from '@testing/workflow-tools';

test('a sequence is written beside a real lead, and its call and WhatsApp are a seller’s', async ({
  page,
  site,
  user,
}) => {
  const acme = await openCompany(site, user);
  const [leadId] = await acme.addLeads({ company_name: 'Sol', phone: '+51987654321' });
  const preview = page.getByRole('region', { name: 'Vista previa' });
  const message = page.getByRole('textbox', { name: 'Mensaje' });

  await test.step('open a template at its top', async () => {
    await page.goto('/dashboard/workflows?tab=templates');
    const template = page.getByRole('link', { name: 'Usar template: Correo, llamada' });
    await template.waitFor();
    await page.mouse.wheel(0, 2000);
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
    await template.click();
    await expect(page.getByLabel('Nombre')).toHaveValue('Correo, llamada y WhatsApp');
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
  });

  await test.step('write its first mail', async () => {
    await page.getByRole('button', { name: 'Una pregunta sobre' }).click();
    await expect(preview).toContainText('Una pregunta sobre Sol');
    await message.fill('Hola, {{nombre}: ¿qué tal?');
    await message.blur();
    await expect(page.getByText('Revisa «{{nombre}»')).toBeVisible();
    await page.getByRole('button', { name: 'Guardar y activar' }).click();
    await expect(page.getByText('Revisa los campos marcados')).toBeVisible();

    await message.fill('Hola, {{nombre}}: ¿qué tal en {{ciudad}}?');
    await expect(preview).toContainText('Hola, Lucía:');
    await expect(preview).toContainText('no lo recibiría: no tiene {{ciudad}}');
    await expectAccessible(page);
    await expectNoOverflow(page);
  });

  const workflowId = await acme.addWorkflow({
    triggers: [{ type: 'manual' }],
    actions: [
      { type: 'send_email', parameters: { subject: 'Hola', body: 'Una idea.' } },
      { type: 'whatsapp', parameters: { text: 'Hola, {{nombre}} & cía', wait_until_done: true } },
      { type: 'call', parameters: { wait_until_done: true } },
    ],
  });
  await acme.client
    .rpc('run_workflow', { workflow_id: workflowId, lead_filter: {} })
    .throwOnError();
  page.on('dialog', (unsaved) => void unsaved.accept());

  await test.step('send the prepared WhatsApp', async () => {
    await page.goto(`/dashboard/leads?lead=${leadId}`);
    await page.getByRole('tab', { name: 'Tareas' }).click();
    await expect(page.getByRole('link', { name: 'Abrir con este texto' })).toHaveAttribute(
      'href',
      'https://wa.me/51987654321?text=Hola%2C%20Luc%C3%ADa%20%26%20c%C3%ADa',
    );
    const rule = {
      country: 'PE',
      requires_consent: true,
      weekdays: { from: '09:00', to: '18:00' },
    };
    await acme.client.from('contact_rules').insert(rule).throwOnError();
    await expect(page.getByText('¿Puedo contactarlo? No por correo')).toBeVisible();
    // The button asks the server apart. In Peru's office hours, its earlier answer would let it go.
    await page.reload();
    await page.getByRole('tab', { name: 'Tareas' }).click();
    await page.getByRole('link', { name: 'Abrir con este texto' }).click();
    const question = page.getByRole('dialog', { name: '¿Escribirle de todos modos?' });
    await expect(question.getByText('hace falta su consentimiento')).toBeVisible();
    await question.getByRole('button', { name: 'Cancelar' }).click();
    await page.getByRole('checkbox', { name: 'Completar: Escribir por WhatsApp' }).check();
    await expect(page.getByRole('link', { name: 'Llamar ahora' })).toBeVisible();
  });

  await test.step('read each step’s figures, pause, and stop the run', async () => {
    await page.goto(`/dashboard/workflows/${workflowId}?tab=resultados`);
    const figures = page.getByRole('table', { name: 'Resultados por paso' }).getByRole('row');
    await expect(figures).toHaveText([/Paso/, /000100$/, /1––000$/, /0––001$/]);
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.getByRole('tab', { name: 'Ejecuciones' }).click();
    await page.getByRole('button', { name: 'Pausar' }).click();
    await expect(page.getByRole('row', { name: 'Lucía Gómez' })).toContainText(
      'En pausaPaso 3 de 3, sigue al activar el workflow',
    );
    await page.getByRole('button', { name: 'Lucía Gómez' }).click();
    await page.getByRole('button', { name: 'Detener' }).click();
    await expect(page.getByRole('dialog')).toContainText('Alguien del equipo la detuvo.');
    expect(await acme.rows('tasks')).toMatchObject([{ kind: 'whatsapp' }]);
  });
});

test('the builder saves a step that it does not know', async ({ page, site, user }) => {
  const acme = await openCompany(site, user);
  const sms = { type: 'send_sms', parameters: { text: 'Hola' } };
  const actions = [tagStep('antes'), sms, tagStep('después')];
  await page.goto(`/dashboard/workflows/${await acme.addWorkflow({ status: 'draft', actions })}`);

  await expect(page.getByText('Paso «send_sms», después del paso 1')).toBeVisible();
  await page.getByLabel('Nombre').fill('Otro nombre');
  await page.getByRole('button', { name: 'Guardar', exact: true }).click();
  await expect.poll(() => acme.rows('workflows')).toMatchObject([{ name: 'Otro nombre', actions }]);
});
