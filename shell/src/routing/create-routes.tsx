import {
  DASHBOARD_PATH,
  isDashboardPath,
  needsSession,
} from '@leadflow/contracts/remotes/route-paths';
import { Navigate, type RouteObject } from 'react-router-dom';

import { NotFoundPage } from '../chrome/not-found-page';
import { DeclaredPage } from './declared-page';
import { type DeclaredRoute, listRoutes } from './declared-routes';
import { GuestGate, SessionGate, SessionLoading } from './gates';
import { RootRoute } from './root-route';
import { RouteError } from './route-error';

const PAGE_WAIT_MS = 1000;

type Placement = 'dashboard' | 'session' | 'guest' | 'public';

function placementOf(route: DeclaredRoute): Placement {
  if (isDashboardPath(route.path)) return 'dashboard';
  if (needsSession(route)) return 'session';
  return route.permission === 'guest' ? 'guest' : 'public';
}

/** The chrome's own requests would delay a page whose code is about to run, so it waits a moment. */
async function loadDashboardFrame(
  pageCode?: Promise<void>,
): Promise<Pick<RouteObject, 'Component'>> {
  const [frame] = await Promise.all([
    import(/* webpackChunkName: 'dashboard-frame' */ './dashboard-frame'),
    Promise.race([pageCode, new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS))]),
  ]);
  return { Component: frame.DashboardFrame };
}

/**
 * The site's one route table: the shell's own routes around those that the remotes declare.
 * `pageCode` settles when the page that the tab opened on has loaded.
 */
export function createRoutes(pageCode?: Promise<void>): RouteObject[] {
  const declared = listRoutes();
  const routesIn = (placement: Placement): RouteObject[] =>
    declared
      .filter((route) => placementOf(route) === placement)
      .map((route) => ({
        path: route.path,
        element: <DeclaredPage key={route.path} route={route} />,
      }));

  const dashboard: RouteObject = {
    lazy: () => loadDashboardFrame(pageCode),
    children: [...routesIn('dashboard'), { path: `${DASHBOARD_PATH}/*`, Component: NotFoundPage }],
  };
  return [
    {
      Component: RootRoute,
      ErrorBoundary: RouteError,
      HydrateFallback: SessionLoading,
      children: [
        ...routesIn('public'),
        { Component: GuestGate, children: routesIn('guest') },
        { Component: SessionGate, children: [...routesIn('session'), dashboard] },
        { path: '/jobs', element: <Navigate to="/dashboard/busquedas" replace /> },
        { path: '*', Component: NotFoundPage },
      ],
    },
  ];
}
