import { organisationIdentity } from '@leadflow/prospecting/organisations/organisation-index';
import { scoreWithoutIcp } from '@leadflow/prospecting/prospect/select-leads';
import type { LooseFields } from '@leadflow/prospecting/record/lead-record';
import { normaliseRecord } from '@leadflow/prospecting/record/normalise-record';
import { sharedStack, type TestUser } from '@testing/stack';
import { expect, it } from 'vitest';
import { lockOrganisations } from '../organisations/organisation-rows';
import { addLeads, type AddLeadsRequest } from './add-leads';
import { readHeldKeys } from './key-holders';
import { hashIdentity, identityOf } from './lead-identity';
import { recordDeliveries } from './lead-keys';
import { screenLeads } from './screen-leads';

const stack = await sharedStack();
const { database } = stack.context;

function lead(fields: LooseFields) {
  return scoreWithoutIcp(normaliseRecord(fields, { source: 'prueba', country: 'CO' }));
}

async function add(user: TestUser, rows: LooseFields[], options: Partial<AddLeadsRequest> = {}) {
  const { companyId, userId } = user;
  const additions = await database.transaction((sql) =>
    addLeads(sql, { companyId, userId, leads: rows.map(lead), ...options }),
  );
  return additions.map(({ outcome }) => outcome);
}

it('creates each lead once, however many writers bring it at once', async () => {
  const ana = await stack.signUp();
  const rows = [{ company_name: 'Alfa SAS' }, { company_name: 'Beta' }, { company_name: 'ALFA' }];
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => add(ana, rows)));

  expect(outcomes.flat().filter((outcome) => outcome === 'created')).toHaveLength(2);
});

it('never takes two tax IDs for one lead, nor a sample lead for a real one', async () => {
  const ana = await stack.signUp();
  await add(ana, [{ company_name: 'Alfa' }]);
  const namesakes = ['900111222', '900333444'].map((tax_id) => ({ company_name: 'Alfa', tax_id }));

  expect(await add(ana, namesakes)).toEqual(['existing', 'created']);
  expect(await add(ana, [{ company_name: 'Alfa' }], { isSample: true })).toEqual(['created']);
});

it('stops at the most that it may create', async () => {
  const rows = ['Alfa', 'Alfa', 'Beta'].map((company_name) => ({ company_name }));

  expect(await add(await stack.signUp(), rows, { maxNew: 1 })).toEqual([
    'created',
    'existing',
    'over_limit',
  ]);
});

it('knows a paid lead by hashes alone, and only for the company that paid', async () => {
  const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
  const paid = lead({ company_name: 'Alfa', tax_id: '900111222' });
  const namesake = lead({ company_name: 'Alfa', tax_id: '900333444' });
  const identity = identityOf(paid, false);
  await recordDeliveries(database, ana.companyId, [identity]);

  expect(await screenLeads(database, ana.companyId, [paid, namesake])).toMatchObject([
    { leadId: null, isPaid: true },
    { leadId: null, isPaid: false },
  ]);
  expect(await screenLeads(database, stranger.companyId, [paid])).toMatchObject([
    { isPaid: false },
  ]);
  expect(JSON.stringify(hashIdentity(identity, ana.companyId))).not.toMatch(/alfa|900111222/i);
});

it('tells swapped surnames apart and surnames first not, stored or paid for', async () => {
  const [ana, buyer] = [await stack.signUp(), await stack.signUp()];
  const rows = [
    'Ana Acosta Bravo',
    'Ana Bravo Acosta',
    'ACOSTA BRAVO ANA',
    'Bravo Acosta, Ana',
  ].map((full_name) => ({ full_name, company_name: 'Alfa' }));
  await recordDeliveries(database, buyer.companyId, [identityOf(lead(rows[0]!), false)]);

  expect(await add(ana, rows.slice(0, 1))).toEqual(['created']);
  expect(await add(ana, rows)).toEqual(['existing', 'created', 'existing', 'existing']);
  expect((await ana.client.rpc('list_duplicates')).data).toMatchObject({ total: 1 });
  const screenings = await screenLeads(database, buyer.companyId, rows.map(lead));
  expect(screenings.map(({ isPaid }) => isPaid)).toEqual([true, false, true, false]);
});

it('knows a lead by its source after its surnames were put in order', async () => {
  const ana = await stack.signUp();
  const row = { full_name: 'Ana Bravo Acosta', company_name: 'Alfa' };
  await add(ana, [row]);
  const edit = { full_name: 'Ana Acosta Bravo' };
  await ana.client.from('leads').update(edit).eq('company_id', ana.companyId).throwOnError();

  expect(await add(ana, [row, { ...row, ...edit }])).toEqual(['existing', 'existing']);
});

it.for<[string, (number: number) => LooseFields]>([
  ['a domain', (n) => ({ company_name: `Tienda K${n}`, website: 'grupo.example' })],
  ['a name', (n) => ({ company_name: 'Panadería', address: `Calle ${n}`, city: 'Cali' })],
])('finds each of a crowd that shares %s, and reads only a few', async ([, fieldsOf]) => {
  const ana = await stack.signUp();
  const rows = Array.from({ length: 70 }, (_, n) => ({
    ...fieldsOf(n),
    phone: `${3104560000 + n}`,
  }));
  await add(ana, rows.slice(0, 20));
  await add(ana, rows.slice(20));
  const last = lead(rows[69]!);

  const { seen } = await readHeldKeys(database, ana.companyId, [identityOf(last, false)]);
  const identity = organisationIdentity(last, false);
  const organisations = await lockOrganisations(database, ana.companyId, [], [identity]);
  expect(new Set(seen.map(({ lead_id }) => lead_id)).size).toBe(34);
  expect(organisations).toHaveLength(34);

  for (const position of [0, 33, 69]) {
    const row = rows[position]!;
    expect(
      await add(ana, [row, { ...row, full_name: `Eva Gil ${position}`, phone: null }]),
    ).toEqual(['existing', 'created']);
  }
  expect(new Set(await add(ana, rows))).toEqual(new Set(['existing']));
  expect((await ana.client.from('organisations').select('id')).data).toHaveLength(70);
});

const bakery = (n: number) => ({ company_name: 'Panadería', phone: `${3104560000 + n}` });
const BAKERIES = Array.from({ length: 40 }, (_, n) => bakery(n));

it('finds each of a crowd that an upgrade has yet to settle', async () => {
  const ana = await stack.signUp();
  await add(ana, BAKERIES);
  await stack.sql(
    `with unmarked as (delete from private.lead_keys where company_id = $1 and key like 'c:%')
     insert into private.unsettled_leads (lead_id, company_id, keeps_values)
     select id, company_id, true from public.leads where company_id = $1`,
    [ana.companyId],
  );

  expect(new Set(await add(ana, BAKERIES))).toEqual(new Set(['existing']));
});

it('finds a lead of a crowd by the phone that it was given later', async () => {
  const ana = await stack.signUp();
  await add(ana, BAKERIES);
  const edit = { phone: '+573104560099' };
  const { data } = await ana.client
    .from('leads')
    .select('id')
    .eq('phone', '+573104560039')
    .single()
    .throwOnError();
  expect(await (await ana.call(`leads/${data.id}`, edit, { method: 'PATCH' })).text()).toBe('');
  await stack.drain();

  expect(await add(ana, [bakery(99)])).toEqual(['existing']);
  expect(await add(ana, [bakery(39)])).toEqual(['existing']);
});
