import { changeLeads, leadNames } from '@testing/leads';
import { listDuplicates, merge, undoMerge } from '@testing/merges';
import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { openCompany, TASK_STEP } from '@testing/workflow-tools';
import { expect, test } from 'vitest';

const stack = await sharedStack();

const HEADER = 'Nombre completo;Empresa;Correo;Cargo;Sector;Color;Sitio web';
const EVA = 'Eva Quiñones;Nube Paisa;eva@nube.example;Gerente;;;nube.example';
const NAMESAKE = 'Eva Quiñones;Nube Paisa;equinones@nube.example;Socia;;Verde';

const upload = (user: TestUser, ...rows: string[]) =>
  uploadFile(stack, user, [HEADER, ...rows].join('\n'), { purpose: 'leads' });

async function leadsOf({ client }: TestUser) {
  await stack.drain();
  const { data } = await client.from('leads').select().order('created_at').throwOnError();
  return data.map(({ updated_at: _changed, ...lead }) => lead);
}

async function withNamesakes(user?: TestUser) {
  const ana = user ?? (await stack.signUp());
  await upload(ana, EVA);
  await upload(ana, NAMESAKE);
  const [kept, absorbed] = await leadsOf(ana);
  return { ana, request: { kind: 'lead', kept_id: kept!.id, absorbed_id: absorbed!.id } as const };
}

const ownersOf = async (table: string, { companyId }: TestUser) =>
  (
    await stack.sql<{ lead_id: string }>(`select lead_id from ${table} where company_id = $1`, [
      companyId,
    ])
  ).map(({ lead_id }) => lead_id);

test('a doubtful pair is offered until someone says that they are two, and stays dismissed', async () => {
  const { ana, request } = await withNamesakes();
  expect(await listDuplicates(ana)).toMatchObject([{ kind: 'lead', evidence: 'p' }]);

  const pair = { one_id: request.kept_id, other_id: request.absorbed_id };
  const stranger = await stack.signUp();
  expect((await stranger.client.rpc('dismiss_duplicate', pair)).error?.code).toBe('PT404');
  await expect(merge(stranger, request)).rejects.toThrow('not_found');
  await ana.client.rpc('dismiss_duplicate', pair).throwOnError();
  await ana.call(`leads/${request.kept_id}`, { city: 'Cali' }, { method: 'PATCH' });
  await upload(ana, EVA, NAMESAKE);
  await stack.drain();

  expect(await listDuplicates(ana)).toEqual([]);
});

test('branches that their file numbers apart are offered with what tells them apart', async () => {
  const ana = await stack.signUp();
  const rows = [
    'ID;Razón social;Nombre comercial;Dirección;Ciudad',
    '71;Salinas del Norte SA de CV;;Muelle 4;Ensenada',
    '72;Salinas del Norte SA de CV;Comedor Central;;Ensenada',
  ];
  await uploadFile(stack, ana, rows.join('\n'), { purpose: 'leads' });

  const pair = (await listDuplicates(ana)).find(({ kind }) => kind === 'lead');
  expect(pair?.sides.map(({ details }) => details).sort()).toEqual([
    ['Comedor Central', 'Ensenada', 'ID de origen 72'],
    ['Muelle 4', 'Ensenada', 'ID de origen 71'],
  ]);
});

