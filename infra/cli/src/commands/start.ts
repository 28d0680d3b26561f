import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import type { Command } from 'commander';

import { hostOption, portOption } from '../listen-options';
import { dataDirectoryOption, type DataDirectoryOptions } from '../stored-state';
import { printProgress, printResult, stopRequested } from '../terminal';

interface StartOptions extends DataDirectoryOptions {
  port: number;
  host: string;
  worker: boolean;
}

async function start(options: StartOptions): Promise<void> {
  const stopping = stopRequested();
  const { startServer } = await import('../stack/start-server');
  const { createFirstAdministrator } = await import('../stack/administrators');
  const { readStorageSettings } = await import('../stack/storage-settings');
  const isEmbedded = readStorageSettings(process.env).kind === 'embedded';
  if (isEmbedded && !options.worker) {
    throw new UserFacingError('--no-worker necesita DATABASE_URL y algún «leadflow worker».');
  }

  const server = await startServer({
    host: options.host,
    port: options.port,
    dataDirectory: options.dataDir,
    environment: process.env,
    runsWorker: options.worker,
    runsSchedules: true,
    servesSite: true,
    onProgress: printProgress,
  });

  try {
    const administrator = isEmbedded && (await createFirstAdministrator(server.context));
    if (administrator) {
      printResult('Cuenta de administración (guarda la contraseña: no se volverá a mostrar)');
      printResult(`  Correo: ${administrator.email}\n  Contraseña: ${administrator.password}\n`);
    }
    const mailbox = server.mailboxUrl ? `\nBuzón local: ${server.mailboxUrl}` : '';
    printResult(`LeadFlow AI está listo en ${server.url}${mailbox}`);
    await stopping;
  } finally {
    await server.stop();
  }
}

export function registerStartCommand(program: Command): void {
  program
    .command('start')
    .description('sirve el sitio y procesa el trabajo en segundo plano')
    .addOption(portOption('puerto').env('PORT').default(3000))
    .addOption(hostOption())
    .option('--no-worker', 'deja el trabajo en segundo plano a «leadflow worker»')
    .addOption(dataDirectoryOption())
    .action(start);
}
