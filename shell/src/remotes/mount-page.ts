import type { RemotePage } from '@leadflow/contracts/remote-entry';
import type { RegistryRelease } from '@leadflow/contracts/remotes/registry';

import { releasesFor } from './choose-release';
import {
  causeOf,
  type FailureCause,
  noteFailure,
  noteSuccess,
  withoutFailed,
} from './failed-parts';
import { forgetRelease, type LoadedPage, loadPage } from './load-page';
import { findRemote } from './registry';
import { reportFailure, reportOutcome } from './report-outcome';
import { runParcel } from './run-parcel';

export interface ShownPage {
  Page: RemotePage;
  version: string;
  onCommit?: () => void;
  onCrash?: (error: unknown) => void;
}

/** The place in the shell's React tree where a remote's component goes, so that contexts are shared. */
export interface Place {
  show(page: ShownPage): void;
  fail(cause: FailureCause): void;
}

function usableReleases(name: string, page: string): RegistryRelease[] {
  const remote = findRemote(name);
  return withoutFailed(remote ? releasesFor(remote, page) : [], page);
}

/**
 * Fetches a page that is about to be opened, and gives it unless its remote's `mount` must run
 * first. A failure is left for the real visit to meet.
 */
export async function preloadPage(name: string, page: string): Promise<ShownPage | null> {
  const [release] = usableReleases(name, page);
  if (!release) return null;
  const loaded = await loadPage(release, page).catch(() => null);
  if (!loaded || loaded.lifecycles?.mount) return null;
  return { Page: loaded.Page, version: release.version };
}

async function mountRelease(
  name: string,
  release: RegistryRelease,
  loaded: LoadedPage,
  place: Place,
  signal: AbortSignal,
): Promise<void> {
  const { version } = release;
  const show = (): Promise<void> =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return resolve();
      signal.addEventListener('abort', () => resolve(), { once: true });
      let hasCommitted = false;
      place.show({
        Page: loaded.Page,
        version,
        onCommit: () => {
          hasCommitted = true;
          resolve();
        },
        onCrash: (error) => {
          if (!hasCommitted) {
            return reject(error instanceof Error ? error : new Error(String(error)));
          }
          // The user was working here: swapping in another version unasked would be a surprise.
          forgetRelease(release);
          reportFailure(name, version, 'render_failed', error);
          place.fail(causeOf(error));
        },
      });
    });
  await (loaded.lifecycles ? runParcel(name, loaded.lifecycles, show, signal) : show());
}

/**
 * Shows a page, or a contribution to a slot, from the first release that loads and renders: the
 * canary, the active, the fallback.
 */
export async function mountPage(
  name: string,
  page: string,
  place: Place,
  signal: AbortSignal,
): Promise<void> {
  const causes: FailureCause[] = [];
  for (const release of usableReleases(name, page)) {
    let loaded: LoadedPage | undefined;
    try {
      loaded = await loadPage(release, page);
      if (signal.aborted) return;
      await mountRelease(name, release, loaded, place, signal);
      if (signal.aborted) return;
      noteSuccess(release, page);
      reportOutcome(name, release.version, 'loaded');
      return;
    } catch (error) {
      const cause = causeOf(error);
      causes.push(cause);
      noteFailure(release, page, cause);
      if (loaded) forgetRelease(release);
      reportFailure(name, release.version, loaded ? 'render_failed' : 'load_failed', error);
      if (signal.aborted) return;
    }
  }
  // What went wrong with the version that the user should have had.
  place.fail(causes[0] ?? 'withdrawn');
}
