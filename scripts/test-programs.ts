import { existsSync } from 'node:fs';
import { run } from './commands';
import { findChromium } from './find-chromium';

const NO_CHROMIUM = [
  'The browser tests need Chromium or Chrome, and none could be installed.',
  'On Debian, run: sudo apt-get install chromium',
  'Elsewhere, run: npx playwright install chromium',
  'Or set CHROMIUM_PATH to a browser that you already have.',
].join('\n');

async function installWithApt(): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
}

function installWithPlaywright(): Promise<void> {
  return run('playwright', ['install', 'chromium']);
}

export async function ensureChromium(): Promise<void> {
  for (const install of [installWithApt, installWithPlaywright]) {
    if (findChromium()) return;
    await install().catch(() => console.error('That way of installing Chromium did not work.'));
  }
  if (!findChromium()) throw new Error(NO_CHROMIUM);
}

/** Whether the tests can start a PostgreSQL server. In CI they must. */
export function hasPostgres(): boolean {
  return Boolean(process.env.CI) || existsSync('/usr/lib/postgresql');
}
