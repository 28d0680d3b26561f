#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const bundle = new URL('../dist/cli/main.js', import.meta.url);

// A fresh clone has no bundle yet. The build reports on stderr, because stdout is for data.
if (!existsSync(bundle)) {
  const runner = fileURLToPath(new URL('../scripts/run.js', import.meta.url));
  const { status } = spawnSync(process.execPath, [runner, 'build'], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

await import(bundle.href);
