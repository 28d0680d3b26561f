import { BUILT_IN_TEMPLATES } from '@leadflow/contracts/workflows/templates';
import { addTeammate } from '@testing/accounts';
import { sharedStack, waitFor } from '@testing/stack';
import { MAIL_STEP, openCompany, TASK_STEP, tagStep, withIds } from '@testing/workflow-tools';
import { describe, expect, test } from 'vitest';

const stack = await sharedStack();

function stageStep(stage: string) {
  return { type: 'change_stage', parameters: { stage } };
}

function onStage(stage: string | null) {
  return [{ type: 'stage_changed', parameters: { stage } }];
}

describe('a run', () => {
  test('takes the leads that meet the conditions through every step, and records each', async () => {
    const acme = await openCompany(stack);
    const workflowId = await acme.addWorkflow({
      conditions: [{ type: 'lead_score', operator: 'greater_than', value: 80 }],
      actions: [
        { type: 'assign_owner' },
        tagStep('caliente'),
        stageStep('calificado'),
        TASK_STEP,
        { type: 'notify', parameters: { message: 'Llegó {{empresa}}' } },
        { type: 'send_to_crm' },
      ],
    });
    const [hot] = await acme.addLeads(
      { quality_score: 81, company_name: 'Sol' },
      { quality_score: 80 },
    );

    const runs = await acme.runs();
    expect(runs).toMatchObject([
      { lead_id: hot, status: 'completed', trigger_type: 'lead_created' },
    ]);
    expect(runs[0]?.steps.map(({ status, detail }) => `${status} ${detail}`)).toEqual([
      'completed Responsable: Ana Pérez',
      'completed Etiqueta: caliente',
      'completed Etapa: Calificado',
      'completed Tarea: Llamar a Lucía',
      'completed Aviso: Llegó Sol',
      'skipped No hay ningún CRM conectado.',
    ]);
    expect(await acme.rows('leads')).toContainEqual(
      expect.objectContaining({
        id: hot,
        owner_id: acme.userId,
        tags: ['caliente'],
        stage: 'calificado',
      }),
    );
    expect(await acme.rows('tasks')).toMatchObject([{ lead_id: hot, assignee_id: acme.userId }]);
    expect((await acme.client.from('notifications').select('message')).data).toContainEqual({
      message: 'Llegó Sol',
    });
    expect(await acme.rows('metrics_events')).toMatchObject([
      { event_type: 'workflow_started', event_data: { lead_id: hot } },
      {
        event_type: 'workflow_completed',
        event_data: { lead_id: hot, duration_seconds: expect.any(Number) },
      },
    ]);

    await acme.addLeads({ quality_score: 90 }, { quality_score: 99, is_sample: true });
    await stack.drain();
    await acme.client.from('leads').update({ stage: 'ganado' }).eq('id', hot).throwOnError();
    const stats = await waitFor('the figures', async () => {
      const { data } = await acme.client
        .from('workflows')
        .select('stats')
        .eq('id', workflowId)
        .single();
      return JSON.stringify(data).includes('"avg_conversion_rate":50') && data?.stats;
    });
    expect(stats).toMatchObject({ total_executions: 2, success_rate: 100, leads_processed: 2 });
    expect((await acme.client.rpc('get_workflow_stats')).data).toEqual({
      total_executions: 2,
      finished_executions: 2,
      success_rate: 100,
      avg_conversion: 50,
      active_workflows: 1,
    });
  });

  test('deals leads out to the team in turn', async () => {
    const acme = await openCompany(stack);
    const luis = await addTeammate(stack, acme);
    await acme.addWorkflow({ actions: [{ type: 'assign_owner' }] });
    await acme.addLeads({}, {}, {}, {}, {}, {});

    const owners = (await acme.rows<{ owner_id: string }>('leads')).map((lead) => lead.owner_id);
    const countOf = (userId: string) => owners.filter((owner) => owner === userId).length;
    expect([countOf(acme.userId), countOf(luis.userId)]).toEqual([3, 3]);
  });

  test("names a lead that has no person's name by its company, but not to the lead", async () => {
    const acme = await openCompany(stack);
    await acme.addWorkflow({
      actions: [
        TASK_STEP,
        { type: 'notify', parameters: { message: '{{nombre_completo}}, {{nombre|sin contacto}}' } },
        { type: 'whatsapp', parameters: { text: 'Hola {{nombre}}' } },
      ],
    });
    await acme.addLeads({ full_name: null, company_name: 'Sol', phone: '+51987654321' });

    const [run] = await acme.runs();
    expect(run?.steps.slice(0, 2).map(({ detail }) => detail)).toEqual([
      'Tarea: Llamar a Sol',
      'Aviso: Sol, sin contacto',
    ]);
    expect(await acme.rows('tasks')).toContainEqual(
      expect.objectContaining({ kind: 'whatsapp', prepared_text: 'Hola' }),
    );
  });

  test('ends when its lead is won, lost or erased, and an erased lead leaves no text behind', async () => {
    const acme = await openCompany(stack);
    await acme.addWorkflow({
      actions: [
        TASK_STEP,
        { type: 'notify', parameters: { message: '{{nombre}}' } },
        tagStep('tarde', 60),
      ],
    });
    const [won, lost, erased, kept] = await acme.addLeads({}, {}, {}, {});
    await stack.drain();

    await acme.client.from('leads').update({ stage: 'ganado' }).eq('id', won).throwOnError();
    await acme.client.from('leads').update({ stage: 'perdido' }).eq('id', lost).throwOnError();
    await acme.client.from('leads').delete().eq('id', erased).throwOnError();

    const runs = await acme.runs();
    expect(
      Object.fromEntries(runs.map((run) => [run.lead_id, run.exit_reason ?? run.status])),
    ).toEqual({
      [won]: 'won',
      [lost]: 'lost',
      null: 'erased',
      [kept]: 'running',
    });
    expect(JSON.stringify(runs.find(({ lead_id }) => !lead_id))).not.toContain('Lucía');
    expect(
      (await acme.client.from('notifications').select().eq('message', 'Lucía')).data,
    ).toHaveLength(3);
  });

  test('says when its lead has no room for a tag, and can be retried once it has', async () => {
    const acme = await openCompany(stack);
    const workflow_id = await acme.addWorkflow({
      triggers: [{ type: 'manual' }],
      actions: [tagStep('la última'), tagStep('una más')],
    });
    const [leadId] = await acme.addLeads({});
    const tags = Array.from({ length: 49 }, (_, index) => `etiqueta ${index}`);
    await acme.client.from('leads').update({ tags }).eq('id', leadId).throwOnError();
    await acme.client.rpc('run_workflow', { workflow_id, lead_filter: {} }).throwOnError();

    const [run] = await acme.runs();
    expect(run).toMatchObject({
      status: 'failed',
      current_step: 1,
      error_message: 'El lead ya tiene 50 etiquetas, el máximo. Quita una y reintenta.',
    });
    expect(await acme.rows('leads')).toMatchObject([{ tags: [...tags, 'la última'] }]);

    await acme.client.from('leads').update({ tags: [] }).eq('id', leadId).throwOnError();
    const execution_id = run?.id ?? '';
    await acme.client.rpc('retry_workflow_execution', { execution_id }).throwOnError();
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }]);
    expect(await acme.rows('leads')).toMatchObject([{ tags: ['una más'] }]);
  });

  test('that fails until it is dead-lettered goes on, once, when its job is put back', async () => {
    const acme = await openCompany(stack);
    const workflow_id = await acme.addWorkflow({
      triggers: [{ type: 'manual' }],
      actions: [TASK_STEP, tagStep('una más')],
    });
    const leadId = await acme.addUntaggableLead();
    await acme.client.rpc('run_workflow', { workflow_id, lead_filter: {} }).throwOnError();

    const [letter] = await acme.exhaustRetries('workflow-step');
    expect(await acme.runs()).toMatchObject([{ status: 'failed', current_step: 1 }]);
    expect(await acme.rows('metrics_events')).toContainEqual(
      expect.objectContaining({ event_type: 'error_occurred' }),
    );

    await acme.client.from('leads').update({ tags: [] }).eq('id', leadId).throwOnError();
    await stack.sql('select private.retry_dead_letter($1)', [letter?.id]);
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }]);
    expect(await acme.rows('tasks')).toHaveLength(1);
  });
});

