import type { MergeReply } from '@leadflow/contracts/leads/duplicates';
import { scoreWithoutIcp } from '@leadflow/prospecting/prospect/select-leads';
import type { LooseFields } from '@leadflow/prospecting/record/lead-record';
import { normaliseRecord } from '@leadflow/prospecting/record/normalise-record';
import { holdTransaction } from '@testing/hold-transaction';
import { listDuplicates, merge, undoMerge } from '@testing/merges';
import { startStack, type TestUser, waitFor } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import type { RunningJob } from '../../../platform/queue/queue';
import { inSteps } from '../../../platform/queue/steps';
import { lockOrganisations } from '../organisations/organisation-rows';
import { queueUnsettledLeads, settleLeadsQueue } from '../organisations/settle-queue';
import { addLeads } from '../store/add-leads';

// With no worker, a test sees what people see before the job runs.
const stack = await startStack({ runsWorker: false });
const { database, log } = stack.context;
afterAll(() => stack.stop());

async function add({ companyId, userId }: TestUser, fields: LooseFields) {
  const leads = [scoreWithoutIcp(normaliseRecord(fields, { source: 'prueba', country: 'CO' }))];
  await database.transaction((sql) => addLeads(sql, { companyId, userId, leads }));
}

const takeJobs = ({ companyId }: TestUser) =>
  stack.sql(
    `delete from pgboss.job where name = 'settle-leads' and data ->> 'companyId' = $1 returning id`,
    [companyId],
  );

async function runJobs(user: TestUser) {
  const job: RunningJob = {
    id: 'test',
    attempt: 1,
    isLastAttempt: false,
    signal: new AbortController().signal,
    log,
    inSteps: (step) => inSteps(database, step),
  };
  while ((await takeJobs(user)).length > 0) {
    await settleLeadsQueue.handle(stack.context, { companyId: user.companyId }, job);
  }
}

/** Nube Paisa with one lead, and Cielo with `size`. They share a domain. */
async function withOrganisations(size: number) {
  const ana = await stack.signUp();
  const website = 'nube.example';
  await add(ana, { full_name: 'Eva Quiñones', company_name: 'Nube Paisa', website });
  await add(ana, { full_name: 'Luz Paz', company_name: 'Cielo', industry: 'Hoteles', website });
  const { data } = await ana.client.from('leads').select().order('full_name').throwOnError();
  const [eva, luz] = [data[0]!, data[1]!];
  await stack.sql(
    `insert into public.leads (company_id, organisation_id, full_name, company_name, industry, source)
     select $1, $2, gen_random_uuid(), 'Cielo', 'Hoteles', 'test' from generate_series(2, $3::integer)`,
    [ana.companyId, luz.organisation_id, size],
  );
  await runJobs(ana);
  const ids = { kept_id: eva.organisation_id!, absorbed_id: luz.organisation_id! };
  return { ana, eva, luz, request: { kind: 'organisation', ...ids } as const };
}

const headcounts = async ({ companyId }: TestUser) =>
  stack.sql(
    `select company_name as name, (select count(*) from public.leads where organisation_id = own.id)
     from public.organisations as own where company_id = $1 order by 1`,
    [companyId],
  );

const shownFacts = async ({ companyId }: TestUser) =>
  stack.sql(
    `select company_name as name, industry, company_size as size, count(*) from public.leads
     where company_id = $1 group by 1, 2, 3 order by 1, 2, 3`,
    [companyId],
  );

async function editOneOf(user: TestUser, organisationId: string, edit: object) {
  const [lead] = await stack.sql<{ id: string }>(
    `select id from public.leads where organisation_id = $1 and source = 'test' limit 1`,
    [organisationId],
  );
  expect((await user.call(`leads/${lead?.id}`, edit, { method: 'PATCH' })).status).toBe(204);
}

test('a small merge and its undo are done when they answer', async () => {
  const { ana, request } = await withOrganisations(3);

  const reply = (await (await ana.call('merges', request)).json()) as MergeReply;
  expect(reply.is_moving).toBe(false);
  expect(await headcounts(ana)).toEqual([{ name: 'Nube Paisa', count: 4 }]);

  const undo = await ana.call(`merges/${reply.id}`, undefined, { method: 'DELETE' });
  expect(await undo.json()).toEqual({ undone: true, is_moving: false });
  expect(await headcounts(ana)).toMatchObject([{ count: 3 }, { count: 1 }]);
});

