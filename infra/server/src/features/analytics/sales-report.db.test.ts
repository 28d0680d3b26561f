import {
  type FigureName,
  type FigureScope,
  figureToken,
} from '@leadflow/contracts/analytics/figures';
import { type SalesReport, teamTotals } from '@leadflow/contracts/analytics/sales-report';
import type { LeadAnalytics } from '@leadflow/contracts/leads/stats';
import { changeLeads, seedLeads } from '@testing/leads';
import { merge, undoMerge } from '@testing/merges';
import { seedSalesWeek } from '@testing/sales-week';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const WEEK = { first_day: '2026-03-30', last_day: '2026-04-05' };
const { ana, luis, leadIds, workflowId } = await seedSalesWeek(stack);

async function reportOf({ client }: TestUser, period: object = WEEK) {
  const { data } = await client.rpc('get_sales_report', period).throwOnError();
  return data as unknown as SalesReport;
}

async function namesWhere(clause: string) {
  const leads = await stack.sql<{ company_name: string }>(
    `select company_name from public.leads where ${clause} order by company_name collate "C"`,
  );
  return leads.map(({ company_name }) => company_name).join(' ');
}

/** As the list finds them. A bulk action, which tests lead by lead, must find the same. */
async function namesBehind(figure: string, { companyId } = ana) {
  const [clauses] = await stack.sql<{ whole: string; paged: string }>(
    'select private.lead_filter_clause($1, $2) as whole, private.lead_test_clause($1, $2) as paged',
    [companyId, { figure, is_sample: false }],
  );
  const names = await namesWhere(clauses!.whole);
  expect(await namesWhere(clauses!.paged)).toBe(names);
  return names;
}

test('a week is counted by the day of each event, in the company’s zone', async () => {
  const step = { workflow_id: workflowId, name: 'Saludo', answered: 1 };

  expect(await reportOf(ana)).toEqual({
    ...WEEK,
    contacted: 6,
    lost: 1,
    sellers: [
      { id: ana.userId, name: 'Ana Pérez', ...figures(3, 0, 2, 0, 1, 1), stalled: 1 },
      { id: luis.userId, name: 'Luis Gómez', ...figures(1, 1, 3, 2, 1, 2), stalled: 0 },
    ],
    won_amounts: [
      { currency: 'EUR', amount: 1500.5, leads: 2 },
      { currency: 'COP', amount: 2_000_000, leads: 1 },
    ],
    open_amounts: [
      { currency: 'EUR', amount: 40, leads: 1 },
      { currency: 'USD', amount: 300, leads: 1 },
    ],
    steps: [
      { ...step, mail_number: 1, sent: 3 },
      { ...step, mail_number: 2, sent: 2 },
    ],
    lost_reasons: [{ reason: 'Precio', leads: 1 }],
    searches: [{ key: null, name: null, won: 3, closed: 4 }],
    sectors: [
      { key: 'Hoteles', name: 'Hoteles', won: 2, closed: 2 },
      { key: 'Banca', name: 'Banca', won: 1, closed: 2 },
    ],
  });
  expect(teamTotals(await reportOf(ana, { ...WEEK, sample: true }))).toEqual({
    ...figures(1, 0, 0, 0, 1, 1),
    stalled: 0,
  });
});

function figures(...[calls, whatsapps, mails, replies, meetings, wins]: number[]) {
  return { calls, whatsapps, mails, replies, meetings, wins };
}