describe('triggers', () => {
  test('fire once for each change of stage or score, and only for the one asked for', async () => {
    const acme = await openCompany(stack);
    const [leadId] = await acme.addLeads({});
    const won = await acme.addWorkflow({ triggers: onStage('ganado'), actions: [TASK_STEP] });
    const rise = await acme.addWorkflow({
      triggers: [
        { type: 'score_changed', parameters: { direction: 'up' } },
        { type: 'stage_changed', enabled: false },
      ],
      actions: [TASK_STEP],
    });

    for (const change of [
      'quality_score = 60',
      'quality_score = 90',
      "title = 'CEO'",
      "stage = 'contactado'",
      "stage = 'ganado'",
      "stage = 'ganado'",
    ]) {
      await stack.sql(`update public.leads set ${change} where id = $1`, [leadId]);
      await stack.drain();
    }
    expect(await acme.runs()).toMatchObject([
      { workflow_id: rise, status: 'completed' },
      { workflow_id: won, status: 'completed' },
    ]);
  });

  test('cannot chase each other without end', async () => {
    const acme = await openCompany(stack);
    const [leadId] = await acme.addLeads({});
    await acme.addWorkflow({ triggers: onStage('contactado'), actions: [stageStep('calificado')] });
    await acme.addWorkflow({ triggers: onStage('calificado'), actions: [stageStep('contactado')] });

    await acme.client.from('leads').update({ stage: 'contactado' }).eq('id', leadId).throwOnError();
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
  });

  test('enrol a lead once when the same event is handled twice', async () => {
    const acme = await openCompany(stack);
    const workflowId = await acme.addWorkflow({ actions: [TASK_STEP] });
    const leadIds = await acme.addLeads({}, {});
    await stack.drain();

    await stack.sql(`select private.offer_leads($1, 'lead_created', $2::uuid[], 'created')`, [
      workflowId,
      leadIds,
    ]);
    expect(await acme.rows('tasks')).toHaveLength(2);
  });

  test('queue nothing for a company whose workflows are not active', async () => {
    const acme = await openCompany(stack);
    await acme.addWorkflow({ status: 'draft', actions: [TASK_STEP] });
    await acme.addLeads({}, {});
    const jobs = await stack.sql(
      `select id from pgboss.job where name ~ 'workflow' and data ->> 'companyId' = $1`,
      [acme.companyId],
    );
    expect(jobs).toEqual([]);
  });

  test('by hand take a filter, and leave out leads that are closed or already inside', async () => {
    const acme = await openCompany(stack);
    const [inside] = await acme.addLeads({}, { stage: 'ganado' }, { country: 'CL' });
    const workflow_id = await acme.addWorkflow({
      triggers: [{ type: 'manual' }],
      actions: [tagStep('luego', 60)],
    });

    for (let times = 0; times < 2; times += 1) {
      const { data } = await acme.client.rpc('run_workflow', {
        workflow_id,
        lead_filter: { countries: ['PE'] },
      });
      expect(data).toBe(2);
      expect(await acme.runs()).toMatchObject([{ lead_id: inside, status: 'running' }]);
    }
  });
});

