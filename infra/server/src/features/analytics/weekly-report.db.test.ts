import { seedSalesWeek } from '@testing/sales-week';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, test } from 'vitest';

import { queueDueReports } from './weekly-report';

const stack = await sharedStack();

async function tickAt(time: string) {
  const context = { ...stack.context, clock: { now: () => new Date(time) } };
  await queueDueReports(context);
  await stack.drain();
}

async function reportsTo({ email }: TestUser) {
  return (await stack.mailTo(email)).filter(({ subject }) => subject.startsWith('La semana'));
}

test('the week is mailed on Monday morning, once, to those who want it', async () => {
  const { ana, luis } = await seedSalesWeek(stack);
  await stack.sql(`update public.companies set created_at = '2026-03-31' where id = $1`, [
    ana.companyId,
  ]);
  const turnOff = (user: TestUser, { userId }: TestUser) =>
    user.client.from('users').update({ wants_weekly_report: false }).eq('id', userId);
  await turnOff(luis, luis).throwOnError();
  await turnOff(luis, ana);

  await tickAt('2026-04-06T07:59-05:00');
  expect(await reportsTo(ana)).toEqual([]);

  await tickAt('2026-04-06T08:05-05:00');
  await tickAt('2026-04-06T09:05-05:00');
  await stack.sql(`select private.enqueue('send-weekly-report', $1::jsonb)`, [
    { companyId: ana.companyId, monday: '2026-03-30' },
  ]);
  // Nobody did anything in the week before this one.
  await tickAt('2026-04-20T08:05-05:00');

  const [mail, ...others] = await reportsTo(ana);
  expect(others).toEqual([]);
  expect(await reportsTo(luis)).toEqual([]);
  expect(mail?.subject).toBe('La semana de Acme Ventas, del 30 de marzo al 5 de abril');
  for (const line of [
    '- Luis Gómez: Llamadas 1, WhatsApp 1, Correos 3\n',
    '- Luis Gómez: Respuestas 2, Reuniones 1, Ganados 2',
    '- Todo el equipo: Llamadas 4, WhatsApp 1, Correos 5\n',
    '- Todo el equipo: Respuestas 2, Reuniones 2, Ganados 3',
    'Importe ganado: 1.500,50 EUR · 2.000.000 COP.',
    '- Saludo, correo 1: Enviados 3, Respondidos 1, Tasa 33,3',
    '- Precio: Leads 1',
    '- Banca: Ganados 1, Cerrados 2',
    '/dashboard/analytics?from=2026-03-30&to=2026-04-05',
  ]) {
    expect(mail?.text).toContain(line);
  }
});
