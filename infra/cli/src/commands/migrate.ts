import type { Command } from 'commander';

import { dataDirectoryOption, type DataDirectoryOptions } from '../stored-state';
import { printProgress, printResult } from '../terminal';

async function migrate(options: DataDirectoryOptions): Promise<void> {
  const { openContext } = await import('../stack/open-context');
  const { appliedMigrations, close } = await openContext({
    dataDirectory: options.dataDir,
    environment: process.env,
    user: 'command',
    mayMigrateHosted: true,
    onProgress: printProgress,
  });
  await close();
  printResult(
    appliedMigrations === 0
      ? 'La base de datos ya estaba al día.'
      : `Migraciones aplicadas: ${appliedMigrations}.`,
  );
}

export function registerMigrateCommand(program: Command): void {
  program
    .command('migrate')
    .description('aplica las migraciones pendientes')
    .addOption(dataDirectoryOption())
    .action(migrate);
}
