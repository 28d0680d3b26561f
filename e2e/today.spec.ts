import type { Page } from '@playwright/test';

import { expect, type Site, test, type TestUser } from './support/fixtures';
import { expectAccessible, expectNoOverflow } from './support/page-checks';
import { holdRequests } from './support/page-steps';
import { allowCallsAlways, seedCallableLeads, seedMail } from './support/today';

const SCRIPT = 'Hola, Marta. ¿Hablamos de precios & plazos?';

async function seedMorning(site: Site, user: TestUser) {
  await allowCallsAlways(site, user);
  const ids = await seedCallableLeads(site, user, {
    'Lucía Gómez': { company_name: 'HOTEL LAS PALMAS S.A.S.', title: 'Gerente', city: 'Cali' },
    'Pablo Ruiz': { company_name: 'Talleres Ruiz', title: 'Compras', city: 'Medellín' },
    'Marta Díaz': { company_name: 'Clínica del Norte' },
    'Iván Soto': { company_name: 'Soto Logística' },
    'Nora Vidal': { company_name: 'Vidal Seguros', quality_score: 92 },
  });
  await seedMail(site, ids['Lucía Gómez'], { text: 'Me interesa. ¿Me llamas hoy?' });
  await seedMail(site, ids['Pablo Ruiz'], { kind: 'step', status: 'sent' });
  const due_at = new Date(Date.now() - 60_000).toISOString();
  const tasks = [
    ['Pablo Ruiz', 'call', 'Presentar la oferta', null],
    ['Marta Díaz', 'whatsapp', 'Escribir por WhatsApp', SCRIPT],
    ['Iván Soto', 'task', 'Enviar precios', null],
  ] as const;
  const rows = tasks.map(([name, kind, title, prepared_text]) => {
    return { lead_id: ids[name] ?? '', kind, title, prepared_text, due_at };
  });
  await user.client.from('tasks').insert(rows).throwOnError();
  return ids;
}

/** Keeps `tel:` and WhatsApp links from leaving the page, and gives those that were followed. */
async function catchContactLinks(page: Page) {
  const followed = await page.evaluateHandle(() => {
    const links: string[] = [];
    document.addEventListener('click', (event) => {
      const href = (event.target as Element).closest('a')?.href ?? '';
      if (href === '' || href.startsWith(location.origin)) return;
      event.preventDefault();
      links.push(href);
    });
    return links;
  });
  return () => followed.jsonValue();
}

