import type { UploadPreview } from '@leadflow/contracts/lists/uploads';
import { normaliseRecord } from '@leadflow/prospecting/record/normalise-record';
import { generateList } from '@leadflow/prospecting/testing/generate-list';
import { toWorkbook } from '@leadflow/prospecting/testing/workbook';
import { sharedStack, type TestUser } from '@testing/stack';
import { sendFile, settledUpload, startUpload, undoUpload, uploadFile } from '@testing/uploads';
import { describe, expect, it } from 'vitest';
import { screenLeads } from '../../leads/store/screen-leads';
import { inSteps, type InSteps } from '../../../platform/queue/steps';
import { refreshStaleDirectories } from '../directories/refresh-directories';
import { beginImport } from './drafts';
import { runImport } from './run-import';
import { findUpload } from './upload-row';

const stack = await sharedStack();

const REGISTER = `Registro mercantil
Razón social;NIT;Ciudad;Correo;Estado
Alfa SAS;900.111.222-1;Medellín;;Activa
ALFA S.A.S.;900111222;Cali;ventas@alfa.example;Activa
Beta Ltda;900333444;Bogotá;;Cancelada
"=Gamma\0";900555666;Cali;;Activa
Total;;;;`;

function leadsOf({ companyId }: TestUser) {
  return stack.sql<Record<string, unknown>>(
    'select * from public.leads where company_id = $1 order by full_name, company_name',
    [companyId],
  );
}

function rowsOf(uploadId: string) {
  return stack.sql<{ line: number; record: Record<string, unknown>; match_tags: string[] }>(
    `select line, record, match_tags from private.directory_rows
     where directory_id = (select id from public.directories where upload_id = $1) order by line`,
    [uploadId],
  );
}

