import { isOpenToEveryUser } from '@leadflow/contracts/remotes/route-paths';
import { startSession } from '@leadflow/shared-auth';
import type { ComponentType } from 'react';

import { notify } from '../chrome/notify';
import { preloadPage } from '../remotes/mount-page';
import { setOpeningPage } from '../remotes/opening-page';
import { loadDashboardFrame } from './create-routes';
import type { DeclaredRoute } from './declared-routes';

const MAX_WAIT_MS = 1000;

/**
 * Waits a moment for the account, the frame and the page, so that one render draws them all. Drawn
 * as they come, each costs a layout, and the frame's own requests get ahead of the page. Gives the
 * frame, or nothing if a part is late or failed: the router then shows what it has.
 */
export async function prepareDashboard(route?: DeclaredRoute): Promise<ComponentType | undefined> {
  const parts = Promise.all([
    loadDashboardFrame(),
    route && isOpenToEveryUser(route) ? preloadPage(route.remote, route.page) : null,
    startSession(notify),
  ]);
  const deadline = new Promise<null>((resolve) => setTimeout(resolve, MAX_WAIT_MS, null));
  const ready = await Promise.race([parts, deadline]).catch(() => null);
  if (!ready) return undefined;

  const [Frame, page] = ready;
  if (route && page) setOpeningPage(route.remote, route.page, page);
  return Frame;
}
