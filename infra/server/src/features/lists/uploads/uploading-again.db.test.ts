import { generateList } from '@leadflow/prospecting/testing/generate-list';
import { sharedStack, type TestUser } from '@testing/stack';
import { sendFile, undoUpload, uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

const stack = await sharedStack();
const EVA = 'Eva Gil;eva@alfa.example;Analista;+34600111222;Nuevo';
const LUZ = 'Luz Paz;luz@beta.example;Socia;+34600333444;Nuevo';

function upload(user: TestUser, ...rows: string[]) {
  const file = ['Nombre;Correo;Cargo;Teléfono;Etapa', ...rows].join('\n');
  return uploadFile(stack, user, file, { purpose: 'leads' });
}

function leadsOf({ companyId }: TestUser) {
  return stack.sql<{ id: string }>(
    'select * from public.leads where company_id = $1 order by full_name',
    [companyId],
  );
}

test('the same file writes no lead, and holds them all once the first is undone', async () => {
  const ana = await stack.signUp();
  const first = await upload(ana, EVA, LUZ);
  const before = await leadsOf(ana);

  const second = await upload(ana, EVA, LUZ);
  expect(second).toMatchObject({ created_count: 0, updated_count: 0, unchanged_count: 2 });
  expect(await leadsOf(ana)).toEqual(before);

  await undoUpload(stack, ana, first.id);
  expect(await leadsOf(ana)).toMatchObject([
    { title: 'Analista', upload_id: second.id },
    { title: 'Socia', upload_id: second.id },
  ]);
  await undoUpload(stack, ana, second.id);
  expect(await leadsOf(ana)).toEqual([]);
});

test('a row that goes back to an older version is a change', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA, LUZ);
  const promoted = EVA.replace('Analista', 'Jefa').replace('Nuevo', 'Ganado');
  expect(await upload(ana, promoted, LUZ)).toMatchObject({ updated_count: 1, unchanged_count: 1 });
  expect(await leadsOf(ana)).toMatchObject([
    { title: 'Jefa', stage: 'ganado' },
    { title: 'Socia', stage: 'nuevo' },
  ]);

  expect(await upload(ana, EVA, LUZ)).toMatchObject({ updated_count: 1, unchanged_count: 1 });
  expect(await leadsOf(ana)).toMatchObject([{ title: 'Analista', stage: 'nuevo' }, {}]);
});

test('the same file again beats a value that was found meanwhile', async () => {
  const ana = await stack.signUp();
  await upload(ana, EVA);
  await stack.sql(
    `update public.leads set title = 'Becaria', field_sources = '{"title": "Apollo"}'
     where company_id = $1`,
    [ana.companyId],
  );

  expect(await upload(ana, EVA)).toMatchObject({ updated_count: 1 });
  expect(await leadsOf(ana)).toMatchObject([{ title: 'Analista' }]);
});

test('a newer file that makes two leads alike offers them for review', async () => {
  const ana = await stack.signUp();
  const namesake = 'Eva Gil;eva@gamma.example;Socia;+34600555666;Nuevo';
  await upload(ana, EVA, namesake);
  const pairs = 'select kind from public.duplicate_pairs where company_id = $1';
  expect(await stack.sql(pairs, [ana.companyId])).toEqual([]);

  await upload(ana, namesake.replace('555666', '111222'));
  await stack.drain();
  expect(await leadsOf(ana)).toHaveLength(2);
  expect(await stack.sql(pairs, [ana.companyId])).toEqual([{ kind: 'lead' }]);
});

test('pruning takes old drafts with their files and old rejected rows, and nothing newer', async () => {
  const ana = await stack.signUp();
  const [old, recent] = [await upload(ana, EVA, ';;Jefa;;'), await upload(ana, LUZ, ';;Jefa;;')];
  const draft = (await (await sendFile(ana, generateList(2).toCsv())).json()) as { id: string };
  await stack.sql(
    `insert into private.upload_chunks (upload_id, position, content)
     select $1, place * 256 * 1024, 'x' from generate_series(1, 30) as place`,
    [draft.id],
  );
  await stack.sql(
    `update public.uploads
     set created_at = created_at - interval '31 days', finished_at = finished_at - interval '31 days'
     where id in ($1, $2)`,
    [old.id, draft.id],
  );

  await stack.context.queue.enqueue('prune-uploads', {});
  await stack.drain();

  const left = await stack.sql(
    `select id, (select count(*) from public.upload_rejections where upload_id = id) as rejected
     from public.uploads where company_id = $1 order by created_at`,
    [ana.companyId],
  );
  expect(left).toEqual([
    { id: old.id, rejected: 0 },
    { id: recent.id, rejected: 1 },
  ]);
});
