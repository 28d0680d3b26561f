import { needsSession, pageTitle } from '@leadflow/contracts/remotes/route-paths';
import { type ReactElement, use, useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

import { FirstPageContext } from '../remotes/first-page';
import { RemoteArea } from '../remotes/remote-area';
import { useReleaseKey } from '../remotes/use-registry';
import type { DeclaredRoute } from './declared-routes';
import { AccessGate } from './gates';

export interface DeclaredPageProps {
  route: DeclaredRoute;
}

/** What a route of a remote shows. Key it by the route's path. */
export function DeclaredPage({ route }: DeclaredPageProps): ReactElement {
  const navigationType: string = useNavigationType();
  const { pathname } = useLocation();
  const prerendered = use(FirstPageContext);
  const releaseKey = useReleaseKey(route.remote);

  const onArrival = useEffectEvent(() => {
    // A prerendered page has the title that the server gave it.
    const isPrerendered = prerendered?.path === pathname && navigationType === 'POP';
    if (!isPrerendered) document.title = pageTitle(route);
  });
  // A layout effect, so that a page drawn in the same render can still set a title of its own.
  useLayoutEffect(() => onArrival(), []);

  // A remote's own routes change the path and keep this page.
  const onNewPath = useEffectEvent(() => {
    if (navigationType === 'PUSH') window.scrollTo(0, 0);
  });
  useEffect(() => onNewPath(), [pathname]);

  const area = <RemoteArea key={releaseKey} remote={route.remote} page={route.page} />;
  return needsSession(route) ? <AccessGate route={route}>{area}</AccessGate> : area;
}