test('a trial tells what would happen and changes nothing', async () => {
  const acme = await openCompany(stack);
  const [lead_id] = await acme.addLeads({ company_name: 'Sol' });
  const workflow = {
    conditions: withIds([{ type: 'lead_score', operator: 'greater_than', value: 90 }]),
    actions: withIds([tagStep('nuevo'), tagStep('nuevo'), TASK_STEP, MAIL_STEP]),
  };

  expect(await (await acme.call('workflow-trial', { workflow, lead_id })).json()).toMatchObject({
    enters: false,
    conditions: [{ met: false, actual: '75' }],
    steps: [
      { outcome: 'runs' },
      { outcome: 'skipped', detail: 'Ya tiene la etiqueta «nuevo».' },
      { outcome: 'runs', detail: 'Tarea: Llamar a Lucía' },
      { outcome: 'skipped', mail: { subject: 'Hola, Lucía', text: 'Una idea para Sol.' } },
    ],
  });
  expect(await acme.rows('leads')).toMatchObject([{ tags: [] }]);
  expect(await acme.rows('tasks')).toEqual([]);
});

test('every stored template can be activated and takes a fitting lead through its steps', async () => {
  const acme = await openCompany(stack);
  const { data: templates } = await acme.client.from('workflow_templates').select().throwOnError();
  expect(new Set(templates.map(({ category }) => category)).size).toBe(5);
  expect(templates).toHaveLength(BUILT_IN_TEMPLATES.length);

  for (const { name, triggers, conditions, actions, category } of templates) {
    const stage = category === 'reactivacion' ? 'contactado' : 'nuevo';
    const [leadId] = await acme.addLeads({
      stage,
      quality_score: 95,
      headcount_min: 500,
      industry: 'Comercio al por menor',
      website: 'https://andina.example',
    });
    await stack.sql(
      `update public.leads set created_at = now() - interval '40 days' where id = $1`,
      [leadId],
    );
    const withoutWaits = (actions as object[]).map((action) => ({ ...action, delay_minutes: 0 }));
    const { data } = await acme.client
      .from('workflows')
      .insert({ name, triggers, conditions, actions: withoutWaits, status: 'active' })
      .select('id')
      .single()
      .throwOnError();

    await acme.client.rpc('run_workflow', { workflow_id: data.id, lead_filter: { ids: [leadId] } });
    expect(await acme.runs(leadId), name).toMatchObject([{ status: 'completed' }]);
    await acme.setStatus(data.id, 'paused');
  }
});