test('a merge keeps notes, tasks, runs, deliveries and CRM ids, and its undo puts all back', async () => {
  const ana = await stack.signUp({ plan: 'profesional' });
  await (
    await openCompany(stack, ana)
  ).addWorkflow({ actions: [TASK_STEP, { ...TASK_STEP, delay_minutes: 4320 }] });
  const { request } = await withNamesakes(ana);
  const { kept_id: kept, absorbed_id: absorbed } = request;
  await ana.client.from('lead_notes').insert({ lead_id: absorbed, body: 'Llamar' }).throwOnError();
  await changeLeads(ana, { ids: [absorbed] }, { action: 'stage', value: 'calificado' });
  await changeLeads(ana, { ids: [absorbed] }, { action: 'add_tag', value: 'Feria' });
  await stack.sql(
    `with link as (
       insert into private.crm_links values ($1, 'hubspot', '1', 'contact', $2::uuid, '77', $2::uuid)
     )
     insert into public.integration_deliveries (company_id, provider, lead_id, status)
     values ($1, 'hubspot', $2::uuid, 'sent')`,
    [ana.companyId, absorbed],
  );
  const links = () =>
    stack.sql('select local_key, remote_id from private.crm_links where company_id = $1', [
      ana.companyId,
    ]);
  const tables = ['lead_notes', 'tasks', 'workflow_executions', 'integration_deliveries'];
  const owners = async () =>
    Promise.all(tables.map(async (table) => (await ownersOf(`public.${table}`, ana)).sort()));
  const before = { leads: await leadsOf(ana), owners: await owners(), links: await links() };

  const id = await merge(ana, { ...request, sides: { title: 'absorbed' } });

  const result = {
    id: kept,
    email: 'eva@nube.example',
    title: 'Socia',
    stage: 'calificado',
    tags: ['Feria'],
  };
  expect(await leadsOf(ana)).toMatchObject([{ ...result, custom: { color: 'Verde' } }]);
  expect(await owners()).toEqual([[kept], [kept, kept], [kept, kept], [kept]]);
  expect(await links()).toContainEqual({ local_key: kept, remote_id: '77' });
  const runs = await ana.client.from('workflow_executions').select('exit_reason').order('status');
  expect(runs.data).toEqual([{ exit_reason: 'merged' }, { exit_reason: null }]);
  expect(await listDuplicates(ana)).toEqual([]);
  await upload(ana, NAMESAKE, EVA);
  expect(await leadsOf(ana)).toMatchObject([result]);

  expect([await undoMerge(ana, id), await undoMerge(ana, id)]).toEqual([true, false]);
  expect({ leads: await leadsOf(ana), owners: await owners(), links: await links() }).toEqual(
    before,
  );
  expect(await listDuplicates(ana)).toHaveLength(1);
});

test('two people who merge at once make one merge, whichever way round', async () => {
  const { ana, request } = await withNamesakes();
  const reversed = { ...request, kept_id: request.absorbed_id, absorbed_id: request.kept_id };

  const outcomes = await Promise.allSettled(
    [request, reversed, request, reversed].map((each) => merge(ana, each)),
  );

  const ids = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
  expect(ids).toEqual([ids[0], ids[0]]);
  expect(await leadNames(ana)).toEqual(['Eva Quiñones']);
});

test('what is typed after a merge survives its undo, and later merges are undone first', async () => {
  const { ana, request } = await withNamesakes();
  await upload(ana, 'Luz Paz;Zolka;luz@zolka.example;;;');
  const first = await merge(ana, { ...request, sides: { title: 'absorbed' } });
  const second = await merge(ana, { ...request, absorbed_id: (await leadsOf(ana))[1]!.id });
  await ana.call(`leads/${request.kept_id}`, { title: 'Presidenta' }, { method: 'PATCH' });

  await expect(undoMerge(ana, first)).rejects.toThrow('later_merge');
  await undoMerge(ana, second);
  await undoMerge(ana, first);

  expect((await leadsOf(ana)).map(({ title }) => title)).toEqual(['Presidenta', 'Socia', null]);
});

test('erasing the absorbed address reaches the copy that the merge keeps', async () => {
  const { ana, request } = await withNamesakes();
  const id = await merge(ana, request);
  const person = { email: 'equinones@nube.example' };
  expect((await ana.client.rpc('export_person', person)).data).toMatchObject({ merges: [{ id }] });

  await ana.client.rpc('erase_person', person).throwOnError();

  expect(await undoMerge(ana, id)).toBe(false);
  await upload(ana, 'E. Q.;;equinones@nube.example;;;', 'E. Q.;;eva@nube.example;;;');
  for (const table of ['leads', 'merges', 'organisations', 'duplicate_pairs']) {
    const left = await stack.sql(`select from public.${table} where company_id = $1`, [
      ana.companyId,
    ]);
    expect(left, table).toEqual([]);
  }
});

