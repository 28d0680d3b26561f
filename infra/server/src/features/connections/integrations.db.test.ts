import { merge } from '@testing/merges';
import { sharedStack } from '@testing/stack';
import { CRM_KEY, REFUSED_BY_CRM } from '@testing/stand-ins/crm';
import { startHubspot } from '@testing/stand-ins/hubspot';
import { HUNTER_KEY, startHunter } from '@testing/stand-ins/hunter';
import { startWebhookReceiver } from '@testing/stand-ins/webhook-receiver';
import { openCompany, type TestCompany, tagStep } from '@testing/workflow-tools';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';

import { readProviderKey } from './provider-keys';

const stack = await sharedStack();

async function send(company: TestCompany, integration_id: string) {
  const { data } = await company.client
    .rpc('send_leads', { integration_id, lead_filter: {} })
    .throwOnError();
  await stack.drain();
  return data;
}

async function statuses(company: TestCompany) {
  const deliveries = await company.rows<{ status: string }>('integration_deliveries');
  return deliveries.map(({ status }) => status).toSorted();
}

describe('a CRM', () => {
  async function connectHubspot() {
    const acme = await openCompany(stack);
    const hubspot = await startHubspot();
    onTestFinished(hubspot.stop);
    onTestFinished(stack.overrideSettings(hubspot.environment));
    const { id } = await acme.connect(hubspot.connection);
    return { acme, hubspot, id };
  }

  test('keeps one record for a lead through a new email, a new mapping and a reconnection', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    const [leadId] = await acme.addLeads(
      { company_name: 'Sol' },
      { is_sample: true },
      { company_name: 'Sol', email: `${REFUSED_BY_CRM}@sol.example` },
    );
    expect(await send(acme, id)).toBe(2);
    expect(await statuses(acme)).toEqual(['failed', 'sent']);

    await acme.call(`integrations/${id}`, undefined, { method: 'DELETE' });
    const { id: newId } = await acme.connect(hubspot.connection);
    await acme.call(
      `integrations/${newId}/field-mapping`,
      { quality_score: 'leadflow_score' },
      { method: 'PUT' },
    );
    const patch = async (changes: object) =>
      (await acme.call(`integrations/${newId}/field-mapping`, changes, { method: 'PATCH' })).json();
    expect(await patch({ title: 'jobtitle' })).toEqual({
      quality_score: 'leadflow_score',
      title: 'jobtitle',
    });
    expect(await patch({ title: '' })).toEqual({ quality_score: 'leadflow_score' });
    await stack.sql(`update public.leads set email = 'nuevo@sol.example' where id = $1`, [leadId]);
    await send(acme, newId);

    expect([...hubspot.records.contacts.values()]).toMatchObject([
      { email: 'nuevo@sol.example', leadflow_score: '75' },
    ]);
  });

  test('logs what each send did, and waits out a creation that was never answered', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    const [leadId] = await acme.addLeads({ email: null, phone: '+51987654321' });
    const lastDetail = async () => {
      await stack.skipRetryDelays();
      const log = await acme.rows<{ detail: string; created_at: string }>('integration_deliveries');
      return log.toSorted((one, other) => one.created_at.localeCompare(other.created_at)).at(-1)
        ?.detail;
    };
    hubspot.setIndexLag(true);
    hubspot.setFault('lost_reply');
    await send(acme, id);
    expect(await lastDetail()).toContain('para no duplicarlo');
    hubspot.setIndexLag(false);
    expect(await lastDetail()).toBe('Creado en HubSpot.');

    hubspot.edit(hubspot.contacts()[0]?.id ?? '', { name: ['Lucy', 'Gómez'] });
    await send(acme, id);
    expect(await lastDetail()).toBe(
      'Ya estaba en HubSpot: no se cambió nada. Se respetó lo que ya tenía en: Nombre.',
    );
    await stack.sql(`update public.leads set phone = '+51911111111' where id = $1`, [leadId]);
    await send(acme, id);
    expect(await lastDetail()).toContain('Actualizado en HubSpot.');
    expect(hubspot.contacts()).toMatchObject([{ name: 'Lucy / Gómez', phone: '+51911111111' }]);
  });

  test('goes on updating what an absorbed lead wrote, and forgets it with the lead', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    const [absorbed_id] = await acme.addLeads({ company_name: 'Sol', phone: '+51987654321' });
    await send(acme, id);
    const [kept_id] = await acme.addLeads({ company_name: 'Sol', phone: '+51911111111' });
    await merge(acme, { kind: 'lead', kept_id, absorbed_id });
    await send(acme, id);
    expect(hubspot.contacts()).toMatchObject([{ phone: '+51911111111' }]);

    await stack.sql('delete from public.leads where id = $1', [kept_id]);
    expect(
      await stack.sql('select object, written from private.crm_links where company_id = $1', [
        acme.companyId,
      ]),
    ).toEqual([{ object: 'organisation', written: {} }]);
  });

  test('whose key is revoked tells the owner once, and gets its leads when mended', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    await acme.addWorkflow({ actions: [{ type: 'send_to_crm' }, tagStep('en CRM')] });
    hubspot.setFault('revoked');
    await acme.addLeads({ company_name: 'Sol' }, { company_name: 'Sol' });

    expect(await statuses(acme)).toEqual(['held', 'held']);
    const { data } = await acme.client
      .from('notifications')
      .select()
      .eq('title', 'HubSpot dejó de funcionar');
    expect(data).toHaveLength(1);

    hubspot.setFault(null);
    expect(await (await acme.call(`integrations/${id}/test`, {})).json()).toMatchObject({
      ok: true,
    });
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
    expect(hubspot.contacts()).toHaveLength(2);
  });

  test('that asks for a pause is left alone by every job', async () => {
    const { acme, hubspot } = await connectHubspot();
    await acme.addWorkflow({ actions: [{ type: 'send_to_crm' }] });
    hubspot.setFault('rate_limited');
    hubspot.requests.length = 0;
    await acme.addLeads({}, {}, {});

    expect(await statuses(acme)).toEqual(['pending', 'pending', 'pending']);
    expect(hubspot.requests).toHaveLength(1);
    await acme.client.from('workflows').delete().eq('company_id', acme.companyId).throwOnError();
    expect(await statuses(acme)).toEqual(['skipped', 'skipped', 'skipped']);
  });

  test('write that was dead-lettered is delivered once when its job is put back', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    await acme.addLeads({});
    hubspot.setFault('down');
    await send(acme, id);
    const [letter] = await acme.exhaustRetries('crm-sync');
    expect(await statuses(acme)).toEqual(['failed']);

    hubspot.setFault(null);
    await stack.sql('select private.retry_dead_letter($1)', [letter?.id]);
    expect(await statuses(acme)).toEqual(['sent']);
    expect(hubspot.contacts()).toHaveLength(1);
  });

  test('key is tested before it is stored, and no client can read or use another’s', async () => {
    const { acme, hubspot, id } = await connectHubspot();
    const stranger = await openCompany(stack);
    await expect(stranger.connect({ ...hubspot.connection, secret: 'mala' })).rejects.toThrow(
      'HubSpot rechazó la clave',
    );
    expect((await stranger.client.from('integrations').select()).data).toEqual([]);
    expect((await stranger.call(`integrations/${id}/test`, {})).status).toBe(404);
    await expect(send(stranger, id)).rejects.toThrow('no existe');

    const stored = await stack.sql(
      'select * from private.integration_secrets where integration_id = $1',
      [id],
    );
    const visible = await acme.client.from('integrations').select();
    expect(JSON.stringify([stored, visible])).not.toContain(CRM_KEY);

    await stack.sql(`update public.company_members set role = 'miembro' where user_id = $1`, [
      acme.userId,
    ]);
    expect((await acme.call(`integrations/${id}`, undefined, { method: 'DELETE' })).status).toBe(
      403,
    );
  });
});

