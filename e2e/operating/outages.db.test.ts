import { once } from 'node:events';
import { text } from 'node:stream/consumers';

import type { HealthReport } from '@leadflow/contracts/operations/health';
import {
  type PrivateStack,
  startStack,
  TEST_PASSWORD,
  testEngine,
  type TestUser,
  uniqueEmail,
  waitFor,
} from '@testing/stack';
import { listenToTopic } from '@testing/stack/live-updates';
import { startPostgresServer } from '@testing/stack/postgres-server';
import { simulateDisk } from '@testing/stack/simulated-disk';
import { createPostgresTemplate } from '@testing/stack/test-storage';
import { freePort } from '@testing/stack/waiting';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const QUIET = { LEADFLOW_LOG_LEVEL: 'silent' };
const ALL_WELL = { database: 'ok', queue: 'ok', realtime: 'ok', mail: 'ok' };

async function readHealth(stack: PrivateStack, user: TestUser) {
  // A report is reused for a few seconds.
  await stack.advanceClock(5000).catch(() => undefined);
  const { checks } = (await (await user.call('health')).json()) as HealthReport;
  return Object.fromEntries(checks.map(({ id, status }) => [id, status]));
}

const rename = ({ client, userId }: TestUser, name: string) =>
  client.from('users').update({ full_name: name }).eq('id', userId);

const readName = async ({ client }: TestUser) =>
  (await client.from('users').select('full_name').single()).data?.full_name;

describe.runIf(testEngine === 'pglite')('embedded', () => {
  let disk: ReturnType<typeof simulateDisk>;
  let stack: PrivateStack;
  let smtpPort: number;

  beforeAll(async () => {
    disk = simulateDisk();
    smtpPort = await freePort();
    stack = await startStack({
      environment: { ...QUIET, SMTP_URL: `smtp://127.0.0.1:${smtpPort}` },
    });
  });

  afterAll(async () => {
    await stack.stop();
    disk.remove();
  });

  test('while mail is down a sign-up succeeds, and its mail goes out later', async () => {
    const ana = await stack.signUp();
    const email = uniqueEmail();
    const signUp = await stack.anonymous().auth.signUp({ email, password: TEST_PASSWORD });
    await stack.drain();
    expect(signUp.error).toBeNull();
    expect(await readHealth(stack, ana)).toEqual({ ...ALL_WELL, mail: 'down' });
    expect(JSON.stringify(await stack.sql('select data from pgboss.job'))).not.toContain(email);

    const received: string[] = [];
    const smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      onData: (stream, _session, done) =>
        void text(stream).then((mail) => done(void received.push(mail))),
    });
    await once(smtp.listen(smtpPort, '127.0.0.1'), 'listening');
    onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
    await stack.skipRetryDelays();
    await stack.drain();

    expect(received.filter((mail) => mail.includes(email))).toHaveLength(1);
    expect(await readHealth(stack, ana)).toEqual(ALL_WELL);
  });

  test('on a full disk people can read and are told why they cannot write', async () => {
    const ana = await stack.signUp();
    await rename(ana, 'Antes');

    disk.fill(stack.dataDirectory);
    const { status, error } = await rename(ana, 'Durante');
    expect([status, error?.message]).toEqual([507, expect.stringContaining('espacio en disco')]);
    expect(await readName(ana)).toBe('Antes');
    expect(await readHealth(stack, ana)).toMatchObject({ database: 'degraded' });

    disk.clear();
    await rename(ana, 'Después');
    expect(await readName(ana)).toBe('Después');
    await stack.runSchedule('prune-history');
  });
});

test.runIf(testEngine === 'postgres')(
  'when the database goes away the site says so, and resumes when it is back',
  async () => {
    const server = await startPostgresServer();
    onTestFinished(() => server.stop());
    await createPostgresTemplate(server.url);
    const stack = await startStack({ postgresUrl: server.url, environment: QUIET });
    onTestFinished(() => stack.stop());
    const ana = await stack.signUp();
    await rename(ana, 'Antes');
    const listener = await listenToTopic(ana.client, `company:${ana.companyId}`);
    await stack.context.mailer.enqueue(ana.companyId, {
      to: ana.email,
      subject: 'Pendiente',
      text: 'Hola',
    });

    await server.halt();
    expect((await fetch(`${stack.url}/healthz`)).status).toBe(503);
    expect((await ana.call('health')).status).toBe(503);
    expect((await rename(ana, 'Durante')).error?.message).toContain('La base de datos no responde');
    // A 5xx, so that browsers keep their session.
    const refresh = await fetch(`${stack.url}/auth/v1/token?grant_type=refresh_token`, {
      method: 'POST',
      headers: { apikey: stack.publishableKey },
      body: JSON.stringify({ refresh_token: ana.session.refresh_token }),
    });
    expect(refresh.status).toBe(503);

    await server.resume();
    const joins = () => listener.statuses.filter((status) => status === 'SUBSCRIBED').length;
    await waitFor('the socket to join again', () => joins() > 1);
    expect(await readName(ana)).toBe('Antes');
    await rename(ana, 'Después');
    await waitFor('a live update', () => listener.payloads.some(({ table }) => table === 'users'));
    await stack.waitForMail(ana.email, 'Pendiente');
    await listener.close();
  },
);
