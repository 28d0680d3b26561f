import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import { smtpSettingsSchema } from '@leadflow/contracts/mailboxes/settings';
import { addTeammate } from '@testing/accounts';
import { type MailAccount, openMailAccount } from '@testing/mail-servers/mail-account';
import {
  canRunMailServers,
  MAIL_PASSWORD,
  type MailServers,
  startMailServers,
} from '@testing/mail-servers/start-mail-servers';
import { launchSite, type RunningSite } from '@testing/site';
import { testPostgresUrl, waitFor } from '@testing/stack';
import { createTestStorage } from '@testing/stack/test-storage';
import { startMailOauth } from '@testing/stand-ins/mail-oauth';
import { openCompany, type TestCompany } from '@testing/workflow-tools';
import { expect, onTestFinished, test } from 'vitest';

const ANA = 'ana@acme.example';
const LUIS = 'luis@acme.example';
const REPLIES = 'responde@sol.example';
const AWAY = 'ausente@luna.example';
const BOUNCES = 'nadie@mar.example';
const SILENT = 'calla@rio.example';

const THREE_MAILS = ['Primero', 'Segundo', 'Tercero'].map((body, index) => ({
  type: 'send_email',
  parameters: { subject: index === 0 ? 'Una idea' : 'Re: Una idea', body },
  delay_minutes: index === 0 ? 0 : 24 * 60,
}));

/** Another process has no clock to move, so all that waits is brought closer. */
async function passDays(site: RunningSite, days: number): Promise<void> {
  await site.drain();
  await site.sql(
    `with steps as (
       update public.workflow_steps set due_at = due_at - $1::interval where status = 'waiting'
     ), runs as (
       update public.workflow_executions
       set postponed_until = postponed_until - $1::interval, wake_at = wake_at - $1::interval
       where status = 'running'
     )
     update pgboss.job set start_after = start_after - $1::interval where state < 'active'`,
    [`${days} days`],
  );
}

/**
 * A mail reaches its inbox before the site has recorded that it left. Killed in between, the site
 * rightly takes its fate as unknown, and files no copy in Sent.
 */
async function killOnceSent(site: RunningSite, count: number): Promise<void> {
  const recorded = `select from public.lead_mails where status in ('sent', 'bounced')`;
  await waitFor(`${count} recorded mails`, async () => (await site.sql(recorded)).length >= count);
  await site.drain();
  await site.halt('SIGKILL');
  // Spares the 20 s that the dead process's leases take to run out.
  if (!testPostgresUrl) return;
  await site.sql(`update pgboss.job set expire_in = '0' where state = 'active'`);
}

async function signInWithGoogle(seller: TestCompany): Promise<void> {
  const started = await seller.call('mailboxes/sign-in', { provider: 'google', personal: true });
  const { url } = (await started.json()) as { url: string };
  const consent = await fetch(url, { redirect: 'manual' });
  const { searchParams } = new URL(consent.headers.get('location') ?? '');
  await seller.call('mailboxes/sign-in/finish', Object.fromEntries(searchParams));

  const { data } = await seller.client
    .from('integrations')
    .select('settings')
    .eq('user_id', seller.userId)
    .single()
    .throwOnError();
  const settings = { ...smtpSettingsSchema.parse(data.settings), min_seconds_between: 0 };
  await seller.connect({ provider: 'smtp', personal: true, settings });
}

/** Ana signs in with a password and Luis with an OAuth token, both under TLS. */
async function openTeam(site: RunningSite, { ports }: MailServers) {
  const ana = await openCompany(site);
  const luis = await openCompany(site, await addTeammate(site, ana));
  await ana.connect({
    provider: 'smtp',
    personal: true,
    secret: MAIL_PASSWORD,
    settings: {
      host: '127.0.0.1',
      port: ports.submission,
      security: 'starttls',
      imap_host: '127.0.0.1',
      imap_port: ports.imap,
      imap_security: 'starttls',
      username: ANA,
      from_email: ANA,
      from_name: 'Ana',
      min_seconds_between: 0,
    },
  });
  await signInWithGoogle(luis);
  await ana.allowMailAtAnyTime();

  const owners = { [REPLIES]: luis, [AWAY]: ana, [BOUNCES]: ana, [SILENT]: luis };
  for (const [email, { userId }] of Object.entries(owners)) {
    const [id] = await ana.addLeads({ email });
    await ana.client.from('leads').update({ owner_id: userId }).eq('id', id).throwOnError();
  }
  return { ana, luis };
}

