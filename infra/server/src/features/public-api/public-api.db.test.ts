import { type Offers, RANK } from '@leadflow/prospecting/organisations/offers';
import { createKey, type TestKey } from '@testing/api-keys';
import {
  addDirectory,
  creditFigures,
  endedSearch,
  reachableRegister,
  runSearch,
} from '@testing/searches';
import { sharedStack, waitFor } from '@testing/stack';
import { openCompany, TASK_STEP } from '@testing/workflow-tools';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const EVA = { full_name: 'Eva Gil', company_name: 'Talleres Sol', email: 'eva@sol.example' };

async function company() {
  const user = await stack.signUp();
  return { user, key: await createKey(stack, user) };
}

const times = <Result>(count: number, work: () => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, work));
const statuses = (replies: { status: number }[]) =>
  replies.map(({ status }) => status).toSorted((first, second) => first - second);

async function listAll(key: TestKey, query: string) {
  const ids: unknown[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const { body } = await key.call(`GET /leads?${query}&cursor=${cursor}`);
    ids.push(...body.data.map(({ id }) => id));
    cursor = body.next;
  }
  return ids;
}

test('the same create, sent twenty times at once, makes one lead', async () => {
  const { user, key } = await company();

  const replies = await times(20, () => key.call('POST /leads', EVA));

  expect(statuses(replies)).toEqual([...Array<number>(19).fill(200), 201]);
  expect((await user.client.from('leads').select('source')).data).toEqual([
    { source: 'Clave de API «n8n»' },
  ]);
});

test('an Idempotency-Key writes once, and refuses another body', async () => {
  const { key } = await company();
  const { id } = (await key.call('POST /leads', EVA)).body;
  const note = (body: string) =>
    key.call(`POST /leads/${id}/notes`, { body }, { 'idempotency-key': 'a' });

  expect(statuses(await times(3, () => note('Hola')))).toEqual([201, 201, 201]);
  expect(await note('Adiós')).toMatchObject({
    status: 422,
    body: { error: { code: 'idempotency_key_reused' } },
  });
  expect((await key.call(`GET /leads/${id}/notes`)).body.data).toMatchObject([{ body: 'Hola' }]);
});

test('changes are cleaned and shared, and the history names the key and no impostor', async () => {
  const { user, key } = await company();
  const { id, data } = (await key.call('POST /leads', { ...EVA, title: 'Gerente' })).body;
  const organisation = `/organisations/${String(data.organisation_id)}`;

  await key.call(`PATCH ${organisation}`, { industry: 'Talleres' });
  const change = { title: '', phone: '+34 612 34 56 78', stage: 'calificado' };
  const changed = await key.call(`PATCH /leads/${id}`, change);
  const task = await key.call(`POST /leads/${id}/tasks`, { title: 'Llamar' });
  const done = await key.call(`PATCH /tasks/${task.body.id}`, {
    completed_at: '2026-01-31T09:00:00Z',
  });
  await user.client
    .from('lead_notes')
    .insert({ lead_id: id, body: 'Mía', api_key_name: 'n8n' })
    .throwOnError();

  expect(changed.body.data).toMatchObject({
    title: null,
    phone: '+34612345678',
    stage: 'calificado',
    industry: 'Talleres',
  });
  expect(done.body.data).toMatchObject({ completed_at: expect.any(String), api_key_name: 'n8n' });
  const events = await user.client.from('lead_events').select('api_key_name');
  expect(new Set(events.data?.map((event) => event.api_key_name))).toEqual(new Set(['n8n']));
  expect((await key.call(`GET /leads/${id}/notes`)).body.data).toMatchObject([
    { author_id: user.userId, api_key_name: null },
  ]);
  const again = await key.call('POST /organisations', { company_name: 'Talleres Sol' });
  expect(again.body).toMatchObject({ id: data.organisation_id, created: false });
});

