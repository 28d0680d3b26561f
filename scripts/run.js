// The entry of every npm script. It is plain JavaScript because it runs before anything is
// installed: it installs through the pinned pnpm, then hands over to the TypeScript tasks.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const installStamp = new URL('node_modules/.leadflow-installed', root);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function requireNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`LeadFlow AI necesita Node 20.19 o posterior, y este es ${process.version}.`);
  }
}

function installIfStale() {
  const lockfile = readFileSync(new URL('pnpm-lock.yaml', root));
  const lockfileHash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(installStamp) && readFileSync(installStamp, 'utf8') === lockfileHash) return;

  console.error('Instalando dependencias…');
  const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const install = 'install --frozen-lockfile --prod=false --ignore-scripts --reporter=append-only';
  const { status } = spawnSync(
    `npx --yes ${packageManager} ${install} --config.confirmModulesPurge=false`,
    { cwd: fileURLToPath(root), shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) fail('No se pudieron instalar las dependencias. La causa aparece arriba.');
  writeFileSync(installStamp, lockfileHash);
}

requireNodeVersion();
installIfStale();

const { register } = await import('tsx/esm/api');
register();
await import('./tasks.ts');
