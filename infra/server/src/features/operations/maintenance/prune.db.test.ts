import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { sharedStack } from '@testing/stack';
import { openCompany, tagStep } from '@testing/workflow-tools';
import { expect, test } from 'vitest';

import { MAILBOX_FILES_KEPT, prune } from './prune';

const stack = await sharedStack();

test('old metrics and idle sessions go, and recent ones stay', async () => {
  const ana = await stack.signUp();
  const idle = await stack.signUp();
  await stack.sql(
    `insert into public.metrics_events (company_id, event_type, ts)
     select $1::uuid, 'old', now() - interval '31 days' from generate_series(1, 2100)
     union all select $1, 'recent', now() - interval '29 days'`,
    [ana.companyId],
  );
  await stack.sql(
    `update auth.sessions set created_at = now() - interval '91 days' where user_id = $1`,
    [idle.userId],
  );
  await stack.runSchedule('prune-history');

  expect((await ana.client.from('metrics_events').select('event_type')).data).toEqual([
    { event_type: 'recent' },
  ]);
  expect((await idle.client.from('plans').select('id')).status).toBe(401);
});

test('the logs of old runs and deliveries go, and the runs stay', async () => {
  const company = await openCompany(stack);
  await company.addWorkflow({ actions: [tagStep('vip')] });
  const [oldLead, recentLead] = await company.addLeads({}, {});
  await stack.drain();
  const longAgo = `now() - interval '181 days'`;
  await stack.sql(
    `update public.workflow_executions set completed_at = ${longAgo} where lead_id = $1`,
    [oldLead],
  );
  await stack.sql(
    `insert into public.integration_deliveries (company_id, provider, lead_id, status, finished_at)
     select $1, 'smtp', $2, unnest('{sent,unknown}'::text[]), ${longAgo}`,
    [company.companyId, oldLead],
  );

  await stack.runSchedule('prune-history');

  expect(await company.runs(oldLead)).toMatchObject([{ status: 'completed', steps: [] }]);
  expect(await company.runs(recentLead)).toMatchObject([{ steps: [{ status: 'completed' }] }]);
  expect(await company.rows('integration_deliveries')).toMatchObject([{ status: 'unknown' }]);
});

test('the local mailbox keeps its newest messages', async () => {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'leadflow-mail-'));
  const mailbox = join(dataDirectory, 'mail');
  mkdirSync(mailbox);
  const files = Array.from({ length: MAILBOX_FILES_KEPT + 2 }, (_, index) => `${1e5 + index}.eml`);
  for (const file of files) writeFileSync(join(mailbox, file), '');

  await prune(
    { ...stack.context, settings: { ...stack.context.settings, dataDirectory } },
    new AbortController(),
  );
  expect(readdirSync(mailbox).sort()).toEqual(files.slice(2));
  rmSync(dataDirectory, { recursive: true });
});
