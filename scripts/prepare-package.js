// npm runs this before it packs the project, and when it installs it from a git address.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// pnpm runs it too, but only to install the workspace, which needs no build.
if (process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit(0);

// What was asked of the outer npm must not reach the workspace's own install.
const OUTER_OPTION = /^npm_config_(global|location|prefix|omit|production|dry_run|json)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_OPTION.test(name)),
);

// The build reports on stderr, because `npm pack` prints the file's name on stdout.
const runner = fileURLToPath(new URL('run.js', import.meta.url));
const { status } = spawnSync(process.execPath, [runner, 'build'], { env, stdio: ['ignore', 2, 2] });
process.exit(status ?? 1);
