import { countLeads, leadNames } from '@testing/leads';
import { listDuplicates, undoMerge } from '@testing/merges';
import { type PrivateStack, waitFor } from '@testing/stack';
import { startCompanySmtp } from '@testing/stand-ins/company-smtp';
import { openCompany } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

const DAY = 86_400_000;

/** Carries on with the work of Carla's company, which fixtures have since release 0.2.0. */
export async function testNubeKeepsWorking(stack: PrivateStack): Promise<void> {
  const carla = await openCompany(stack, await stack.logIn('carla@nube.example'));
  const { client } = carla;
  const lead = async (email: string) =>
    (await client.from('leads').select().eq('email', email).maybeSingle().throwOnError()).data;
  const notesOf = async (email: string) => {
    const notes = client.from('lead_notes').select('body');
    const { data } = await notes.eq('lead_id', (await lead(email))?.id ?? '').throwOnError();
    return data.map(({ body }) => body);
  };

  test('the import, the run, the erasure and the search for contacts that were under way end', async () => {
    expect(await lead('ines@vega.example')).toMatchObject({ full_name: 'Inés Mora' });
    expect(await lead('oscar@faro.example')).toMatchObject({ tags: ['marcado'] });
    expect(await notesOf('oscar@faro.example')).toEqual(['Lo recomendó [borrado]']);
    expect(await lead('info@ceiba.example')).toMatchObject({ company_name: 'Hotel Ceiba SAS' });
    expect(await carla.rows('contact_searches')).toMatchObject([
      { status: 'completed', receipt: { emails: 1, charged: 1 } },
    ]);
  });

  test('so do a bulk action, an edit of an organisation and the deletion of a company', async () => {
    const diego = await stack.logIn('diego@mayorista.example');
    expect(await countLeads(diego, { tags: ['campaña'] })).toBe(512);
    expect(await countLeads(diego, { industries: ['Comercio'] })).toBe(512);
    expect(await stack.sql(`select from public.companies where name = 'Cierre'`)).toEqual([]);
  });

  test('a merge of organisations that was under way ends, and can be undone', async () => {
    const gema = await openCompany(stack, await stack.logIn('gema@fusion.example'));
    const sizes = () =>
      stack.sql(
        'select count(*) from public.leads where company_id = $1 group by organisation_id order by 1',
        [gema.companyId],
      );
    expect(await sizes()).toEqual([{ count: 111 }]);

    const [merged] = await gema.rows<{ id: string }>('merges');
    expect(await undoMerge(gema, merged?.id ?? '')).toBe(true);
    await stack.drain();
    expect(await sizes()).toEqual([{ count: 1 }, { count: 110 }]);
  });

  test("her fields filter, a remote's too, and her deal keeps its amount", async () => {
    expect(await leadNames(carla, { custom: { ventas: { min: 1e6 } } })).toEqual(['Eva Quiñones']);
    expect(await countLeads(carla, { custom: { visitas__zona: { values: ['norte'] } } })).toBe(1);
    expect(await lead('lucia@brisa.example')).toMatchObject({
      stage: 'ganado',
      deal_value: 2_500_000,
    });
  });

  test('a pair waits for review, a merge is undone and a lead leaves the trash', async () => {
    expect((await listDuplicates(carla)).filter(({ kind }) => kind === 'lead')).toHaveLength(1);

    const [merged] = await carla.rows<{ id: string }>('merges');
    expect(await undoMerge(carla, merged?.id ?? '')).toBe(true);
    expect(await lead('equinones@paisa.example')).toMatchObject({ title: 'Socia' });

    const deleted = await stack.sql<{ id: string }>(
      'update private.deleted_leads set deleted_at = now() where company_id = $1 returning id',
      [carla.companyId],
    );
    await carla.call('leads/restore', { ids: deleted.map(({ id }) => id) });
    expect(await notesOf('mario@duna.example')).toEqual(['Cambió de cargo']);
  });

  test('her API key and her web form answer', async () => {
    const [key] = await notesOf('luis@paz.example');
    const headers = { authorization: `Bearer ${key}` };
    const leads = await fetch(`${stack.url}/api/v1/leads`, { headers });
    expect(await leads.text()).toContain('sara@mar.example');

    const [form] = await carla.rows<{ id: string }>('web_forms');
    const page = await fetch(`${stack.url}/formularios/${form?.id}`);
    expect(await page.text()).toContain('Acepto recibir correos.');
  });

  test('her sequence goes on in its thread, and the mail that stood in line leaves', async () => {
    const smtp = await startCompanySmtp();
    onTestFinished(smtp.stop);
    const [mailbox] = await stack.sql<{ id: string }>(
      `update public.integrations set settings = settings || $2::jsonb
       where company_id = $1 and provider = 'smtp' and user_id is null returning id`,
      [carla.companyId, { host: '127.0.0.1', port: smtp.port, daily_cap: 10 }],
    );
    const [first] = await stack.sql<{ message_id: string }>(
      `select message_id from public.lead_mails where to_address = 'nuria@cima.example'
       order by sent_at limit 1`,
    );
    await stack.advanceClock(3 * DAY);
    await carla.call(`integrations/${mailbox?.id}/test`, {});

    const mailTo = (address: string) =>
      waitFor(`a mail to ${address}`, () =>
        smtp.received.find(({ recipients }) => recipients.includes(address)),
      );
    expect(await mailTo('nuria@cima.example')).toMatchObject({ inReplyTo: first?.message_id });
    expect(await mailTo('pablo@eco.example')).toMatchObject({ subject: 'Hola, Pablo' });
  });
}
