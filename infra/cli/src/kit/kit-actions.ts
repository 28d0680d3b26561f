import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { writeBuild } from '@leadflow/federation/build/write-build';
import { CATALOGUE_FOLDER } from '@leadflow/federation/kit/kit';
import { downloadKit, fetchKitIndex } from '@leadflow/federation/kit/read-kit';
import { hasKit, readTeamProject, vendorKit } from '@leadflow/federation/kit/team-project';
import { MANIFEST_FILE } from '@leadflow/federation/manifest';
import { checkBudgets, measureScripts } from '@leadflow/federation/releases/check-budgets';
import { projectPath } from '@leadflow/runtime/project-path';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';

import { parseSite } from '../remote/remote-site';
import { printProgress, printResult, stopRequested } from '../terminal';

export async function findSite(given?: string): Promise<URL> {
  const address = given ?? (await readTeamProject('.')).leadflow.site;
  if (address) return parseSite(address);
  throw new UserFacingError('Indica el sitio con --site, o en «leadflow.site» de package.json.');
}

export async function develop(options: { site?: string; port: number }): Promise<void> {
  const site = await findSite(options.site);
  if (!hasKit(await readTeamProject('.'), await fetchKitIndex(site))) {
    printProgress(
      `El kit de ${site.origin} no es el de este proyecto. Ejecuta: npm run update-kit`,
    );
  }
  const { startDevelopmentServer } = await import('@leadflow/federation/dev/development-server');
  const folders = [resolve('.'), projectPath(CATALOGUE_FOLDER)];
  const server = await startDevelopmentServer(folders, { site, port: options.port });
  printResult(`Tu módulo está en ${server.url}/dashboard, con los datos reales de ${site.origin}`);
  printResult(`Catálogo de componentes: ${server.url}/kit`);

  await stopRequested();
  await server.stop();
  // The compilers' watchers would keep the process alive.
  process.exit(0);
}

export async function build({ dir, out }: { dir: string; out: string }): Promise<void> {
  const isOwn = resolve(out) === resolve(dir, 'dist') || existsSync(join(out, MANIFEST_FILE));
  if (!isOwn && existsSync(out) && readdirSync(out).length > 0) {
    throw new UserFacingError(`${out} tiene otros archivos, y la compilación los borraría.`);
  }
  const { buildRemote } = await import('@leadflow/federation/build/build-remote');
  const built = await buildRemote(resolve(dir));
  const problems = checkBudgets(built.manifest, measureScripts(built.files), null);
  if (problems.length > 0) throw new UserFacingError(problems.join('; '));
  await writeBuild(resolve(out), built);
  printProgress(`${built.manifest.name} compilado en ${out}.`);
}

export async function updateKit(options: { site?: string }): Promise<void> {
  const site = await findSite(options.site);
  await vendorKit('.', await downloadKit(site));
  const { status } = spawnSync('npm install', { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new UserFacingError('El kit está en vendor, pero «npm install» falló.');
  printResult(`Este proyecto tiene el kit de ${site.origin}.`);
}
