import type { IconShape } from '@leadflow/contracts/remotes/registry';
import { basePath, DASHBOARD_PATH } from '@leadflow/contracts/remotes/route-paths';
import { useAccess } from '@leadflow/shared-auth';
import { createElement, type ReactElement, useMemo } from 'react';

import { preloadPage } from '../remotes/mount-page';
import { conditionsOf, listRoutes } from '../routing/declared-routes';
import type { NavigationItem } from './navigation-item';

function drawIcon(shape: IconShape): ReactElement {
  return (
    <svg
      width={18}
      height={18}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      {shape.map(([element, attributes], key) => createElement(element, { ...attributes, key }))}
    </svg>
  );
}

/** The sidebar entries that every remote declares, less those that this user may not open. */
export function useNavigationItems(): NavigationItem[] {
  const canAccess = useAccess();
  return useMemo(
    () =>
      listRoutes()
        .flatMap(({ sidebar, ...route }) => (sidebar ? [{ ...route, sidebar }] : []))
        .filter((route) => canAccess(conditionsOf(route)))
        .toSorted((first, second) => first.sidebar.order - second.sidebar.order)
        .map(({ remote, page, path, sidebar, iconShape = [] }) => ({
          label: sidebar.label,
          group: sidebar.group,
          badge: sidebar.badge,
          path: path === DASHBOARD_PATH ? `${path}/` : basePath(path),
          icon: drawIcon(iconShape),
          exact: path === basePath(path),
          preload: () => void preloadPage(remote, page),
        })),
    [canAccess],
  );
}
