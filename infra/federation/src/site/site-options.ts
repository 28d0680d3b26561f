import type { Database, SessionClaims } from '@leadflow/contracts/node/sql';
import type { SiteConfig } from '@leadflow/contracts/registry';

export interface SiteOptions {
  database: Database;
  auth: { verifyToken(token: string): Promise<SessionClaims | null> };
  log: { warn(details: object, message: string): void };
  offline: boolean;
  /** The site's public address. */
  siteUrl: () => string;
  /** What browsers are told, given the origin that they asked. */
  config: (origin: string) => SiteConfig;
}
