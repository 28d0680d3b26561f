import { randomBytes } from 'node:crypto';

import type { Registry } from '@leadflow/contracts/remotes/registry';
import {
  isDashboardPath,
  matchesPath,
  needsSession,
  pageTitle,
} from '@leadflow/contracts/remotes/route-paths';
import { type Context, Hono } from 'hono';

import type { ShellManifest } from '../manifest';
import { RESERVED_PATHS, SHELL_ROUTES } from '../releases/check-routes';
import { contentSecurityPolicy } from './content-security-policy';
import { readDevelopmentSite, withDevelopmentRemotes } from './development-site';
import { renderDocument, type Script } from './html-document';
import type { LiveRegistry } from './live-registry';
import { type Match, planPreloads, publicScripts, shellScript } from './preloads';
import { type Prerenderer, readPageContent } from './prerenderer';
import { notFound, sendError, sendFresh, sendJson } from './replies';
import type { SiteOptions } from './site-options';

export interface PageSources {
  options: SiteOptions;
  shell: ShellManifest;
  readRegistry: () => Promise<LiveRegistry>;
  prerenderer: Prerenderer;
}

export function findRoute(registry: Registry, path: string): Match | undefined {
  return registry.remotes
    .flatMap((remote) => remote.routes.map((route) => ({ remote, route })))
    .find(({ route }) => matchesPath(route.path, path));
}

function isKnownPath(registry: Registry, path: string): boolean {
  const routes = registry.remotes.flatMap((remote) => [
    ...remote.routes,
    ...(remote.canary?.routes ?? []),
  ]);
  const patterns = [...SHELL_ROUTES, ...routes.map((route) => route.path)];
  return isDashboardPath(path) || patterns.some((pattern) => matchesPath(pattern, path));
}

function sessionNoticeOf({ route }: Match): string | null {
  if (needsSession(route)) return 'Cargando sesión...';
  // A signed-in user is about to be sent elsewhere.
  return route.permission === 'guest' ? 'Cargando LeadFlow AI...' : null;
}

async function sendPage(request: Context, sources: PageSources): Promise<Response> {
  const { options, shell, readRegistry, prerenderer } = sources;
  const { origin, pathname: path } = new URL(request.req.url);
  const [live, development] = await Promise.all([readRegistry(), readDevelopmentSite()]);
  const registry = withDevelopmentRemotes(live.registry, development);
  const match = findRoute(registry, path);
  const isPublic = match !== undefined && !needsSession(match.route);

  const prerendered =
    isPublic && match.route.prerender && !development
      ? await prerenderer.render(live, { remote: match.remote.name, page: match.route.page, path })
      : null;
  const status = prerendered?.rendered.head.status ?? (isKnownPath(registry, path) ? 200 : 404);
  const nonce = randomBytes(16).toString('base64');
  const config = options.config(origin);
  const built = (file: string): Script => shellScript(shell, file);
  const unbuilt = (url: string): Script => ({ url, integrity: '' });

  const html = renderDocument({
    title: pageTitle(match?.route ?? { title: 'LeadFlow AI' }),
    nonce,
    registry,
    config,
    fonts: shell.fonts,
    boot: built(shell.boot),
    scripts: development?.scripts.map(unbuilt) ?? shell.scripts.map(built),
    preloads: match && !development ? publicScripts(match) : [],
    preloadPlan: match && !development ? planPreloads(match, shell, config) : null,
    canonicalUrl: isPublic && status === 200 ? new URL(path, options.siteUrl()).href : null,
    sessionNotice: match ? sessionNoticeOf(match) : null,
    prerendered,
  });
  const supabaseUrl = new URL(config.supabaseUrl, origin);
  request.header(
    'content-security-policy',
    contentSecurityPolicy({ nonce, registry, supabaseUrl, isDevelopment: development !== null }),
  );
  request.header('referrer-policy', 'strict-origin-when-cross-origin');
  return sendFresh(request, html, 'text/html', status);
}

/** The HTML of every page, and the data that is also inlined in it. */
export function pageRoutes(sources: PageSources): Hono {
  const { options, readRegistry } = sources;
  const routes = new Hono();

  routes.get('/config.json', (request) =>
    sendJson(request, options.config(new URL(request.req.url).origin)),
  );
  routes.get('/registry.json', async (request) => {
    const { registry } = await readRegistry();
    return sendJson(request, withDevelopmentRemotes(registry, await readDevelopmentSite()));
  });
  routes.get('/page-content.json', async (request) => {
    const path = request.req.query('path') ?? '/';
    if (!/^\/[^\0]{0,500}$/.test(path)) {
      return sendError(request, 400, 'invalid', 'La ruta no es válida.');
    }
    return sendJson(request, await readPageContent(options.database, path));
  });
  routes.get('*', (request) => {
    const { path } = request.req;
    const isFile = /^\/[^/]+\.\w+$/.test(path);
    const isReserved = RESERVED_PATHS.some((pattern) => matchesPath(pattern, path));
    return isFile || isReserved ? notFound(request) : sendPage(request, sources);
  });
  routes.all('*', notFound);
  return routes;
}
