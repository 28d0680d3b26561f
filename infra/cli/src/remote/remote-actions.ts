import { resolve } from 'node:path';

import type { RemoteSummary } from '@leadflow/contracts/remotes/releases';
import { readRemoteBuild } from '@leadflow/federation/read-build';
import { buildForRelease } from '@leadflow/federation/releases/build-for-release';
import { toUpload } from '@leadflow/federation/releases/build-upload';
import { type Operation, OPERATIONS } from '@leadflow/federation/releases/operations';
import type { PublishOptions } from '@leadflow/federation/releases/publish-release';
import {
  installWorkspace,
  scaffoldProject,
  scaffoldRemote,
} from '@leadflow/federation/scaffold/scaffold-remote';
import { projectPath } from '@leadflow/runtime/project-path';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';

import { printProgress, printResult } from '../terminal';
import {
  describeEvent,
  describeReleaseError,
  describeRemote,
  describeStoredToken,
} from './remote-listings';
import { parseSite } from './remote-site';
import { openTarget, type TargetOptions } from './remote-target';

interface ListOptions extends TargetOptions {
  json?: boolean;
}

/** The `mfe-` may be left out. */
function fullName(name: string): string {
  return name.startsWith('mfe-') ? name : `mfe-${name}`;
}

async function run<Input, Reply>(
  options: TargetOptions,
  operation: Operation<Input, Reply>,
  input: NoInfer<Input>,
): Promise<Reply> {
  return (await openTarget(options)).run(operation, input);
}

function printList<Item>(
  items: Item[],
  describe: (item: Item) => string,
  { json }: ListOptions,
): void {
  if (json) return printResult(JSON.stringify(items, null, 2));
  if (items.length === 0) printProgress('No hay nada que mostrar.');
  for (const item of items) printResult(describe(item));
}

export async function scaffold(
  shortName: string,
  { dir, site }: { dir?: string; site?: string },
): Promise<void> {
  const name = fullName(shortName);
  if (dir !== undefined || site !== undefined) {
    const directory = resolve(dir ?? name);
    await scaffoldProject(name, directory, site === undefined ? undefined : parseSite(site));
    printResult(directory);
    if (!site) {
      printProgress('Escribe la dirección del sitio en «leadflow.site», en su package.json.');
    }
    return printProgress('Pruébalo en esa carpeta con: npm install && npm run dev');
  }

  scaffoldRemote(name, projectPath(name));
  printResult(projectPath(name));
  const failedCommand = installWorkspace(process.env.LEADFLOW_OFFLINE === '1');
  if (failedCommand) printProgress(`Falta añadirlo al proyecto. Ejecuta: ${failedCommand}`);
  printProgress(`Pruébalo con: npm run dev -- ${name}`);
}

export async function publish(
  shortName: string,
  options: TargetOptions & PublishOptions & { from?: string; dir?: string },
): Promise<void> {
  const name = fullName(shortName);
  const target = await openTarget(options);
  const [build] = await Promise.all([
    options.from
      ? readRemoteBuild(resolve(options.from))
      : buildForRelease(options.dir ?? projectPath(name)),
    // Only loaded meanwhile: opening the data would hold its folder for the whole build.
    options.site ? null : import('../stack/open-context'),
  ]);
  if (build.manifest.name !== name) {
    throw new UserFacingError(`Esa carpeta contiene ${build.manifest.name}, no ${name}.`);
  }

  const { version, isNew } = await target.run(OPERATIONS.publish, {
    remote: name,
    build: toUpload(build),
    version: options.version,
    baseUrl: options.baseUrl,
  });
  printProgress(
    isNew ? `${name} ${version} publicada.` : `${name} ${version} ya estaba publicada.`,
  );
  if (!build.sourceMaps) {
    printProgress(
      'Sin mapas de código junto a la carpeta: sus errores no dirán la línea original.',
    );
  }
  const site = options.site ? ` --site ${options.site}` : '';
  printProgress(`Para activarla: leadflow remote promote ${name} ${version}${site}`);
  printResult(version);
}

