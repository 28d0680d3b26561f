import type { Sql } from '@leadflow/contracts/database/sql';
import type {
  ReleaseDetails,
  ReleaseEvent,
  ReleaseVerification,
  RemoteDetails,
} from '@leadflow/contracts/remotes/releases';

import { describeCompanies } from './canary-companies';
import { checkStoredFiles } from './check-hashes';
import { checkFiles, checkFit } from './check-release';
import {
  findLiveShell,
  type HostAccess,
  listRemoteStates,
  listServedReleases,
  type RemoteState,
} from './release-store';
import { findRollbackTarget } from './rollback-target';

const HISTORY_PAGE_SIZE = 50;

interface ReleaseRow extends Omit<ReleaseDetails, 'loadTime'> {
  remote: string;
  median: number | null;
  p95: number | null;
}

async function describeCanary(sql: Sql, state: RemoteState): Promise<RemoteDetails['canary']> {
  const { canary, canaryPercent, canaryCompanies } = state;
  if (!canary) return null;
  return {
    version: canary,
    percent: canaryPercent ?? 0,
    ...(canaryCompanies.length > 0 && { companies: await describeCompanies(sql, canaryCompanies) }),
  };
}

/** Every remote, or only the one named. */
export async function listRemotes(sql: Sql, only?: string): Promise<RemoteDetails[]> {
  const states = (await listRemoteStates(sql)).filter(({ name }) => !only || name === only);
  const rows = await sql.query<ReleaseRow>(
    `select remote, version, published_at as "publishedAt", published_by as "publishedBy",
       base_url as "baseUrl", loads, load_failures as "loadFailures",
       render_failures as "renderFailures", loads_with_errors as "loadsWithErrors", median, p95,
       (select coalesce(sum(value::int), 0) from jsonb_each_text(sizes)) as bytes,
       round(100.0 * (load_failures + render_failures + least(loads_with_errors, loads))
         / nullif(loads + load_failures + render_failures, 0), 1) as "errorRate"
     from private.releases, lateral (
       select percentile_disc(0.5) within group (order by sample) as median,
         percentile_disc(0.95) within group (order by sample) as p95
       from unnest(latest_load_milliseconds) as sample
     ) as load_time
     order by published_at desc`,
  );

  const remotes = states.map(async (state) => {
    const { name, active, fallback, pinned } = state;
    const releases = rows.flatMap(({ remote, median, p95, ...release }) => {
      const loadTime = median === null || p95 === null ? null : { median, p95 };
      return remote === name ? [{ ...release, loadTime }] : [];
    });
    return {
      name,
      active,
      canary: await describeCanary(sql, state),
      fallback,
      versions: releases.map((release) => release.version).toReversed(),
      pinned,
      rollback: await findRollbackTarget(sql, state),
      releases,
    };
  });
  return Promise.all(remotes);
}

/** Newest first. `before` is the id of the last event of the previous page. */
export function listHistory(
  sql: Sql,
  filter: { remote?: string; before?: number } = {},
): Promise<ReleaseEvent[]> {
  return sql.query<ReleaseEvent>(
    `select id, remote, action, version, previous_version as "previousVersion", actor, detail,
       created_at as "createdAt"
     from private.release_history
     where ($1::text is null or remote = $1) and ($2::bigint is null or id < $2)
     order by id desc limit $3`,
    [filter.remote ?? null, filter.before ?? null, HISTORY_PAGE_SIZE],
  );
}

/** Reads back every file that a browser can be given, and checks it against its hash. */
export async function verifyReleases(
  sql: Sql,
  access: HostAccess,
  only?: string,
): Promise<ReleaseVerification[]> {
  const results: ReleaseVerification[] = [];
  const shell = await findLiveShell(sql);
  if (shell && !only) {
    const problems = await checkStoredFiles(sql, shell.files);
    const files = Object.keys(shell.files).length;
    results.push({ remote: 'shell', version: shell.build, files, problems });
  }
  for (const release of await listServedReleases(sql)) {
    if (only && release.remote !== only) continue;
    results.push({
      remote: release.remote,
      version: release.version,
      files: Object.keys(release.manifest.files).length,
      problems: [...(await checkFiles(sql, release, access)), ...(await checkFit(sql, release))],
    });
  }
  return results;
}
