import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { projectPath } from '@leadflow/contracts/node/project-path';

import { launchSite } from '../support/site';
import { type Measurement, medianMs, scaled } from './measurement';

const REMOTES = ['mfe-workflows', 'mfe-dashboard'];

/** What `npm run build` does, with nothing fresh. */
function buildEverything(): Promise<unknown> {
  const commandLine = ['scripts/run.js', 'build', '--force'];
  return promisify(execFile)(process.execPath, commandLine, { cwd: projectPath() });
}

export async function run(): Promise<Measurement[]> {
  const runs = scaled(3);
  const baseline = { name: 'building everything', value: await medianMs(runs, buildEverything) };
  const site = await launchSite();
  try {
    const measurements: Measurement[] = [];
    let version = 0;
    for (const remote of REMOTES) {
      const value = await medianMs(runs, async () => {
        const published = await site.run([
          'remote',
          'publish',
          remote,
          '--version',
          `${++version}`,
        ]);
        if (published.exitCode !== 0) throw new Error(published.stderr);
      });
      measurements.push({
        name: `Build and publish ${remote}`,
        unit: 'ms',
        value,
        baseline,
        atMost: 0.333,
      });
    }
    return measurements;
  } finally {
    await site.stop();
  }
}