test('a large merge and its undo go in steps, and keep what is done meanwhile', async () => {
  const { ana, request } = await withOrganisations(210);

  const reply = (await (await ana.call('merges', request)).json()) as MergeReply;
  expect(reply.is_moving).toBe(true);
  expect(await headcounts(ana)).toMatchObject([{ count: 110 }, { count: 101 }]);
  expect(await (await ana.call('merges', request)).json()).toEqual(reply);
  await expect(undoMerge(ana, reply.id)).rejects.toThrow('merge_under_way');
  expect(await listDuplicates(ana)).toEqual([]);

  await editOneOf(ana, request.absorbed_id, { company_size: '11-50' });
  await ana.call(
    `organisations/${request.absorbed_id}`,
    { industry: 'Banca' },
    { method: 'PATCH' },
  );
  await add(ana, { full_name: 'Olga Mora', company_name: 'Cielo' });
  await runJobs(ana);
  expect(await headcounts(ana)).toEqual([{ name: 'Nube Paisa', count: 212 }]);
  const merged = { name: 'Nube Paisa', industry: 'Banca', size: '11-50' };
  expect(await shownFacts(ana)).toEqual([{ ...merged, count: 212 }]);

  const undo = await ana.call(`merges/${reply.id}`, undefined, { method: 'DELETE' });
  expect(await undo.json()).toEqual({ undone: true, is_moving: true });
  expect(await headcounts(ana)).toMatchObject([{ count: 100 }, { count: 112 }]);
  await expect(merge(ana, request)).rejects.toThrow('merge_under_way');

  await editOneOf(ana, request.kept_id, { industry: 'Turismo', company_size: '1-10' });
  await runJobs(ana);
  expect(await shownFacts(ana)).toEqual([
    { name: 'Cielo', industry: 'Turismo', size: '1-10', count: 210 },
    { ...merged, count: 2 },
  ]);
});

test('a merge outlives its job, and the deletion of all the leads that have arrived', async () => {
  const { ana, request } = await withOrganisations(103);
  const id = await merge(ana, request);
  expect(await takeJobs(ana)).toHaveLength(1);

  await stack.sql('delete from public.leads where organisation_id = $1', [request.kept_id]);
  await queueUnsettledLeads(stack.context);
  await runJobs(ana);
  expect(await headcounts(ana)).toEqual([{ name: 'Nube Paisa', count: 3 }]);

  await undoMerge(ana, id);
  expect(await headcounts(ana)).toEqual([{ name: 'Cielo', count: 3 }]);
});

test('an undo gives back a lead that was in the trash, but not one that absorbed a colleague', async () => {
  const { ana, eva, luz, request } = await withOrganisations(3);
  const id = await merge(ana, request);
  const { data } = await ana.client.from('leads').select('id').eq('source', 'test').throwOnError();
  await merge(ana, { kind: 'lead', kept_id: eva.id, absorbed_id: data[0]!.id });
  await ana.client.from('leads').delete().eq('id', luz.id).throwOnError();
  await ana.call('leads/restore', { ids: [luz.id] });
  await runJobs(ana);

  await undoMerge(ana, id);

  expect(await headcounts(ana)).toEqual([
    { name: 'Cielo', count: 2 },
    { name: 'Nube Paisa', count: 1 },
  ]);
});

test.skipIf(database.isEmbedded)(
  'a deletion and an edit during a move do not deadlock',
  async () => {
    const { ana, request } = await withOrganisations(103);
    const { kept_id, absorbed_id } = request;
    await merge(ana, request);
    const edit = await holdTransaction(database, (sql) =>
      lockOrganisations(sql, ana.companyId, [absorbed_id]),
    );
    const deletion = stack.sql('delete from public.leads where organisation_id = $1 returning id', [
      absorbed_id,
    ]);
    const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
    await waitFor('the deletion to wait', async () => (await stack.sql(waiting)).length > 0);

    await edit.commit((sql) => lockOrganisations(sql, ana.companyId, [kept_id]));

    expect(await deletion).toHaveLength(3);
  },
);
