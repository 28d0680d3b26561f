import { addTeammate } from '@testing/accounts';
import { changeLeads, countLeads, leadNames, listLeads, seedLeads } from '@testing/leads';
import { runSearch } from '@testing/searches';
import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();

function edit(user: TestUser, id: string, fields: object) {
  return user.call(`leads/${id}`, fields, { method: 'PATCH' });
}

async function history({ client }: TestUser) {
  const { data } = await client.from('lead_events').select('summary, actor_id').order('created_at');
  return data;
}

test('each change is written to the history once, with its author', async () => {
  const ana = await stack.signUp();
  const filter = { ids: await seedLeads(stack, ana, [{ full_name: 'Eva' }]) };

  await changeLeads(ana, filter, { action: 'stage', value: 'calificado' });
  await changeLeads(ana, filter, { action: 'stage', value: 'calificado' });
  await changeLeads(ana, filter, { action: 'owner', value: ana.userId });
  await changeLeads(ana, filter, { action: 'add_tag', value: ' vip ' });
  await changeLeads(ana, filter, { action: 'remove_tag', value: 'vip' });
  await changeLeads(ana, filter, { action: 'legal_basis', value: 'consent', note: 'Feria' });

  expect(await history(ana)).toEqual(
    [
      'Pasó de Nuevo a Calificado',
      'Asignado a Ana Pérez',
      'Etiqueta «vip» añadida',
      'Etiqueta «vip» quitada',
      'Base legal: consentimiento (Feria)',
    ].map((summary) => ({ summary, actor_id: ana.userId })),
  );
});

test('a bulk change with no value is refused, and a null owner unassigns', async () => {
  const ana = await stack.signUp();
  const filter = { ids: await seedLeads(stack, ana, [{ full_name: 'Eva' }]) };
  await changeLeads(ana, filter, { action: 'owner', value: ana.userId });
  const readOwners = async () => (await ana.client.from('leads').select('owner_id')).data;

  for (const action of ['stage', 'owner', 'add_tag', 'remove_tag', 'legal_basis']) {
    const { error } = await ana.client.rpc('change_leads', { filter, change: { action, to: 'x' } });
    expect(error?.message).toBe(`A la acción «${action}» le falta «value».`);
  }
  expect(await readOwners()).toEqual([{ owner_id: ana.userId }]);

  await changeLeads(ana, filter, { action: 'owner', value: null });
  expect(await readOwners()).toEqual([{ owner_id: null }]);
});

test('an edit is cleaned, sourced and scored, and cannot make a duplicate', async () => {
  const ana = await stack.signUp();
  const file =
    'Nombre;Empresa;Correo;País\nEva Gil;Sol;;Colombia\nLuz Paz;Mar;luz@mar.example;Colombia';
  await uploadFile(stack, ana, file, { purpose: 'leads' });
  const [eva] = (await listLeads(ana)).leads;
  const id = eva!.id;

  const saved = await edit(ana, id, { email: ' EVA@Sol.example ', phone: '300 111 2233' });

  expect(saved.status).toBe(204);
  const { data: lead } = await ana.client.from('leads').select('*').eq('id', id).single();
  expect(lead).toMatchObject({
    full_name: 'Eva Gil',
    email: 'eva@sol.example',
    phone: '+573001112233',
    enriched_at: expect.any(String),
  });
  expect(lead?.field_sources).toEqual({ email: 'Edición manual', phone: 'Edición manual' });
  expect(lead?.quality_score).toBeGreaterThan(eva!.quality_score);
  expect(await history(ana)).toEqual([
    { summary: 'Datos actualizados: correo, teléfono', actor_id: ana.userId },
  ]);

  expect((await edit(ana, id, { email: 'luz@mar.example' })).status).toBe(409);
  expect(await (await edit(ana, id, { email: 'eva@' })).text()).toContain('Correo');
  expect(await (await edit(ana, id, { quality_score: '100' })).json()).toMatchObject({
    error: { code: 'invalid_request', message: expect.stringContaining('quality_score') },
  });
  await uploadFile(stack, ana, 'Correo;Cargo\neva@sol.example;Gerente', { purpose: 'leads' });
  expect(await leadNames(ana, { text: 'gerente' })).toEqual(['Eva Gil']);
});