test('two organisations merge with their leads, take in either name, and part again', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA);
  await upload(ana, 'Luz Paz;Hospedajes Cielo;luz@nube.example;;Hoteles;;nube.example');
  const before = await leadsOf(ana);
  const [kept_id, absorbed_id] = [before[0]!.organisation_id!, before[1]!.organisation_id!];
  expect(await listDuplicates(ana)).toMatchObject([{ kind: 'organisation', evidence: 'd' }]);

  const id = await merge(ana, { kind: 'organisation', kept_id, absorbed_id });
  await upload(ana, 'Olga Mora;Hospedajes Cielo;;;;');

  const shared = { organisation_id: kept_id, company_name: 'Nube Paisa', industry: 'Hoteles' };
  expect(await leadsOf(ana)).toMatchObject([shared, shared, shared]);
  expect(await listDuplicates(ana)).toEqual([]);

  await undoMerge(ana, id);
  expect((await leadsOf(ana)).slice(0, 2)).toEqual(before);
  expect(await listDuplicates(ana)).toHaveLength(1);

  await merge(ana, { kind: 'organisation', kept_id, absorbed_id });
  await ana.client.rpc('erase_person', { lead_id: before[1]!.id }).throwOnError();
  expect((await ana.client.from('merges').select()).data).toEqual([]);
});

test.each([
  ['kept', 'absorbed', 'Nube Paisa: Banca', ['Nube Paisa: Banca', 'Zolka: Banca']],
  ['absorbed', 'kept', 'Zolka: Hoteles', ['Nube Paisa: Hoteles', 'Zolka: Hoteles']],
  ['absorbed', 'absorbed', 'Zolka: Banca', ['Nube Paisa: Hoteles', 'Zolka: Banca']],
] as const)(
  'the %s company and the %s sector win over typed ones, until the undo',
  async (company_name, industry, result, colleagues) => {
    const ana = await stack.signUp();
    for (const row of [
      EVA,
      'Eva Q.;Zolka;;;Banca',
      'Luz Paz;Nube Paisa;;;',
      'Olga Mora;Zolka;;;',
    ]) {
      await upload(ana, row);
    }
    const [kept, absorbed] = await leadsOf(ana);
    const edit = (path: string, body: object) => ana.call(path, body, { method: 'PATCH' });
    await edit(`organisations/${kept!.organisation_id}`, {
      company_name: 'Nube Paisa',
      industry: 'Hoteles',
    });
    await edit(`organisations/${absorbed!.organisation_id}`, { industry: 'Banca' });
    const facts = async () =>
      (await leadsOf(ana)).map((lead) => `${lead.company_name}: ${lead.industry}`);
    const homes = async () => (await leadsOf(ana)).map((lead) => lead.organisation_id);
    const before = [await facts(), await homes()];

    const sides = { company_name, industry };
    const id = await merge(ana, {
      kind: 'lead',
      kept_id: kept!.id,
      absorbed_id: absorbed!.id,
      sides,
    });
    expect(await facts()).toEqual([result, ...colleagues]);

    await undoMerge(ana, id);
    expect([await facts(), await homes()]).toEqual(before);
  },
);

test('the values of a deleted field come back neither with an undo nor from the trash', async () => {
  const { ana, request } = await withNamesakes();
  const id = await merge(ana, request);
  await upload(ana, 'Luz Paz;Zolka;luz@zolka.example;;;Azul');
  const ids = [(await leadsOf(ana))[1]!.id];
  await changeLeads(ana, { ids }, { action: 'delete' });
  await ana.call('custom-fields/color', undefined, { method: 'DELETE' });
  await stack.drain();

  await undoMerge(ana, id);
  await ana.call('leads/restore', { ids });

  expect((await leadsOf(ana)).map(({ custom }) => custom)).toEqual([{}, {}, {}]);
});

test('a file that listed two people while they were one leaves neither in the other', async () => {
  const ana = await stack.signUp();
  const [luz, olga] = ['Luz Paz;Zolka;;;;', 'Olga Mora;Zolka;olga@zolka.example;;;'];
  await upload(ana, 'Luz Paz;Zolka;luz@zolka.example;;;');
  await upload(ana, olga);
  const [kept, absorbed] = await leadsOf(ana);
  const id = await merge(ana, { kind: 'lead', kept_id: kept!.id, absorbed_id: absorbed!.id });
  await upload(ana, olga, luz);
  await undoMerge(ana, id);

  const heldBy = async (lead_id: string) =>
    JSON.stringify((await ana.client.rpc('export_person', { lead_id }).throwOnError()).data);
  expect(await heldBy(kept!.id)).not.toMatch(/olga/i);
  expect(await heldBy(absorbed!.id)).not.toMatch(/Luz/);
});
