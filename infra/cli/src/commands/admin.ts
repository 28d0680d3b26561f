import type { Command } from 'commander';

import { dataDirectoryOption, type DataDirectoryOptions, withStoredState } from '../stored-state';
import { printResult } from '../terminal';

async function grant(email: string, options: DataDirectoryOptions): Promise<void> {
  const { grantAdministrator } = await import('../stack/administrators');
  await withStoredState(options, ({ database }) => grantAdministrator(database, email));
  printResult(`${email} administra la plataforma.`);
}

async function revoke(email: string, options: DataDirectoryOptions): Promise<void> {
  const { revokeAdministrator } = await import('../stack/administrators');
  await withStoredState(options, ({ database }) => revokeAdministrator(database, email));
  printResult(`${email} no administra la plataforma.`);
}

export function registerAdminCommand(program: Command): void {
  const admin = program.command('admin').description('gestiona quién administra la plataforma');

  admin
    .command('grant')
    .description('da a una cuenta permisos de administración')
    .argument('<correo>', 'correo de una cuenta confirmada')
    .addOption(dataDirectoryOption())
    .action(grant);

  admin
    .command('revoke')
    .description('quita a una cuenta los permisos de administración')
    .argument('<correo>', 'correo de la cuenta')
    .addOption(dataDirectoryOption())
    .action(revoke);
}