test.each<[FigureName, FigureScope | undefined, string]>([
  ['calls', { by: 'seller', value: ana.userId }, 'Alba Ébano'],
  ['calls', { by: 'seller', value: null }, ''],
  ['meetings', undefined, 'Alba Faro'],
  ['contacted', undefined, 'Alba Brisa Cedro Faro Gala Ébano'],
  ['mails', { by: 'step', value: `${workflowId}:2` }, 'Cedro Gala'],
  ['answered', { by: 'step', value: `${workflowId}:` }, 'Brisa Cedro'],
  ['wins', { by: 'currency', value: 'EUR' }, 'Alba Brisa'],
  ['wins', { by: 'industry', value: 'Banca' }, 'Cedro'],
  ['wins', { by: 'job', value: null }, 'Alba Brisa Cedro'],
  ['lost', { by: 'reason', value: 'Precio' }, 'Ébano'],
  ['lost', { by: 'reason', value: 'L\'otro: "caro"' }, ''],
  ['open', { by: 'currency', value: 'USD' }, 'Faro'],
  ['stalled', { by: 'seller', value: ana.userId }, 'Gala'],
])('the figure %s opens its leads (%#)', async (name, scope, names) => {
  expect(await namesBehind(figureToken(name, WEEK, scope))).toBe(names);
});

test('a bulk action on a figure takes a lead that leaves the figure before it is read', async () => {
  const eva = await stack.signUp();
  await seedLeads(
    stack,
    eva,
    Array.from({ length: 520 }, (_, number) => ({ company_name: `E${number}` })),
  );
  const { data } = await eva.client.auth.getSession();
  const claims = await stack.context.auth.verifyToken(data.session?.access_token ?? '');

  await stack.context.database.asUser(claims!, async (sql) => {
    await sql.query('select public.start_bulk_action($1, $2)', [
      { figure: figureToken('open', WEEK) },
      { action: 'owner', value: eva.userId },
    ]);
    await sql.query(
      `update public.leads set stage = 'ganado'
       where id = (
         select id from public.leads where owner_id is null order by updated_at desc, id desc limit 1
       )`,
    );
  });
  await stack.drain();

  const action = await eva.client.from('bulk_actions').select('status, total, done').single();
  expect(action.data).toEqual({ status: 'done', total: 520, done: 520 });
});

test('a cut link is refused, and another company’s shows nothing', async () => {
  const days = '2026-03-30:2026-04-05';
  for (const token of ['calls', `otra:${days}`, `calls:${days}:seller:1`, `calls:${days}:job:`]) {
    await expect(namesBehind(token)).rejects.toThrow('El enlace de esta cifra no es válido');
  }

  const stranger = await stack.signUp();
  expect(await namesBehind(`calls:${days}`, stranger)).toBe('');
  expect((await reportOf(stranger)).contacted).toBe(0);
});

test('the past survives a new owner, the trash and a merge', async () => {
  const before = await reportOf(ana);
  await changeLeads(ana, { ids: [leadIds.Gala!] }, { action: 'owner', value: luis.userId });
  expect((await reportOf(ana)).sellers).toMatchObject([
    { mails: 2, stalled: 0 },
    { mails: 3, stalled: 1 },
  ]);

  await ana.client.from('leads').delete().eq('id', leadIds.Gala!).throwOnError();
  expect(teamTotals(await reportOf(ana))).toMatchObject({ mails: 3, stalled: 0 });
  expect((await ana.call('leads/restore', { ids: [leadIds.Gala] })).status).toBe(200);
  expect((await reportOf(ana)).sellers).toMatchObject([
    { mails: 2, stalled: 0 },
    { mails: 3, stalled: 1 },
  ]);
  await changeLeads(ana, { ids: [leadIds.Gala!] }, { action: 'owner', value: ana.userId });

  const [twin] = await seedLeads(stack, ana, [{ company_name: 'Cedro', owner_id: luis.userId }]);
  const mergeId = await merge(ana, {
    kind: 'lead',
    kept_id: twin!,
    absorbed_id: leadIds.Cedro!,
    sides: { stage: 'absorbed' },
  });
  expect(await reportOf(ana)).toEqual(before);
  await undoMerge(ana, mergeId);
  expect(await reportOf(ana)).toEqual(before);
});

