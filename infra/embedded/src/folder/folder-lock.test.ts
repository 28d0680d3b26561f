import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterEach, beforeEach, expect, test } from 'vitest';

import { tryLockFolder } from './folder-lock';

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'leadflow-lock-'));
});

afterEach(() => rmSync(folder, { recursive: true }));

test('of many that arrive together, at most one gets the folder', async () => {
  const attempts = await Promise.all(Array.from({ length: 6 }, () => tryLockFolder(folder)));
  const locks = attempts.filter((lock) => lock !== undefined);
  expect(locks.length).toBeLessThanOrEqual(1);

  for (const lock of locks) lock.release();
  expect(readdirSync(folder)).toEqual([]);
});

test('a folder too deep for a socket path is still locked', async () => {
  const deep = join(folder, 'carpeta-con-un-nombre-largo'.repeat(6));
  mkdirSync(deep);
  const lock = await tryLockFolder(deep);
  expect(lock).toBeDefined();
  expect(await tryLockFolder(deep)).toBeUndefined();

  lock?.release();
  expect(readdirSync(deep)).toEqual([]);
});

test('the lock of a killed process is taken over', async () => {
  const module = JSON.stringify(new URL('folder-lock.ts', import.meta.url).href);
  const script = `await (await import(${module})).tryLockFolder(process.argv[1]); console.log('held')`;
  const holder = spawn(process.execPath, [
    '--import=tsx',
    '--input-type=module',
    '-e',
    script,
    folder,
  ]);
  await once(holder.stdout, 'data');
  const whileAlive = await tryLockFolder(folder);
  holder.kill('SIGKILL');
  await once(holder, 'exit');

  expect(whileAlive).toBeUndefined();
  const lock = await tryLockFolder(folder);
  expect(readdirSync(folder)).toHaveLength(1);
  lock?.release();
  expect(readdirSync(folder)).toEqual([]);
});
