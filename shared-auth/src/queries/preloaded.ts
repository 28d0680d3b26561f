import type { PreloadedReply, PreloadHost } from '@leadflow/contracts/shell/preload';
import { readStoredSession } from '../session/stored-session';

/** How long after the page's start a reply may still pass for current. */
const MAX_AGE_MS = 30_000;

const host = globalThis as PreloadHost;

/** Drops every reply, as when the data or the user may have changed. */
export function forgetPreloaded(): void {
  delete host.leadflowPreloaded;
}

/** What the boot script asked for, if the session that it asked with is still the stored one. */
export function findPreloaded(path: string): PreloadedReply | undefined {
  const { accessToken, replies } = host.leadflowPreloaded ?? {};
  if (!replies || performance.now() > MAX_AGE_MS) return undefined;
  return accessToken === readStoredSession()?.access_token ? replies.get(path) : undefined;
}

/**
 * Query options that start from the reply to `path`, one of the route's `preload` in `remote.json`.
 * `fetchData` must give the same JSON: it runs when there is no such reply, and for every refetch.
 */
export function preloadedQuery<Data>(
  path: string,
  fetchData: () => Promise<Data>,
): { initialData: () => Data | undefined; queryFn: () => Promise<Data> } {
  return {
    initialData: () => findPreloaded(path)?.data as Data | undefined,
    async queryFn() {
      const reply = findPreloaded(path);
      host.leadflowPreloaded?.replies.delete(path);
      // One that has arrived was the initial data, so this is a refetch.
      const awaited = reply?.data === undefined ? await reply?.promise : undefined;
      return (awaited as Data | undefined) ?? fetchData();
    },
  };
}
