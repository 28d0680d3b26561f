import type { ServerResponse } from 'node:http';

import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import { contactReceiptSchema } from '@leadflow/contracts/search/contact-searches';
import { changeLeads } from '@testing/leads';
import { merge, undoMerge } from '@testing/merges';
import { addDirectory, creditFigures, runSearch } from '@testing/searches';
import { sharedStack, type TestUser, waitFor } from '@testing/stack';
import { type StandInPage, startWebsites } from '@testing/stand-ins/websites';
import { uploadFile } from '@testing/uploads';
import { expect, onTestFinished, test } from 'vitest';

const stack = await sharedStack();
const ICP = 'Hoteles en Cali';
const HEADER = 'Empresa;NIT;Sector;Ciudad;Sitio web;Correo;Teléfono';
const CONTACT_PAGE = '<h1>Alfa</h1><p>Teléfono: <a href="tel:+573105550002">310 555 0002</a></p>';

const row = (number: number, { site = '', email = '', phone = '' } = {}) =>
  `Hotel Ceiba ${number} SAS;${900_200_000 + number};Hoteles;Cali;${site};${email};${phone}`;
const list = (...rows: string[]) => [HEADER, ...rows].join('\n');

async function companyWithFreeLeads(...rows: string[]) {
  const user = await stack.signUp();
  const sources = [await addDirectory(stack, user, list(...rows))];
  await runSearch(stack, user, ICP, { sources, target_count: rows.length });
  return user;
}

async function serve(home: StandInPage) {
  const sites = await startWebsites({ '127.0.0.1/': home });
  onTestFinished(() => sites.stop());
  return `http://127.0.0.1:${sites.port}/`;
}

async function start(user: TestUser, filter: LeadFilter = {}) {
  const answer = await user.call('contact-searches', { filter });
  expect(answer.status).toBe(200);
  return ((await answer.json()) as { id: string }).id;
}

async function ended(user: TestUser, id: string) {
  const search = await waitFor('the contact search to end', async () => {
    const { data } = await user.client.from('contact_searches').select().eq('id', id).single();
    return data?.status === 'processing' ? undefined : data;
  });
  return { ...search, receipt: contactReceiptSchema.parse(search?.receipt) };
}

const findContacts = async (user: TestUser) => (await ended(user, await start(user))).receipt;
const leadsOf = async ({ client }: TestUser) =>
  (await client.from('leads').select().order('company_name').throwOnError()).data;

test('asks directories and then sites, and charges once for each lead that gains a contact', async () => {
  const site = await serve(CONTACT_PAGE);
  const user = await companyWithFreeLeads(row(1, { site }), row(2), row(3));
  await addDirectory(stack, user, list(row(2, { email: 'info@ceiba.example' })));
  const quote = await user.call('contact-searches/quote', { filter: {} });
  expect(await quote.json()).toEqual({ leads: 3, chargeable: 3, balance: 20 });
  const [before] = await leadsOf(user);

  const first = await findContacts(user);
  await addDirectory(stack, user, list(row(2, { phone: '+57 310 5550009' })));
  const second = await findContacts(user);

  expect(first).toMatchObject({ leads: 3, emails: 1, phones: 1, unreachable: 1, charged: 2 });
  expect(first.sources.map(({ name }) => name)).toEqual(['lista.csv', 'lista.csv', 'Sitios web']);
  expect(second).toMatchObject({ emails: 0, phones: 1, charged: 0 });
  expect(await creditFigures(stack, user)).toEqual({ balance: 18, leads: 3, consumed: 2 });
  const leads = await leadsOf(user);
  expect(leads).toMatchObject([
    { phone: '+573105550002', field_sources: { phone: site } },
    { email: 'info@ceiba.example', phone: '+573105550009' },
    { email: null, phone: null },
  ]);
  expect(leads[0]?.quality_score).toBeGreaterThan(before?.quality_score ?? 100);
  expect((await runSearch(stack, user, ICP)).receipt).toMatchObject({ delivered: 0, charged: 0 });
});

test('two at once spend no more than the balance, and what is not paid for is not shown', async () => {
  const user = await companyWithFreeLeads(row(1), row(2), row(3));
  const phones = [1, 2, 3].map((number) => row(number, { phone: `+57 310 555000${number}` }));
  await addDirectory(stack, user, list(...phones));
  await stack.sql(`select private.post_credits($1::uuid, 'refund', -18, $1::uuid::text)`, [
    user.companyId,
  ]);

  const receipts = await Promise.all([findContacts(user), findContacts(user)]);

  expect(receipts[0].charged + receipts[1].charged).toBe(2);
  expect(receipts).toMatchObject([{ lacked_credits: true }, { lacked_credits: true }]);
  expect(await creditFigures(stack, user)).toMatchObject({ balance: 0, consumed: 2 });
  expect((await leadsOf(user)).filter(({ phone }) => phone !== null)).toHaveLength(2);
});

