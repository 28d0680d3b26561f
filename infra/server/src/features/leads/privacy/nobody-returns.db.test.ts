import { changeLeads, leadNames, listLeads, namesByPermission } from '@testing/leads';
import { runSearch } from '@testing/searches';
import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();

const HEADER = 'Nombre;Empresa;Correo;Teléfono;Sector;País';
const file = (...rows: string[]) =>
  [HEADER, ...rows.map((row) => `${row};Hoteles;Colombia`)].join('\n');
const EVA = 'Eva Quiñones;Nube Paisa S.A.S.;eva@nube.example;3104567812';
const LUZ = 'Luz Paz;Nube Paisa S.A.S.;luz@nube.example;3114567813';

const uploadLeads = (user: TestUser, ...rows: string[]) =>
  uploadFile(stack, user, file(...rows), { purpose: 'leads' });

async function withEva() {
  const ana = await stack.signUp();
  await uploadLeads(ana, EVA);
  return { ana, id: (await listLeads(ana)).leads[0]!.id };
}

test('an erased person stays out under any key, earlier ones included', async () => {
  const { ana, id } = await withEva();
  const edit = { email: 'eq@otra.example', phone: '+573124567814', company_name: 'Otra Nube' };
  expect((await ana.call(`leads/${id}`, edit, { method: 'PATCH' })).status).toBe(204);
  await ana.client
    .from('leads')
    .update({ company_name: 'Río & Mar S.A.' })
    .eq('id', id)
    .throwOnError();
  await ana.client.rpc('erase_person', { lead_id: id }).throwOnError();

  for (const row of [
    'QUIÑONES, EVA;Nube Paisa SAS;;',
    'E. Q.;;eva@nube.example;',
    'Eva Quinones;;;310 456 7812',
    'Eva Quiñones;Rio y Mar;;',
  ]) {
    await uploadLeads(ana, row, LUZ);
    expect(await leadNames(ana), row).toEqual(['Luz Paz']);
  }
});

test('a directory keeps no row of an erased person, and no search charges for them', async () => {
  const { ana, id } = await withEva();
  await ana.client.rpc('erase_person', { lead_id: id }).throwOnError();

  const again = 'Eva Quiñones;Nube Paisa SAS;;';
  const upload = await uploadFile(stack, ana, file(again, again, 'Iván Tello;Zolka;;'));
  const { receipt } = await runSearch(stack, ana, 'Hoteles en Colombia');

  expect(upload).toMatchObject({ created_count: 1, duplicate_count: 0, rejected_count: 2 });
  expect(receipt).toMatchObject({ found: 1, delivered: 1 });
  expect(await (await ana.call(`uploads/${upload.id}/rejected`)).text()).not.toContain('Eva');
});

test('erasing an address finds the other keys of someone who is only in a directory', async () => {
  const ana = await stack.signUp();
  await uploadFile(stack, ana, file(EVA, EVA, LUZ));
  await ana.client.rpc('erase_person', { email: 'eva@nube.example' }).throwOnError();

  await uploadLeads(ana, 'Eva Quiñones;Nube Paisa SAS;;', LUZ);

  expect(await leadNames(ana)).toEqual(['Luz Paz']);
  const copies = `select from private.upload_merges
    where upload_id in (select id from public.uploads where company_id = $1)`;
  expect(await stack.sql(copies, [ana.companyId])).toEqual([]);
});

test('an entry hashed by the first release still matches', async () => {
  const ana = await stack.signUp();
  await stack.sql(
    `insert into public.suppressions (company_id, kind, reason, key_hashes)
     values ($1::uuid, 'lead', 'erased', array[
       encode(sha256(convert_to($1::uuid || 'name:nube paisa s a s|name:eva quinones', 'UTF8')), 'hex')
     ])`,
    [ana.companyId],
  );

  await uploadLeads(ana, EVA, LUZ);

  expect(await leadNames(ana)).toEqual(['Luz Paz']);
});

test('neither a suppressed lead, even edited, nor one that opted out is contactable', async () => {
  const { ana, id } = await withEva();
  const optOuts =
    'Nombre completo;Correo;Unsubscribed\nIván Tello;it@zolka.example;sí\nLuz Paz;luz@nube.example;no';
  await uploadFile(stack, ana, optOuts, { purpose: 'leads' });
  await changeLeads(ana, { ids: [id] }, { action: 'suppress' });
  const edit = { full_name: 'Eva Q.', email: 'eq@otra.example', phone: '' };
  await ana.call(`leads/${id}`, edit, { method: 'PATCH' });

  expect(await namesByPermission(stack, ana, 'contactable')).toEqual(['Luz Paz']);
});

test('an exclusion list keeps its companies out of an upload of own leads', async () => {
  const ana = await stack.signUp();
  await uploadFile(stack, ana, 'Empresa;País\nNube Paisa;Colombia', { purpose: 'exclusion' });

  const upload = await uploadLeads(ana, EVA, 'Iván Tello;Zolka;;');

  expect(await leadNames(ana)).toEqual(['Iván Tello']);
  expect(await (await ana.call(`uploads/${upload.id}/rejected`)).text()).toContain(
    '2;Está en una de tus listas de exclusión;Eva Quiñones',
  );
});