test('a client changes its own work on a lead, and never the score or the company', async () => {
  const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
  const [id = ''] = await seedLeads(stack, ana, [{ full_name: 'Eva' }]);
  const update = async (fields: object) =>
    (await ana.client.from('leads').update(fields).eq('id', id)).error?.code;

  expect(await update({ title: 'Gerente', tags: ['a', ' a', ''] })).toBeUndefined();
  expect(await update({ quality_score: 100 })).toBe('42501');
  expect(await update({ is_sample: true })).toBe('42501');
  expect(await update({ company_id: stranger.companyId })).toBe('42501');
  expect(await update({ owner_id: stranger.userId })).toBe('22023');
  expect(await update({ stage: 'vendido' })).toBe('22023');

  const { data } = await ana.client.from('leads').select('tags, field_sources').single();
  expect(data).toEqual({ tags: ['a'], field_sources: { title: 'Edición manual' } });
});

test('another company and a visitor reach nothing', async () => {
  const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
  const [id = ''] = await seedLeads(stack, ana, [{ full_name: 'Eva', email: 'eva@sol.example' }]);
  await ana.client.from('lead_notes').insert({ lead_id: id, body: 'Secreto' }).throwOnError();
  await ana.client.from('tasks').insert({ lead_id: id, title: 'Llamar' }).throwOnError();
  const { client } = stranger;

  expect(await leadNames(stranger, { ids: [id] })).toEqual([]);
  expect((await client.rpc('get_lead', { lead_id: id })).data).toEqual({ lead: null });
  expect(await changeLeads(stranger, { ids: [id] }, { action: 'delete' })).toEqual([0]);
  expect((await edit(stranger, id, { title: 'X' })).status).toBe(404);
  expect((await client.rpc('export_person', { lead_id: id })).error?.code).toBe('PT404');
  await client.rpc('erase_person', { email: 'eva@sol.example' }).throwOnError();
  expect((await client.from('lead_notes').select()).data).toEqual([]);
  expect((await client.from('tasks').select()).data).toEqual([]);
  expect((await client.from('lead_notes').insert({ lead_id: id, body: 'X' })).error?.code).toBe(
    '42501',
  );
  expect((await client.from('tasks').insert({ lead_id: id, title: 'X' })).error?.code).toBe(
    '42501',
  );
  expect((await stack.anonymous().rpc('list_leads')).error?.code).toBe('42501');

  expect((await listLeads(ana)).leads).toMatchObject([{ title: null, is_suppressed: false }]);
});

test('a member without a seat only reads, and one who leaves keeps no work', async () => {
  const ana = await stack.signUp();
  const luis = await addTeammate(stack, ana);
  const [id = ''] = await seedLeads(stack, ana, [{ full_name: 'Eva', owner_id: luis.userId }]);
  const task = { lead_id: id, title: 'Llamar', assignee_id: luis.userId };
  await ana.client.from('tasks').insert(task).throwOnError();
  const { data: notices } = await luis.client.from('notifications').select('message');
  expect(notices).toContainEqual({ message: 'Ana Pérez te asignó una tarea.' });

  await stack.sql(`update public.companies set plan_id = 'gratuito' where id = $1`, [
    ana.companyId,
  ]);
  expect(await countLeads(luis)).toBe(1);
  await expect(changeLeads(luis, {}, { action: 'delete' })).rejects.toThrow('solo lectura');
  expect((await edit(luis, id, { title: 'X' })).status).toBe(403);

  await ana.client.rpc('remove_member', { member_id: luis.userId }).throwOnError();
  await stack.drain();
  expect(await countLeads(ana, { owners: ['none'] })).toBe(1);
  expect((await ana.client.from('tasks').select('assignee_id')).data).toEqual([
    { assignee_id: null },
  ]);
});

test('a lead that is corrected out of its ICP loses its fit, and regains it when it fits again', async () => {
  const ana = await stack.signUp();
  await uploadFile(
    stack,
    ana,
    'Empresa;Sector;Ciudad;Correo\nMar Azul;Hoteles;Cartagena;eva@mar.example',
  );
  await runSearch(stack, ana, 'Hoteles');
  const read = async () =>
    (await ana.client.from('leads').select('id, quality_score, reasons').single().throwOnError())
      .data;
  const delivered = await read();

  await edit(ana, delivered.id, { industry: 'Bancos' });
  const corrected = await read();
  expect(corrected.quality_score).toBe(delivered.quality_score - 70);
  expect(corrected.reasons).toContainEqual({
    label: 'Ya no cumple el ICP de su búsqueda',
    points: 0,
  });

  await edit(ana, delivered.id, { industry: 'Hoteles' });
  expect(await read()).toEqual(delivered);
});