test('a site that was down during the search is visited again', async () => {
  let status = 503;
  const site = await serve((response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(CONTACT_PAGE),
  );
  const user = await stack.signUp();
  const sources = [await addDirectory(stack, user, list(row(1, { site }))), 'websites'];
  expect((await runSearch(stack, user, ICP, { sources })).receipt).toMatchObject({ free: 1 });
  status = 200;

  expect(await findContacts(user)).toMatchObject({ phones: 1, charged: 1 });
});

test('a lead that comes back from the trash is still to be paid for', async () => {
  const user = await companyWithFreeLeads(row(1));
  const ids = (await leadsOf(user)).map(({ id }) => id);
  await changeLeads(user, {}, { action: 'delete' });
  await user.call('leads/restore', { ids });
  await addDirectory(stack, user, list(row(1, { phone: '+57 310 5550001' })));

  expect(await findContacts(user)).toMatchObject({ phones: 1, charged: 1 });
});

test('two free leads that were merged cost one credit', async () => {
  const user = await companyWithFreeLeads(row(1), row(2));
  const [kept_id = '', absorbed_id = ''] = (await leadsOf(user)).map(({ id }) => id);
  await merge(user, { kind: 'lead', kept_id, absorbed_id });
  await addDirectory(stack, user, list(row(1, { phone: '+57 310 5550001' })));

  expect(await findContacts(user)).toMatchObject({ leads: 1, phones: 1, charged: 1 });
  expect(await findContacts(user)).toMatchObject({ charged: 0 });
});

test('a free lead owes nothing while it is merged with a paid one, and owes again once parted', async () => {
  const user = await companyWithFreeLeads(row(1), row(2, { phone: '+57 310 5550002' }));
  const [kept_id = '', absorbed_id = ''] = (await leadsOf(user)).map(({ id }) => id);
  const quote = async () => (await user.call('contact-searches/quote', { filter: {} })).json();

  const id = await merge(user, { kind: 'lead', kept_id, absorbed_id });
  expect(await quote()).toMatchObject({ leads: 1, chargeable: 0 });
  await undoMerge(user, id);
  expect(await quote()).toMatchObject({ leads: 2, chargeable: 1 });
});

test("a company's own leads are filled free, and keep what the company wrote", async () => {
  const user = await stack.signUp();
  await uploadFile(stack, user, list(row(1, { phone: '12' })), { purpose: 'leads' });
  const known = row(1, { email: 'info@ceiba.example', phone: '+57 310 5550001' });
  await addDirectory(stack, user, list(known));

  expect(await findContacts(user)).toMatchObject({ emails: 1, phones: 0, charged: 0 });
  expect(await leadsOf(user)).toMatchObject([{ email: 'info@ceiba.example', phone: '12' }]);
});

test('a suppressed address is neither stored nor charged', async () => {
  const user = await companyWithFreeLeads(row(1));
  await addDirectory(stack, user, list(row(1, { email: 'eva@ceiba.example' })));
  await stack.sql(
    `select private.suppress_lead(jsonb_populate_record(null::public.leads, $1::jsonb), 'objected')`,
    [{ email: 'eva@ceiba.example', company_id: user.companyId }],
  );

  expect(await findContacts(user)).toMatchObject({ emails: 0, withheld: 1, charged: 0 });
  expect(await leadsOf(user)).toMatchObject([{ email: null }]);
});

test("an erased person's address and phone do not return in what is found", async () => {
  const user = await companyWithFreeLeads(row(1));
  const sara = 'Nombre;Correo;Teléfono\nSara Mora;sara@alfa.example;+57 310 4567812';
  await uploadFile(stack, user, sara, { purpose: 'leads' });
  await user.client.rpc('erase_person', { email: 'sara@alfa.example' }).throwOnError();
  await addDirectory(stack, user, list(row(1, { email: 'info@ceiba.example' })));
  // As a shared directory would have it, since no erasure reaches one.
  await stack.sql(
    `update private.directory_rows set record = record || $2::jsonb
     where record ->> 'email' = 'info@ceiba.example'
       and directory_id in (select id from public.directories where company_id = $1)`,
    [user.companyId, { title: 'Suple a Sara@alfa.example, tel. 310 456 7812' }],
  );

  expect(await findContacts(user)).toMatchObject({ emails: 1, charged: 1 });
  expect(await leadsOf(user)).toMatchObject([{ title: 'Suple a [borrado], tel. [borrado]' }]);
});

test('only its company can see or cancel it, and a site that answers later changes nothing', async () => {
  const waiting: ServerResponse[] = [];
  const user = await companyWithFreeLeads(row(1, { site: await serve((r) => waiting.push(r)) }));
  const stranger = await stack.signUp();
  const ids = (await leadsOf(user)).map(({ id }) => id);
  const id = await start(user);
  const response = await waitFor('the visit', async () => waiting[0]);

  expect((await stranger.call('contact-searches', { filter: { ids } })).status).toBe(409);
  expect((await stranger.call(`contact-searches/${id}/cancel`, {})).status).toBe(404);
  expect((await stranger.client.from('contact_searches').select()).data).toEqual([]);
  await user.call(`contact-searches/${id}/cancel`, {});
  response.writeHead(200, { 'content-type': 'text/html' }).end(CONTACT_PAGE);
  await stack.drain();

  expect(await ended(user, id)).toMatchObject({ status: 'cancelled', receipt: { charged: 0 } });
  expect(await leadsOf(user)).toMatchObject([{ phone: null }]);
});
