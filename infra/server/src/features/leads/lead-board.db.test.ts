import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { LeadBoard, LeadCursor } from '@leadflow/contracts/leads/lead';
import { addTeammate } from '@testing/accounts';
import { changeLeads, countLeads, leadNames, listLeads, seedLeads } from '@testing/leads';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

async function boardOf({ client }: TestUser, request: object) {
  const { data } = await client.rpc('get_lead_board', request).throwOnError();
  return (data as unknown as LeadBoard).stages;
}

test('the board counts each stage and adds up each currency apart, with or without a filter', async () => {
  const ana = await stack.signUp();
  const [oldest = ''] = await seedLeads(stack, ana, [
    { company_name: 'Vieja', created_at: '2020-01-01T00:00:00Z' },
    ...Array.from({ length: 12 }, () => ({ company_name: 'Nueva' })),
    { stage: 'ganado', deal_value: 1000.25, deal_currency: 'EUR' },
    { stage: 'ganado', deal_value: 9e12, deal_currency: 'COP' },
    { stage: 'ganado', deal_value: 7 },
    { stage: 'ganado', deal_value: 5, deal_currency: 'EUR', is_sample: true },
  ]);
  await changeLeads(
    ana,
    { ids: [oldest] },
    { action: 'stage', value: 'ganado', deal_value: 0.5, deal_currency: 'EUR' },
  );

  const tallied = await boardOf(ana, { filter: { is_sample: false } });
  expect(tallied.map(({ count, leads }) => [count, leads.length])).toEqual([
    [12, 10],
    [0, 0],
    [0, 0],
    [4, 4],
    [0, 0],
  ]);
  expect(tallied[3]?.totals).toEqual([
    { currency: 'COP', amount: 9e12 },
    { currency: 'EUR', amount: 1000.75 },
    { currency: null, amount: 7 },
  ]);
  expect(await boardOf(ana, { filter: { is_sample: false, min_score: 0 } })).toEqual(tallied);

  const sized = await boardOf(ana, { sizes: { nuevo: 11, ganado: 1 }, first_ids: [oldest] });
  expect(sized[0]?.leads).toHaveLength(11);
  expect(sized[3]?.leads.map(({ company_name }) => company_name)).toEqual(['Vieja', null]);

  const stranger = await stack.signUp();
  expect((await boardOf(stranger, { first_ids: [oldest] }))[3]).toMatchObject({ leads: [] });
  await expect(boardOf(ana, { sizes: { nuevo: 201 } })).rejects.toThrow('hasta 200');
});

test('any field filters, and days are those of the company', async () => {
  const ana = await stack.signUp();
  await stack.sql(`update public.companies set time_zone = 'America/Bogota' where id = $1`, [
    ana.companyId,
  ]);
  const [, second] = await seedLeads(stack, ana, [
    { full_name: 'A', city: 'Cali', email: 'a@a.example', created_at: '2026-04-01T04:59:00Z' },
    { full_name: 'B', title: '100% Jefa', deal_value: 50, created_at: '2026-04-01T05:00:00Z' },
    { full_name: 'C', lost_reason: 'Pérdida', deal_value: 500, created_at: '2026-05-01T00:00:00Z' },
  ]);
  await ana.client
    .from('tasks')
    .insert({ lead_id: second ?? '', title: 'Llamar', due_at: '2026-06-01T15:00:00Z' })
    .throwOnError();
  const cases: [LeadFilter, string[]][] = [
    [{ cities: ['Cali'] }, ['A']],
    [{ fields: { email: { is_set: true } } }, ['A']],
    [{ fields: { email: { is_set: false } } }, ['B', 'C']],
    [{ fields: { title: { contains: '% JEFA' } } }, ['B']],
    [{ fields: { lost_reason: { values: ['perdida'] } } }, ['C']],
    [{ fields: { deal_value: { min: 50, max: 499 } } }, ['B']],
    [{ fields: { created_at: { max: '2026-03-31' } } }, ['A']],
    [{ fields: { created_at: { min: '2026-04-01' }, title: {} } }, ['B', 'C']],
    [{ fields: { next_step_at: { max: '2026-06-01' } } }, ['B']],
    [{ fields: { next_step_at: { is_set: false }, last_touch_at: { is_set: false } } }, ['A', 'C']],
  ];
  for (const [filter, names] of cases) {
    const found = [await leadNames(ana, filter), await countLeads(ana, filter)];
    expect(found, JSON.stringify(filter)).toEqual([names, names.length]);
  }
  for (const fields of [{ nada: { is_set: true } }, { title: { min: 1 } }, { title: { x: 1 } }]) {
    await expect(countLeads(ana, { fields } as LeadFilter)).rejects.toMatchObject({
      code: '22023',
    });
  }

  const [first] = (await listLeads(ana, {}, { key: 'next_step_at' })).leads;
  expect(first).toMatchObject({ full_name: 'B', next_step: { title: 'Llamar' }, last_touch: null });

  const names = [];
  let after: LeadCursor | undefined;
  do {
    const sort = { key: 'deal_value', descending: true } as const;
    const page = await listLeads(ana, {}, sort, { after, page_size: 1 });
    names.push(page.leads[0]?.full_name);
    after = page.next ?? undefined;
  } while (after);
  expect(names).toEqual(['C', 'B', 'A']);
});

