import type {
  PreloadedReply,
  PreloadedScript,
  PreloadHost,
  PreloadPlan,
} from '@leadflow/contracts/shell/preload';

// A token with less left is renewed first, which only supabase-js can do.
const MIN_SECONDS_LEFT = 120;

function preloadScripts(scripts: PreloadedScript[]): void {
  for (const { url: href, integrity } of scripts) {
    const attributes = { rel: 'preload', as: 'script', crossOrigin: 'anonymous', integrity, href };
    document.head.append(Object.assign(document.createElement('link'), attributes));
  }
}

function preloadRequest(plan: PreloadPlan, path: string, accessToken: string): PreloadedReply {
  const url = path.startsWith('/rest/') ? plan.supabaseUrl + path : path;
  const headers = { apikey: plan.supabaseKey, authorization: `Bearer ${accessToken}` };
  const reply: PreloadedReply = {
    promise: fetch(url, { headers, cache: 'no-store' })
      .then((response): unknown => (response.ok ? response.json() : undefined))
      .then((data) => (reply.data = data))
      // Whoever needs the data asks again, and handles the failure.
      .catch(() => undefined),
  };
  return reply;
}

function loadFont(): void {
  // Without it, text is drawn in the fallback.
  document.fonts.load('1em Inter').catch(() => undefined);
}

/** The first formatter of each kind loads the locale's data, which is slow. Now there is time. */
function warmUpFormats(): void {
  new Intl.NumberFormat('es').format(0);
  new Intl.DateTimeFormat('es', { timeZone: 'UTC' }).format(0);
}

/** Asks for a signed-in page's data and code while the shell itself is still on its way. */
export function startPreloads(plan: PreloadPlan, storedSession: string): void {
  const session = JSON.parse(storedSession) as { access_token?: string; expires_at?: number };
  const { access_token: accessToken, expires_at: expiresAt = 0 } = session;
  if (!accessToken) return;

  const isUsable = expiresAt - Date.now() / 1000 > MIN_SECONDS_LEFT;
  if (isUsable) {
    const replies = new Map(
      plan.requests.map((path) => [path, preloadRequest(plan, path, accessToken)]),
    );
    (globalThis as PreloadHost).leadflowPreloaded = { accessToken, replies };
  }
  preloadScripts(plan.scripts);
  if (isUsable) addEventListener('DOMContentLoaded', () => preloadScripts(plan.laterScripts));
  else preloadScripts(plan.laterScripts);
  // After the shell, and yet before the first layout, which a font from the cache would repeat.
  addEventListener('DOMContentLoaded', loadFont);
  setTimeout(warmUpFormats);
}
