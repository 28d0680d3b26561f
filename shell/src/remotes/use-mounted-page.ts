import { useLayoutEffect, useState } from 'react';

import type { FailureCause } from './failed-parts';
import { mountPage, type ShownPage } from './mount-page';
import { takeOpeningPage } from './opening-page';
import { refreshRemote } from './registry';

export type MountState = 'loading' | FailureCause | ShownPage;

export interface MountedPage {
  state: MountState;
  retry: () => void;
}

/** Keeps a page or a contribution mounted. `initial` is what the server already rendered. */
export function useMountedPage(
  remote: string,
  page: string,
  initial: ShownPage | null = null,
): MountedPage {
  const [state, setState] = useState<MountState>(
    () => initial ?? takeOpeningPage(remote, page) ?? 'loading',
  );
  const [attempt, setAttempt] = useState(0);

  // A layout effect, so that code already at hand is shown before what other effects set going.
  useLayoutEffect(() => {
    const controller = new AbortController();
    void mountPage(remote, page, { show: setState, fail: setState }, controller.signal);
    return () => controller.abort();
  }, [remote, page, attempt]);

  function retry(): void {
    setState('loading');
    void refreshRemote(remote).then(() => setAttempt(attempt + 1));
  }
  return { state, retry };
}
