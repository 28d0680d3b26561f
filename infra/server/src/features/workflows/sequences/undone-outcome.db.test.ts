import { receiveReply } from '@testing/lead-mails';
import { sharedStack } from '@testing/stack';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { MAIL_STEP, openCompany, tagStep, type WorkflowOutline } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';

const stack = await sharedStack();

const CALL = { type: 'call', parameters: { wait_until_done: true } };
const LATER = tagStep('luego', 60);

const stepFiguresSchema = z.array(
  z.object({ action_id: z.string(), done: z.number(), skipped: z.number(), waiting: z.number() }),
);

async function startSequence(actions: WorkflowOutline['actions'], mailbox = {}) {
  const acme = await openCompany(stack);
  const smtp = await startCompanySmtp();
  onTestFinished(smtp.stop);
  await acme.connect(smtp.connection(mailbox));
  await acme.allowMailAtAnyTime();
  const workflow_id = await acme.addWorkflow({ actions });
  const [lead_id] = await acme.addLeads({ phone: '+51987654321' });

  async function state() {
    const [run] = await acme.runs();
    const figures = await acme.client
      .rpc('get_workflow_step_stats', { workflow_id })
      .throwOnError();
    return {
      // A step that was reached and taken back keeps a row of zeros.
      figures: stepFiguresSchema
        .parse(figures.data)
        .filter((step) => step.done || step.skipped || step.waiting)
        .toSorted((one, other) => one.action_id.localeCompare(other.action_id)),
      run: [run?.status, run?.exit_reason, run?.current_step, run?.next_run_at],
      steps: run?.steps.map(({ status }) => status),
      tasks: await stack.sql(
        'select id, title, due_at, completed_at from public.tasks where lead_id = $1',
        [lead_id],
      ),
      deliveries: (await acme.rows('integration_deliveries'))
        .map(({ status }) => String(status))
        .sort(),
    };
  }

  /** Gives the function that undoes it. */
  async function record(outcome: string, task_id?: string) {
    const call_id = crypto.randomUUID();
    const call = { call_id, lead_id, channel: 'call', outcome, task_id };
    await acme.client.rpc('record_outcome', call).throwOnError();
    await stack.drain();
    return () => acme.client.rpc('undo_outcome', { call_id }).throwOnError();
  }

  return { acme, leadId: lead_id, state, record };
}

test('undoing an outcome leaves its sequence waiting for the same call', async () => {
  const { acme, state, record } = await startSequence([CALL, LATER]);
  const before = await state();
  const [task] = await acme.rows<{ id: string }>('tasks');

  for (const [outcome, taskId, status, step] of [
    ['meeting', task?.id, 'exited', 0],
    ['not_interested', undefined, 'exited', 0],
    ['no_answer', task?.id, 'running', 1],
  ] as const) {
    const undo = await record(outcome, taskId);
    expect(await acme.runs(), outcome).toMatchObject([{ status, current_step: step }]);
    await undo();
    expect(await state(), outcome).toEqual(before);
  }
});

test('a mail that waited for its turn waits again', async () => {
  const { state, record } = await startSequence([MAIL_STEP, MAIL_STEP], { daily_cap: 1 });
  expect((await state()).deliveries).toEqual(['pending', 'sent']);

  const undo = await record('meeting');
  expect((await state()).deliveries).toEqual(['sent', 'skipped']);
  await undo();

  expect(await state()).toMatchObject({
    steps: ['completed', 'waiting'],
    deliveries: ['pending', 'sent'],
  });
});

test('a delay keeps its end, and a lead that has replied since stays out', async () => {
  const { acme, leadId, state, record } = await startSequence([MAIL_STEP, LATER]);
  const before = await state();
  const undoFirst = await record('not_interested');
  await undoFirst();
  expect(await state()).toEqual(before);

  const undoSecond = await record('meeting');
  await receiveReply(stack, leadId, 'Nos vemos el lunes.');
  await undoSecond();
  expect(await acme.runs()).toMatchObject([{ status: 'exited' }]);
});