test('a key is the source of its values, which rank as typed ones', async () => {
  const { user, key } = await company();
  const { id, data } = (await key.call('POST /leads', EVA)).body;
  const other = await createKey(stack, user, { name: 'ERP' });

  await other.call(`PATCH /leads/${id}`, { title: 'Gerente' });
  await other.call(`PATCH /organisations/${String(data.organisation_id)}`, { industry: 'Motor' });
  await stack.drain();

  const [first, second] = ['Clave de API «n8n»', 'Clave de API «ERP»'];
  expect((await user.client.from('leads').select('field_sources')).data).toMatchObject([
    { field_sources: { email: first, company_name: first, title: second, industry: second } },
  ]);
  const [stored] = await stack.sql<{ offers: Offers }>(
    'select offers from public.organisations where id = $1',
    [data.organisation_id],
  );
  expect(stored?.offers.company_name).toMatchObject([{ source: first, rank: RANK.typed }]);
});

test('a task that a key assigns notifies its assignee, once', async () => {
  const { user, key } = await company();
  const { id } = (await key.call('POST /leads', EVA)).body;
  const task = { title: 'Llamar', assignee_id: user.userId };

  const added = await key.call(`POST /leads/${id}/tasks`, task);
  await key.call(`PATCH /tasks/${added.body.id}`, { ...task, title: 'Llamar hoy' });

  const link = `/dashboard/leads?lead=${id}`;
  expect((await user.client.from('notifications').select('message').eq('link', link)).data).toEqual(
    [{ message: 'La clave de API «n8n» te asignó una tarea.' }],
  );
});

test('a key that only writes reads nothing, and a suppressed lead says so', async () => {
  const { user, key } = await company();
  const { id } = (await key.call('POST /leads', EVA)).body;
  const writer = await createKey(stack, user, { scopes: ['write'] });

  expect((await writer.call('POST /leads', EVA)).body).toEqual({ id, created: false, data: null });
  await user.call('suppressions', { values: [EVA.email] });
  expect((await key.call('GET /leads?text=GIL&email=Eva@sol.example')).body.data).toMatchObject([
    { id, is_suppressed: true },
  ]);
});

test('pages give each lead once, and changed_since only what changed', async () => {
  const { user, key } = await company();
  const { addLeads } = await openCompany(stack, user);
  const ids = await addLeads(...['A', 'B', 'C', 'D', 'E'].map((full_name) => ({ full_name })));

  expect(await listAll(key, 'limit=2')).toEqual(ids.toSorted());
  const { data } = (await key.call(`PATCH /leads/${ids[0]}`, { stage: 'ganado' })).body;
  const changed = await waitFor('older transactions to end', async () => {
    const found = await listAll(key, `changed_since=${String(data.updated_at)}`);
    return found.length > 0 ? found : undefined;
  });
  expect(changed).toEqual([ids[0]]);
});

test.runIf(stack.engine === 'postgres')(
  'changed_since never gets ahead of a late commit',
  async () => {
    const { user, key } = await company();
    const since = 'changed_since=2020-01-01T00:00:00Z';
    let [commit, opened] = [(): void => undefined, (): void => undefined];
    const isOpen = new Promise<void>((resolve) => (opened = resolve));
    const late = stack.context.database.transaction(async (sql) => {
      opened();
      await new Promise<void>((resolve) => (commit = resolve));
      await sql.query(`insert into public.leads (company_id, source) values ($1, 'tarde')`, [
        user.companyId,
      ]);
    });
    await isOpen;

    const { id } = (await key.call('POST /leads', EVA)).body;
    const meanwhile = await listAll(key, since);
    commit();
    await late;

    expect(meanwhile).toEqual([]);
    await expect
      .poll(() => listAll(key, since), { timeout: 20_000 })
      .toEqual([expect.any(String), id]);
  },
);

test('searches sent together stay within the cap, and free what they did not spend', async () => {
  const user = await stack.signUp({ plan: 'empresarial' });
  const sources = [await addDirectory(stack, user, reachableRegister(30))];
  const key = await createKey(stack, user, { monthly_credit_cap: 7 });
  const search = (icp_description: string, max_credits: number) =>
    key.call('POST /searches', { icp_description, sources, max_credits });

  await endedSearch(stack, (await search('Minería en Perú', 7)).body.id);
  const replies = await times(4, () => search('Empresas de software', 3));
  await stack.drain();

  expect(statuses(replies)).toEqual([201, 201, 402, 402]);
  expect(await creditFigures(stack, user)).toMatchObject({ consumed: 6 });
  expect(await (await user.call('api-keys')).json()).toMatchObject([{ credits_used: 6 }]);
  await stack.sql(
    `update private.api_key_searches set created_at = now() - interval '32 days' where key_id = $1`,
    [key.id],
  );
  expect((await search('Hoteles', 7)).status).toBe(201);
});

