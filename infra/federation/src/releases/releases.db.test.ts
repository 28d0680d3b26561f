import { describe, expect, test } from 'vitest';

import { sampleRemote, sampleShell } from '../testing/sample-builds';
import { useSampleStore } from '../testing/sample-store';
import { listHistory, verifyReleases } from './list-releases';
import { publishRelease } from './publish-release';
import { recordReport } from './record-report';
import { rollBack } from './roll-back';
import { setCanary } from './set-canary';
import { disableRemote, promoteRelease, unpinRemote } from './switch-release';

const { stack, database, operator, start, publish, stateOf } = await useSampleStore();
const BUILT = sampleRemote('mfe-a').manifest.build;

describe('publishing', () => {
  test('a version goes live only when promoted, and rollbacks walk back in order', async () => {
    await start();
    await publish('mfe-a', '2');
    await publish('mfe-a', '3');
    expect(await stateOf('mfe-a')).toMatchObject({ active: BUILT, versions: [BUILT, '2', '3'] });

    await promoteRelease(operator, 'mfe-a', '2');
    await promoteRelease(operator, 'mfe-a', '3');
    expect(await stateOf('mfe-a')).toMatchObject({ active: '3', fallback: '2' });

    expect(await rollBack({ ...operator, actor: 'luis' }, 'mfe-a')).toBe('2');
    expect(await stateOf('mfe-a')).toMatchObject({ active: '2', fallback: BUILT });
    expect((await listHistory(database))[0]).toMatchObject({
      action: 'rollback',
      actor: 'luis',
      version: '2',
      previousVersion: '3',
    });
    expect(await rollBack(operator, 'mfe-a')).toBe(BUILT);
    await expect(rollBack(operator, 'mfe-a')).rejects.toThrow('no tiene una versión anterior');
  });

  test('two who confirm one rollback go back once, past a version that failed', async () => {
    await start();
    for (const version of ['2', '3', '4']) {
      await publish('mfe-a', version);
      await promoteRelease(operator, 'mfe-a', version);
    }
    const fail = (version: string) =>
      recordReport(database, { remote: 'mfe-a', version, outcome: 'load_failed' }, null);
    await fail('3');
    expect((await stateOf('mfe-a'))?.rollback).toEqual({ version: '2', failing: ['3'] });

    const confirmed = { from: '4', to: '2' };
    expect(await rollBack(operator, 'mfe-a', confirmed)).toBe('2');
    await expect(rollBack(operator, 'mfe-a', confirmed)).rejects.toThrow('acaba de cambiar');
    await fail(BUILT);
    await expect(rollBack(operator, 'mfe-a')).rejects.toThrow('fallaron en la mayoría');

    await disableRemote(operator, 'mfe-a');
    expect(await rollBack(operator, 'mfe-a', { from: null, to: '2' })).toBe('2');
  });

  test('a version never changes', async () => {
    await start();
    expect(await publish('mfe-a', '2')).toMatchObject({ isNew: true });
    expect(await publish('mfe-a', '2')).toMatchObject({ isNew: false });
    await expect(publish('mfe-a', '2', { code: 'other' })).rejects.toThrow('no cambian');
    await expect(database.query(`update private.releases set manifest = '{}'`)).rejects.toThrow(
      'no puede cambiar',
    );
  });

  test('teams that release at once lose nothing, and only one gets a contested route', async () => {
    await start([]);
    const names = ['mfe-a', 'mfe-b', 'mfe-c', 'mfe-d'];
    await Promise.all(
      names.map(async (name) => {
        await Promise.all([publish(name, '1'), publish(name, '2', { path: '/dashboard/same' })]);
        await promoteRelease(operator, name, '1');
      }),
    );
    for (const name of names) {
      expect(await stateOf(name)).toMatchObject({ active: '1', versions: { length: 2 } });
    }
    const outcomes = await Promise.allSettled(
      names.map((name) => promoteRelease(operator, name, '2')),
    );
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  });

  test.each([
    [{ imports: ['Button', 'Carousel'] }, 'nombres que el shell no ofrece: Carousel'],
    [{ range: '^2.0.0' }, '@leadflow/shared-ui ^2.0.0 y el shell ofrece la versión 1.2.0'],
    [{ path: '/dashboard/mfe-a/inside' }, 'choca con /dashboard/mfe-a/*, de mfe-a'],
    [{ path: '/dashboard/*' }, 'choca con /dashboard/mfe-a/*, de mfe-a'],
    [{ path: '/auth/v1' }, 'de la plataforma'],
    [{ budgetKb: 0.01 }, 'el módulo entero pesa'],
    [{ firstLoadBudgetKb: 150 }, 'la primera visita a /dashboard/mfe-b/* pesa 150.1 KB'],
  ])('%j is refused, with the cause', async (options, cause) => {
    await start();
    await expect(publish('mfe-b', '1', options)).rejects.toThrow(cause);
    expect(await stateOf('mfe-b')).toBeUndefined();
  });

  test.each([
    [{ version: '../1' }, 'no es válida'],
    [{ baseUrl: 'ftp://127.0.0.1/' }, 'no es la dirección https'],
    [{ baseUrl: 'http://127.0.0.1/a;b/' }, 'no es la dirección https'],
  ])('the option %j is refused', async (options, cause) => {
    await start();
    await expect(publishRelease(operator, sampleRemote('mfe-b'), options)).rejects.toThrow(cause);
  });

  test('a damaged file is found and blocks promotion, until it is published again', async () => {
    await start();
    await publish('mfe-a', '2');
    await database.query('update private.release_files set brotli = gzip where integrity = $1', [
      sampleRemote('mfe-a').manifest.files['home.js'],
    ]);
    const problem = 'el archivo home.js no coincide con su hash';
    await expect(promoteRelease(operator, 'mfe-a', '2')).rejects.toThrow(problem);
    expect(await verifyReleases(database, operator)).toMatchObject([
      { remote: 'shell', problems: [] },
      { remote: 'mfe-a', problems: [problem] },
    ]);

    await publish('mfe-a', '2');
    await promoteRelease(operator, 'mfe-a', '2');
  });

  test('pruning keeps what is active, a canary, the fallback or recent', async () => {
    await start([]);
    const versions = Array.from({ length: 16 }, (_, index) => String(index + 1));
    for (const version of versions) await publish('mfe-a', version);
    for (const version of ['1', '2', '3']) await promoteRelease(operator, 'mfe-a', version);
    await setCanary(operator, 'mfe-a', '4', 10);
    expect((await stateOf('mfe-a'))?.versions).toEqual(versions);

    await database.query(
      `update private.releases set last_needed_at = now() - interval '31 days' where version <> '6'`,
    );
    await start([]);
    expect((await stateOf('mfe-a'))?.versions).toEqual(
      versions.filter((version) => !['1', '5'].includes(version)),
    );
    // Two files of the shell, the page that all versions share, and an entry for each.
    expect(await database.query('select 1 from private.release_files')).toHaveLength(3 + 14);
    expect(await rollBack(operator, 'mfe-a')).toBe('2');
    await expect(rollBack(operator, 'mfe-a')).rejects.toThrow('no tiene una versión anterior');
  });
});

