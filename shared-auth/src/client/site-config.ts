import { ApiError, request } from './api-error';

export interface SiteConfig {
  supabaseUrl: string;
  supabaseKey: string;
  /** True when mail is kept in the local mailbox instead of being sent. */
  localMailbox?: boolean;
}

let pendingConfig: Promise<SiteConfig> | undefined;

async function fetchSiteConfig(): Promise<SiteConfig> {
  const inlined = document.getElementById('leadflow-config')?.textContent;
  const text = inlined ?? (await (await request('/config.json')).text());
  const config = JSON.parse(text) as Partial<SiteConfig>;
  if (typeof config.supabaseUrl !== 'string' || typeof config.supabaseKey !== 'string') {
    throw new ApiError('La configuración del sitio está incompleta.', { status: 500 });
  }
  const supabaseUrl = new URL(config.supabaseUrl, location.origin).href.replace(/\/$/, '');
  return { ...config, supabaseUrl, supabaseKey: config.supabaseKey };
}

/** Reads the settings inlined in the page, or `/config.json`. A failure is not kept. */
export function getSiteConfig(): Promise<SiteConfig> {
  pendingConfig ??= fetchSiteConfig().catch((error: unknown) => {
    pendingConfig = undefined;
    throw error;
  });
  return pendingConfig;
}