test('a source that does not exist is refused by name, and starts no search', async () => {
  const { user, key } = await company();
  const order = { icp_description: 'Hoteles', sources: ['secop', 'overtrue'] };
  const error = { code: 'unknown_source', message: expect.stringContaining('«overtrue»') };

  const started = await key.call('POST /searches', { ...order, max_credits: 5 });
  const previewed = await key.call('POST /searches/preview', order);

  expect(started).toMatchObject({ status: 422, body: { error } });
  expect(previewed).toMatchObject({ status: 422, body: { error } });
  expect((await user.client.from('jobs').select()).data).toEqual([]);
});

test('a contact search keeps to its maximum and to the cap', async () => {
  const user = await stack.signUp();
  const header = 'Empresa;NIT;Sector;Ciudad;Correo\nHotel Ceiba SAS;900200001;Hoteles;Cali;';
  await runSearch(stack, user, 'Hoteles', { sources: [await addDirectory(stack, user, header)] });
  await addDirectory(stack, user, `${header}info@ceiba.example`);
  const key = await createKey(stack, user, { monthly_credit_cap: 1 });
  const capped = await createKey(stack, user, { monthly_credit_cap: 0 });
  const lead_ids = await listAll(key, 'limit=1');
  const find = (using: TestKey, max_credits: number) =>
    using.call('POST /contact-searches', { lead_ids, max_credits });
  const preview = async () => (await key.call('POST /contact-searches/preview', { lead_ids })).body;

  expect(await preview()).toEqual({ leads: 1, max_credits: 1, key_credits_left: 1 });
  expect((await find(key, 0)).body.error.code).toBe('over_max_credits');
  expect((await find(capped, 1)).body.error.code).toBe('credit_cap');
  const { id } = (await find(key, 1)).body;
  await stack.drain();

  expect((await key.call(`GET /contact-searches/${id}`)).body).toMatchObject({
    status: 'completed',
    receipt: { emails: 1, charged: 1 },
  });
  expect(await preview()).toMatchObject({ key_credits_left: 0 });
});

test('a lead enters a workflow', async () => {
  const { user, key } = await company();
  const { id } = (await key.call('POST /leads', EVA)).body;
  await stack.drain();
  const workflow_id = await (await openCompany(stack, user)).addWorkflow({ actions: [TASK_STEP] });

  await key.call(`POST /leads/${id}/enrolments`, { workflow_id });
  await stack.drain();

  expect((await key.call(`GET /tasks?lead_id=${id}`)).body.data).toHaveLength(1);
});

test('a refusal says which field is wrong, and how to write a date', async () => {
  const { key } = await company();

  const unknown = await key.call('POST /leads', { nombre: 'Eva' });
  const dayOnly = await key.call('GET /leads?changed_since=2026-01-31');

  expect(unknown.body.error.message).toBe('Campo desconocido: nombre.');
  expect(dayOnly.body.error.message).toMatch(/^changed_since: .* 2026-01-31T09:00:00Z/);
});

test('every refusal has one shape', async () => {
  const { key } = await company();
  const refused: [string, unknown, number][] = [
    ['GET /nada', undefined, 404],
    ['GET /leads/1', undefined, 400],
    ['GET /leads?cursor=roto', undefined, 400],
    ['GET /leads?limit=0', undefined, 400],
    ['GET /leads?changed_since=ayer', undefined, 400],
    ['GET /leads?text=%00', undefined, 400],
    ['POST /leads', { quality_score: 100 }, 400],
    ['POST /leads', {}, 422],
    ['POST /searches', { icp_description: 'Hoteles' }, 400],
  ];
  for (const [route, body, status] of refused) {
    expect(await key.call(route, body), route).toEqual({
      status,
      body: { error: { code: expect.any(String), message: expect.any(String) } },
    });
  }
});
