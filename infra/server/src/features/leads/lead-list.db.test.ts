import { LEAD_SORT_KEYS, type LeadFilter } from '@leadflow/contracts/leads/filter';
import type { LeadChangeBatch, LeadCursor } from '@leadflow/contracts/leads/lead';
import { changeLeads, countLeads, leadNames, listLeads, seedLeads } from '@testing/leads';
import { sharedStack } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

test('text search ignores accents and case, and reads every character as itself', async () => {
  const ana = await stack.signUp();
  await seedLeads(stack, ana, [
    { full_name: 'Óscar Núñez', company_name: 'Acme, S.A. (Bogotá)', title: 'Jefe de compras' },
    { full_name: 'Oscar Díaz', company_name: '100% Café', email: 'o_diaz@cafe.example' },
    { full_name: "Pat O'Neil", company_name: 'El "Mejor" C:\\Pan', email: 'oxdiaz@pan.example' },
  ]);
  const expected = {
    oscar: ['Oscar Díaz', 'Óscar Núñez'],
    ' NÚÑEZ   óscar ': ['Óscar Núñez'],
    'oscar compras': ['Óscar Núñez'],
    'acme, s.a. (': ['Óscar Núñez'],
    ')': ['Óscar Núñez'],
    '%': ['Oscar Díaz'],
    o_diaz: ['Oscar Díaz'],
    "o'neil": ["Pat O'Neil"],
    '"mejor"': ["Pat O'Neil"],
    '\\': ["Pat O'Neil"],
    "' or true --": [],
    '%s': [],
  };

  for (const [text, names] of Object.entries(expected)) {
    expect(await leadNames(ana, { text }), text).toEqual(names);
  }
});

test('names sort in Spanish order', async () => {
  const ana = await stack.signUp();
  const names = ['álvaro', 'Ana', 'Ángel', 'Nuria', 'Ñico', 'Óscar', 'Zeta'];
  await seedLeads(
    stack,
    ana,
    names.toReversed().map((full_name) => ({ full_name })),
  );

  expect(await leadNames(ana)).toEqual(names);
  expect(await leadNames(ana, {}, { descending: true })).toEqual(names.toReversed());
});

test('each filter lists and counts the same leads', async () => {
  const ana = await stack.signUp();
  const [a = ''] = await seedLeads(stack, ana, [
    {
      full_name: 'A',
      industry: 'Banca, "seguros"',
      country: 'CO',
      quality_score: 90,
      tags: ['vip'],
    },
    { full_name: 'B', industry: 'Hoteles', country: 'MX', company_size: '11-50', stage: 'ganado' },
    { full_name: 'C', industry: 'Hoteles', country: 'CO', owner_id: ana.userId, quality_score: 70 },
    { full_name: 'D', is_sample: true, country: 'CO', quality_score: 0, tags: ['vip', 'feria'] },
  ]);
  const cases: [LeadFilter, string][] = [
    [{ industries: [], text: ' ' }, 'ABCD'],
    [{ is_sample: false }, 'ABC'],
    [{ is_sample: true, countries: ['CO'] }, 'D'],
    [{ industries: ['Banca, "seguros"'] }, 'A'],
    [{ industries: ['Hoteles'], countries: ['CO', 'ES'] }, 'C'],
    [{ company_sizes: ['11-50'] }, 'B'],
    [{ min_score: 50, max_score: 70 }, 'BC'],
    [{ stages: ['ganado', 'perdido'] }, 'B'],
    [{ owners: [ana.userId] }, 'C'],
    [{ owners: ['none'] }, 'ABD'],
    [{ tags: ['vip', 'feria'] }, 'AD'],
    [{ ids: [a] }, 'A'],
    [{ ids: [] }, ''],
    [{ except_ids: [a] }, 'BCD'],
  ];

  for (const [filter, names] of cases) {
    const found = [(await leadNames(ana, filter)).join(''), await countLeads(ana, filter)];
    expect(found, JSON.stringify(filter)).toEqual([names, names.length]);
  }
});

test('paging by key meets each lead once, in every order, through ties and blanks', async () => {
  const ana = await stack.signUp();
  const leads = Array.from({ length: 9 }, (_, number) => ({
    full_name: [null, "D'Ors", 'Ñu'][number % 3],
    company_name: number % 2 === 0 ? null : 'Igual',
    quality_score: number % 2,
    created_at: `2026-01-01T00:00:00.00000${number % 2}Z`,
  }));
  await seedLeads(stack, ana, leads);

  for (const key of LEAD_SORT_KEYS) {
    for (const descending of [false, true]) {
      const paged = [];
      let after: LeadCursor | undefined;
      do {
        const page = await listLeads(ana, {}, { key, descending }, { after, page_size: 3 });
        expect(page.leads).toHaveLength(3);
        paged.push(...page.leads);
        after = page.next ?? undefined;
      } while (after);
      expect(paged).toEqual((await listLeads(ana, {}, { key, descending })).leads);
    }
  }
});

test('a bulk action covers the whole filter, even as leads leave it', async () => {
  const ana = await stack.signUp();
  const many = Array.from({ length: 520 }, (_, number) => ({ company_name: `Empresa ${number}` }));
  const [spared = ''] = await seedLeads(stack, ana, many);

  const filter: LeadFilter = { stages: ['nuevo'], except_ids: [spared] };
  expect(await changeLeads(ana, filter, { action: 'stage', value: 'contactado' })).toEqual([
    500, 19,
  ]);

  expect(await leadNames(ana, { stages: ['nuevo'] })).toEqual(['Empresa 0']);
  expect(await countLeads(ana, { stages: ['contactado'] })).toBe(519);
});

test('a bulk action meets each lead once, though scores rise between its calls', async () => {
  const ana = await stack.signUp();
  const created_at = new Date().toISOString();
  await seedLeads(
    stack,
    ana,
    Array.from({ length: 510 }, () => ({ created_at })),
  );
  const request = { filter: {}, change: { action: 'stage', value: 'contactado' } };

  const first = await ana.client.rpc('change_leads', request).throwOnError();
  await stack.sql(
    `update public.leads set quality_score = 90 where company_id = $1 and stage = 'nuevo'`,
    [ana.companyId],
  );
  const after = (first.data as unknown as LeadChangeBatch).next;
  const second = await ana.client.rpc('change_leads', { ...request, after }).throwOnError();

  expect(second.data).toEqual({ done: 10, next: null });
  expect(await countLeads(ana, { stages: ['contactado'] })).toBe(510);
});

test.each([
  [{ stage: ['ganado'] }, 'El filtro «stage» no existe.'],
  [{ jobs: ['x'] }, 'El filtro «jobs» tiene un valor que no es válido.'],
  [{ min_score: '1 or true' }, 'El filtro «min_score» tiene un valor que no es válido.'],
  [{ tags: 'vip' }, 'Se esperaba una lista de valores.'],
])('the filter %j is refused, and deletes nothing', async (filter, message) => {
  const ana = await stack.signUp();
  await seedLeads(stack, ana, [{ full_name: 'A' }]);

  const { error } = await ana.client.rpc('change_leads', { filter, change: { action: 'delete' } });

  expect(error).toMatchObject({ code: '22023', message });
  expect(await countLeads(ana)).toBe(1);
});
