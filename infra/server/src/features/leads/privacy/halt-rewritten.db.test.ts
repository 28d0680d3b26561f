import { sharedStack } from '@testing/stack';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { openCompany, tagStep, type TestCompany } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

const stack = await sharedStack();
const SARA = 'sara@alfa.example';
const CAUSE = 'Citaba el correo o el teléfono de una persona borrada.';

async function eraseSara({ client }: TestCompany) {
  await client.rpc('erase_person', { email: SARA }).throwOnError();
  await stack.drain();
}

async function noticeTitles({ client }: TestCompany) {
  const { data } = await client.from('notifications').select().like('title', 'Se pausó%');
  return data?.map(({ title }) => title).toSorted();
}

test('a workflow that an erasure rewrites is paused, and its runs skip the rewritten steps', async () => {
  const acme = await openCompany(stack);
  const call = { type: 'call', parameters: { wait_until_done: true } };
  const tagging = await acme.addWorkflow({
    name: 'Etiqueta',
    actions: [call, tagStep(SARA), tagStep('vip')],
  });
  const condition = { type: 'custom', field: 'title', operator: 'contains', value: SARA };
  await acme.addWorkflow({ name: 'Condición', conditions: [condition], actions: [tagStep('a')] });
  await acme.addWorkflow({ name: `Idea de ${SARA}`, actions: [tagStep('nuevo')] });
  const [lead] = await acme.addLeads({ phone: '+51987654321' });
  await stack.drain();

  await eraseSara(acme);

  const workflows = await acme.rows<{ name: string; status: string }>('workflows');
  expect(Object.fromEntries(workflows.map(({ name, status }) => [name, status]))).toEqual({
    Etiqueta: 'paused',
    Condición: 'paused',
    'Idea de [borrado]': 'active',
  });
  expect(await noticeTitles(acme)).toEqual(['Se pausó «Condición»', 'Se pausó «Etiqueta»']);

  await acme.setStatus(tagging, 'active');
  await acme.client
    .from('tasks')
    .update({ completed_at: 'now' })
    .eq('lead_id', lead)
    .throwOnError();
  expect(await acme.rows('leads')).toMatchObject([{ tags: ['nuevo', 'vip'] }]);
  expect((await acme.runs()).find(({ workflow_id }) => workflow_id === tagging)).toMatchObject({
    steps: [{ status: 'completed' }, { status: 'skipped' }, { status: 'completed' }],
  });
});

test('a mail that was waiting does not leave with a mark in it', async () => {
  const acme = await openCompany(stack);
  const smtp = await startCompanySmtp();
  onTestFinished(smtp.stop);
  await acme.connect(smtp.connection());
  await acme.allowMailAtAnyTime();
  await stack.sql(`update public.integrations set status = 'revoked' where company_id = $1`, [
    acme.companyId,
  ]);
  const text = `Escribe a ${SARA}`;
  const [written] = await acme.addLeads({});
  await acme.call(`leads/${written}/mails`, { subject: 'Hola', text });
  const mail = { type: 'send_email', parameters: { subject: 'Hola', body: text } };
  const workflow = await acme.addWorkflow({ actions: [mail] });
  await acme.addLeads({});
  expect(await acme.rows('integration_deliveries')).toMatchObject([
    { status: 'held' },
    { status: 'held' },
  ]);

  await eraseSara(acme);
  await acme.connect(smtp.connection());
  await acme.setStatus(workflow, 'active');

  expect(await acme.rows('integration_deliveries')).toMatchObject([
    { status: 'skipped' },
    { status: 'skipped' },
  ]);
  expect(await acme.rows('lead_mails')).toMatchObject([{ status: 'failed', detail: CAUSE }]);
  expect(smtp.received).toEqual([]);
});

test('a scheduled search is paused, and a bulk action ends', async () => {
  const acme = await openCompany(stack);
  await stack.sql(
    `with icp as (
       insert into public.saved_icps (company_id, user_id, name, icp_description)
       values ($1, $2, 'Hoteles', 'Hoteles que citen a ' || $3) returning id
     ), schedule as (
       insert into public.icp_schedules (saved_icp_id, company_id, frequency, day, hour, max_credits, next_run_on)
       select id, $1, 'weekly', 1, 8, 10, '2999-01-01' from icp
     )
     insert into public.bulk_actions (company_id, user_id, change)
     values ($1, $2, jsonb_build_object('action', 'add_tag', 'value', $3::text))`,
    [acme.companyId, acme.userId, SARA],
  );

  await eraseSara(acme);

  expect(await acme.rows('icp_schedules')).toMatchObject([{ next_run_on: null }]);
  expect(await noticeTitles(acme)).toEqual(['Se pausó la búsqueda programada «Hoteles»']);
  expect(await acme.rows('bulk_actions')).toMatchObject([{ status: 'failed', error: CAUSE }]);
});
