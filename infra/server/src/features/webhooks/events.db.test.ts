import { WEBHOOK_EVENTS } from '@leadflow/contracts/connections/integrations';
import { sharedStack } from '@testing/stack';
import { startWebhookReceiver } from '@testing/stand-ins/webhook-receiver';
import { openCompany } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

const stack = await sharedStack();

async function subscribe(events: readonly string[] = WEBHOOK_EVENTS) {
  const acme = await openCompany(stack);
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.stop);
  const { connection } = receiver;
  const withEvents = (chosen: readonly string[]) => ({
    ...connection,
    settings: { ...connection.settings, events: chosen },
  });
  const { id } = await acme.connect(withEvents(events));
  const received = async () => {
    await stack.drain();
    return receiver.accepted;
  };
  return { acme, receiver, id, withEvents, received };
}

async function addMail(leadId: string, kind: string): Promise<void> {
  await stack.sql(
    `insert into public.lead_mails (company_id, lead_id, direction, kind, message_id, thread_id,
       from_address, to_address, subject, text, sent_at)
     select company_id, id, 'in', $2, gen_random_uuid()::text, gen_random_uuid(), email,
       'ventas@acme.example', 'Re: Hola', 'Me interesa', now()
     from public.leads where id = $1`,
    [leadId, kind],
  );
}

test('tells of a new lead and its reply once, and not of samples, restored leads or strangers', async () => {
  const { acme, received } = await subscribe();
  await (await openCompany(stack)).addLeads({});
  const [id] = await acme.addLeads({}, { is_sample: true });
  await stack.drain();
  await addMail(id, 'auto_reply');
  await addMail(id, 'reply');
  await stack.drain();
  await stack.sql('delete from public.leads where id = $1', [id]);
  await stack.sql('select private.revive_leads($1, array[$2::uuid])', [acme.companyId, id]);

  expect(await received()).toMatchObject([
    { type: 'lead.created', data: { lead: { id } } },
    { type: 'reply.received', data: { lead: { id }, reply: { text: 'Me interesa' } } },
  ]);
  expect(await acme.rows('integration_deliveries')).toHaveLength(2);
  expect(await acme.rows('lead_events')).not.toContainEqual(
    expect.objectContaining({ kind: 'webhook' }),
  );
});

test('two quick changes each report their own stages, and keep no send by hand back', async () => {
  const { acme, receiver, id, received } = await subscribe(['lead.stage_changed']);
  const [leadId] = await acme.addLeads({});
  receiver.reply({ status: 500 });
  for (const change of [{ stage: 'contactado' }, { stage: 'ganado' }, { title: 'Gerente' }]) {
    await acme.client.from('leads').update(change).eq('id', leadId).throwOnError();
  }
  expect(await acme.rows('integrations')).toMatchObject([
    { last_error: 'El receptor respondió con un error 500.' },
  ]);

  receiver.reply({});
  const sent = await acme.client.rpc('send_leads', { integration_id: id, lead_filter: {} });
  expect(sent.data).toBe(1);
  await acme.call(`integrations/${id}/resend`, {});
  const changes = (await received()).filter(({ type }) => type === 'lead.stage_changed');
  const lead: unknown = expect.objectContaining({ id: leadId, stage: 'ganado' });
  expect(changes).toHaveLength(2);
  expect(changes.map(({ data }) => data)).toEqual(
    expect.arrayContaining([
      { lead, previous_stage: 'nuevo', stage: 'contactado' },
      { lead, previous_stage: 'contactado', stage: 'ganado' },
    ]),
  );
});

test('tells of a search that found nothing, and logs it with no lead', async () => {
  const { acme, received } = await subscribe();
  const [search] = await stack.sql<{ id: string }>(
    `insert into public.jobs (company_id, icp_description, status)
     values ($1, 'Talleres en Lima', 'failed') returning id`,
    [acme.companyId],
  );
  await stack.sql(`update public.jobs set status = 'completed' where id = $1`, [search?.id]);

  expect(await received()).toMatchObject([
    { type: 'search.completed', data: { search: { id: search?.id, leads_found: 0 } } },
  ]);
  const { data } = await acme.client.from('integration_delivery_summaries').select();
  expect(data).toMatchObject([
    { event_type: 'search.completed', lead_id: null, is_manual: false, status: 'sent' },
  ]);
});

test('refuses an unknown event, and drops what waits when the subscription ends', async () => {
  const { acme, receiver, id, withEvents, received } = await subscribe();
  expect((await acme.call('integrations', withEvents(['lead.lost']))).status).toBe(400);

  receiver.reply({ status: 500 });
  await acme.addLeads({});
  await stack.drain();
  await acme.connect({ ...withEvents([]), id });
  receiver.reply({});
  await acme.addLeads({});

  expect(await received()).toEqual([]);
  expect(await acme.rows('integration_deliveries')).toMatchObject([{ status: 'skipped' }]);
});

test('spaces out the batches of an upload, one part behind another', async () => {
  const { acme, id } = await subscribe();
  // Deleted in the same statement, so that no worker spends time on them.
  await stack.sql(
    `do $$ begin
       for part in 1..3 loop
         insert into public.leads (company_id, source, company_name)
         select '${acme.companyId}', 'Prueba', 'Taller ' || part || '-' || number
         from generate_series(1, (array[80, 220, 80])[part]) as number;
       end loop;
       delete from public.integration_deliveries where integration_id = '${id}';
     end $$`,
  );

  const batches = await stack.sql(
    `select jsonb_array_length(data -> 'deliveryIds') as size,
       round(extract(epoch from start_after - min(start_after) over ()))::integer as delay
     from pgboss.job where singleton_key like $1 and data -> 'deliveryIds' <> '[]' order by start_after`,
    [`${id}:%`],
  );
  expect(batches).toEqual([
    { size: 80, delay: 0 },
    { size: 200, delay: 4 },
    { size: 20, delay: 14 },
    { size: 80, delay: 15 },
  ]);
});
