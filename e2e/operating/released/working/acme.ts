import { type SalesReport, teamTotals } from '@leadflow/contracts/analytics/sales-report';
import { accountOf } from '@testing/accounts';
import { countLeads, leadNames } from '@testing/leads';
import { endedSearch, runSearch } from '@testing/searches';
import { type PrivateStack, waitFor } from '@testing/stack';
import { apolloPerson, startApollo } from '@testing/stand-ins/apollo';
import { undoUpload, uploadFile } from '@testing/uploads';
import { expect, onTestFinished, test } from 'vitest';

const HEADER = 'Nombre;Cargo;Empresa;Correo;Teléfono;Ciudad;País';
const DAY = 86_400_000;

/** Carries on with the work of Ana and Bruno, which every release's fixture has. */
export async function testAcmeKeepsWorking(stack: PrivateStack): Promise<void> {
  const ana = await stack.logIn('ana@acme.example');
  const findOne = async (query: string, ...parameters: unknown[]) =>
    (await stack.sql<Record<string, string>>(query, parameters))[0];
  const lead = (email: string) =>
    findOne(
      'select * from public.leads where email = $1 and company_id = $2',
      email,
      ana.companyId,
    );
  const balance = async () =>
    (await findOne('select private.credit_balance($1) as credits', ana.companyId))?.credits;
  const upload = (...rows: string[]) =>
    uploadFile(stack, ana, [HEADER, ...rows].join('\n'), { purpose: 'leads' });

  test('the owner signs in to her paid plan, her leads and her notes', async () => {
    expect(await accountOf(ana)).toMatchObject({ plan: { id: 'profesional' } });
    expect(await countLeads(ana)).toBe(11);
    expect(await leadNames(ana, { text: 'nunez' })).toEqual(['María José Núñez de la Peña']);
    expect((await ana.client.from('lead_notes').select('body')).data).toEqual([
      { body: 'Pidió una "demo".\nLlamar el lunes \\ 9:00' },
    ]);
  });

  test('the mail that she had sent is in her sales report', async () => {
    const mailed = await findOne(
      `select count(*)::integer as mails from public.integration_deliveries
       where company_id = $1 and provider = 'smtp' and status = 'sent'`,
      ana.companyId,
    );
    const { data } = await ana.client.rpc('get_sales_report', { last_day: '2030-01-01' });

    expect(mailed?.mails).toBeGreaterThan(0);
    expect(teamTotals(data as unknown as SalesReport).mails).toBe(mailed?.mails);
  });

  test('the time that she paid for keeps its price, for a change of plan', async () => {
    const paid = await findOne(
      `select round((private.value_left(company_id, started_at)).total, 2) as euros
       from public.subscriptions where company_id = $1 and ended_at is null`,
      ana.companyId,
    );
    expect(paid).toEqual({ euros: 119 * 12 });
  });

  test('stored notices are tied to whom they name', async () => {
    const notices = await stack.sql(
      `select title, about_company_id, about_user_id is not null as names_a_user
       from public.notifications
       where title in ('Invitación aceptada', 'Nuevo pedido por aprobar') order by title`,
    );
    expect(notices).toEqual([
      { title: 'Invitación aceptada', about_company_id: null, names_a_user: true },
      { title: 'Nuevo pedido por aprobar', about_company_id: ana.companyId, names_a_user: false },
    ]);
  });

  test('a pending invitation keeps the hash of its link', async () => {
    const pending = await findOne(
      `select token_hash from private.invitation_tokens
       join public.company_invitations on id = invitation_id where email = $1`,
      'pendiente@acme.example',
    );
    expect(pending).toEqual({ token_hash: expect.stringMatching(/^[0-9a-f]{64}$/) });
  });

  test('an upload is undone', async () => {
    const fair = await findOne(`select id from public.uploads where file_name = 'feria.csv'`);
    expect(await lead('rosa@valle.example')).toMatchObject({ title: 'Gerente comercial' });

    expect(await undoUpload(stack, ana, fair?.id ?? '')).toMatchObject({ status: 'undone' });
    expect(await lead('rosa@valle.example')).toMatchObject({ title: null });
    expect(await lead('tomas@rey.example')).toBeUndefined();
  });

  test('uploaded again, the erased person stays out and a known one is recognised', async () => {
    const receipt = await upload(
      'Evaristo Quispe;Jefe de ventas;Sol Andino;evaristo@sol.example;+51 912 345 678;Cusco;Perú',
      'María José Núñez de la Peña;Gerente general;Textiles Ñusta S.A.C.;mj@nusta.example;;Lima;Perú',
    );
    expect(receipt).toMatchObject({ status: 'completed', total_rows: 2, created_count: 0 });
    expect(await lead('evaristo@sol.example')).toBeUndefined();
    expect(await lead('mj@nusta.example')).toMatchObject({ title: 'Directora general' });

    const byName = await upload('Evaristo Quispe;;Sol Andino;;;;');
    expect(byName).toMatchObject({ status: 'completed', created_count: 0 });
  });

  test('delivered leads are not charged again, not even the deleted one', async () => {
    const before = await balance();
    const own = await findOne(
      'select id from public.directories where company_id = $1',
      ana.companyId,
    );
    const search = await runSearch(stack, ana, 'Empresas de software en Antioquia', {
      sources: [own?.id ?? ''],
    });
    expect(search).toMatchObject({ status: 'completed', receipt: { found: 6, charged: 0 } });
    expect(await balance()).toBe(before);
  });

  test('the stored key opens, and the provider is paid only for a new person', async () => {
    const apollo = await startApollo([1, 2, 3].map((number) => apolloPerson(number)));
    onTestFinished(apollo.stop);
    onTestFinished(stack.overrideSettings({ APOLLO_BASE_URL: apollo.url }));

    const search = await runSearch(stack, ana, 'Gerentes en Perú', { sources: ['apollo'] });
    expect(search.receipt).toMatchObject({ delivered: 1, charged: 1 });
    expect(apollo.creditsSpent()).toBe(1);
  });

  test('the waiting run goes on, and the search that was under way ends', async () => {
    await stack.advanceClock(4 * DAY);
    await stack.drain();

    const maria = await lead('mj@nusta.example');
    await waitFor('the run to end', () =>
      findOne(
        `select id from public.workflow_executions where lead_id = $1 and status = 'completed'`,
        maria?.id,
      ),
    );
    expect(await lead('mj@nusta.example')).toMatchObject({
      tags: ['feria', 'prioridad', 'seguimiento'],
    });
    const tasks = await ana.client
      .from('tasks')
      .select('title')
      .eq('lead_id', maria?.id ?? '');
    expect(tasks.data).toHaveLength(2);

    const bruno = await stack.logIn('bruno@otra.example');
    const { data: job } = await bruno.client.from('jobs').select('id').single().throwOnError();
    expect(await endedSearch(stack, job.id)).toMatchObject({ status: 'completed', leads_found: 4 });
    expect(await countLeads(bruno)).toBe(4);
  });
}
