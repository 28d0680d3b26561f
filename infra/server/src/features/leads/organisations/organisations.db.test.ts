import { changeLeads, seedLeads } from '@testing/leads';
import { runSearch } from '@testing/searches';
import { sharedStack, type TestUser } from '@testing/stack';
import { undoUpload, uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

import { lockLeads } from '../store/screen-leads';
import { storeOrganisationEdit } from './edit-organisation';

const stack = await sharedStack();

const HEADER = 'Nombre completo;Empresa;Correo;Sector;Ciudad';
const EVA = 'Eva Quiñones;Nube Paisa S.A.S.;eva@nube.example;;Cali';
const LUZ = 'Luz Paz;NUBE PAISA SAS;luz@nube.example;Hoteles;Medellín';
const IVAN = 'Iván Tello;Zolka;ivan@zolka.example;;Cali';

const upload = (user: TestUser, ...rows: string[]) =>
  uploadFile(stack, user, [HEADER, ...rows].join('\n'), { purpose: 'leads' });
const patch = (user: TestUser, path: string, edit: object) =>
  user.call(path, edit, { method: 'PATCH' });

async function leadsOf({ client }: TestUser) {
  await stack.drain();
  const { data } = await client.from('leads').select().order('full_name').throwOnError();
  return data;
}

const factsOf = async (user: TestUser) =>
  (await leadsOf(user)).map(({ company_name, industry }) => `${company_name}: ${industry}`);

async function organisationNames({ client }: TestUser) {
  const { data } = await client.from('organisations').select().order('company_name').throwOnError();
  return data.map(({ company_name }) => company_name);
}

test('colleagues agree on their organisation, keep their own place, and an undo takes back what it shared', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA, IVAN);
  const second = await upload(ana, LUZ);

  const [eva, ivan, luz] = await leadsOf(ana);
  expect(luz).toMatchObject({ organisation_id: eva!.organisation_id, city: 'Medellín' });
  expect(ivan!.organisation_id).not.toBe(eva!.organisation_id);
  expect(await factsOf(ana)).toEqual([
    'Nube Paisa S.A.S.: Hoteles',
    'Zolka: null',
    'Nube Paisa S.A.S.: Hoteles',
  ]);
  const again = await upload(ana, EVA, LUZ);
  expect(again).toMatchObject({ created_count: 0, updated_count: 0 });

  await undoUpload(stack, ana, again.id);
  await undoUpload(stack, ana, second.id);
  expect(await factsOf(ana)).toEqual(['Nube Paisa S.A.S.: null', 'Zolka: null']);
});

test('a fact typed by any route reaches every colleague, and no file replaces it', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA);
  await upload(ana, LUZ);
  const [eva, luz] = await leadsOf(ana);
  const industries = async () => (await leadsOf(ana)).map(({ industry }) => industry);

  await patch(ana, `leads/${eva!.id}`, { industry: 'Software' });
  expect(await industries()).toEqual(['Software', 'Software']);
  await ana.client.from('leads').update({ industry: 'Banca' }).eq('id', luz!.id).throwOnError();
  expect(await industries()).toEqual(['Banca', 'Banca']);
  await patch(ana, `leads/${eva!.id}`, { industry: 'Software' });
  expect(await industries()).toEqual(['Software', 'Software']);

  await patch(ana, `organisations/${eva!.organisation_id}`, { company_name: 'Cielo' });
  await upload(ana, 'Olga Mora;Nube Paisa;;Minería;');
  expect(await factsOf(ana)).toEqual(Array(3).fill('Cielo: Software'));

  const stranger = await stack.signUp();
  const path = `organisations/${eva!.organisation_id}`;
  expect(await (await patch(stranger, path, { industry: 'X' })).text()).toContain('not_found');
  expect(await (await patch(ana, path, { website: 'no es' })).text()).toContain('Sitio web');
});

test('someone who changes employer moves alone, and an organisation ends with its last lead', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA, IVAN);
  await upload(ana, LUZ);
  const [eva, ivan, luz] = await leadsOf(ana);

  await patch(ana, `leads/${luz!.id}`, { company_name: 'Zolka' });
  expect(await factsOf(ana)).toEqual(['Nube Paisa S.A.S.: Hoteles', 'Zolka: null', 'Zolka: null']);

  await ana.client.rpc('erase_person', { lead_id: eva!.id }).throwOnError();
  expect(await organisationNames(ana)).toEqual(['Zolka']);
  await changeLeads(ana, { ids: [ivan!.id, luz!.id] }, { action: 'delete' });
  expect(await organisationNames(ana)).toEqual([]);
  const keys = 'select from private.organisation_keys where company_id = $1';
  expect(await stack.sql(keys, [ana.companyId])).toEqual([]);
});

