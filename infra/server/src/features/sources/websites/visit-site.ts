import type { LoadedPage } from '@leadflow/prospecting/website/page';
import type { PageLoader, SiteReading } from '@leadflow/prospecting/website/read-site';

import type { Visitor } from './visitor';
import { WebsiteError } from './website-error';

const MAX_SITE_BYTES = 8 * 1024 * 1024;
const MAX_FAILURES = 2;

export interface VisitedSite extends SiteReading {
  /** A cap or a failure left unread some page that mattered. */
  isPartial: boolean;
}

export type SiteParser = (
  home: LoadedPage,
  load: PageLoader,
  country: string | null,
) => Promise<SiteReading | null>;

export const readSiteHere: SiteParser = async (...request) =>
  (await import('@leadflow/prospecting/website/read-site')).readSite(...request);

/** Small businesses often lack a certificate, or answer only under `www.`. */
function spellings(address: string): string[] {
  const url = new URL(address);
  const hasWww = url.hostname.startsWith('www.') || !/\.[a-z]+$/.test(url.hostname);
  const addresses = hasWww ? [url.href] : [url.href, url.href.replace('://', '://www.')];
  return [...new Set([...addresses, ...addresses.map((href) => href.replace(/^https/, 'http'))])];
}

async function openHome(visit: Visitor, address: string, signal: AbortSignal): Promise<LoadedPage> {
  let failure: unknown;
  for (const url of spellings(address)) {
    try {
      const home = await visit(url, signal);
      if (home !== null) return home;
      throw new WebsiteError('not_a_site', `No hay ninguna página web en ${url}.`);
    } catch (error) {
      if (!(error instanceof WebsiteError) || error.reason !== 'unreachable') {
        throw failure ?? error;
      }
      failure ??= error;
    }
  }
  throw failure;
}

/** Reads one site within its caps. Past one of them, it returns what it has. */
export async function visitSite(
  visit: Visitor,
  address: string,
  country: string | null,
  signal: AbortSignal,
  readSite: SiteParser,
): Promise<VisitedSite> {
  const home = await openHome(visit, address, signal);
  let bytes = home.content.length;
  let failures = 0;
  let isPartial = false;

  const load: PageLoader = async (url) => {
    if (bytes >= MAX_SITE_BYTES || failures >= MAX_FAILURES) {
      isPartial = true;
      return null;
    }
    try {
      const page = await visit(url, signal);
      bytes += page?.content.length ?? 0;
      return page;
    } catch (error) {
      if (!(error instanceof WebsiteError)) throw error;
      if (error.reason === 'robots' || error.reason === 'not_a_site') return null;
      failures += 1;
      isPartial = true;
      return null;
    }
  };

  const reading = await readSite(home, load, country);
  if (reading !== null) return { ...reading, isPartial };
  throw new WebsiteError('not_a_site', `${new URL(home.url).host} está aparcado o suspendido.`);
}
