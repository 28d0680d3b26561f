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