describe('starting', () => {
  const rebuilt = (name: string) => sampleRemote(name, { code: 'rebuilt' });

  test("the site's own build replaces only what nobody chose by hand", async () => {
    const names = ['mfe-a', 'mfe-b', 'mfe-c'];
    await start(names.map((name) => sampleRemote(name)));
    await publish('mfe-a', 'chosen');
    await promoteRelease(operator, 'mfe-a', 'chosen');
    await disableRemote(operator, 'mfe-c');

    expect(await start(names.map(rebuilt))).toEqual([]);
    expect((await stateOf('mfe-a'))?.active).toBe('chosen');
    expect((await stateOf('mfe-b'))?.active).toBe(rebuilt('mfe-b').manifest.build);
    expect((await stateOf('mfe-c'))?.active).toBeNull();

    await unpinRemote(operator, 'mfe-a');
    await start(names.map(rebuilt));
    expect((await stateOf('mfe-a'))?.active).toBe(rebuilt('mfe-a').manifest.build);
  });

  test('a new shell removes what no longer fits it, and says why', async () => {
    await start();
    for (const name of ['mfe-a', 'mfe-outside']) {
      await publish(name, 'cards', { imports: ['Card'] });
      await promoteRelease(operator, name, 'cards');
    }
    await publish('mfe-a', 'trial', { imports: ['Card'] });
    await setCanary(operator, 'mfe-a', 'trial', 20);

    const warnings = await start([rebuilt('mfe-a')], sampleShell(['Button'], '1.3.0'));
    expect(warnings).toEqual([
      expect.stringMatching(/^mfe-a: cards no encaja.*Card$/),
      expect.stringMatching(/^mfe-outside: cards no encaja.*Card$/),
    ]);
    expect(await stateOf('mfe-a')).toMatchObject({
      active: rebuilt('mfe-a').manifest.build,
      fallback: BUILT,
      canary: null,
      pinned: false,
    });
    expect((await stateOf('mfe-outside'))?.active).toBeNull();
    await expect(rollBack(operator, 'mfe-a')).rejects.toThrow('no ofrece: Card');
  });

  test('two remotes built together can swap their routes', async () => {
    const at = (name: string, path: string) => sampleRemote(name, { path });
    await start([at('mfe-a', '/uno'), at('mfe-b', '/dos')]);
    expect(await start([at('mfe-a', '/dos'), at('mfe-b', '/uno')])).toEqual([]);
  });
});

describe('a canary', async () => {
  const users = await Promise.all([stack.signUp(), stack.signUp(), stack.signUp()]);
  const fail = (version: string, userId: string | null) =>
    recordReport(database, { remote: 'mfe-a', version, outcome: 'render_failed' }, userId);

  async function startCanary() {
    await start();
    await publish('mfe-a', '2');
    await setCanary(operator, 'mfe-a', '2', 25);
  }

  test('is withdrawn by failures in three companies, and not by many from fewer', async () => {
    await startCanary();
    for (let repeat = 0; repeat < 5; repeat += 1) {
      for (const userId of [null, users[0].userId, users[1].userId]) await fail('2', userId);
    }
    const state = await stateOf('mfe-a');
    expect(state?.canary).toEqual({ version: '2', percent: 25 });
    expect(state?.releases[0]).toMatchObject({ renderFailures: 15, errorRate: 100 });

    await fail('2', users[2].userId);
    expect(await stateOf('mfe-a')).toMatchObject({ active: BUILT, canary: null });
    expect((await listHistory(database))[0]).toMatchObject({
      action: 'withdraw',
      detail: expect.stringContaining('3 empresas'),
    });
  });

  test('stays when the stable version fails as much', async () => {
    await startCanary();
    for (const { userId } of users) await fail(BUILT, userId);
    for (const { userId } of users) await fail('2', userId);
    expect((await stateOf('mfe-a'))?.canary).toEqual({ version: '2', percent: 25 });
  });

  test('promoted and then found failing, it does not become the fallback', async () => {
    await startCanary();
    await promoteRelease(operator, 'mfe-a', '2');
    await fail('2', users[0].userId);
    await publish('mfe-a', '3');
    await promoteRelease(operator, 'mfe-a', '3');
    expect(await stateOf('mfe-a')).toMatchObject({ active: '3', canary: null, fallback: BUILT });
  });
});
