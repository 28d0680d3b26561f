import { gzipSync } from 'node:zlib';

import { describe, expect, test } from 'vitest';

import { toUpload } from '../releases/build-upload';
import { OPERATIONS } from '../releases/operations';
import { rollBack } from '../releases/roll-back';
import { setCanary } from '../releases/set-canary';
import { disableRemote, promoteRelease } from '../releases/switch-release';
import { createToken, revokeToken } from '../releases/tokens';
import { sampleRemote, sampleShell } from '../testing/sample-builds';
import { useSampleStore } from '../testing/sample-store';
import { fileRoutes } from './file-routes';
import { watchRegistry } from './live-registry';
import { releaseRoutes } from './release-routes';

const { stack, database, operator, start, publish, stateOf } = await useSampleStore();
const [ana, luis, administrator] = await Promise.all([
  stack.signUp(),
  stack.signUp(),
  stack.signUpAdmin(),
]);
const routes = releaseRoutes({
  ...stack.context,
  offline: true,
  siteUrl: () => stack.url,
  config: () => ({ supabaseUrl: stack.url, supabaseKey: stack.publishableKey }),
});

async function call(bearer: string | null, path: string, body?: object) {
  const response = await routes.request(path, {
    headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  return { status: response.status, body: await response.json().catch(() => null) };
}

/** Every operation, with an input that would do for any of them. */
function callAll(bearer: string | null, remote: string) {
  const build = toUpload(sampleRemote(remote, { code: 'intruder' }));
  const input = { remote, version: '2', percent: 5, id: 'abc', build };
  return Promise.all(
    Object.values(OPERATIONS).map(async ({ method, path }) => {
      const reply = await (method === 'GET'
        ? call(bearer, `${path}?remote=${remote}`)
        : call(bearer, path, input));
      return reply.status;
    }),
  ).then((statuses) => [...new Set(statuses)]);
}

async function startWithToken() {
  await start([sampleRemote('mfe-a'), sampleRemote('mfe-b')]);
  await publish('mfe-a', '2');
  await publish('mfe-b', '2');
  return createToken(operator, 'mfe-a', 'CI');
}

describe('a token', () => {
  test('is stored hashed, ships a new remote, and signs the history and the audit', async () => {
    await start([]);
    const created = await call(administrator.accessToken, '/releases/tokens', { remote: 'mfe-a' });
    const { id, token } = created.body;
    const stored = JSON.stringify(await database.query('select * from private.release_tokens'));
    expect(stored).toContain(id);
    expect(stored).not.toContain(token.slice(4));

    const release = { remote: 'mfe-a', version: '1' };
    const build = toUpload(sampleRemote('mfe-a'));
    const damaged = { ...build, files: { ...build.files, 'home.js': 'AAAA' } };
    const refused = await call(token, '/releases/publish', { ...release, build: damaged });
    expect(refused.body.error.message).toBe('El archivo home.js no coincide con su hash.');
    await call(token, '/releases/publish', { ...release, build });
    await call(token, '/releases/promote', release);

    expect((await stateOf('mfe-a'))?.active).toBe('1');
    expect((await call(token, '/releases/history')).body).toMatchObject([
      { action: 'promote', actor: `token ${id}` },
      { action: 'publish', actor: `token ${id}` },
      { action: 'token_create', actor: administrator.email },
    ]);
    const audited = await database.query(
      'select event_type from public.audit_logs where user_id = $1',
      [administrator.userId],
    );
    expect(audited).toContainEqual({ event_type: 'RELEASE_TOKEN_CREATE' });
  });

  test('cannot see or touch another remote, nor make tokens', async () => {
    const { token } = await startWithToken();
    const other = await createToken(operator, 'mfe-b', null);
    const before = await stateOf('mfe-b');

    expect(await callAll(token, 'mfe-b')).toEqual([403]);
    const disguised = { remote: 'mfe-a', version: '3', build: toUpload(sampleRemote('mfe-b')) };
    expect((await call(token, '/releases/publish', disguised)).status).toBe(409);
    expect((await call(token, '/releases/tokens/revoke', { id: other.id })).status).toBe(409);
    expect((await call(token, '/releases/tokens', { remote: 'mfe-a' })).status).toBe(403);
    for (const path of ['', '/history', '/verification', '/tokens']) {
      const listed = JSON.stringify((await call(token, `/releases${path}`)).body);
      expect(listed, path).toContain('mfe-a');
      expect(listed, path).not.toContain('mfe-b');
    }
    expect(await stateOf('mfe-b')).toEqual(before);
    expect((await call(other.token, '/releases')).status).toBe(200);
  });

  test('does nothing once revoked, and nor does a made-up one or a member', async () => {
    const { id, token } = await startWithToken();
    await revokeToken(operator, id);
    expect(await callAll(token, 'mfe-a')).toEqual([401]);
    expect(await callAll('lfr_inventado', 'mfe-a')).toEqual([401]);
    expect(await callAll(null, 'mfe-a')).toEqual([401]);
    expect(await callAll(ana.accessToken, 'mfe-a')).toEqual([403]);
  });
});

test('a preview link serves one session, unless forged, expired or of a revoked token', async () => {
  const { id, token } = await startWithToken();
  const link = async () => {
    const { body } = await call(token, '/releases/preview', { remote: 'mfe-a', version: '2' });
    return new URL(body.path, stack.url).searchParams.get('remote-preview') ?? '';
  };
  const open = async (preview: string, user = ana) =>
    (await call(user.accessToken, '/release-audience', { preview })).body.preview;
  const [code, second] = [await link(), await link()];
  const [previewId] = code.split('.');

  expect((await call(null, '/release-audience', { preview: code })).status).toBe(401);
  for (const forged of [`${previewId}`, `${previewId}.${second.split('.')[1]}`, `${code}a`, 'ñ']) {
    expect(await open(forged), forged).toBeNull();
  }
  const shown = { remote: 'mfe-a', release: { entry: '/remotes/mfe-a/2/remoteEntry.js' } };
  expect(await open(code)).toMatchObject(shown);
  expect(await open(code, luis)).toBeNull();
  expect(await open(code)).toMatchObject(shown);

  await database.query(
    `update private.release_previews set expires_at = now() - interval '1 second' where id = $1`,
    [previewId],
  );
  expect(await open(code)).toBeNull();
  expect(await open(second)).toMatchObject(shown);
  await revokeToken(operator, id);
  expect(await open(second)).toBeNull();
});

test('a canary reaches the companies that it names, and the registry does not say which', async () => {
  await startWithToken();
  const name = `Piloto ${ana.userId}`;
  await database.query('update public.companies set name = $1 where id = $2', [
    name,
    ana.companyId,
  ]);
  const canariesOf = async (user: typeof ana) =>
    (await call(user.accessToken, '/release-audience', {})).body.canaries;

  await expect(setCanary(operator, 'mfe-a', '2', 0, ['Nadie S.A.'])).rejects.toThrow(
    'ninguna empresa',
  );
  await setCanary(operator, 'mfe-a', '2', 0, [name.toUpperCase(), ana.companyId]);
  const companies = [{ id: ana.companyId, name }];
  expect((await stateOf('mfe-a'))?.canary).toEqual({ version: '2', percent: 0, companies });
  expect([await canariesOf(ana), await canariesOf(luis)]).toEqual([{ 'mfe-a': '2' }, {}]);
  const { registry } = await watchRegistry(database, 'shell')();
  expect(registry.remotes[0]?.canary).toMatchObject({ percent: 0, namesCompanies: true });
  expect(JSON.stringify(registry)).not.toContain(ana.companyId);

  await setCanary(operator, 'mfe-a', '2', 0);
  expect(await canariesOf(ana)).toEqual({});
});

test('nothing goes back past a version that writes newer data', async () => {
  await startWithToken();
  await publish('mfe-a', '3', { dataVersion: 2 });
  await publish('mfe-a', '4', { dataVersion: 2 });
  await promoteRelease(operator, 'mfe-a', '2');
  await expect(setCanary(operator, 'mfe-a', '3', 10)).rejects.toThrow('no pueden convivir');

  await promoteRelease(operator, 'mfe-a', '3');
  expect(await stateOf('mfe-a')).toMatchObject({ active: '3', fallback: null });
  await promoteRelease(operator, 'mfe-a', '4');
  expect((await stateOf('mfe-a'))?.fallback).toBe('3');
  expect(await rollBack(operator, 'mfe-a')).toBe('3');
  await expect(rollBack(operator, 'mfe-a')).rejects.toThrow('no puede volver a la 2');
  await expect(promoteRelease(operator, 'mfe-a', '2')).rejects.toThrow('no puede leer los datos');
  await disableRemote(operator, 'mfe-a');
  expect(await rollBack(operator, 'mfe-a')).toBe('3');

  await database.query('update private.remotes set pinned = false');
  expect(await start()).toEqual([expect.stringContaining('no puede leer los datos')]);
  expect(await stateOf('mfe-a')).toMatchObject({ active: '3', fallback: null });
});

test('a team reads load times and errors, through source maps that are not served', async () => {
  const { token } = await startWithToken();
  const release = { remote: 'mfe-a', version: '3' };
  // Column 1 of the script is line 1 of the source, and column 11 is line 2, column 3.
  const map = {
    version: 3,
    sources: ['./src/home.tsx'],
    sourcesContent: ['function save() {\n  throw new Error(secret);\n}'],
    names: [],
    mappings: 'AAAA,UACE',
  };
  const sourceMaps = gzipSync(JSON.stringify({ 'home.js': map }));
  const build = toUpload({ ...sampleRemote('mfe-a'), sourceMaps });
  await call(token, '/releases/publish', { ...release, build });

  for (const milliseconds of [100, 900, 200, 300]) {
    await call(null, '/release-reports', { ...release, outcome: 'loaded', milliseconds });
  }
  await call(null, '/release-reports', { ...release, outcome: 'had_errors' });
  const stackText = `Error\n at c (${stack.url}/remotes/mfe-a/3/home.js?retry=a1:1:11)\nd@${stack.url}/remotes/mfe-a/3/other.js:2:7\ne@${stack.url}/shell/main.js:1:1`;
  for (const message of [
    'Falta ana@example.com, +34 600 111 222',
    'Falta luis@example.com, 3001234567',
  ]) {
    await call(null, '/release-errors', { ...release, kind: 'handler', message, stack: stackText });
  }

  expect((await call(token, '/releases')).body[0].releases[0]).toMatchObject({
    loads: 4,
    errorRate: 25,
    loadTime: { median: 200, p95: 900 },
  });
  expect((await call(token, '/releases/errors?remote=mfe-a&version=3')).body).toMatchObject([
    {
      kind: 'handler',
      message: 'Falta [oculto], [oculto]',
      count: 2,
      frames: [
        { file: 'src/home.tsx', line: 2, column: 3, code: 'throw new Error(secret);' },
        { file: 'other.js', line: 2, column: 7 },
      ],
    },
  ]);
  const files = fileRoutes(database, sampleShell().manifest);
  expect((await files.request('/remotes/mfe-a/3/home.js')).status).toBe(200);
  expect((await files.request('/remotes/mfe-a/3/home.js.map')).status).toBe(404);
});
