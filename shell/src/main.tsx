import {
  ELEMENT_IDS,
  type PrerenderedPage,
  type Registry,
} from '@leadflow/contracts/remotes/registry';
import {
  DASHBOARD_PATH,
  isDashboardPath,
  matchesPath,
} from '@leadflow/contracts/remotes/route-paths';
import { reportError } from '@leadflow/shared-auth';
import type { ReactNode } from 'react';
import { createBrowserRouter } from 'react-router-dom';

import { App } from './app';
import { applyAudience } from './audience/apply-audience';
import { takePreviewCode } from './audience/preview-link';
import { chooseRelease } from './remotes/choose-release';
import type { FirstPage } from './remotes/first-page';
import { loadPage } from './remotes/load-page';
import { findRemote, setRegistry } from './remotes/registry';
import { applyUrlOverrides } from './remotes/url-overrides';
import { watchReleaseErrors } from './remotes/watch-errors';
import { createRoutes } from './routing/create-routes';
import { type DeclaredRoute, listRoutes } from './routing/declared-routes';
import { prepareDashboard } from './routing/prepare-dashboard';

function readInlined(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null');
}

/** Loads the code of the page that is already on screen, in the version meant for this browser. */
async function loadFirstPage(
  prerendered: PrerenderedPage,
  route: DeclaredRoute,
): Promise<FirstPage | null> {
  const remote = findRemote(prerendered.remote);
  if (!remote) return null;
  const release = chooseRelease(remote);
  // The remote's area tries again, and reports a failure.
  const loaded = await loadPage(release, route.page).catch(() => null);
  if (!loaded) return null;

  let pressed = window.takeEarlyClick?.();
  const onAlive = (): void => {
    pressed?.click();
    pressed = null;
  };
  return {
    ...prerendered,
    path: location.pathname,
    version: release.version,
    Page: loaded.Page,
    onAlive,
  };
}

/** Costs a request, so only with a preview link or while a canary names companies. */
async function joinAudienceIfAny({ remotes }: Registry): Promise<ReactNode> {
  const previewCode = takePreviewCode();
  if (!previewCode && !remotes.some(({ canary }) => canary?.namesCompanies)) return null;
  const audience = await import('./audience/join-audience').catch(reportError);
  return audience ? audience.joinAudience(previewCode) : null;
}

/** Left to the router, this redirect would render the first screen twice. */
function addTrailingSlash(): void {
  const { pathname, search, hash } = location;
  if (pathname !== DASHBOARD_PATH) return;
  history.replaceState(history.state, '', `${DASHBOARD_PATH}/${search}${hash}`);
}

async function start(container: HTMLElement): Promise<void> {
  watchReleaseErrors();
  // The largest script, and so the last to arrive. The HTML has already asked for it.
  const reactDom = import(/* webpackChunkName: 'react-dom' */ 'react-dom/client');
  const inlined = readInlined(ELEMENT_IDS.registry) as Registry;
  const notice = await joinAudienceIfAny(inlined);
  const registry = applyAudience(inlined);
  setRegistry(IS_DEVELOPMENT ? await applyUrlOverrides(registry) : registry);

  const route = listRoutes().find(({ path }) => matchesPath(path, location.pathname));
  const hasSession = document.documentElement.hasAttribute('data-session');
  if (hasSession) addTrailingSlash();
  const opensDashboard = hasSession && isDashboardPath(location.pathname);
  const Frame = opensDashboard ? await prepareDashboard(route) : undefined;
  const { createRoot, hydrateRoot } = await reactDom;

  const prerendered = readInlined(ELEMENT_IDS.prerendered) as PrerenderedPage | null;
  const isOnScreen = prerendered && route && !(hasSession && route.permission === 'guest');
  const firstPage = isOnScreen ? await loadFirstPage(prerendered, route) : null;
  const router = createBrowserRouter(createRoutes(Frame));
  const app = <App router={router} firstPage={firstPage} notice={notice} />;

  document.getElementById(ELEMENT_IDS.sessionNotice)?.remove();
  if (firstPage && firstPage.version === prerendered?.version) {
    hydrateRoot(container, app, { onRecoverableError: (error) => reportError(error) });
    return;
  }
  window.takeEarlyClick?.();
  container.replaceChildren();
  createRoot(container).render(app);
}

const container = document.getElementById(ELEMENT_IDS.root);
if (container) void start(container);
