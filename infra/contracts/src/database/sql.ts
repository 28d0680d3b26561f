/**
 * Runs one statement. Both engines give the same values: timestamps are ISO strings, dates are
 * `YYYY-MM-DD`, `bigint` and `numeric` are numbers, `jsonb` is parsed and `bytea` is a Uint8Array.
 * Pass an object or an array for `$1::jsonb`; a string there is taken as JSON text.
 */
export interface Sql {
  query<Row = Record<string, unknown>>(
    statement: string,
    parameters?: readonly unknown[],
  ): Promise<Row[]>;
}

/**
 * Starts a statement that is repeated often, as by each step of a job, so that the embedded
 * database plans it once. Only for one that probes indexes whatever its parameters: the plan
 * serves every company.
 */
export const SAME_PLAN = '/* same plan */';

/** The verified claims of a session token. */
export interface SessionClaims {
  sub: string;
  role: string;
  email?: string;
  session_id?: string;
  exp?: number;
  /** Set by the server for an API key, which has no session. */
  api_key_id?: string;
}

export type StopListening = () => Promise<void>;

/** The database as its owner sees it: row-level security applies only inside `asUser`. */
export interface Database extends Sql {
  /** It has one connection, so everybody waits for each statement. */
  readonly isEmbedded: boolean;
  /** Inside `work` use only its `sql`, and never wait on the network: others may be waiting. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** A transaction under row-level security, exactly as the data API would run it. */
  asUser<Result>(claims: SessionClaims, work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** Hears `pg_notify(channel, payload)` from every process that shares the database. */
  listen(channel: string, onPayload: (payload: string) => void): Promise<StopListening>;
}