describe('a directory', () => {
  it('accounts for every row, hides them from clients, and can be removed', async () => {
    const [ana, stranger] = [await stack.signUp(), await stack.signUp()];
    const upload = await uploadFile(stack, ana, REGISTER);

    expect(upload).toMatchObject({
      status: 'completed',
      total_rows: 5,
      created_count: 2,
      duplicate_count: 1,
      rejected_count: 2,
    });
    const [medellin] = await rowsOf(upload.id);
    expect(medellin?.record).toMatchObject({ city: 'Medellín', email: 'ventas@alfa.example' });
    const ownDirectories = ({ client }: TestUser) =>
      client.from('directories').select('status, row_count').not('company_id', 'is', null);
    expect((await ownDirectories(ana)).data).toEqual([{ status: 'ready', row_count: 2 }]);
    expect(await (await ana.call(`uploads/${upload.id}/rejected`)).text()).toContain(
      '5;La empresa figura como cerrada o dada de baja (Estado: Cancelada);Beta Ltda;900333444',
    );

    expect((await ownDirectories(stranger)).data).toEqual([]);
    for (const client of [stranger.client, stack.anonymous()]) {
      expect((await client.from('uploads').select()).data).toEqual([]);
      expect((await client.from('upload_rejections').select()).data).toEqual([]);
    }
    expect((await stranger.call(`uploads/${upload.id}/rejected`)).status).toBe(404);
    const deletion = await stranger.call(`uploads/${upload.id}`, undefined, { method: 'DELETE' });
    expect(deletion.status).toBe(404);
    expect((await ana.client.from('directory_rows' as 'uploads').select()).error?.code).toBe(
      'PGRST205',
    );
    await ana.client.from('directories').update({ company_id: null }).eq('upload_id', upload.id);
    expect((await ownDirectories(ana)).data).toHaveLength(1);

    expect((await undoUpload(stack, ana, upload.id)).status).toBe('undone');
    expect((await ownDirectories(ana)).data).toEqual([]);
  });

  it('is shared with every company only by a platform administrator', async () => {
    const [administrator, ana] = [await stack.signUpAdmin(), await stack.signUp()];
    expect((await sendFile(ana, REGISTER, { shared: true })).status).toBe(403);

    const { id } = await uploadFile(stack, administrator, REGISTER, { shared: true });
    const { data } = await ana.client.from('directories').select('name').eq('upload_id', id);
    const removal = await ana.call(`uploads/${id}`, undefined, { method: 'DELETE' });
    await undoUpload(stack, administrator, id);

    expect(data).toEqual([{ name: 'lista.csv' }]);
    expect(removal.status).toBe(404);
  });

  it('is read again from its raw rows when the rules change', async () => {
    const { id } = await uploadFile(stack, await stack.signUp(), REGISTER);
    const fresh = await rowsOf(id);
    await stack.sql(
      `with stale as (
         update public.directories set normaliser_version = 0 where upload_id = $1 returning id
       )
       update private.directory_rows set normaliser_version = 0, match_tags = '{}'
       where directory_id = (select id from stale)`,
      [id],
    );

    await refreshStaleDirectories(stack.context);
    await stack.drain();

    expect(await rowsOf(id)).toEqual(fresh);
  });

  it('loses the wrong places and merges of older rules when it is read again', async () => {
    const file = `Empresa;Web;Teléfono;Correo;Ciudad
Alfa SAS;grupo.example;+573104567812;info@alfa.example;Cali
Beta SAS;grupo.example;+573114567813;;`;
    const { id } = await uploadFile(stack, await stack.signUp(), file);
    const fresh = await rowsOf(id);
    await stack.sql(
      `with stale as (
         update public.directories set normaliser_version = 0, row_count = 1
         where upload_id = $1 returning id
       )
       update private.directory_rows set normaliser_version = 0, sort_key = 'd:grupo.example',
         record = record || '{"email": "info@alfa.example", "city": "Cali"}'
       where directory_id = (select id from stale)`,
      [id],
    );

    await refreshStaleDirectories(stack.context);
    await stack.drain();

    expect(fresh[1]?.record).toMatchObject({ email: null, city: null });
    expect(await rowsOf(id)).toEqual(fresh);
    expect(
      await stack.sql('select row_count from public.directories where upload_id = $1', [id]),
    ).toEqual([{ row_count: 2 }]);
  });

  it('stores each row once when its import is cut short and then runs twice at once', async () => {
    // The batch that was read ahead may still be stored after the cut.
    const rowCount = 900;
    const reply = await sendFile(await stack.signUp(), generateList(rowCount).toCsv());
    const { id } = (await reply.json()) as UploadPreview;
    const { database } = stack.context;
    await beginImport(database, (await findUpload(database, id))!);

    const steps: InSteps = (step, sizes) => inSteps(database, step, sizes);
    const crash = new AbortController();
    const crashing: typeof database = {
      ...database,
      transaction: (work) =>
        database.transaction(work).finally(() => crash.abort(new Error('cut'))),
    };
    const cutShort = { signal: crash.signal, inSteps: steps };
    await expect(runImport(crashing, id, cutShort)).rejects.toThrow('cut');
    expect((await rowsOf(id)).length).toBeGreaterThan(0);
    expect((await rowsOf(id)).length).toBeLessThan(rowCount);

    const job = { signal: new AbortController().signal, inSteps: steps };
    await Promise.all([runImport(database, id, job), runImport(database, id, job)]);

    expect(await settledUpload(stack, id)).toMatchObject({
      status: 'completed',
      created_count: rowCount,
    });
    expect(await rowsOf(id)).toHaveLength(rowCount);
    expect(await stack.sql('select from private.upload_chunks where upload_id = $1', [id])).toEqual(
      [],
    );
  });
});

describe('the preview', () => {
  it('offers the other sheets and follows a corrected mapping', async () => {
    const ana = await stack.signUp();
    const workbook = toWorkbook({
      Clientes: [
        ['Empresa', 'Correo'],
        ['Alfa', 'a@alfa.example'],
      ],
      Ferias: [
        ['Quién', 'Cuál'],
        ['Beta', '600 111 222'],
      ],
    });
    const preview = (await (
      await sendFile(ana, workbook, { purpose: 'leads' })
    ).json()) as UploadPreview;
    expect(preview).toMatchObject({ sheet: 'Clientes', sheets: ['Clientes', 'Ferias'] });
    const correct = (choices: object) => ana.call(`uploads/${preview.id}/preview`, choices);

    await correct({ sheet: 'Ferias' });
    const corrected = await correct({ mapping: ['company_name', 'phone'], country: 'ES' });
    expect(((await corrected.json()) as UploadPreview).rows).toMatchObject([
      { values: { company_name: 'Beta', phone: '+34600111222' } },
    ]);
    expect((await correct({ mapping: ['phone'] })).status).toBe(400);
    expect((await correct({ sheet: 'Otra' })).status).toBe(422);

    expect((await ana.call(`uploads/${preview.id}/start`, {})).status).toBe(202);
    expect((await ana.call(`uploads/${preview.id}/start`, {})).status).toBe(409);
    await settledUpload(stack, preview.id);
    expect(await leadsOf(ana)).toMatchObject([{ company_name: 'Beta', phone: '+34600111222' }]);
  });

  it('refuses an unreadable file with its cause and keeps nothing', async () => {
    const ana = await stack.signUp();
    const reply = await sendFile(ana, '%PDF-1.7 …');

    expect(reply.status).toBe(422);
    expect(await reply.json()).toMatchObject({
      error: { message: expect.stringContaining('PDF') },
    });
    expect((await ana.client.from('uploads').select()).data).toEqual([]);
  });
});

