import type {
  RegistryRemote,
  RegistryRoute,
  SiteConfig,
} from '@leadflow/contracts/remotes/registry';
import { isOpenToEveryUser, needsSession } from '@leadflow/contracts/remotes/route-paths';
import {
  ACCOUNT_REQUEST,
  FLAGS_REQUEST,
  type PreloadPlan,
} from '@leadflow/contracts/shell/preload';

import type { ShellManifest } from '../manifest';
import type { Script } from './html-document';

export interface Match {
  remote: RegistryRemote;
  route: RegistryRoute;
}

export function shellScript(shell: ShellManifest, file: string): Script {
  return { url: `/shell/${file}`, integrity: shell.files[file] ?? '' };
}

/** None during a canary: only the browser knows which version is meant for it. */
function remoteScripts({ remote, route }: Match): Script[] {
  if (remote.canary) return [];
  const scripts = remote.pages[route.page]?.scripts ?? [];
  return [
    { url: remote.entry, integrity: remote.integrity },
    ...scripts.map(({ file, integrity }) => ({ url: remote.baseUrl + file, integrity })),
  ];
}

/** The scripts of a public page. Those behind a gate wait until the browser finds a session. */
export function publicScripts(match: Match): Script[] {
  return needsSession(match.route) ? [] : remoteScripts(match);
}

/** What a browser with a stored session fetches beside the shell. Null for a public page. */
export function planPreloads(
  match: Match,
  shell: ShellManifest,
  config: SiteConfig,
): PreloadPlan | null {
  const { remote, route } = match;
  if (!needsSession(route)) return null;

  const pageRequests = route.preload ?? [];
  // A page whose first data is preloaded can be shown without supabase-js.
  const later = pageRequests.length > 0 ? (shell.clientScripts ?? []) : [];
  const singletonScripts = (remote.pages[route.page]?.singletons ?? []).flatMap(
    (specifier) => shell.singletons[specifier]?.scripts ?? [],
  );
  const first = [...new Set([...shell.sessionScripts, ...singletonScripts])].filter(
    (file) => !later.includes(file),
  );
  return {
    supabaseUrl: config.supabaseUrl.replace(/\/$/, ''),
    supabaseKey: config.supabaseKey,
    requests: [...new Set([ACCOUNT_REQUEST, FLAGS_REQUEST, ...pageRequests])],
    scripts: [
      ...first.map((file) => shellScript(shell, file)),
      ...(isOpenToEveryUser(route) ? remoteScripts(match) : []),
    ],
    laterScripts: later.map((file) => shellScript(shell, file)),
  };
}
