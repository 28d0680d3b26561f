import { type ServerOptions, startServer } from '@leadflow/cli/stack/start-server';
import type { ServerContext } from '@leadflow/server/platform/context';
import { createSettingsReader } from '@leadflow/server/platform/create-context';

import { createStackTools, type StackTools } from './stack/stack-tools';
import { createTestStorage, type TestEnvironment, type TestStorage } from './stack/test-storage';

export { TEST_PASSWORD, type TestClient, type TestUser, uniqueEmail } from './stack/stack-tools';
export { waitFor } from './stack/waiting';

export type TestEngine = 'pglite' | 'postgres';

export interface StackOptions extends Partial<
  Pick<ServerOptions, 'features' | 'resolver' | 'recordResolver' | 'runsWorker'>
> {
  environment?: TestEnvironment;
  /** Also serve the built site. */
  site?: boolean;
  /** A server that has the template. The run's own by default, in the `postgres` project. */
  postgresUrl?: string;
  /** Data to start on, in place of a copy of the template. */
  storage?: TestStorage;
}

/** The real gateway and worker, in this process. Schedules run only when a test asks. */
export interface Stack extends StackTools {
  engine: TestEngine;
  environment: TestEnvironment;
  readonly context: ServerContext;
  readonly mailboxUrl: string | undefined;
  /** Changes what `context.readSettings` gives, until the returned function is called. */
  overrideSettings: (environment: TestEnvironment) => () => void;
}

export interface PrivateStack extends Stack {
  /** Moves the context's clock and brings delayed jobs that much closer. SQL's `now()` stays. */
  advanceClock: (milliseconds: number) => Promise<void>;
  /** On the same address and data. */
  restart: (environment?: TestEnvironment) => Promise<void>;
  stop: () => Promise<void>;
}

export const testEngine: TestEngine =
  process.env.LEADFLOW_TEST_ENGINE === 'postgres' ? 'postgres' : 'pglite';

/** The server that the global set-up started, in the `postgres` project. */
export const testPostgresUrl =
  testEngine === 'postgres' ? process.env.LEADFLOW_TEST_POSTGRES_URL : undefined;

export async function startStack(options: StackOptions = {}): Promise<PrivateStack> {
  const { postgresUrl = testPostgresUrl, features, resolver, recordResolver } = options;
  const storage = options.storage ?? (await createTestStorage(postgresUrl));
  const environment = { ...storage.environment, ...options.environment };
  let clockOffset = 0;

  const start = (port: number) =>
    startServer({
      host: '127.0.0.1',
      port,
      dataDirectory: storage.dataDirectory,
      environment,
      features,
      resolver,
      recordResolver,
      clock: { now: () => new Date(Date.now() + clockOffset) },
      runsWorker: options.runsWorker ?? true,
      runsSchedules: false,
      servesSite: options.site ?? false,
    });

  let server = await start(0);
  const tools = createStackTools({
    url: server.url,
    publishableKey: server.context.backend.browser.key,
    dataDirectory: storage.dataDirectory,
    sql: (statement, parameters) => server.context.database.query(statement, parameters),
  });

  return {
    ...tools,
    engine: postgresUrl ? 'postgres' : 'pglite',
    environment,
    get context() {
      return server.context;
    },
    get mailboxUrl() {
      return server.mailboxUrl;
    },

    overrideSettings(overrides) {
      const { context } = server;
      context.readSettings = createSettingsReader({ ...environment, ...overrides });
      return () => void (context.readSettings = createSettingsReader(environment));
    },

    async advanceClock(milliseconds) {
      clockOffset += milliseconds;
      await tools.sql(
        `update pgboss.job set start_after = start_after - make_interval(secs => $1)
         where state < 'active'`,
        [milliseconds / 1000],
      );
    },

    async restart(changes) {
      await server.stop();
      Object.assign(environment, changes);
      server = await start(Number(new URL(tools.url).port));
    },

    async stop() {
      await server.stop();
      await storage.remove();
    },
  };
}

let shared: Promise<Stack> | undefined;

/** One for all the files of a test worker. Each test signs up its own company. */
export function sharedStack(): Promise<Stack> {
  return (shared ??= startStack());
}
