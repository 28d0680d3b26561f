import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import { type MailAccount, openMailAccount } from '@testing/mail-servers/mail-account';
import {
  canRunMailServers,
  MAIL_PASSWORD,
  type MailServers,
  startMailServers,
} from '@testing/mail-servers/start-mail-servers';
import { type PrivateStack, startStack } from '@testing/stack';
import { freePort } from '@testing/stack/waiting';
import { MAIL_STEP, openCompany, tagStep } from '@testing/workflow-tools';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

import { findMailbox } from '../mailbox';
import { readMailbox } from './read-mailbox';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const SEQUENCE = {
  triggers: [{ type: 'manual' }],
  actions: [MAIL_STEP, { ...MAIL_STEP, delay_minutes: 60 }],
};

describe.skipIf(!canRunMailServers())('against Postfix and Dovecot', () => {
  const addresses = Array.from({ length: 24 }, (_, index) => `eva@empresa-${index}.example`);
  const unused = [...addresses];
  let servers: MailServers;
  let stack: PrivateStack;

  beforeAll(async () => {
    [servers, stack] = await Promise.all([startMailServers({ addresses }), startStack()]);
  });
  afterAll(() => Promise.all([stack.stop(), servers.stop()]));

  const newAccount = () => openMailAccount(servers, unused.shift() ?? '');

  async function advance(milliseconds: number) {
    await stack.drain();
    await stack.advanceClock(milliseconds);
    await stack.drain();
  }

  async function openSeller(seller = newAccount()) {
    const acme = await openCompany(stack);
    const { smtp, imap } = servers.ports;
    const connect = () =>
      acme.connect({
        provider: 'smtp',
        secret: MAIL_PASSWORD,
        settings: {
          host: '127.0.0.1',
          port: smtp,
          security: 'none',
          imap_host: '127.0.0.1',
          imap_port: imap,
          imap_security: 'none',
          username: seller.address,
          from_name: 'Ana',
          from_email: seller.address,
          min_seconds_between: 0,
        },
      });
    const mailboxId = (await connect()).id;
    onTestFinished(async () => {
      await stack.sql('delete from public.integrations where id = $1', [mailboxId]);
    });
    await acme.allowMailAtAnyTime();

    return {
      ...acme,
      seller,
      mailboxId,
      connect,
      async startSequence(...prospects: MailAccount[]) {
        await acme.addLeads(...prospects.map(({ address }) => ({ email: address })));
        const workflow_id = await acme.addWorkflow(SEQUENCE);
        await acme.client.rpc('run_workflow', { workflow_id, lead_filter: {} }).throwOnError();
        await stack.drain();
      },
      async breakImap() {
        await stack.sql(
          `update public.integrations set settings = settings || $2::jsonb where id = $1`,
          [mailboxId, { imap_port: await freePort() }],
        );
      },
      async writeByHand() {
        const [lead] = await acme.rows<{ id: string }>('leads');
        await acme.call(`leads/${lead?.id}/mails`, { subject: 'Una idea', text: 'Hola' });
        await stack.drain();
      },
      async received() {
        const mails = await acme.rows<LeadMail>('lead_mails');
        return mails.filter(({ direction }) => direction === 'in');
      },
      async notices() {
        const { data } = await acme.client.from('notifications').select().throwOnError();
        return data.map(({ title }) => title).filter((title) => /respo|baja|respue/.test(title));
      },
    };
  }

  test('only leads’ new mail is kept, once, through a restart and a new UIDVALIDITY', async () => {
    const [seller, lead, stranger] = [newAccount(), newAccount(), newAccount()];
    const yesterday = new Date(Date.now() - 24 * HOUR);
    await seller.withImap((client) =>
      client.append('INBOX', `From: ${lead.address}\r\n\r\nDe antes`, [], yesterday),
    );
    const acme = await openSeller(seller);
    await acme.addLeads({ email: lead.address.toUpperCase() });
    await stack.sql(`update public.leads set created_at = '2020-01-01' where company_id = $1`, [
      acme.companyId,
    ]);
    const texts = async () => (await acme.received()).map(({ text }) => text).toSorted();

    for (const text of ['Tu analítica', 'Tu nómina']) {
      await stranger.write(seller.address, { text });
    }
    await lead.write(seller.address, { html: '<p>Me <b>interesa</b></p><script>x()</script>' });
    await advance(MINUTE / 2);
    expect(await texts()).toEqual(['Me interesa']);

    await lead.write(seller.address, { text: 'Tras reiniciar' });
    await stack.restart();
    await advance(MINUTE / 2);
    expect(await texts()).toEqual(['Me interesa', 'Tras reiniciar']);

    await seller.withImap(async (client) => {
      await client.mailboxOpen('INBOX');
      await client.messageDelete({ from: stranger.address });
    });
    servers.renumber(seller.address);
    await lead.write(seller.address, { text: 'Con otro número' });
    // Below the last UID that was read, which was 5.
    expect((await seller.read()).map(({ uid }) => uid)).toEqual([1, 2, 3, 4]);
    await advance(MINUTE / 2);

    expect(await texts()).toEqual(['Con otro número', 'Me interesa', 'Tras reiniciar']);
    expect(await acme.notices()).toHaveLength(3);
    expect((await seller.read()).flatMap(({ flags }) => flags)).not.toContain('\\Seen');

    await acme.client.rpc('erase_person', { email: lead.address }).throwOnError();
    expect([await acme.received(), await acme.notices()]).toEqual([[], []]);
  });

  test('a reply that is unread and filed as spam still stops the follow-up, and starts a workflow', async () => {
    const [eva, silent] = [newAccount(), newAccount()];
    const acme = await openSeller();
    await acme.startSequence(eva, silent);
    await acme.addWorkflow({ triggers: [{ type: 'reply_received' }], actions: [tagStep('vivo')] });
    await eva.answer(await eva.waitForMail(1), 'Quiero una demo.\n\n> Una idea');
    await acme.seller.withImap(async (client) => {
      await client.mailboxOpen('INBOX');
      await client.messageMove('1:*', 'Junk');
    });
    await stack.sql(`delete from pgboss.job where name = 'mailbox-reading'`);

    await advance(HOUR);
    await silent.waitForMail(2);
    expect(await eva.read()).toHaveLength(1);
    expect(await acme.received()).toMatchObject([{ kind: 'reply', text: 'Quiero una demo.' }]);
    const leads = await acme.rows<{ email: string; tags: string[] }>('leads');
    expect(leads.filter(({ tags }) => tags.includes('vivo'))).toMatchObject([
      { email: eva.address },
    ]);

    await silent.answer(await silent.waitForMail(2), 'Ahora sí.');
    await stack.runSchedule('resume-mailbox-reading');
    expect(await acme.received()).toHaveLength(2);
  });

  test('a request to opt out suppresses the address, once for two readers at a time', async () => {
    const eva = newAccount();
    const acme = await openSeller();
    await acme.startSequence(eva);
    await acme.addWorkflow({ triggers: [{ type: 'reply_received' }], actions: [tagStep('vivo')] });
    await eva.answer(await eva.waitForMail(1), 'No me escriban más.');

    const mailbox = await findMailbox(stack.context.database, acme.mailboxId);
    if (!mailbox) throw new Error('The mailbox is gone.');
    await Promise.all([readMailbox(stack.context, mailbox), readMailbox(stack.context, mailbox)]);
    await advance(HOUR);

    expect(await acme.rows('suppressions')).toMatchObject([
      { label: eva.address, reason: 'unsubscribed' },
    ]);
    expect(await acme.notices()).toEqual(['Lucía Gómez pidió la baja']);
    expect(await acme.runs()).toMatchObject([{ status: 'exited', exit_reason: 'suppressed' }]);
    expect(await eva.read()).toHaveLength(1);
  });

  test('a full mailbox suppresses nobody, and a colleague’s remark on the thread is not kept', async () => {
    const eva = newAccount();
    const acme = await openSeller();
    await acme.startSequence(eva);
    const sent = await eva.waitForMail(1);
    const domain = acme.seller.address.split('@')[1];
    await eva.answer(sent, 'Ese no compra.', { from: `jefe@${domain}` });
    await eva.answer(sent, `<${eva.address}>: 552 5.2.2 Mailbox full`, {
      from: 'MAILER-DAEMON@mx.example',
    });
    await advance(MINUTE / 2);

    expect(await acme.received()).toMatchObject([
      { kind: 'bounce', text: expect.stringContaining('Mailbox full') },
    ]);
    expect(await acme.rows('suppressions')).toEqual([]);
    expect(await acme.runs()).toMatchObject([{ status: 'running' }]);
  });

  test('follow-ups wait while the mailbox cannot be read, and mending it misses no reply', async () => {
    const [eva, silent] = [newAccount(), newAccount()];
    const acme = await openSeller();
    await acme.startSequence(eva, silent);
    await acme.breakImap();
    await eva.answer(await eva.waitForMail(1), 'Sí.');
    await advance(MINUTE / 2);
    expect(await acme.notices()).toEqual([]);

    await advance(HOUR);
    expect(await acme.notices()).toEqual([
      `No se pueden leer las respuestas de ${acme.seller.address}`,
    ]);
    expect(await silent.read()).toHaveLength(1);

    await acme.connect();
    await silent.waitForMail(2);
    expect(await acme.received()).toMatchObject([{ kind: 'reply', text: 'Sí.' }]);
    expect(await eva.read()).toHaveLength(1);
    expect(await acme.rows('integrations')).toMatchObject([{ replies_error: null }]);
  });

  test('a copy for Sent outlasts days without IMAP, and after a week its loss is told', async () => {
    const acme = await openSeller();
    await acme.addLeads({ email: newAccount().address });
    await acme.breakImap();
    await acme.writeByHand();
    await acme.writeByHand();
    for (const _twice of [1, 2]) await advance(3 * 24 * HOUR);
    await acme.writeByHand();
    await advance(2 * 24 * HOUR);

    await acme.connect();
    await advance(HOUR);

    expect(await acme.seller.read('Sent')).toHaveLength(1);
    const told = await acme.client.from('notifications').select('title').like('title', 'Faltan%');
    expect(told.data).toEqual([{ title: `Faltan correos en Enviados de ${acme.seller.address}` }]);
  });

  test('a sequence goes on two days after a mail written by hand', async () => {
    const acme = await openSeller();
    await acme.startSequence(newAccount());
    await acme.writeByHand();

    await advance(47 * HOUR);
    expect(await acme.rows('lead_mails')).toHaveLength(2);
    await advance(HOUR);
    expect(await acme.rows('lead_mails')).toHaveLength(3);
    expect(await acme.runs()).toMatchObject([{ status: 'completed' }]);
  });
});
