import { listLeads } from '@testing/leads';
import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();

const ROWS = 30;
const FILE = [
  'Empresa;Correo;Cómo llegar',
  ...Array.from(
    { length: ROWS },
    (_, row) =>
      `Taller ${row} SL;eva@taller${row}.example;Ruta ${row}: <Sara@Alfa.example> o ana.sara@alfa.example`,
  ),
].join('\n');

/** The tables in which any row holds the address, as a whole word. */
async function tablesHolding(address: string) {
  const tables = await stack.sql<{ name: string }>(
    `select schemaname || '.' || tablename as name from pg_tables
     where schemaname in ('public', 'private', 'pgboss')`,
  );
  const searches = tables.map(
    ({ name }) =>
      `(select '${name}' as name from ${name} as entry where entry::text ~* $1 limit 1)`,
  );
  const found = await stack.sql<{ name: string }>(searches.join(' union all '), [
    `(?<!\\.)${address}`,
  ]);
  return found.map(({ name }) => name);
}

const erase = ({ client }: TestUser, email: string) =>
  client.rpc('erase_person', { email }).throwOnError();

test('an erased address leaves the fields, notes and tasks of other leads, and every copy of them', async () => {
  const ana = await stack.signUp();
  const domain = `${ana.companyId}.example`;
  const file = FILE.replaceAll(/alfa\.example/gi, domain);
  await uploadFile(stack, ana, file, { purpose: 'leads' });
  await uploadFile(stack, ana, file);
  const [noted, deleted] = (await listLeads(ana)).leads;
  const body = `Asistentes:\nsara@${domain}.\n"luz@${domain}"`;
  await ana.client.from('lead_notes').insert({ lead_id: noted!.id, body }).throwOnError();
  const title = `Preguntar a sara@${domain}`;
  await ana.client.from('tasks').insert({ lead_id: noted!.id, title }).throwOnError();
  const texts = { lost_reason: title, legal_basis_note: title };
  await ana.client.from('leads').update(texts).eq('id', noted!.id).throwOnError();
  await stack.sql('delete from public.leads where id = $1', [deleted!.id]);
  expect(await tablesHolding(`sara@${domain}`)).toEqual(
    expect.arrayContaining(['public.leads', 'private.deleted_leads', 'private.directory_rows']),
  );

  await erase(ana, `sara@${domain}`);
  await erase(ana, `luz@${domain}`);
  await stack.drain();

  expect(await tablesHolding(`sara@${domain}`)).toEqual([]);
  expect((await ana.client.from('lead_notes').select('body')).data).toEqual([
    { body: 'Asistentes:\n[borrado].\n"[borrado]"' },
  ]);
  expect((await ana.client.from('tasks').select('title')).data).toEqual([
    { title: 'Preguntar a [borrado]' },
  ]);
  const { data: leads } = await ana.client.from('leads').select('custom').throwOnError();
  const kept = { como_llegar: expect.stringContaining(`: <[borrado]> o ana.sara@${domain}`) };
  expect(leads).toEqual(Array.from({ length: ROWS - 1 }, () => ({ custom: kept })));
});
