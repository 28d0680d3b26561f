import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import { type Build, MANIFEST_FILE, type RemoteManifest, type ShellManifest } from '../manifest';
import { distDirectory, listRemoteFolders, readRemoteBuild, readShellBuild } from '../read-build';
import { checkBudgets } from './check-budgets';
import { checkRoutes } from './check-routes';
import { checkSingletons } from './check-singletons';
import { checkDataVersion } from './data-version';
import { planStart, type StartChoice } from './plan-start';
import { pruneReleases } from './prune-releases';
import { describeRelease, storeRelease } from './publish-release';
import { packFiles, storeFiles } from './release-files';
import {
  changeStore,
  findRelease,
  listRemoteStates,
  listServedReleases,
  type Release,
  requireRemote,
  saveRemote,
} from './release-store';
import { storeSourceMaps } from './source-maps';
import { NO_CANARY, withActive } from './switch-release';

const ACTOR = 'arranque';

export interface SiteBuild {
  shell: Build<ShellManifest>;
  remotes: Build<RemoteManifest>[];
  /** What the gateway that serves it answers under `/functions/v1`. */
  functions?: string[];
}

export async function readSiteBuild(): Promise<SiteBuild> {
  const names = listRemoteFolders(`dist/${MANIFEST_FILE}`);
  return {
    shell: await readShellBuild(),
    remotes: await Promise.all(names.map((name) => readRemoteBuild(distDirectory(name)))),
  };
}

async function storeShell(database: Database, { shell, functions }: SiteBuild): Promise<void> {
  const { manifest, files } = shell;
  const known = await typed(database)
    .selectFrom('private.shell_builds')
    .select('build')
    .where('build', '=', manifest.build)
    .execute();
  const packed = known.length > 0 ? null : await packFiles(files, manifest.scripts);
  await changeStore(database, async (sql) => {
    if (packed) await storeFiles(sql, packed);
    await sql.query(
      `insert into private.shell_builds (build, manifest, functions) values ($1, $2::jsonb, $3::jsonb)
       on conflict (build) do update set started_at = excluded.started_at, functions = excluded.functions`,
      [manifest.build, manifest, functions ?? null],
    );
  });
}

async function storeBuilt(database: Database, build: Build<RemoteManifest>): Promise<Release> {
  const known = await findRelease(database, build.manifest.name, build.manifest.build);
  if (known) return known;
  const release = describeRelease(build);
  const files = await packFiles(build.files);
  await changeStore(database, async (sql) => {
    await storeRelease(sql, release, files, ACTOR);
    await storeSourceMaps(sql, release, build.sourceMaps);
  });
  return release;
}

async function applyChoice(sql: Sql, { name, chosen, refusals }: StartChoice): Promise<void> {
  const state = await requireRemote(sql, name);
  const version = chosen?.version ?? null;
  const next = await withActive(sql, state, version);
  if (version === state.active) {
    const update =
      'update private.remotes set fallback = $2 where name = $1 and fallback is distinct from $2';
    await sql.query(update, [name, next.fallback]);
    return;
  }
  await saveRemote(
    sql,
    { ...next, pinned: false },
    {
      action: version ? 'promote' : 'disable',
      actor: ACTOR,
      version,
      previousVersion: state.active,
      detail: refusals.length > 0 ? refusals.join('. ') : undefined,
    },
  );
}

async function withdrawUnfitCanaries(
  sql: Sql,
  shell: ShellManifest,
  active: Release[],
): Promise<void> {
  for (const state of await listRemoteStates(sql)) {
    const canary = state.canary ? await findRelease(sql, state.name, state.canary) : null;
    if (!canary) continue;
    const problems = [
      ...checkSingletons(canary.manifest, shell),
      ...checkDataVersion(canary, state.dataVersion),
      ...checkRoutes(
        canary.manifest,
        active.map((release) => release.manifest),
      ),
    ];
    if (problems.length === 0) continue;
    await saveRemote(
      sql,
      { ...state, ...NO_CANARY },
      { action: 'withdraw', actor: ACTOR, version: canary.version, detail: problems.join('; ') },
    );
  }
}

/**
 * Stores the shell and the remotes built with it, and checks the registry against that shell.
 * Returns warnings for the operator.
 */
export async function adoptSiteBuild(database: Database, site: SiteBuild): Promise<string[]> {
  const shell = site.shell.manifest;
  await storeShell(database, site);
  const built: Release[] = [];
  for (const build of site.remotes) built.push(await storeBuilt(database, build));

  return changeStore(database, async (sql) => {
    const served = await listServedReleases(sql);
    const find = (name: string, version: string | null): Release | undefined =>
      served.find((release) => release.remote === name && release.version === version);
    const choices = planStart(
      shell,
      (await listRemoteStates(sql)).map(({ name, pinned, dataVersion, active, fallback }) => ({
        name,
        pinned,
        dataVersion,
        active: find(name, active),
        fallback: find(name, fallback),
        built: built.find((release) => release.remote === name),
      })),
    );
    for (const choice of choices) await applyChoice(sql, choice);
    await withdrawUnfitCanaries(
      sql,
      shell,
      choices.flatMap(({ chosen }) => chosen ?? []),
    );
    await pruneReleases(sql, ACTOR);

    // A page over its budget still works, so here that only warns.
    return choices.flatMap(({ name, chosen, refusals }) =>
      [...refusals, ...(chosen ? checkBudgets(chosen.manifest, chosen.sizes, shell) : [])].map(
        (problem) => `${name}: ${problem}`,
      ),
    );
  });
}