test('a view is its author’s until shared, and only the shared ones outlast them', async () => {
  const ana = await stack.signUp();
  const luis = await addTeammate(stack, ana);
  const seenBy = async ({ client }: TestUser) =>
    (await client.from('lead_views').select('name').order('name')).data?.map(({ name }) => name);
  const save = ({ client }: TestUser, name: string, is_shared: boolean) =>
    client.from('lead_views').insert({ name, is_shared }).throwOnError();
  await save(ana, 'De Ana', true);
  await save(luis, 'De Luis', true);
  await save(luis, 'Privada', false);

  await luis.client.from('lead_views').update({ name: 'Robada' }).eq('name', 'De Ana');
  await luis.client.from('lead_views').delete().eq('name', 'De Ana');
  expect(await seenBy(luis)).toEqual(['De Ana', 'De Luis', 'Privada']);
  expect(await seenBy(ana)).toEqual(['De Ana', 'De Luis']);

  await stack.sql('delete from auth.users where id = $1', [luis.userId]);
  expect(
    await stack.sql('select name from public.lead_views where company_id = $1 order by 1', [
      ana.companyId,
    ]),
  ).toEqual([{ name: 'De Ana' }, { name: 'De Luis' }]);
  await ana.client.from('lead_views').delete().eq('name', 'De Luis');
  expect(await seenBy(ana)).toEqual(['De Ana']);
});

test('erasing a person takes them out of saved views, and leaves the other filters', async () => {
  const ana = await stack.signUp();
  const luis = await addTeammate(stack, ana);
  const [leadId] = await seedLeads(stack, ana, [
    { full_name: 'Ángela Muñoz Peña', email: 'am@tornillo.example', phone: '+573105550101' },
    { full_name: 'Raúl Peña' },
  ]);
  const erased = '%5Bborrado%5D';
  const views = [
    ['1', 'q=angela+mu%C3%B1oz&stage=nuevo', `q=${erased}&stage=nuevo`],
    ['2', 'dato.email.q=AM%40tornillo.example', `dato.email.q=${erased}`],
    ['3', 'q=310+555+0101', `q=${erased}`],
    ['4', 'q=pe%C3%B1a', 'q=pe%C3%B1a'],
    ['5', 'campo.plan=%FF%00%&q=', 'campo.plan=%FF%00%&q='],
    ['6', 'tag=am%40tornillo.example&tag=vip', `tag=${erased}&tag=vip`],
    ['Llamar a Ángela Muñoz Peña', '', ''],
  ] as const;
  await luis.client
    .from('lead_views')
    .insert(views.map(([name, address]) => ({ name, address })))
    .throwOnError();

  await ana.client.rpc('erase_person', { lead_id: leadId }).throwOnError();

  const { data } = await luis.client.from('lead_views').select('name, address');
  expect(Object.fromEntries((data ?? []).map(({ name, address }) => [name, address]))).toEqual(
    Object.fromEntries(
      views.map(([name, , address]) => [name.startsWith('Llamar') ? '[borrado]' : name, address]),
    ),
  );
});

test('a currency chosen before any amount leaves no entry in the history', async () => {
  const ana = await stack.signUp();
  const [id = ''] = await seedLeads(stack, ana, [{ company_name: 'Alba' }]);

  for (const change of [{ deal_currency: 'USD' }, { deal_value: 4500 }]) {
    await ana.client.from('leads').update(change).eq('id', id).throwOnError();
  }

  const { data } = await ana.client.from('lead_events').select('summary').eq('kind', 'deal');
  expect(data).toEqual([{ summary: 'Importe actualizado' }]);
});
