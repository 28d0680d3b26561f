import { setTimeout as delay } from 'node:timers/promises';

import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';

import { launchSite } from './site';
import { waitFor } from './stack/waiting';
import type { TestStorage } from './stack/test-storage';
import { startCompanySmtp } from './stand-ins/company-smtp';
import { startWebhookReceiver } from './stand-ins/webhook-receiver';
import { MAIL_STEP, openCompany, TASK_STEP } from './workflow-tools';

interface CrashTrial {
  leadCount: number;
  killCount: number;
  seed: number;
  storage?: TestStorage;
}

/** The worst two moments are those when the other side has the message and has not yet said so. */
const KILL_POINTS = ['mail in flight', 'webhook in flight', 'anywhere'] as const;

const DEADLINE_MILLISECONDS = 900_000;

/**
 * Takes leads through a task, a mail and a webhook while the server is killed again and again,
 * and checks that no step is lost and none is repeated beyond what its kind allows.
 */
export async function expectWorkflowToSurviveKills(trial: CrashTrial): Promise<void> {
  const { leadCount, killCount, seed, storage } = trial;
  let trap: { point: string; spring: () => Promise<unknown> } | undefined;
  const pass = (point: string) => async () => {
    if (trap?.point === point) await trap.spring();
  };

  const smtp = await startCompanySmtp();
  smtp.onMail = pass('mail in flight');
  const receiver = await startWebhookReceiver(pass('webhook in flight'));
  const site = await launchSite({ storage });
  for (const { stop } of [smtp, receiver, site]) onTestFinished(stop);

  const acme = await openCompany(site);
  await acme.connect(smtp.connection({ daily_cap: 10_000 }));
  await acme.connect(receiver.connection);
  await acme.allowMailAtAnyTime();
  await acme.addWorkflow({ actions: [TASK_STEP, MAIL_STEP, { type: 'call_webhook' }] });

  const leadIds: string[] = [];
  const pauses = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1500 })), {
    seed,
    numRuns: killCount,
  });
  for (const [round, pause] of pauses.entries()) {
    // Fresh leads for each kill, so that there is always work for it to interrupt.
    const share = Math.ceil((leadCount - leadIds.length) / (killCount - round));
    leadIds.push(...(await acme.addLeads(...Array.from({ length: share }, () => ({})))));

    const point = KILL_POINTS[round % KILL_POINTS.length] ?? 'anywhere';
    if (point === 'anywhere') await delay(pause);
    else {
      await new Promise((resolve) => {
        trap = { point, spring: () => site.halt('SIGKILL').then(resolve) };
      });
    }
    trap = undefined;
    await site.halt('SIGKILL');
    await site.restart();
  }

  await waitFor(
    'every run to complete',
    async () => {
      // Asked seldom: the embedded database has one connection, and the worker needs it.
      await delay(leadCount * 5);
      await site.skipRetryDelays();
      const done = await site.sql(
        `select 1 from public.workflow_executions where status = 'completed'`,
      );
      return done.length >= leadCount;
    },
    DEADLINE_MILLISECONDS,
  );

  const runs = await acme.runs();
  const leads = await acme.rows<{ id: string; email: string }>('leads');
  const tasks = await acme.rows<{ lead_id: string }>('tasks');
  const recipients = smtp.received.flatMap((mail) => mail.recipients);
  expect(runs).toHaveLength(leadCount);
  expect(tasks.map(({ lead_id }) => lead_id).toSorted()).toEqual(leadIds.toSorted());

  for (const { id, email } of leads) {
    const statuses = runs.find((run) => run.lead_id === id)?.steps.map(({ status }) => status);
    const mails = recipients.filter((recipient) => recipient === email).length;
    const keys = receiver.accepted.filter(({ data }) => data.lead.id === id).map(({ key }) => key);

    expect(statuses).toEqual([
      'completed',
      expect.stringMatching(/completed|unknown/),
      'completed',
    ]);
    expect(mails).toBeOneOf(statuses?.[1] === 'completed' ? [1] : [0, 1]);
    expect(new Set(keys).size).toBe(1);
  }

  // Without these, the kills would have proved nothing.
  expect(runs.some(({ steps }) => steps[1]?.status === 'unknown')).toBe(true);
  expect(receiver.accepted.length).toBeGreaterThan(leadCount);
  expect(await site.sql('select queue, reason from private.dead_letters')).toEqual([]);
}
