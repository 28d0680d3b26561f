#!/usr/bin/env node
// The command that the kit installs in a team's own project.
import { statSync } from 'node:fs';

import { Command } from 'commander';

import { registerRemoteCommand } from '../commands/remote';
import { portOption } from '../listen-options';
import { speakSpanish } from '../spanish-commander';
import { printFailure } from '../terminal';
import { build, develop, findSite, updateKit } from './kit-actions';

const SITE = ['--site <dirección>', 'por defecto, «leadflow.site» de package.json'] as const;

const program = speakSpanish(new Command('leadflow-kit'))
  .description('Desarrolla, compila y publica un módulo de LeadFlow AI.')
  .enablePositionalOptions();

program
  .command('dev')
  .description('abre el shell con este módulo, recarga en caliente y los datos del sitio')
  .option(...SITE)
  .addOption(portOption('puerto local').default(3100))
  .action(develop);
program
  .command('build')
  .description('compila el módulo')
  .option('--dir <carpeta>', 'su código', '.')
  .option('--out <carpeta>', 'el resultado; se reemplaza entera', 'dist')
  .action(build);
program
  .command('update')
  .description('trae el kit que corresponde al shell del sitio')
  .option(...SITE)
  .action(updateKit);

registerRemoteCommand(program).hook('preAction', async (_remote, command) => {
  const { site, from, dir } = command.opts<{ site?: string; from?: string; dir?: string }>();
  command.setOptionValue('site', (await findSite(site)).origin);
  if (command.name() === 'publish' && !from) command.setOptionValue('dir', dir ?? '.');
});

if (statSync('.env', { throwIfNoEntry: false })?.isFile()) process.loadEnvFile('.env');

await program.parseAsync().catch((error: unknown) => {
  printFailure(error);
  // A compiler's watcher would keep the process alive.
  process.exit(1);
});