describe('a webhook', () => {
  async function connectWebhook() {
    const acme = await openCompany(stack);
    const receiver = await startWebhookReceiver();
    onTestFinished(receiver.stop);
    const { connection } = receiver;
    const settings = { ...connection.settings, header_name: 'X-Clave' };
    const connected = await acme.connect({ ...connection, settings, secret: 'abre' });
    await acme.addWorkflow({ actions: [{ type: 'call_webhook' }, tagStep('avisado')] });
    return { acme, receiver, ...connected };
  }

  test('fails under one key until it is dead-lettered, and is then delivered once, signed', async () => {
    const { acme, receiver, signing_secret = '' } = await connectWebhook();
    receiver.reply({ status: 500 });
    const [leadId] = await acme.addLeads({});
    const [letter] = await acme.exhaustRetries('webhook-delivery');
    expect(await acme.runs()).toMatchObject([
      {
        status: 'failed',
        error_message: 'El receptor respondió con un error 500.',
        steps: [{ attempts: 10 }],
      },
    ]);

    receiver.reply({});
    await stack.sql(`select private.enqueue(queue, data) from private.dead_letters where id = $1`, [
      letter?.id,
    ]);
    await stack.drain();
    await stack.sql('select private.retry_dead_letter($1)', [letter?.id]);
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }]);
    expect(receiver.accepted).toMatchObject([
      { type: 'lead.sent', data: { lead: { id: leadId }, workflow: { name: 'Seguimiento' } } },
    ]);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);

    const { text = '', headers = {} } = receiver.requests.at(-1) ?? {};
    expect(
      new Webhook(signing_secret).verify(text, headers as Record<string, string>),
    ).toMatchObject({ type: 'lead.sent' });
    expect(headers).toMatchObject({ 'x-clave': 'abre' });
  });

  test('that keeps failing says so once, and gets what it missed when mended', async () => {
    const { acme, receiver, id } = await connectWebhook();
    const warnings = () =>
      stack.sql(`select from public.notifications where user_id = $1 and title like '%fallando'`, [
        acme.userId,
      ]);
    receiver.reply({ status: 500 });
    const [exhausted] = await acme.addLeads({});
    expect(await acme.rows('integrations')).toMatchObject([
      { last_error: 'El receptor respondió con un error 500.' },
    ]);
    expect(await warnings()).toHaveLength(0);
    const [letter] = await acme.exhaustRetries('webhook-delivery');
    const [waiting] = await acme.addLeads({});
    await stack.drain();
    expect(await warnings()).toHaveLength(1);

    receiver.reply({});
    await acme.call(`integrations/${id}/test`, {});
    expect(await statuses(acme)).toEqual(['failed', 'sent']);
    await Promise.all([1, 2].map(() => acme.call(`integrations/${id}/resend`, {})));
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
    const sent = receiver.accepted.filter(({ type }) => type === 'lead.sent');
    expect(sent.map(({ data }) => data.lead.id)).toEqual([waiting, exhausted]);
    expect(await acme.rows('integrations')).toMatchObject([{ last_error: null }]);
    expect(await stack.sql('select from private.dead_letters where id = $1', [letter?.id])).toEqual(
      [],
    );

    expect(await send(acme, id)).toBe(2);
    expect(await statuses(acme)).toEqual(['sent', 'sent', 'sent', 'sent']);
  });

  test('never follows a redirect', async () => {
    const { acme, receiver, id } = await connectWebhook();
    receiver.reply({ status: 307, headers: { location: `${receiver.url}/otra` } });
    expect(await (await acme.call(`integrations/${id}/test`, {})).json()).toMatchObject({
      ok: false,
      message: expect.stringContaining('redirigió'),
    });
    expect(receiver.requests).toHaveLength(1);
  });

  test('that answers 410 is switched off, and disconnecting it lets its runs go on', async () => {
    const { acme, receiver, id } = await connectWebhook();
    receiver.reply({ status: 410 });
    await acme.addLeads({});
    expect(await acme.rows('integrations')).toMatchObject([{ status: 'revoked' }]);

    await acme.call(`integrations/${id}`, undefined, { method: 'DELETE' });
    expect(await acme.runs()).toMatchObject([
      { status: 'completed', steps: [{ status: 'skipped' }, { status: 'completed' }] },
    ]);
  });

  test('that is still waiting does not keep its company from being deleted', async () => {
    const { acme, receiver } = await connectWebhook();
    receiver.reply({ status: 410 });
    await acme.addLeads({});
    expect(await statuses(acme)).toEqual(['held']);

    await stack.sql('delete from auth.users where id = $1', [acme.userId]);
    await stack.drain();
    expect(await acme.rows('workflow_executions')).toEqual([]);
  });
});