async function startEverything() {
  const oauth = await startMailOauth();
  oauth.account = { email: LUIS, name: 'Luis' };
  onTestFinished(oauth.stop);
  const servers = await startMailServers({
    addresses: [ANA, LUIS, REPLIES, AWAY, SILENT],
    ownerOfToken: oauth.ownerOfToken,
  });
  onTestFinished(servers.stop);
  const storage = await createTestStorage(testPostgresUrl);
  const site = await launchSite({
    storage,
    environment: {
      NODE_EXTRA_CA_CERTS: servers.certificatePath,
      ...oauth.environment(servers.ports, { tls: true }),
    },
  });
  onTestFinished(async () => {
    await site.stop();
    await storage.remove();
  });
  return { servers, site };
}

async function expectThread(prospect: MailAccount, sender: string, count: number): Promise<void> {
  await prospect.waitForMail(count);
  const mails = await prospect.read();
  const ids = mails.map(({ messageId }) => messageId);

  expect(
    mails.map(({ from, subject, text = '', inReplyTo, references }) => ({
      from: from?.address,
      subject,
      body: text.split(/\s/)[0],
      inReplyTo,
      references: references?.split(/\s+/) ?? [],
    })),
  ).toEqual(
    THREE_MAILS.slice(0, count).map(({ parameters }, index) => ({
      from: sender,
      subject: parameters.subject,
      body: parameters.body,
      inReplyTo: ids[index - 1],
      references: ids.slice(0, index),
    })),
  );
}

test.skipIf(!canRunMailServers())(
  'who replies, is away, bounces or stays silent gets exactly the right mails, across kills',
  async () => {
    const { servers, site } = await startEverything();
    const { ana, luis } = await openTeam(site, servers);
    const account = (address: string) => openMailAccount(servers, address);
    const [replies, away, silent] = [account(REPLIES), account(AWAY), account(SILENT)];

    const triggers = [{ type: 'manual' }];
    const workflow_id = await ana.addWorkflow({ triggers, actions: THREE_MAILS });
    await ana.client.rpc('run_workflow', { workflow_id, lead_filter: {} }).throwOnError();

    // The answers arrive while the server is dead, and it wakes with the follow-ups almost due.
    await killOnceSent(site, 4);
    await replies.answer(await replies.waitForMail(1), 'Me interesa. ¿Hacemos una demo?');
    await away.answer(await away.waitForMail(1), 'Estoy de vacaciones.', {
      headers: { 'Auto-Submitted': 'auto-replied' },
    });
    await account(ANA).waitForMail(2);
    await site.restart();
    await passDays(site, 1);
    await expectThread(silent, LUIS, 2);

    await killOnceSent(site, 5);
    await site.restart();
    await waitFor('the interrupted jobs', async () => {
      await site.skipRetryDelays();
      return (await site.sql(`select from pgboss.job where state = 'retry'`)).length === 0;
    });
    await passDays(site, 1);
    await expectThread(silent, LUIS, 3);
    await site.drain();
    await expectThread(away, ANA, 1);

    await passDays(site, 7);
    await expectThread(away, ANA, 2);
    await passDays(site, 1);
    await passDays(site, 30);
    await site.drain();

    await expectThread(away, ANA, 3);
    await expectThread(silent, LUIS, 3);
    await expectThread(replies, LUIS, 1);
    const recipientsOf = async (seller: string) =>
      (await account(seller).read('Sent')).map(({ to }) => to?.[0]?.address ?? '').toSorted();
    expect(await recipientsOf(ANA)).toEqual([AWAY, AWAY, AWAY, BOUNCES]);
    expect(await recipientsOf(LUIS)).toEqual([SILENT, SILENT, SILENT, REPLIES]);
    expect(servers.log().split(`to=<${BOUNCES}>`)).toHaveLength(2);
    expect(servers.log()).toMatch(/Login: user=<luis@acme\.example>, method=\w*OAUTH.*TLS/);

    const received = (await ana.rows<LeadMail>('lead_mails')).filter(
      ({ direction }) => direction === 'in',
    );
    expect(received.map(({ kind }) => kind).toSorted()).toEqual(['auto_reply', 'bounce', 'reply']);
    expect(await ana.rows('suppressions')).toMatchObject([{ label: BOUNCES, reason: 'bounced' }]);
    const endings = (await ana.runs()).map(({ status, exit_reason }) => exit_reason ?? status);
    expect(endings.toSorted()).toEqual(['completed', 'completed', 'replied', 'suppressed']);
    expect(
      await site.sql(`select user_id from public.notifications where title like '% respondió'`),
    ).toEqual([{ user_id: luis.userId }]);
    expect(await site.sql('select queue, reason from private.dead_letters')).toEqual([]);
  },
  240_000,
);