describe('the database', () => {
  test('keeps each company to its own workflows, and their figures to the server', async () => {
    const [acme, stranger] = [await openCompany(stack), await openCompany(stack)];
    const workflow_id = await acme.addWorkflow({ actions: [TASK_STEP] });
    const [lead_id] = await acme.addLeads({});
    await stack.drain();

    for (const table of [
      'workflows',
      'workflow_executions',
      'workflow_steps',
      'workflow_versions',
    ] as const) {
      expect((await acme.client.from(table).select()).data, table).toHaveLength(1);
      expect((await stranger.client.from(table).select()).data, table).toEqual([]);
    }
    expect((await stranger.client.from('workflow_run_summaries').select()).data).toEqual([]);
    expect(
      (await stranger.client.rpc('run_workflow', { workflow_id, lead_filter: {} })).error?.code,
    ).toBe('22023');
    expect((await stranger.call('workflow-trial', { workflow: {}, lead_id })).status).toBe(404);
    expect((await stranger.call(`mail-preview?lead_id=${lead_id}`)).status).toBe(404);
    const quiet = await stranger.call(`contact-permission?lead_id=${lead_id}&missing=null`);
    expect([quiet.status, await quiet.json()]).toEqual([200, null]);
    expect((await stranger.call(`contact-permission?lead_id=${lead_id}`)).status).toBe(404);
    expect(
      (await acme.client.from('workflows').update({ stats: {} }).eq('id', workflow_id)).error?.code,
    ).toBe('42501');
  });

  test('refuses a workflow without a name, and pauses one whose steps make no sense', async () => {
    const acme = await openCompany(stack);
    await expect(acme.addWorkflow({ name: '  ', actions: [TASK_STEP] })).rejects.toThrow(
      'El nombre del workflow es requerido',
    );
    await expect(acme.addWorkflow({ actions: [] })).rejects.toThrow('al menos un paso');

    await acme.addWorkflow({ actions: [{ type: 'bailar' }] });
    await acme.addLeads({});
    expect(await acme.rows('workflows')).toMatchObject([{ status: 'paused' }]);
    expect((await acme.client.from('notifications').select('title')).data).toContainEqual({
      title: 'Se pausó «Seguimiento»',
    });
  });
});
