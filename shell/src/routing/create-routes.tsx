import {
  DASHBOARD_PATH,
  isDashboardPath,
  needsSession,
} from '@leadflow/contracts/remotes/route-paths';
import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';

import { NotFoundPage } from '../chrome/not-found-page';
import { DeclaredPage } from './declared-page';
import { type DeclaredRoute, listRoutes } from './declared-routes';
import { GuestGate, SessionGate, SessionLoading } from './gates';
import { RootRoute } from './root-route';
import { RouteError } from './route-error';

type Placement = 'dashboard' | 'session' | 'guest' | 'public';

function placementOf(route: DeclaredRoute): Placement {
  if (isDashboardPath(route.path)) return 'dashboard';
  if (needsSession(route)) return 'session';
  return route.permission === 'guest' ? 'guest' : 'public';
}

export async function loadDashboardFrame(): Promise<ComponentType> {
  const frame = await import(/* webpackChunkName: 'dashboard-frame' */ './dashboard-frame');
  return frame.DashboardFrame;
}

/**
 * The site's one route table: the shell's own routes around those that the remotes declare.
 * `Frame` is the dashboard's, if its code is at hand.
 */
export function createRoutes(Frame?: ComponentType): RouteObject[] {
  const declared = listRoutes();
  const routesIn = (placement: Placement): RouteObject[] =>
    declared
      .filter((route) => placementOf(route) === placement)
      .map((route) => ({
        path: route.path,
        element: <DeclaredPage key={route.path} route={route} />,
      }));

  const dashboard: RouteObject = {
    ...(Frame ? { Component: Frame } : { lazy: { Component: loadDashboardFrame } }),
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
