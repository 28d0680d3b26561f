import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { projectPath } from '@leadflow/runtime/project-path';
import { type ApiReply, createKey } from '@testing/api-keys';
import { addDirectory, reachableRegister } from '@testing/searches';
import { sharedStack } from '@testing/stack';
import { generateApi } from 'swagger-typescript-api';
import { afterAll, expect, test } from 'vitest';

const stack = await sharedStack();
const folder = await mkdtemp(join(tmpdir(), 'leadflow-api-'));
afterAll(() => rm(folder, { recursive: true }));

const description = join(folder, 'openapi.json');
await writeFile(description, await (await fetch(`${stack.url}/api/v1/openapi.json`)).text());

async function company() {
  const user = await stack.signUp();
  const sources = [await addDirectory(stack, user, reachableRegister(12))];
  const order = { icp_description: 'Empresas de software en Medellín', sources };
  return { user, order, key: await createKey(stack, user) };
}

test("Redocly's linter finds no error in the description", async () => {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const { stdout } = await promisify(execFile)(
    projectPath('node_modules/.bin/redocly'),
    ['lint', description, '--format=json'],
    { env, cwd: folder },
  );

  // The one warning: the terms of use of an installation are its operator's to state.
  expect(JSON.parse(stdout)).toMatchObject({
    totals: { errors: 0 },
    problems: [{ ruleId: 'info-license', severity: 'warn' }],
  });
});

test('a generated client goes from an ICP to leads, and adds a note', async () => {
  const { user, order, key } = await company();
  await generateApi({ input: description, output: folder, fileName: 'client.ts', silent: true });
  const { Api } = await import(/* @vite-ignore */ join(folder, 'client.ts'));
  const api = new Api({
    securityWorker: () => ({ headers: { authorization: `Bearer ${key.key}` } }),
  });

  const { data: preview } = await api.searches.previewSearch(order);
  const { data: search } = await api.searches.startSearch({ ...order, max_credits: 3 });
  await stack.drain();
  const { data: ended } = await api.searches.getSearch(search.id);
  const { data: leads } = await api.leads.listLeads({ job_id: search.id });
  await api.leads.addNote(leads.data[0].id, { body: 'Llamar el lunes' });

  expect(preview).toMatchObject({ max_leads: 12, max_credits: 12, key_credits_left: 100 });
  expect(ended).toMatchObject({ status: 'completed', receipt: { charged: 3 } });
  expect(leads.data).toHaveLength(3);
  expect((await user.client.from('lead_notes').select()).data).toMatchObject([
    { lead_id: leads.data[0].id, body: 'Llamar el lunes', api_key_name: 'n8n' },
  ]);
});

test("the MCP SDK's client goes from an ICP to leads, and adds a note", async () => {
  const { user, order, key } = await company();
  const client = await key.connect();
  // From here on, the client checks each result against its tool's schema.
  const { tools } = await client.listTools();
  const call = async (name: string, fields: Record<string, unknown>) =>
    (await client.callTool({ name, arguments: fields })).structuredContent as ApiReply;

  const preview = await call('preview_search', order);
  const start = { ...order, max_credits: 3, idempotency_key: 'a' };
  const [search, repeat] = [await call('start_search', start), await call('start_search', start)];
  await stack.drain();
  const ended = await call('get_search', { id: search.id });
  const leads = await call('list_leads', { job_id: search.id });
  await call('add_note', { id: leads.data[0]?.id, body: 'Llamar el lunes' });

  expect(preview).toMatchObject({ max_leads: 12, max_credits: 12 });
  expect(repeat.id).toBe(search.id);
  expect(ended).toMatchObject({ status: 'completed', receipt: { charged: 3 } });
  expect(leads.data).toHaveLength(3);
  expect((await user.client.from('lead_notes').select()).data).toMatchObject([
    { lead_id: leads.data[0]?.id, body: 'Llamar el lunes', api_key_name: 'n8n' },
  ]);
  const spending = tools.filter(({ _meta }) => _meta?.['leadflow/spends-credits']);
  expect(spending).toMatchObject(
    ['start_search', 'find_contacts'].map((name) => ({
      name,
      description: expect.stringContaining('GASTA CRÉDITOS'),
      inputSchema: { required: expect.arrayContaining(['max_credits']) },
    })),
  );
});

test("the request of the docs' n8n steps makes one lead and one note, however often", async () => {
  const user = await stack.signUp();
  const key = await createKey(stack, user, { scopes: ['read', 'write'] });
  const page = await readFile(projectPath('docs/api.md'), 'utf8');
  const body: unknown = JSON.parse(/```json([^`]+)```/.exec(page)?.[1] ?? '');

  const replies = [await key.call('POST /leads', body), await key.call('POST /leads', body)];

  expect(replies).toMatchObject([
    { status: 201, body: { created: true } },
    { status: 200, body: { created: false } },
  ]);
  expect((await user.client.from('lead_notes').select('api_key_name')).data).toEqual([
    { api_key_name: 'n8n' },
  ]);
});
