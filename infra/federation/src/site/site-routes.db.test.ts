import { brotliDecompressSync } from 'node:zlib';

import type { TestUser } from '@testing/stack';
import { expect, test } from 'vitest';

import { promoteRelease } from '../releases/switch-release';
import { sampleShell } from '../testing/sample-builds';
import { useSampleStore } from '../testing/sample-store';
import { fileRoutes } from './file-routes';
import { watchRegistry } from './live-registry';
import { releaseRoutes } from './release-routes';

const { stack, database, operator, start, publish, stateOf } = await useSampleStore();

function call(user: TestUser | null, path: string, body?: object) {
  const config = () => ({ supabaseUrl: stack.url, supabaseKey: stack.publishableKey });
  const routes = releaseRoutes({
    ...stack.context,
    offline: true,
    siteUrl: () => stack.url,
    config,
  });
  return routes.request(path, {
    headers: user ? { authorization: `Bearer ${user.accessToken}` } : {},
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
}

test('only a platform administrator sees and changes releases', async () => {
  await start();
  await publish('mfe-a', '2');
  const [member, administrator] = await Promise.all([stack.signUp(), stack.signUpAdmin()]);
  const release = { remote: 'mfe-a', version: '2' };
  const actions: [string, object?][] = [
    ['/releases'],
    ['/releases/history?remote=mfe-a'],
    ['/releases/verification'],
    ['/releases/canary', { ...release, percent: 5 }],
    ['/releases/promote', release],
    ['/releases/rollback', release],
  ];
  for (const [path, body] of actions) {
    expect((await call(null, path, body)).status, path).toBe(401);
    expect((await call(member, path, body)).status, path).toBe(403);
    expect((await call(administrator, path, body)).ok, path).toBe(true);
  }

  const history = await (await call(administrator, '/releases/history')).json();
  expect(history.slice(0, 3)).toMatchObject(
    ['rollback', 'promote', 'canary'].map((action) => ({ action, actor: administrator.email })),
  );
  const refused = await call(administrator, '/releases/promote', { ...release, version: '9' });
  expect(refused.status).toBe(409);
  expect((await refused.json()).error.message).toBe('mfe-a no tiene ninguna versión «9».');
});

test('a report is counted if it is well formed and names a real version', async () => {
  await start([]);
  await publish('mfe-a', '2');
  const report = { remote: 'mfe-a', version: '2', outcome: 'loaded' };
  expect((await call(null, '/release-reports', report)).status).toBe(204);
  expect((await call(null, '/release-reports', { ...report, version: '3' })).status).toBe(204);
  expect((await call(null, '/release-reports', { ...report, outcome: 'other' })).status).toBe(400);
  expect((await stateOf('mfe-a'))?.releases).toMatchObject([{ loads: 1, errorRate: 0 }]);
});

test('every gateway sees a promotion at its next request', async () => {
  await start();
  await publish('mfe-a', '2');
  const gateways = [watchRegistry(database, 'shell'), watchRegistry(database, 'shell')];
  for (const read of gateways) expect((await read()).registry.remotes[0]?.version).not.toBe('2');

  await promoteRelease(operator, 'mfe-a', '2');
  for (const read of gateways) {
    expect((await read()).registry.remotes[0]?.entry).toBe('/remotes/mfe-a/2/remoteEntry.js');
  }
});

test('files are precompressed and immutable, and those of an older shell stay served', async () => {
  await start();
  const newer = sampleShell(['Button'], '1.3.0');
  await start([], newer);
  const routes = fileRoutes(database, newer.manifest);
  const path = '/remotes/mfe-a/2/remoteEntry.js';
  const missing = await routes.request(path);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);

  await publish('mfe-a', '2');
  const packed = await routes.request(path, { headers: { 'accept-encoding': 'gzip, br' } });
  expect(packed.headers.get('cache-control')).toContain('immutable');
  expect(brotliDecompressSync(await packed.arrayBuffer()).toString()).toBe('// mfe-a 2');
  const plain = await routes.request(path, { headers: { 'accept-encoding': 'br;q=0' } });
  expect(await plain.text()).toBe('// mfe-a 2');
  expect(await (await routes.request('/shell/main.1.2.0.js')).text()).toBe('// Button,Card');
});
