import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import type { Command } from 'commander';

import { hostOption, portOption } from '../listen-options';
import { dataDirectoryOption, type DataDirectoryOptions } from '../stored-state';
import { printProgress, printResult, stopRequested } from '../terminal';

interface WorkerOptions extends DataDirectoryOptions {
  port?: number;
  host: string;
}

async function work(options: WorkerOptions): Promise<void> {
  const stopping = stopRequested();
  const { readStorageSettings } = await import('../stack/storage-settings');
  if (readStorageSettings(process.env).kind === 'embedded') {
    throw new UserFacingError(
      'Un worker aparte necesita DATABASE_URL. Con la base integrada, «leadflow start» ya hace ese trabajo.',
    );
  }

  const { startLoneWorker } = await import('../stack/start-lone-worker');
  const worker = await startLoneWorker({
    host: options.host,
    port: options.port,
    dataDirectory: options.dataDir,
    environment: process.env,
    onProgress: printProgress,
  });
  printResult(`El worker de LeadFlow AI está listo${worker.url ? ` en ${worker.url}` : '.'}`);
  await stopping;
  await worker.stop();
}

export function registerWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('procesa el trabajo en segundo plano de una base PostgreSQL compartida')
    // Not from PORT: workers share their settings with a gateway, and often its machine.
    .addOption(portOption('puerto para /healthz y /metrics'))
    .addOption(hostOption())
    .addOption(dataDirectoryOption())
    .action(work);
}
