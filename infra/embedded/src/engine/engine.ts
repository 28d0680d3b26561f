export interface StatementResult {
  rows: Record<string, unknown>[];
  affectedRows: number;
}

/** One connection, held by one user until it is released. */
export interface Session {
  run(statement: string, parameters: readonly unknown[]): Promise<StatementResult>;
  /** Runs any number of statements with no parameters, and gives the result of the last. */
  runScript(script: string): Promise<StatementResult>;
  release(): void;
}

export interface Listener {
  onPayload(payload: string): void;
  /** The connection was lost and is back, so some payloads may have been missed. */
  onResumed?(): void;
}

/** A source of connections: PGlite, a PostgreSQL server, or the process that holds the folder. */
export interface Engine {
  /** A server has many connections and obeys `statement_timeout`. PGlite does neither. */
  readonly isServer?: boolean;
  /** PGlite puts off its long chores while requests keep coming. */
  acquire(purpose?: 'request'): Promise<Session>;
  /** Returns the function that stops listening. */
  listen(channel: string, listener: Listener): Promise<() => void>;
  /** Runs `work` while no other process that shares the database runs its own. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** For each statement that runs as a client. It is hosted Supabase's figure too. */
export const CLIENT_STATEMENT_TIMEOUT = '8s';

/** PGlite counts parameters in 16 signed bits. Past that, every later read comes back empty. */
const MAX_PARAMETERS = 32_767;

export function databaseError(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

export function assertParameterCount(parameters: readonly unknown[]): void {
  if (parameters.length > MAX_PARAMETERS) {
    throw databaseError('PT413', 'La solicitud lleva demasiados valores. Envíala en partes.');
  }
}

export async function withSession<Result>(
  engine: Engine,
  work: (session: Session) => Promise<Result>,
  purpose?: 'request',
): Promise<Result> {
  const session = await engine.acquire(purpose);
  try {
    return await work(session);
  } finally {
    session.release();
  }
}
