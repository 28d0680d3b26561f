import { openStorage } from '@leadflow/cli/stack/open-storage';
import { readStorageSettings } from '@leadflow/cli/stack/storage-settings';
import { createDatabase } from '@leadflow/embedded/engine/create-database';
import { deriveKeys } from '@leadflow/embedded/keys';

import { type CommandResult, runLeadflow, spawnLeadflow } from './stack/leadflow-process';
import { createStackTools, type StackTools } from './stack/stack-tools';
import { createTestStorage, type TestEnvironment, type TestStorage } from './stack/test-storage';

export interface SiteOptions {
  environment?: TestEnvironment;
  /** Data that the caller owns and removes. A fresh embedded folder by default. */
  storage?: TestStorage;
  /** More flags for `leadflow start`. */
  flags?: string[];
}

/** A real `leadflow start`, built beforehand, in a process of its own. */
export interface RunningSite extends StackTools {
  environment: TestEnvironment;
  mailboxUrl: string | undefined;
  pid: () => number | undefined;
  /** What the current process has printed. */
  output: () => { stdout: string; stderr: string };
  /** Runs another command on the same data. */
  run: (commandLine: string[]) => Promise<CommandResult>;
  /** Ends the process and keeps its data. */
  halt: (signal?: NodeJS.Signals) => Promise<CommandResult>;
  /** Starts it again on the same address and data, halting it first if it runs. */
  restart: (environment?: TestEnvironment) => Promise<void>;
  stop: () => Promise<void>;
}

export async function launchSite(options: SiteOptions = {}): Promise<RunningSite> {
  const data = options.storage ?? (await createTestStorage());
  const { dataDirectory } = data;
  const environment = {
    ...data.environment,
    LEADFLOW_DATA_DIR: dataDirectory,
    ...options.environment,
  };
  const start = (port: string) =>
    spawnLeadflow(['start', '--port', port, ...(options.flags ?? [])], environment);
  const ready = /listo en (\S+)\n(?:Buzón local: (\S+))?/;

  let server = start('0');
  const [, url = '', mailboxUrl] = await server.waitForOutput(ready);
  const storage = await openStorage(readStorageSettings(environment), dataDirectory, 'command');
  const database = createDatabase(storage.engine);

  return {
    ...createStackTools({
      url,
      dataDirectory,
      publishableKey: deriveKeys(storage.secretKey).publishableKey,
      sql: (statement, parameters) => database.query(statement, parameters),
    }),
    environment,
    mailboxUrl,
    pid: () => server.pid,
    output: () => server.output,
    run: (commandLine) => runLeadflow(commandLine, environment),
    halt: (signal) => server.end(signal),

    async restart(changes) {
      await server.end();
      Object.assign(environment, changes);
      server = start(new URL(url).port);
      await server.waitForOutput(ready);
    },

    async stop() {
      await storage.close();
      await server.end();
      if (!options.storage) await data.remove();
    },
  };
}
