import { isTransient, request } from '../client/api-error';
import { getSiteConfig } from '../client/site-config';
import { readStoredSession } from '../session/stored-session';
import { createLogBatcher } from './log-batcher';
import { scrubText, scrubValue } from './scrub';

const LEVELS = {
  context: 'ERROR',
  dom: 'ERROR',
  api: 'ERROR',
  auth: 'ERROR',
  resource: 'ERROR',
  system: 'WARN',
  user_action: 'INFO',
  debug: 'DEBUG',
} as const;

export type LogCategory = keyof typeof LEVELS;

interface AuditEntry {
  event_type: string;
  payload: Record<string, unknown>;
}

// Browsers refuse larger bodies on a request that outlives the page.
const KEEPALIVE_MAX_LENGTH = 30_000;

const pageLoadId = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

// Plain fetch: an error on the landing page must not download supabase-js.
async function insertEntries(entries: AuditEntry[]): Promise<void> {
  const token = readStoredSession()?.access_token;
  const { supabaseUrl, supabaseKey } = await getSiteConfig();
  const body = JSON.stringify(entries);
  try {
    await request(`${supabaseUrl}/rest/v1/audit_logs`, {
      method: 'POST',
      headers: {
        apikey: supabaseKey,
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      keepalive: body.length < KEEPALIVE_MAX_LENGTH,
    });
  } catch (error) {
    // A refused batch would be refused again, for ever.
    if (isTransient(error)) throw error;
  }
}

export const auditLog = createLogBatcher(insertEntries);

/** Queues an entry for `audit_logs`. Secrets are removed before it is queued. */
export function logEvent(
  category: LogCategory,
  message: string,
  metadata: Record<string, unknown> = {},
): void {
  if (typeof window === 'undefined') return;
  const level = LEVELS[category];
  const payload = {
    message: scrubText(message),
    metadata: scrubValue(metadata),
    category,
    level,
    session_id: pageLoadId,
    url: location.origin + location.pathname,
    user_agent: navigator.userAgent,
    timestamp: new Date().toISOString(),
  };
  auditLog.add({ event_type: `${category}_${level}`.toUpperCase(), payload }, level === 'ERROR');
}