test('25 people mailed are 25 contacted, whatever their stage says', async () => {
  const eva = await stack.signUp();
  await seedLeads(
    stack,
    eva,
    Array.from({ length: 25 }, (_, number) => ({ company_name: `E${number}` })),
  );
  await stack.sql(
    `insert into public.lead_mails (
       company_id, lead_id, thread_id, sent_at, kind, status, direction, message_id, from_address,
       to_address, subject, text
     )
     select company_id, id, id, now(), 'step', 'sending', 'out', id, 'a@acme.example',
       'b@lead.example', 'Hola', 'Hola'
     from public.leads where company_id = $1`,
    [eva.companyId],
  );
  expect((await reportOf(eva, {})).contacted).toBe(0);

  await stack.sql(`update public.lead_mails set status = 'sent' where company_id = $1`, [
    eva.companyId,
  ]);

  const report = await reportOf(eva, {});
  const { data } = await eva.client.rpc('get_lead_analytics').throwOnError();
  expect(report.contacted).toBe(25);
  expect(report.sellers).toMatchObject([{ mails: 0 }, { id: null, mails: 25 }]);
  expect((data as unknown as LeadAnalytics).totals.contacted).toBe(25);
  const opened = await namesBehind(figureToken('funnel_contacted', report), eva);
  expect(opened.split(' ')).toHaveLength(25);
});

test('a call counts once, ticked or recorded, and a win only while it stands', async () => {
  const eva = await stack.signUp();
  const [lead_id = ''] = await seedLeads(stack, eva, [
    { company_name: 'Sol', phone: '+34600111222' },
  ]);
  const [ticked, recorded] = await stack.sql<{ id: string }>(
    `insert into public.tasks (company_id, lead_id, title, kind)
     select $1, $2, 'Llamar', 'call' from generate_series(1, 2) returning id`,
    [eva.companyId, lead_id],
  );
  const totals = async () => teamTotals(await reportOf(eva, {}));
  const call_id = crypto.randomUUID();
  const outcome = { call_id, lead_id, channel: 'call', outcome: 'meeting', task_id: recorded!.id };

  const done = { completed_at: new Date().toISOString() };
  await eva.client.from('tasks').update(done).eq('id', ticked!.id).throwOnError();
  await eva.client.rpc('record_outcome', outcome).throwOnError();
  expect(await totals()).toMatchObject({ calls: 2, meetings: 1 });

  await eva.client.rpc('undo_outcome', { call_id }).throwOnError();
  await changeLeads(eva, {}, { action: 'stage', value: 'ganado' });
  expect(await totals()).toMatchObject({ calls: 1, meetings: 0, wins: 1 });

  await changeLeads(eva, {}, { action: 'stage', value: 'calificado' });
  expect(await totals()).toMatchObject({ wins: 0, stalled: 0 });
});

test('whoever reaches a lead with no owner takes it, and its win counts for them', async () => {
  const seller = await stack.signUp();
  const [lead_id = ''] = await seedLeads(stack, seller, [{ company_name: 'Faro' }]);
  const ownerAfter = async (request: PromiseLike<unknown>) => {
    await request;
    return (await seller.client.from('leads').select('owner_id').single()).data?.owner_id;
  };
  const record = (outcome: string, call_id = crypto.randomUUID()) =>
    seller.client
      .rpc('record_outcome', { call_id, lead_id, channel: 'call', outcome })
      .throwOnError();
  const undo = (call_id: string) => seller.client.rpc('undo_outcome', { call_id }).throwOnError();
  const [slip, second] = [crypto.randomUUID(), crypto.randomUUID()];

  expect(await ownerAfter(record('no_answer'))).toBeNull();
  expect(await ownerAfter(record('spoke', slip))).toBe(seller.userId);
  expect(await ownerAfter(undo(slip))).toBeNull();
  await record('meeting');
  await record('spoke', second);
  expect(await ownerAfter(undo(second))).toBe(seller.userId);

  await seller.client.from('leads').update({ stage: 'ganado' }).eq('id', lead_id).throwOnError();
  expect((await reportOf(seller, {})).sellers).toMatchObject([
    { id: seller.userId, meetings: 1, wins: 1 },
  ]);
});
