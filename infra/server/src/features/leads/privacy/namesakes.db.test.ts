import { factsOf } from '@leadflow/prospecting/identity/facts';
import { normaliseRecord } from '@leadflow/prospecting/record/normalise-record';
import { changeLeads, leadNames, listLeads } from '@testing/leads';
import { merge } from '@testing/merges';
import { sharedStack, type TestUser } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();

const ACOSTA = 'Ana Acosta Bravo;Alfa SAS;ana@alfa.example;3104567812';
const BRAVO = 'Ana Bravo Acosta;Alfa SAS;;';

// With no job titles, one company on every row is taken for the exporter's own.
const HEADER = 'Nombre completo;Empresa;Correo;Teléfono;País;Cargo';
const file = (...rows: string[]) =>
  [HEADER, ...rows.map((row) => `${row};Colombia;Compras`)].join('\n');
const uploadLeads = (user: TestUser, ...rows: string[]) =>
  uploadFile(stack, user, file(...rows), { purpose: 'leads' });

async function withBoth(rows = [ACOSTA, BRAVO]) {
  const user = await stack.signUp();
  await uploadLeads(user, ...rows);
  const { leads } = await listLeads(user);
  const idOf = (name: string) => leads.find(({ full_name }) => full_name === name)!.id;
  return { user, acosta: idOf('Ana Acosta Bravo'), bravo: idOf('Ana Bravo Acosta') };
}

async function suppressedNames(user: TestUser) {
  const { leads } = await listLeads(user);
  return leads.filter((lead) => lead.is_suppressed).map(({ full_name }) => full_name);
}

const erase = async ({ client }: TestUser, person: { lead_id: string } | { email: string }) =>
  (await client.rpc('erase_person', person).throwOnError()).data;

test('a suppression spares swapped surnames on one switchboard, until the two are merged', async () => {
  const { user, acosta, bravo } = await withBoth(
    ['Ana Acosta Bravo', 'Ana Bravo Acosta'].map((name) => `${name};Alfa SAS;;6014567812`),
  );

  await changeLeads(user, { ids: [acosta] }, { action: 'suppress' });
  expect(await suppressedNames(user)).toEqual(['Ana Acosta Bravo']);

  await merge(user, { kind: 'lead', kept_id: bravo, absorbed_id: acosta });
  expect(await suppressedNames(user)).toHaveLength(1);
});

test('an erased person stays out surnames first, or swapped with her own mailbox or mobile', async () => {
  const { user, acosta } = await withBoth();
  await changeLeads(user, { ids: [acosta] }, { action: 'delete' });

  expect(await erase(user, { lead_id: acosta })).toMatchObject({ leads: 1 });

  expect(await leadNames(user)).toEqual(['Ana Bravo Acosta']);
  expect(await suppressedNames(user)).toEqual([]);
  for (const row of [
    'Acosta Bravo, Ana;Alfa;;',
    'ACOSTA BRAVO ANA;Alfa;;',
    'Ana Bravo Acosta;;ana@alfa.example;',
    'Ana Bravo Acosta;;;3104567812',
  ]) {
    expect(await uploadLeads(user, row), row).toMatchObject({ rejected_count: 1 });
  }
  expect(await uploadLeads(user, BRAVO)).toMatchObject({ rejected_count: 0 });
});

test("an export and an erasure leave the other's rows, deleted lead and exclusion", async () => {
  const { user, bravo } = await withBoth();
  await changeLeads(user, { ids: [bravo] }, { action: 'delete' });
  await uploadFile(stack, user, file(ACOSTA, BRAVO, BRAVO));
  await uploadFile(stack, user, file(BRAVO), { purpose: 'exclusion' });
  const email = 'ana@alfa.example';

  const { data } = await user.client.rpc('export_person', { email }).throwOnError();
  expect(JSON.stringify(data)).not.toContain('Bravo Acosta');
  expect(await erase(user, { email })).toEqual({ leads: 1, file_rows: 1 });

  const upload = await uploadLeads(user, BRAVO);
  expect(await (await user.call(`uploads/${upload.id}/rejected`)).text()).toContain('exclusión');
  const restoration = await user.call('leads/restore', { ids: [bravo] });
  expect(await restoration.json()).toMatchObject({ restored: 1 });
  expect(await suppressedNames(user)).toEqual([]);
});

test("an erasure leaves the other's own entry as it was", async () => {
  const { user, acosta, bravo } = await withBoth();
  await changeLeads(user, { ids: [bravo] }, { action: 'suppress' });

  await erase(user, { lead_id: acosta });

  const { data } = await user.client.from('suppressions').select('label').neq('reason', 'erased');
  expect(data).toEqual([{ label: 'Ana Bravo Acosta · Alfa SAS' }]);
});

test('someone who was only in a directory is told apart too', async () => {
  const user = await stack.signUp();
  await uploadFile(stack, user, file(ACOSTA, BRAVO));

  expect(await erase(user, { email: 'ana@alfa.example' })).toEqual({ leads: 0, file_rows: 1 });

  await uploadLeads(user, 'ACOSTA BRAVO ANA;Alfa;;', BRAVO);
  expect(await leadNames(user)).toEqual(['Ana Bravo Acosta']);
});

test('an entry that holds no order goes on matching every order', async () => {
  const user = await stack.signUp();
  await stack.sql(
    `select private.store_suppression($1, 'lead', '{identity:p:acostaanabravo@n:alfa}', null, 'erased')`,
    [user.companyId],
  );

  await uploadLeads(user, ACOSTA, BRAVO, 'Luz Paz;Alfa SAS;;');

  expect(await leadNames(user)).toEqual(['Luz Paz']);
});

test('SQL takes for a mobile what the engine does', async () => {
  const record = normaliseRecord({}, { source: 'prueba', country: 'CO' });
  const phones = await stack.sql<{ phone: string; is_mobile: boolean }>(
    `select phone, not private.is_order_blind('m:' || phone || '|ana') as is_mobile
     from generate_series(1000, 9999) as prefix, concat('+', prefix, '9123456') as phone`,
  );

  expect(
    phones.filter(
      ({ phone, is_mobile }) => is_mobile !== Boolean(factsOf({ ...record, phone }).mobile),
    ),
  ).toEqual([]);
});
