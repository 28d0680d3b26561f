import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

import type { DeclaredFlag } from '@leadflow/contracts/remotes/declared-data';
import type { Registry, SiteConfig } from '@leadflow/contracts/remotes/registry';
import { matchesPath } from '@leadflow/contracts/remotes/route-paths';
import { describeError } from '@leadflow/runtime/user-facing-error';

import { fetchFromSite, fetchKitIndex } from '../kit/read-kit';
import { RESERVED_PATHS } from '../releases/check-routes';
import { contentSecurityPolicy } from '../site/content-security-policy';
import { type DevelopmentSite, withDevelopmentRemotes } from '../site/development-site';
import { renderDocument } from '../site/html-document';
import { fetchFlags, listsFlags } from './unpublished-flags';

const REGISTRY_PATH = '/registry.json';
const FILE_AT_ROOT = /^\/[^/]+\.\w+$/;

export interface SiteFront {
  proxy: { target: string; changeOrigin: true; ws: true; pathFilter: typeof isForTheSite };
  answerPage: (request: IncomingMessage, response: ServerResponse) => void;
}

function isForTheSite(path: string, request: IncomingMessage): boolean {
  if (path === REGISTRY_PATH || listsFlags(request)) return false;
  return FILE_AT_ROOT.test(path) || RESERVED_PATHS.some((pattern) => matchesPath(pattern, path));
}

/**
 * Lets a development server stand in front of a running site: it writes the pages, with its own
 * shell and remotes, and passes on all the rest. The site never loads anything from a laptop.
 */
export function frontSite(
  site: URL,
  describeSite: () => Promise<DevelopmentSite>,
  readFlags: () => Promise<DeclaredFlag[]>,
): SiteFront {
  const readJson = async <Value>(path: string): Promise<Value> =>
    (await (await fetchFromSite(site, path)).json()) as Value;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (listsFlags(request)) {
      const flags = await fetchFlags(site, request, await readFlags());
      const body = await flags.text();
      response.writeHead(flags.status, { 'content-type': 'application/json' }).end(body);
      return;
    }

    const { origin, pathname } = new URL(request.url ?? '/', `http://${request.headers.host}`);
    const development = await describeSite();
    const registry = withDevelopmentRemotes(await readJson<Registry>(REGISTRY_PATH), development);
    response.setHeader('cache-control', 'no-store');
    if (pathname === REGISTRY_PATH) {
      response.setHeader('content-type', 'application/json').end(JSON.stringify(registry));
      return;
    }

    const [{ shell }, config] = await Promise.all([
      fetchKitIndex(site),
      readJson<SiteConfig>('/config.json'),
    ]);
    // A hosted Supabase is reached directly, as the site's own pages do.
    const backend = new URL(config.supabaseUrl, site);
    const supabaseUrl = backend.host === site.host ? new URL(origin) : backend;
    const nonce = randomBytes(16).toString('base64');
    const html = renderDocument({
      title: 'LeadFlow AI',
      nonce,
      registry,
      config: { ...config, supabaseUrl: supabaseUrl.href },
      fonts: shell.fonts,
      boot: { url: `/shell/${shell.boot}`, integrity: '' },
      scripts: development.scripts.map((url) => ({ url, integrity: '' })),
      preloads: [],
      preloadPlan: null,
      canonicalUrl: null,
      sessionNotice: null,
      prerendered: null,
    });
    const policy = contentSecurityPolicy({ nonce, registry, supabaseUrl, isDevelopment: true });
    response.setHeader('content-security-policy', policy);
    response.setHeader('content-type', 'text/html; charset=utf-8').end(html);
  }

  return {
    proxy: { target: site.origin, changeOrigin: true, ws: true, pathFilter: isForTheSite },
    answerPage(request, response) {
      answer(request, response).catch((error: unknown) => {
        response.writeHead(502, { 'content-type': 'text/plain; charset=utf-8' });
        response.end(describeError(error));
      });
    },
  };
}