function readWork(site: Site, { companyId }: TestUser) {
  return site.sql(
    `select full_name, stage, private.last_touch(id) ->> 'outcome' as outcome,
       private.next_step(id) ->> 'title' as next_step
     from public.leads where company_id = $1 order by full_name`,
    [companyId],
  );
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a seller works the morning's queue with one thumb", async ({ page, site, user }) => {
    const ids = await seedMorning(site, user);
    await page.goto('/dashboard/');
    const followed = await catchContactLinks(page);
    const today = page.getByRole('region', { name: 'Hoy' });
    const card = today.getByRole('article');
    const tap = (role: 'button' | 'link', name: string) => card.getByRole(role, { name }).tap();

    await expect(today.getByRole('status')).toHaveText('5 pendientes');
    await expect(card).toContainText(/Lucía Gómez.*\+57\s300\s111\s2200.*¿Me llamas hoy\?/);
    expect((await card.boundingBox())?.y).toBeLessThan(220);
    const answer = card.getByRole('link', { name: 'Responder' });
    expect((await answer.boundingBox())?.width).toBeGreaterThan(250);
    await tap('link', 'Llamar');
    await tap('button', 'Reunión');

    await expect(card).toContainText(/Pablo Ruiz.*Presentar la oferta.*Correo enviado/);
    await expect(card.getByRole('button', { name: 'Número erróneo' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await expectNoOverflow(page);
    // A reply that arrives during the call must not get its outcome, nor a lost answer repeat it.
    await tap('link', 'Llamar');
    await seedMail(site, ids['Iván Soto'], { text: 'Gracias' });
    await expect(today.getByRole('list', { name: 'Respuestas' })).toContainText('Iván Soto');
    await page.route('**/rpc/record_outcome', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await tap('button', 'No contesta');

    await expect(card).toContainText(SCRIPT);
    await tap('link', 'WhatsApp');
    await tap('button', 'Enviado');
    await expect(card).toContainText('Enviar precios');
    await tap('button', 'Hecha');
    await expect(card).toContainText('Nora Vidal');
    await today.getByRole('link', { name: 'Llamar a Nora Vidal' }).tap();
    await tap('button', 'No le interesa');
    await expect(card).toContainText('Gracias');
    await tap('button', 'Atendida');

    await expect(today).toContainText('Nada pendiente para hoy');
    expect(await followed()).toEqual([
      'tel:+573001112200',
      'tel:+573001112201',
      `https://wa.me/573001112202?text=${encodeURIComponent(SCRIPT)}`,
      'tel:+573001112204',
    ]);
    expect((await readWork(site, user)).map((row) => Object.values(row as object))).toEqual([
      ['Iván Soto', 'nuevo', null, null],
      ['Lucía Gómez', 'calificado', 'meeting', 'Confirmar la reunión'],
      ['Marta Díaz', 'contactado', 'sent', 'Llamar tras el WhatsApp'],
      ['Nora Vidal', 'perdido', 'not_interested', null],
      ['Pablo Ruiz', 'nuevo', 'no_answer', 'Volver a llamar'],
    ]);
    expect((await user.client.from('lead_calls').select()).data).toHaveLength(4);
  });
});

test('a seller works, finds and adds leads by keyboard alone', async ({ page, site, user }) => {
  const ids = await seedMorning(site, user);
  await page.goto('/dashboard/');
  const followed = await catchContactLinks(page);
  const { keyboard } = page;
  const card = page.getByRole('region', { name: 'Hoy' }).getByRole('article');
  const palette = page.getByRole('combobox', { name: 'Lead, empresa o comando' });

  await test.step('the queue', async () => {
    await expect(card).toContainText('Lucía Gómez');
    await keyboard.press('j');
    await expect(card).toContainText('Pablo Ruiz');
    await keyboard.press('4');
    await expect(card).toContainText('Marta Díaz');
    await expect(card).toBeFocused();
    await keyboard.press('z');
    await expect(page.getByText('Deshecho')).toBeVisible();
    await expect(card).toContainText('Pablo Ruiz');
    await keyboard.press('l');
    await keyboard.press('n');
    await keyboard.type('Quiere 12 licencias\n');
    await keyboard.press('2');
    await expect(card).toContainText('Marta Díaz');
    await keyboard.press('n');
    await keyboard.type('Está de viaje\n');
    await keyboard.press('j');
    await expect(card).toContainText('Iván Soto');
    await keyboard.press('k');
    await expect(card.getByLabel('Nota de la llamada')).toHaveValue('Está de viaje');
    await keyboard.press('p');
    await expect(card).toContainText('Iván Soto');
    expect((await user.client.from('lead_notes').select('lead_id, body')).data).toEqual([
      { lead_id: ids['Marta Díaz'], body: 'Está de viaje' },
    ]);
    expect(await followed()).toEqual(['tel:+573001112201']);
    expect(await readWork(site, user)).toContainEqual({
      full_name: 'Pablo Ruiz',
      stage: 'contactado',
      outcome: 'spoke',
      next_step: 'Llamada de seguimiento',
    });
  });

  await test.step('a new lead, and the warning of a duplicate', async () => {
    // Typed before the palette's code arrives, these keys must not act on the queue.
    const releasePalette = await holdRequests(page, '**/quick-dialogs.*');
    await keyboard.press('Control+k');
    await keyboard.type('nuevo');
    releasePalette();
    await expect(palette).toBeFocused();
    await keyboard.type(' lead');
    await expect(palette).toHaveValue('nuevo lead');
    await keyboard.press('Enter');
    const dialog = page.getByRole('dialog', { name: 'Nuevo lead' });
    await expect(dialog.getByLabel('Empresa')).toBeFocused();
    await keyboard.type('Vidal Seg');
    await expect(dialog.getByRole('status')).toContainText(/Puede que ya lo tengas.*Nora Vidal/);
    await expectAccessible(page);
    await keyboard.type('uridad Privada');
    await keyboard.press('Tab');
    await keyboard.type('Raúl Peña');
    await keyboard.press('Tab');
    await keyboard.type('+57 310 555 0142\n');
    await expect(page.getByText('Lead añadido')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Por contactar' })).toContainText('Raúl Peña');
  });

  await test.step('Ctrl+K', async () => {
    await keyboard.press('Control+k');
    await expect(palette).toBeFocused();
    await keyboard.type('310 555 0142');
    await expect(page.getByRole('listbox').getByRole('option')).toContainText([
      'Raúl Peña',
      'Vidal Seguridad Privada',
    ]);
    await expectAccessible(page);
    await keyboard.press('Control+a');
    await keyboard.type('licencias\n');
    await expect(page).toHaveURL(new RegExp(`/dashboard/leads\\?lead=${ids['Pablo Ruiz']}`));
  });
});

test("a new company's checklist follows what it does", async ({ page, user }) => {
  await page.goto('/dashboard/');
  const steps = page.getByRole('region', { name: 'Primeros pasos' });
  await expect(steps).toContainText('0 de 3 hechos');
  await expectAccessible(page);

  await user.call('leads', { company_name: 'Talleres Sol', phone: '+34612345678' });

  await expect(steps).toContainText('1 de 3 hechos');
  await steps.getByRole('link', { name: 'Conectar buzón' }).click();
  await expect(page.getByRole('tab', { name: 'Buzones', selected: true })).toBeVisible();
});
