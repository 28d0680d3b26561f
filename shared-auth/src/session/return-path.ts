import { readStored, writeStored } from '../client/browser-storage';

const STORAGE_KEY = 'leadflow-return-path';

/** The path, query and fragment of `target` if it is a dashboard page of `origin`, else null. */
export function toDashboardPath(target: string, origin: string): string | null {
  try {
    const url = new URL(target, origin);
    const isOurs = url.origin === origin && /^\/dashboard(\/|$)/.test(url.pathname);
    return isOurs ? url.pathname + url.search + url.hash : null;
  } catch {
    return null;
  }
}

export function rememberReturnPath(target: string | null): void {
  writeStored(STORAGE_KEY, target && toDashboardPath(target, location.origin), 'sessionStorage');
}

/** The deep link that this tab opened while signed out, if any. */
export function readReturnPath(): string | null {
  const stored = readStored(STORAGE_KEY, 'sessionStorage');
  return stored && toDashboardPath(stored, location.origin);
}
