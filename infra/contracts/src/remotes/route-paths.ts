import type { RemoteRoute } from './declaration';

const SITE_NAME = 'LeadFlow AI';
export const DASHBOARD_PATH = '/dashboard';

/** A declared path without its trailing `/*`. */
export function basePath(pattern: string): string {
  return pattern.replace(/\/\*$/, '');
}

/** Matches as the router does: whatever the case, with or without a trailing slash. */
export function matchesPath(pattern: string, pathname: string): boolean {
  const path = pathname.toLowerCase().replace(/(?<=.)\/+$/, '');
  const base = basePath(pattern);
  return path === base || (pattern !== base && path.startsWith(`${base}/`));
}

export function isDashboardPath(path: string): boolean {
  return matchesPath(`${DASHBOARD_PATH}/*`, path);
}

export function needsSession({ path, permission, feature }: RemoteRoute): boolean {
  const isOpen = (permission === 'public' || permission === 'guest') && feature === undefined;
  return isDashboardPath(path) || !isOpen;
}

/** Whether a session is enough, with no flag or further permission to be learnt first. */
export function isOpenToEveryUser({ permission, feature }: RemoteRoute): boolean {
  return permission === 'user' && feature === undefined;
}

export function pageTitle({ title }: Pick<RemoteRoute, 'title'>): string {
  return title.includes(SITE_NAME) ? title : `${title} · ${SITE_NAME}`;
}
