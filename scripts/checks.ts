import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { projectPath } from '../infra/runtime/src/project-path';
import { CommandFailed, run, runTypeScript } from './commands';
import { ensureChromium, hasPostgres } from './test-programs';

type Checks = Record<string, () => Promise<void>>;

const TEST_ENV = { LEADFLOW_OFFLINE: '1', LEADFLOW_TEST_WORKERS: '2' };

/** What depends on the engine. The features' tests take too long to run on both each time. */
const EMBEDDED_TESTS = [
  'e2e/operating/',
  'infra/cli/',
  'infra/embedded/',
  'infra/runtime/',
  'infra/supabase/',
  'infra/server/src/platform/',
  'workflows/crash.db',
];

function findTypeScriptProjects(): string[] {
  const folders = ['.', 'infra'].flatMap((parent) =>
    readdirSync(projectPath(parent)).map((name) => posix.join(parent, name)),
  );
  return ['.', ...folders].filter((folder) => existsSync(projectPath(folder, 'tsconfig.json')));
}

async function checkTypes(): Promise<void> {
  for (const project of findTypeScriptProjects()) await run('tsc', ['--project', project]);
  await runTypeScript('scripts/schema/generate.ts', ['--check']);
}

function runVitest(projects: string[], files: string[] = []): Promise<void> {
  return run('vitest', ['run', ...projects.map((name) => `--project=${name}`), ...files], TEST_ENV);
}

async function runBrowserTests(env: NodeJS.ProcessEnv = {}): Promise<void> {
  await ensureChromium();
  await run('playwright', ['test'], { ...TEST_ENV, ...env });
}

/** Runs every check even after a failure, so that one run shows all that is wrong. */
async function runAll(checks: Checks, only: string[]): Promise<void> {
  const unknown = only.find((name) => !(name in checks));
  if (unknown) {
    throw new Error(`No check "${unknown}". Choose from: ${Object.keys(checks).join()}.`);
  }

  const summary: string[] = [];
  let failed = false;
  for (const [name, check] of Object.entries(checks)) {
    if (only.length > 0 && !only.includes(name)) continue;
    if (name === 'postgres' && !hasPostgres()) {
      summary.push('SKIPPED postgres: no server found. On Debian: apt-get install postgresql');
      continue;
    }

    console.log(`\n── ${name} ──`);
    const start = performance.now();
    const passed = await check().then(
      () => true,
      (error: unknown) => {
        if (!(error instanceof CommandFailed)) console.error(error);
        return false;
      },
    );
    const seconds = Math.round((performance.now() - start) / 1000);
    summary.push(`${passed ? 'ok     ' : 'FAILED '} ${name} (${seconds} s)`);
    failed ||= !passed;
  }

  console.log(`\n${summary.join('\n')}`);
  if (failed) throw new CommandFailed(1);
}

export function runChecks(only: string[]): Promise<void> {
  const checks: Checks = {
    format: () => run('prettier', ['--check', '--log-level=warn', '.']),
    lint: () => run('oxlint', ['--type-aware', '--deny-warnings']),
    types: checkTypes,
    unit: () => runVitest(['unit', 'dom']),
    pglite: () => runVitest(['pglite'], hasPostgres() ? EMBEDDED_TESTS : []),
    postgres: () => runVitest(['postgres']),
    browser: () => runBrowserTests(),
  };
  return runAll(checks, only);
}

export function runFullChecks(only: string[]): Promise<void> {
  const checks: Checks = {
    pglite: () => runVitest(['pglite']),
    faults: () => runVitest(['full']),
    browser: () => runBrowserTests({ LEADFLOW_TEST_SUITE: 'full' }),
  };
  return runAll(checks, only);
}
