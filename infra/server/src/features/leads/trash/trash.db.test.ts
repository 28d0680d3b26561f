import type { DeletedLead } from '@leadflow/contracts/leads/trash';
import { changeLeads, countLeads } from '@testing/leads';
import { undoMerge } from '@testing/merges';
import { sharedStack, type TestUser } from '@testing/stack';
import { undoUpload, uploadFile } from '@testing/uploads';
import { openCompany, TASK_STEP } from '@testing/workflow-tools';
import { expect, test } from 'vitest';
import { emptyTrash } from './empty-trash';

const stack = await sharedStack();
const EVA = 'Nombre;Empresa;Correo;Flota\nEva Gil;Alfa SL;eva@alfa.example;4';
const upload = (user: TestUser, file = EVA) => uploadFile(stack, user, file, { purpose: 'leads' });

async function workedLead() {
  const ana = await stack.signUp();
  const file = await upload(ana);
  const { data } = await ana.client.from('leads').select('id').single().throwOnError();
  const work = { stage: 'ganado', title: 'Socia', owner_id: ana.userId, deal_value: 900 } as const;
  await ana.client.from('leads').update(work).eq('id', data.id).throwOnError();
  await ana.client.from('lead_notes').insert({ lead_id: data.id, body: 'Firmó' }).throwOnError();
  await ana.client.from('tasks').insert({ lead_id: data.id, title: 'Visitar' }).throwOnError();
  return { ana, file, id: data.id, work };
}

async function allOf({ client }: TestUser) {
  const tables = ['leads', 'lead_notes', 'tasks'] as const;
  const rows = await Promise.all(
    tables.map(async (table) => (await client.from(table).select()).data),
  );
  const events = await client.from('lead_events').select().neq('kind', 'restored').order('id');
  // An organisation ends with its last lead, so a restored one joins another.
  const rejoined = { organisation_id: undefined, updated_at: undefined };
  return [...rows.map((table) => table?.map((row) => ({ ...row, ...rejoined }))), events.data];
}

async function trashOf({ client }: TestUser, search = '') {
  const { data } = await client.rpc('list_deleted_leads', { search }).throwOnError();
  return data as unknown as DeletedLead[];
}

async function restore(user: TestUser, id: string) {
  return (await user.call('leads/restore', { ids: [id] })).json();
}

test('a lead deleted by any route comes back whole, once, and only for its company', async () => {
  const { ana, id, file } = await workedLead();
  const stranger = await stack.signUp();
  await stack.drain();
  await (await openCompany(stack, ana)).addWorkflow({ actions: [TASK_STEP] });
  const before = await allOf(ana);

  for (const remove of [
    () => changeLeads(ana, {}, { action: 'delete' }),
    () => ana.client.from('leads').delete().eq('id', id),
  ]) {
    await remove();
    expect(await allOf(ana)).toEqual([[], [], [], []]);
    expect(await trashOf(ana, 'gil EVA')).toMatchObject([{ id, deleted_by: ana.userId }]);
    expect([await trashOf(ana, 'otro'), await trashOf(stranger)]).toEqual([[], []]);
    expect(await restore(stranger, id)).toEqual({ restored: 0, joined: 0 });

    expect(await restore(ana, id)).toEqual({ restored: 1, joined: 0 });
    expect(await restore(ana, id)).toEqual({ restored: 0, joined: 0 });
    await stack.drain();
    expect(await allOf(ana)).toEqual(before);
    expect(await countLeads(ana)).toBe(1);
  }

  expect(await upload(ana)).toMatchObject({ created_count: 0 });
  expect(await undoUpload(stack, ana, file.id)).toMatchObject({ kept_count: 1 });
});

test('one that a file has brought again joins that lead', async () => {
  const { ana, id, work } = await workedLead();
  await changeLeads(ana, {}, { action: 'delete' });
  await upload(ana);

  expect(await restore(ana, id)).toEqual({ restored: 1, joined: 1 });
  expect((await allOf(ana)).slice(0, 3)).toMatchObject([
    [work],
    [{ body: 'Firmó' }],
    [{ title: 'Visitar' }],
  ]);
});