test('a lead source’s key is stored only if the source accepts it', async () => {
  const acme = await openCompany(stack);
  const hunter = await startHunter([]);
  onTestFinished(hunter.stop);
  onTestFinished(stack.overrideSettings({ HUNTER_BASE_URL: hunter.url }));

  await expect(acme.connect({ provider: 'hunter', secret: 'mala' })).rejects.toThrow('Hunter');
  expect(await readProviderKey(stack.context, acme.companyId, 'hunter')).toBeNull();
  await acme.connect({ provider: 'hunter', secret: HUNTER_KEY });
  expect(await readProviderKey(stack.context, acme.companyId, 'hunter')).toBe(HUNTER_KEY);
});

test('a webhook that is sent again with its key is made once, and keeps its signing secret', async () => {
  const acme = await openCompany(stack);
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.stop);
  const connect = async (key: string) => {
    const headers = { 'idempotency-key': key };
    return (await acme.call('integrations', receiver.connection, { headers })).json();
  };

  const [first, second] = await Promise.all([connect('uno'), connect('uno')]);
  expect(first).toMatchObject({ signing_secret: expect.stringMatching(/^whsec_/) });
  expect([second, await connect('uno')]).toEqual([first, first]);
  expect(await acme.rows('integrations')).toHaveLength(1);

  await connect('dos');
  expect(await acme.rows('integrations')).toHaveLength(2);
});