test('a search joins its leads to the organisation, whose page has their shared history', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA);
  await uploadFile(stack, ana, `${HEADER}\n${LUZ}`);
  await runSearch(stack, ana, 'Hoteles en Medellín');
  const [eva, luz] = await leadsOf(ana);
  await ana.client.from('lead_notes').insert({ lead_id: luz!.id, body: 'Llamar' }).throwOnError();

  const wanted = { organisation_id: eva!.organisation_id! };
  expect((await ana.client.rpc('get_organisation', wanted)).data).toMatchObject({
    organisation: { lead_count: 2, industry: 'Hoteles', places: [{ city: 'Cali' }, {}] },
  });
  const { data: history } = await ana.client.rpc('list_organisation_history', wanted);
  expect(history).toContainEqual(expect.objectContaining({ summary: 'Llamar', lead_id: luz!.id }));
  expect(history).toContainEqual(expect.objectContaining({ kind: 'arrival', lead_id: eva!.id }));

  const { client } = await stack.signUp();
  expect((await client.rpc('get_organisation', wanted)).data).toEqual({ organisation: null });
  expect((await client.rpc('list_organisation_history', wanted)).data).toEqual([]);
});

test('leads stored before organisations get theirs, and nothing else in them changes', async () => {
  const ana = await stack.signUp();
  await seedLeads(stack, ana, [
    { full_name: 'Eva', company_name: 'Nube S.A.S.', industry: 'Banca' },
    { full_name: 'Luz', company_name: 'Nube', industry: 'Hoteles' },
  ]);
  const before = await leadsOf(ana);

  await stack.sql(
    `insert into private.unsettled_leads (lead_id, company_id, keeps_values)
     select id, company_id, true from public.leads where company_id = $1`,
    [ana.companyId],
  );
  await stack.sql(`select private.enqueue('settle-leads', '{}')`);

  const after = await leadsOf(ana);
  const { organisation_id } = after[0]!;
  expect(organisation_id).not.toBeNull();
  expect(after).toEqual(before.map((lead) => ({ ...lead, organisation_id })));
});

test.each(['the panel', 'the data API'])(
  'another company typed through %s moves that lead alone, without the tax ID or the website',
  async (route) => {
    const ana = await stack.signUp();
    const rows = ['Eva Gil', 'Luz Paz'].map((name) => `${name};Nube SAS;900123456-8;nube.example`);
    const file = ['Nombre completo;Empresa;NIT;Sitio web', ...rows].join('\n');
    await uploadFile(stack, ana, file, { purpose: 'leads' });
    const [eva, luz] = await leadsOf(ana);
    const retype = (company_name: string) =>
      route === 'the panel'
        ? patch(ana, `leads/${eva!.id}`, { company_name })
        : ana.client.from('leads').update({ company_name }).eq('id', eva!.id);

    await retype('Nube S.A.S.');
    expect(await factsOf(ana)).toEqual(Array(2).fill('Nube S.A.S.: null'));

    await retype('Nube Alta');
    const { tax_id, website, organisation_id } = luz!;
    const expected = [
      { company_name: 'Nube Alta', tax_id: null, website: null },
      { company_name: 'Nube S.A.S.', tax_id, website, organisation_id },
    ];
    expect(await leadsOf(ana)).toMatchObject(expected);
    await uploadFile(stack, ana, file, { purpose: 'leads' });
    expect(await leadsOf(ana)).toMatchObject(expected);
  },
);

test('an edit does not count on a job that was already waiting, which may miss it', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA, LUZ);
  const [eva] = await leadsOf(ana);
  const [waiting] = await stack.sql<{ id: string }>(
    `select private.enqueue('settle-leads', '{}', now() + interval '1 day', 'settle-leads') as id`,
  );

  await ana.client.from('leads').update({ industry: 'Banca' }).eq('id', eva!.id).throwOnError();

  expect((await leadsOf(ana)).map(({ industry }) => industry)).toEqual(['Banca', 'Banca']);
  await stack.sql('delete from pgboss.job where id = $1', [waiting?.id]);
});

test('an edit of a large organisation lines up none of its leads, and a job reaches them all', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA);
  const organisationId = (await leadsOf(ana))[0]!.organisation_id!;
  await stack.sql(
    `insert into public.leads (company_id, organisation_id, full_name, company_name, source)
     select $1, $2, gen_random_uuid(), 'Nube Paisa S.A.S.', 'test' from generate_series(1, 219)`,
    [ana.companyId, organisationId],
  );
  await stack.drain();
  const progress = `select
    (select count(*) from public.leads where company_id = $1 and industry = 'Banca') as told,
    (select count(*) from private.unsettled_leads where company_id = $1) as in_line,
    (select count(*) from private.revised_organisations where company_id = $1) as revised`;

  const atOnce = await stack.context.database.transaction(async (sql) => {
    await lockLeads(sql, ana.companyId);
    await storeOrganisationEdit(sql, ana.companyId, organisationId, { industry: 'Banca' });
    return sql.query(progress, [ana.companyId]);
  });
  await stack.drain();

  expect(atOnce).toEqual([{ told: 100, in_line: 0, revised: 1 }]);
  expect(await stack.sql(progress, [ana.companyId])).toEqual([
    { told: 220, in_line: 0, revised: 0 },
  ]);
});