test("joining keeps the seller's work over the file's, repeats no note, and can be undone", async () => {
  const ana = await stack.signUp();
  const file = (title: string) =>
    `Nombre;Empresa;Cargo;Etapa;Importe;Notas;Teléfono
Eva Gil;Alfa SL;${title};Contactado;100;Hola;+34911234567`;
  await upload(ana, file('Jefa'));
  const { data: lead } = await ana.client.from('leads').select('id').single().throwOnError();
  const work = { stage: 'perdido', deal_value: 900 } as const;
  await ana.client.from('leads').update(work).eq('id', lead.id).throwOnError();
  await ana.call(`leads/${lead.id}`, { phone: '' }, { method: 'PATCH' });
  await changeLeads(ana, {}, { action: 'delete' });
  await upload(ana, file('Socia'));

  await restore(ana, lead.id);
  const joined = (title: string) => [[{ ...work, title, phone: null }], [{ body: 'Hola' }]];
  expect((await allOf(ana)).slice(0, 2)).toMatchObject(joined('Socia'));
  await upload(ana, file('Dueña'));
  expect((await allOf(ana)).slice(0, 2)).toMatchObject(joined('Dueña'));

  const { data: merge } = await ana.client.from('merges').select('id').single().throwOnError();
  await undoMerge(ana, merge.id);
  expect(await countLeads(ana)).toBe(2);
});

test('erasure in the trash reaches whoever came again with only a name and a company', async () => {
  const { ana, id } = await workedLead();
  await changeLeads(ana, {}, { action: 'delete' });
  await upload(ana, 'Nombre;Empresa;Correo\nEva Gil;Alfa SL;otra@alfa.example');
  await ana.client.rpc('erase_person', { lead_id: id }).throwOnError();
  expect(await countLeads(ana), 'a namesake stays').toBe(1);

  const other = await workedLead();
  await changeLeads(other.ana, {}, { action: 'delete' });
  await upload(other.ana, 'Nombre;Empresa\nEva Gil;Alfa S.L.');
  await other.ana.client.rpc('erase_person', { lead_id: other.id }).throwOnError();
  expect(await countLeads(other.ana)).toBe(0);
});

test.each(['by address', 'in the trash', 'through a newer lead'])(
  'erasure %s reaches a deleted lead',
  async (how) => {
    const { ana, id } = await workedLead();
    await changeLeads(ana, {}, { action: 'delete' });
    if (how !== 'by address') await upload(ana);
    const { data: newer } = await ana.client.from('leads').select('id').maybeSingle();
    const email = 'eva@alfa.example';
    expect(JSON.stringify((await ana.client.rpc('export_person', { email })).data)).toContain(
      'Firmó',
    );

    const lead_id = how === 'in the trash' ? id : newer?.id;
    await ana.client.rpc('erase_person', lead_id ? { lead_id } : { email }).throwOnError();

    expect(await trashOf(ana)).toEqual([]);
    expect(await restore(ana, id)).toMatchObject({ restored: 0 });
    expect(await upload(ana, 'Nombre;Empresa\nEva Gil;Alfa S.L.')).toMatchObject({
      created_count: 0,
    });
    expect(await allOf(ana)).toEqual([[], [], [], []]);
  },
);

test('deleting someone who opted out does not forget that they did', async () => {
  const ana = await stack.signUp();
  await upload(ana, 'Nombre;Empresa;Correo;No contactar\nEva Gil;Alfa SL;eva@alfa.example;Sí');
  const { data: lead } = await ana.client.from('leads').select('id').single().throwOnError();
  await ana.client.from('leads').delete().eq('id', lead.id).throwOnError();
  await restore(ana, lead.id);
  await changeLeads(ana, {}, { action: 'delete' });

  expect(await upload(ana)).toMatchObject({ created_count: 0, rejected_count: 1 });
});

test('after 30 days it is gone', async () => {
  const { ana, id } = await workedLead();
  await changeLeads(ana, {}, { action: 'delete' });
  const afterDays = async (days: number) => {
    await stack.sql(
      'update private.deleted_leads set deleted_at = $2::timestamptz - make_interval(days => $3) where id = $1',
      [id, stack.context.clock.now(), days],
    );
    await stack.runSchedule(emptyTrash.name);
    return stack.sql('select from private.deleted_leads where id = $1', [id]);
  };

  expect(await afterDays(29)).toHaveLength(1);
  expect(await afterDays(30)).toHaveLength(0);
});
