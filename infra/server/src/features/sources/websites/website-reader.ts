import { emailDomain } from '@leadflow/prospecting/normalise/email';
import { isFreeMailDomain } from '@leadflow/prospecting/normalise/mail-providers';
import { LRUCache } from 'lru-cache';

import { createCompanyLimit } from '../../../platform/company-limit';
import type { Outbound } from '../../../platform/outbound/outbound';
import type { SourceSettings } from '../settings';
import { readSiteHere, type SiteParser, visitSite, type VisitedSite } from './visit-site';
import { createVisitor } from './visitor';

/** The search for which a site is read. */
export interface ReadingRun {
  companyId: string;
  searchId: string;
}

export interface WebsiteReader {
  /** Throws a `WebsiteError` when the home page cannot be read. Calls of one `run` share a visit. */
  read(url: string, country: string | null, run?: ReadingRun): Promise<VisitedSite>;
  /** True only when DNS says so. */
  refusesMail(address: string): Promise<boolean>;
}

interface ReaderOptions {
  siteMilliseconds?: number;
  parser?: SiteParser;
}

/** For one company. The process reads for a few at once. */
export const SITES_AT_ONCE = 32;
const SITE_MILLISECONDS = 30_000;
/** Long enough for the leads of one company, in one run, to share a visit. */
const REMEMBERED = { max: 2000, ttl: 10 * 60_000 };

export function areWebsitesDisabled(
  settings: Pick<SourceSettings, 'LEADFLOW_DISABLED_SOURCES'>,
): boolean {
  return settings.LEADFLOW_DISABLED_SOURCES.includes('websites');
}

/** Keep one for the process: it holds each host's queue. Call it for many sites at once. */
export function createWebsiteReader(
  outbound: Pick<Outbound, 'fetch' | 'takesMail'>,
  { siteMilliseconds = SITE_MILLISECONDS, parser = readSiteHere }: ReaderOptions = {},
): WebsiteReader {
  const visit = createVisitor(outbound);
  const withinLimit = createCompanyLimit({ perCompany: SITES_AT_ONCE, inAll: 4 * SITES_AT_ONCE });
  const readings = new LRUCache<string, Promise<VisitedSite>>(REMEMBERED);
  const mailDomains = new LRUCache<string, Promise<boolean | null>>(REMEMBERED);

  return {
    read(url, country, run): Promise<VisitedSite> {
      const key = `${run?.searchId ?? ''} ${country} ${url}`;
      const known = readings.get(key);
      if (known !== undefined) return known;
      const reading = withinLimit(run?.companyId ?? null, () =>
        visitSite(visit, url, country, AbortSignal.timeout(siteMilliseconds), parser),
      );
      readings.set(key, reading);
      return reading;
    },

    async refusesMail(address): Promise<boolean> {
      const domain = emailDomain(address);
      if (isFreeMailDomain(domain)) return false;
      const answer = mailDomains.get(domain) ?? outbound.takesMail(domain);
      mailDomains.set(domain, answer);
      return (await answer) === false;
    },
  };
}
