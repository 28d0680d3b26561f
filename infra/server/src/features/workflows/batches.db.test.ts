import { merge, undoMerge } from '@testing/merges';
import { sharedStack, testEngine, waitFor } from '@testing/stack';
import { openCompany, TASK_STEP, tagStep, type TestCompany } from '@testing/workflow-tools';
import { expect, test } from 'vitest';

import type { RunningJob } from '../../platform/queue/queue';
import { inSteps } from '../../platform/queue/steps';
import { overdueWorkflows, runsQueue } from './work-in-batches';

const stack = await sharedStack();
const MANUAL = [{ type: 'manual' }];

function stageStep(stage: string) {
  return { type: 'change_stage', parameters: { stage } };
}

async function run({ client }: TestCompany, workflow_id: string, lead_filter = {}) {
  return (await client.rpc('run_workflow', { workflow_id, lead_filter }).throwOnError()).data;
}

async function figuresOf({ client }: TestCompany) {
  await stack.drain();
  return (await client.rpc('get_workflow_stats').throwOnError()).data;
}

function addManyLeads({ companyId }: TestCompany, count: number) {
  return stack.sql(
    `insert into public.leads (company_id, source, company_name, quality_score)
     select $1, 'Prueba', 'Empresa ' || number, number % 100 from generate_series(1, $2) as number`,
    [companyId, count],
  );
}

test('a lead that fails stops only its own run, and each step happens once with two workers', async () => {
  const acme = await openCompany(stack);
  const workflowId = await acme.addWorkflow({
    triggers: MANUAL,
    actions: [TASK_STEP, tagStep('una más')],
  });
  await addManyLeads(acme, 59);
  const faulty = await acme.addUntaggableLead();

  await run(acme, workflowId);
  const secondWorker: Partial<RunningJob> = {
    inSteps: (step) => inSteps(stack.context.database, step, { maxSize: 7 }),
  };
  await runsQueue.handle(stack.context, acme, secondWorker as RunningJob);

  const unfinished = (await acme.runs()).filter(({ status }) => status !== 'completed');
  expect(unfinished).toMatchObject([{ lead_id: faulty, current_step: 1 }]);
  const tasks = await acme.rows<{ lead_id: string }>('tasks');
  expect([tasks.length, new Set(tasks.map(({ lead_id }) => lead_id)).size]).toEqual([60, 60]);

  await acme.client.from('leads').update({ tags: [] }).eq('id', faulty).throwOnError();
  await stack.skipRetryDelays();
  expect(await figuresOf(acme)).toMatchObject({ finished_executions: 60, success_rate: 100 });
  expect(await acme.rows('tasks')).toHaveLength(60);
});

test.runIf(testEngine === 'postgres')(
  'a batch lets go of its leads when a client holds one, so the two cannot deadlock',
  async () => {
    const acme = await openCompany(stack);
    const workflowId = await acme.addWorkflow({ triggers: MANUAL, actions: [TASK_STEP] });
    const leadIds = (await acme.addLeads({}, {})).toSorted();
    const [free, held] = leadIds;

    await stack.context.database.transaction(async (sql) => {
      await sql.query('select from public.leads where id = $1 for update', [held]);
      await run(acme, workflowId, { ids: leadIds });
      await waitFor('the batch to give up', async () => {
        const jobs = await sql.query(
          `select from pgboss.job where name = 'workflow-enrolment' and data -> 'leadIds' ? $1`,
          [held],
        );
        return jobs.length > 0;
      });
      await sql.query('select from public.leads where id = $1 for update', [free]);
    });
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
  },
);

test('a large selection is read in parts, takes no later lead, and lets a small one by', async () => {
  const acme = await openCompany(stack);
  await addManyLeads(acme, 1100);
  const workflowId = await acme.addWorkflow({
    triggers: MANUAL,
    conditions: [{ type: 'lead_score', operator: 'less_than', value: 3 }],
    actions: [tagStep('bajo')],
  });

  const small = await stack.context.database.transaction(async (sql) => {
    await sql.query(`select private.offer_filtered_leads($1, 'manual', $2::jsonb, 1089)`, [
      workflowId,
      { min_score: 1 },
    ]);
    const [later] = await sql.query<{ id: string }>(
      `insert into public.leads (company_id, source, quality_score)
       values ($1, 'Prueba', 1), ($1, 'Prueba', 2) returning id`,
      [acme.companyId],
    );
    await sql.query(`select private.offer_leads($1, 'manual', array[$2::uuid])`, [
      workflowId,
      later?.id,
    ]);
    return later?.id;
  });

  const runs = await acme.runs();
  expect(runs).toHaveLength(22 + 1);
  expect(runs[0]).toMatchObject({ lead_id: small });
});

