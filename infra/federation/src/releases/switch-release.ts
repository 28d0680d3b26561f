import type { Sql } from '@leadflow/contracts/database/sql';

import { checkFiles, checkFit, refuseIfAny } from './check-release';
import { checkSingletons } from './check-singletons';
import { dataVersionOf } from './data-version';
import { isGood, readHealth } from './release-health';
import {
  changeStore,
  findLiveShell,
  findRelease,
  type Operator,
  type RemoteState,
  requireRelease,
  requireRemote,
  saveRemote,
} from './release-store';

export const NO_CANARY = { canary: null, canaryPercent: null, canaryCompanies: [] };

/** The latest earlier version that reads today's data, fits the shell and did not fail for most. */
export async function findFallback(sql: Sql, state: RemoteState): Promise<string | null> {
  const shell = await findLiveShell(sql);
  if (!shell || !state.active) return null;
  for (const version of state.earlier.toReversed()) {
    const release = version === state.active ? null : await findRelease(sql, state.name, version);
    if (!release || checkSingletons(release.manifest, shell).length > 0) continue;
    if (dataVersionOf(release) < state.dataVersion) return null;
    if (isGood(await readHealth(sql, state.name, version))) return version;
  }
  return null;
}

/** The state in which `version` has replaced the active one. */
export async function withActive(
  sql: Sql,
  state: RemoteState,
  version: string | null,
): Promise<RemoteState> {
  const isReplacing = state.active !== null && state.active !== version;
  const release = version === null ? null : await findRelease(sql, state.name, version);
  const next = {
    ...state,
    dataVersion: Math.max(state.dataVersion, release ? dataVersionOf(release) : 1),
    ...((state.canary === version || version === null) && NO_CANARY),
    active: version,
    earlier: isReplacing && state.active ? [...state.earlier, state.active] : state.earlier,
  };
  return { ...next, fallback: await findFallback(sql, next) };
}

/** Runs every check on a version, then `change`, in the same turn as the checks of the registry. */
export async function goLive(
  operator: Operator,
  name: string,
  version: string,
  change: (sql: Sql, state: RemoteState) => Promise<void>,
): Promise<void> {
  const { database } = operator;
  const release = await requireRelease(database, name, version);
  refuseIfAny(release, await checkFiles(database, release, operator));
  await changeStore(database, async (sql) => {
    refuseIfAny(release, await checkFit(sql, await requireRelease(sql, name, version)));
    await change(sql, await requireRemote(sql, name));
  });
}

export function promoteRelease(operator: Operator, name: string, version: string): Promise<void> {
  return goLive(operator, name, version, async (sql, state) => {
    if (state.active === version && state.pinned) return;
    // A canary was being compared with the version that is leaving.
    const next = { ...(await withActive(sql, state, version)), ...NO_CANARY, pinned: true };
    const { actor } = operator;
    await saveRemote(sql, next, {
      action: 'promote',
      actor,
      version,
      previousVersion: state.active,
    });
  });
}

/** Takes a remote off the site. Its versions stay, and a rollback brings it back. */
export function disableRemote({ database, actor }: Operator, name: string): Promise<void> {
  return changeStore(database, async (sql) => {
    const state = await requireRemote(sql, name);
    await saveRemote(
      sql,
      { ...(await withActive(sql, state, null)), pinned: true },
      { action: 'disable', actor, version: null, previousVersion: state.active },
    );
  });
}

/** Lets the site's own build replace the active version again, from the next start. */
export function unpinRemote({ database, actor }: Operator, name: string): Promise<void> {
  return changeStore(database, async (sql) => {
    const state = await requireRemote(sql, name);
    await saveRemote(
      sql,
      { ...state, pinned: false },
      { action: 'unpin', actor, version: state.active },
    );
  });
}
