import type { Database } from '@leadflow/contracts/database/tables';
import { SESSION_STORAGE_KEY } from '@leadflow/contracts/shell/browser-storage';
import { createClient } from '@supabase/supabase-js';
import { keepLiveUpdates } from '../live/keep-live-updates';
import { followSession } from '../session/follow-session';
import { fetchWithLocalExpiry } from './local-expiry';
import type { SiteConfig } from './site-config';
import type { LeadflowClient } from './supabase';

/** The entry of the lazy chunk: supabase-js and all that only runs beside it. */
export function connect({ supabaseUrl, supabaseKey }: SiteConfig): LeadflowClient {
  const client = createClient<Database>(supabaseUrl, supabaseKey, {
    // Mail links are taken out of the address at start-up, and their dialog redeems them.
    auth: { storageKey: SESSION_STORAGE_KEY, detectSessionInUrl: false },
    global: { fetch: fetchWithLocalExpiry },
  });
  // react-query retries, and a second layer multiplies the wait. createClient has no such option.
  client['rest'].retry = false;
  followSession(client);
  keepLiveUpdates(client);
  return client;
}

export function connectDetached({ supabaseUrl, supabaseKey }: SiteConfig): LeadflowClient {
  return createClient<Database>(supabaseUrl, supabaseKey, {
    auth: {
      storageKey: `${SESSION_STORAGE_KEY}-detached`,
      persistSession: false,
      autoRefreshToken: false,
      detectSessionInUrl: false,
    },
    global: { fetch: fetchWithLocalExpiry },
  });
}