export async function preview(
  name: string,
  version: string,
  options: TargetOptions & { minutes?: number },
): Promise<void> {
  const target = await openTarget(options);
  const request = { remote: fullName(name), version, minutes: options.minutes };
  const { path, expiresAt, writesNewerData } = await target.run(OPERATIONS.preview, request);
  printProgress(`Vale para el primer navegador que lo abra con sesión, hasta ${expiresAt}.`);
  if (writesNewerData) {
    printProgress('La versión activa no podrá leer lo que guardes: usa una empresa de prueba.');
  }
  printResult(new URL(path, await target.siteUrl()).href);
}

export async function promote(
  name: string,
  version: string,
  options: TargetOptions,
): Promise<void> {
  await run(options, OPERATIONS.promote, { remote: fullName(name), version });
  printResult(`${fullName(name)} ${version} está activa.`);
}

export async function canary(
  name: string,
  version: string,
  options: TargetOptions & { percent?: number; company?: string[] },
): Promise<void> {
  if (options.percent === undefined && !options.company) {
    throw new UserFacingError('Indica a quién llega, con --percent o con --company.');
  }
  const { percent = 0, company: companies = [] } = options;
  await run(options, OPERATIONS.canary, { remote: fullName(name), version, percent, companies });
  const audience = [
    ...(percent > 0 ? [`al ${percent} % de los navegadores`] : []),
    ...companies.map((company) => `a ${company}`),
  ];
  const outcome = audience.length > 0 ? `llega ${audience.join(' y ')}` : 'deja de ser canario';
  printResult(`${fullName(name)} ${version} ${outcome}.`);
}

export async function rollback(name: string, options: TargetOptions): Promise<void> {
  const { version } = await run(options, OPERATIONS.rollback, { remote: fullName(name) });
  printResult(`${fullName(name)} vuelve a la versión ${version}.`);
}

export async function disable(name: string, options: TargetOptions): Promise<void> {
  await run(options, OPERATIONS.disable, { remote: fullName(name) });
  printResult(`${fullName(name)} ya no está en el sitio.`);
}

export async function unpin(name: string, options: TargetOptions): Promise<void> {
  await run(options, OPERATIONS.unpin, { remote: fullName(name) });
  printResult(
    `En el próximo arranque, ${fullName(name)} tomará la versión compilada con el sitio.`,
  );
}

export async function list(options: ListOptions): Promise<void> {
  const remotes = await run(options, OPERATIONS.list, {});
  if (!options.json) return printList(remotes, describeRemote, options);
  const summaries = remotes.map(({ name, active, canary, fallback, versions }): RemoteSummary => ({
    name,
    active,
    canary,
    fallback,
    versions,
  }));
  printResult(JSON.stringify(summaries, null, 2));
}

export async function history(name: string | undefined, options: ListOptions): Promise<void> {
  const events = await run(options, OPERATIONS.history, { remote: name && fullName(name) });
  printList(events, describeEvent, options);
}

export async function errors(
  name: string,
  version: string | undefined,
  options: ListOptions,
): Promise<void> {
  const found = await run(options, OPERATIONS.errors, { remote: fullName(name), version });
  printList(found, describeReleaseError, options);
}

export async function verify(options: TargetOptions): Promise<void> {
  const results = await run(options, OPERATIONS.verify, {});
  for (const { remote, version, files, problems } of results) {
    printResult(`${remote} ${version}: ${problems.join('; ') || `${files} archivos correctos`}`);
  }
  if (results.some(({ problems }) => problems.length > 0)) {
    throw new UserFacingError('Hay versiones dañadas o incompatibles.');
  }
}

export async function createToken(
  name: string,
  options: TargetOptions & { label?: string },
): Promise<void> {
  const remote = fullName(name);
  const { id, token } = await run(options, OPERATIONS.createToken, {
    remote,
    label: options.label,
  });
  printProgress(`Token ${id} de ${remote}. Guárdalo ahora: no se vuelve a mostrar.`);
  printResult(token);
}

export async function listTokens(options: ListOptions): Promise<void> {
  printList(await run(options, OPERATIONS.listTokens, {}), describeStoredToken, options);
}

export async function revokeToken(id: string, options: TargetOptions): Promise<void> {
  await run(options, OPERATIONS.revokeToken, { id });
  printResult(`El token ${id} está revocado.`);
}
