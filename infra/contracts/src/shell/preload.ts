/** What the session gate waits for. */
export const ACCOUNT_REQUEST = '/rest/v1/rpc/get_account';
export const FLAGS_REQUEST = '/rest/v1/feature_flags?select=*&order=id.asc';

export interface PreloadedScript {
  url: string;
  integrity: string;
}

/**
 * Inlined in a page that needs a session: what the boot script starts if it finds one stored. It
 * is the same for everyone, so the HTML holds nothing private.
 */
export interface PreloadPlan {
  /** Without a trailing slash. Empty when the site itself serves the data API. */
  supabaseUrl: string;
  supabaseKey: string;
  /** Paths to read as the user. */
  requests: string[];
  scripts: PreloadedScript[];
  /** Not needed for the first screen, so they wait until the shell has arrived. */
  laterScripts: PreloadedScript[];
}

export interface PreloadedReply {
  /** The reply's JSON, or undefined if the request failed or was refused. */
  promise: Promise<unknown>;
  /** The same, once it has arrived. */
  data?: unknown;
}

/** Where the boot script leaves its replies, by path, for `shared-auth`. */
export interface PreloadHost {
  leadflowPreloaded?: { accessToken: string; replies: Map<string, PreloadedReply> };
}