describe('own leads', () => {
  const purpose = 'leads';

  it('are updated and never blanked, and undoing keeps what was edited since', async () => {
    const ana = await stack.signUp();
    const header = 'Nombre,Correo,Cargo,Teléfono,Ciudad\n';
    await uploadFile(stack, ana, `${header}Eva Gil,eva@alfa.example,Analista,+34600111222,Vigo`, {
      purpose,
    });
    const second = await uploadFile(
      stack,
      ana,
      `${header}Eva Gil,EVA@alfa.example,Directora de compras,,Lugo\n,,,+34600999888,`,
      { purpose },
    );

    expect(second).toMatchObject({ created_count: 1, updated_count: 1 });
    expect(await leadsOf(ana)).toMatchObject([
      { title: 'Directora de compras', phone: '+34600111222', city: 'Lugo', job_id: null },
      { phone: '+34600999888', enriched_at: expect.any(String) },
    ]);

    await stack.sql(
      `update public.leads set city = 'Ourense' where company_id = $1 and city = 'Lugo'`,
      [ana.companyId],
    );
    await undoUpload(stack, ana, second.id);
    expect(await leadsOf(ana)).toMatchObject([{ title: 'Analista', city: 'Ourense' }]);
  });

  it('are not doubled by two uploads at once, and an export uploads again unchanged', async () => {
    const ana = await stack.signUp();
    const list = generateList(450).toCsv();
    const started = await Promise.all([0, 1].map(() => startUpload(ana, list, { purpose })));
    const receipts = await Promise.all(started.map(({ id }) => settledUpload(stack, id)));

    expect(receipts[0]!.created_count + receipts[1]!.created_count).toBe(450);
    expect(await leadsOf(ana)).toHaveLength(450);

    for (const request of [{ format: 'csv', separator: ';' }, { format: 'xlsx' }]) {
      const exported = await (await ana.call('export-leads', request)).arrayBuffer();
      const again = await uploadFile(stack, ana, new Uint8Array(exported), { purpose });
      expect(again).toMatchObject({ total_rows: 450, unchanged_count: 450 });
    }
    const strangers = await (await (await stack.signUp()).call('export-leads', {})).text();
    expect(strangers.trim().split('\n')).toHaveLength(1);
  });

  it('leave out who is on the suppression list, and keep no trace of them', async () => {
    const ana = await stack.signUp();
    await stack.sql(`select private.suppress($1, 'email', 'eva@alfa.example', 'erased')`, [
      ana.companyId,
    ]);
    const upload = await uploadFile(stack, ana, 'Correo\neva@alfa.example\nleo@alfa.example', {
      purpose,
    });

    expect(await leadsOf(ana)).toMatchObject([{ email: 'leo@alfa.example' }]);
    expect(upload.rejected_count).toBe(1);
    expect((await ana.client.from('upload_rejections').select('line, cells')).data).toEqual([
      { line: 2, cells: [] },
    ]);
  });
});

it('an exclusion list rules out a company with its people until it is removed', async () => {
  const ana = await stack.signUp();
  const { id } = await uploadFile(stack, ana, REGISTER, { purpose: 'exclusion' });
  const candidates = [
    { company_name: 'Beta', full_name: 'Eva Gil' },
    { company_name: 'Beta', tax_id: '800999888' },
    { company_name: 'Delta' },
  ].map((fields) => normaliseRecord(fields, { source: 'prueba', country: 'CO' }));
  const excluded = async () =>
    (await screenLeads(stack.context.database, ana.companyId, candidates)).map(
      ({ isExcluded }) => isExcluded,
    );

  expect(await excluded()).toEqual([true, false, false]);
  await undoUpload(stack, ana, id);
  expect(await excluded()).toEqual([false, false, false]);
});