test('a large selection misses no lead whose score rises while it is read', async () => {
  const acme = await openCompany(stack);
  await addManyLeads(acme, 200);
  const workflowId = await acme.addWorkflow({ triggers: MANUAL, actions: [TASK_STEP] });

  await stack.context.database.transaction(async (sql) => {
    // The total that is given decides how the selection is read.
    await sql.query(`select private.offer_filtered_leads($1, 'manual', $2::jsonb, 1001)`, [
      workflowId,
      { fields: { company_name: { contains: 'Empresa 10' } } },
    ]);
    await sql.query('select private.take_workflow_offer($1, 2)', [workflowId]);
    await sql.query('update public.leads set quality_score = 100 where company_id = $1', [
      acme.companyId,
    ]);
  });

  // 10, and 100 to 109.
  expect(await acme.runs()).toHaveLength(11);
});

test('each of two changes of stage in a row is in the history, and triggers other workflows', async () => {
  const acme = await openCompany(stack);
  await acme.addWorkflow({ actions: [stageStep('contactado'), stageStep('ganado'), TASK_STEP] });
  await acme.addWorkflow({
    triggers: [{ type: 'stage_changed', parameters: { stage: 'ganado' } }],
    actions: [tagStep('cliente')],
  });
  await acme.addLeads({});

  expect(await acme.runs()).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
  const events = await acme.rows<{ kind: string }>('lead_events');
  expect(events.filter(({ kind }) => kind === 'stage')).toHaveLength(2);
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 2, avg_conversion: 100 });
});

test('a lead counts once in the figures, through a merge, the trash and their undoing', async () => {
  const acme = await openCompany(stack);
  const [kept_id, absorbed_id, other] = await acme.addLeads({}, {}, {}, {});
  const workflowId = await acme.addWorkflow({ triggers: MANUAL, actions: [TASK_STEP] });
  for (const lead_filter of [{}, { ids: [kept_id] }]) {
    await run(acme, workflowId, lead_filter);
    await stack.drain();
  }
  await acme.client.from('leads').update({ stage: 'ganado' }).eq('id', other).throwOnError();
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 5, avg_conversion: 25 });

  const mergeId = await merge(acme, { kind: 'lead', kept_id, absorbed_id });
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 5, avg_conversion: 33.3 });
  await undoMerge(acme, mergeId);
  expect(await figuresOf(acme)).toMatchObject({ avg_conversion: 25 });

  await acme.client.from('leads').delete().eq('id', other).throwOnError();
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 5, avg_conversion: 0 });
  await acme.call('leads/restore', { ids: [other] });
  expect(await figuresOf(acme)).toMatchObject({ avg_conversion: 25 });
});

test('a workflow with many runs is paused, resumed and deleted in steps', async () => {
  const acme = await openCompany(stack);
  const [won] = await acme.addLeads({}, {});
  await addManyLeads(acme, 100);
  const large = await acme.addWorkflow({ triggers: MANUAL, actions: [TASK_STEP] });
  await stack.context.database.transaction(async (sql) => {
    await sql.query(`select private.offer_filtered_leads($1, 'manual', '{}', 102)`, [large]);
    await sql.query(`update public.workflows set status = 'paused' where id = $1`, [large]);
  });
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 102, finished_executions: 0 });
  await acme.setStatus(large, 'active');
  expect(await figuresOf(acme)).toMatchObject({ finished_executions: 102 });

  const small = await acme.addWorkflow({ triggers: MANUAL, actions: [tagStep('visto')] });
  await run(acme, small, { countries: ['PE'] });
  await stack.drain();
  await acme.client.from('leads').update({ stage: 'ganado' }).eq('id', won).throwOnError();

  await acme.client.from('workflows').delete().eq('id', large).throwOnError();
  expect((await acme.client.from('workflows').select('id')).data).toEqual([{ id: small }]);
  expect((await acme.client.from('workflow_run_summaries').select('id')).data).toHaveLength(2);
  expect(await acme.rows('workflows')).toMatchObject([{ id: small }]);
  expect(await acme.rows('workflow_steps')).toHaveLength(2);
  expect(await figuresOf(acme)).toMatchObject({ total_executions: 2, avg_conversion: 50 });

  const { data: deleted } = await acme.client.from('workflows').delete().eq('id', small).select();
  expect(deleted).toMatchObject([{ id: small }]);
});

test('a wait ends although its company’s job was lost', async () => {
  const acme = await openCompany(stack);
  await acme.addWorkflow({ actions: [tagStep('luego', 60)] });
  await acme.addLeads({});
  await stack.drain();
  await stack.sql(
    `with steps as (update public.workflow_steps set due_at = '2020-01-01' where company_id = $1)
     update public.workflow_executions set wake_at = '2020-01-01' where company_id = $1`,
    [acme.companyId],
  );

  await stack.runSchedule(overdueWorkflows.name);
  expect(await acme.runs()).toMatchObject([{ status: 'completed' }]);
});
