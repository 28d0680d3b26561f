import type { Command } from 'commander';

export function registerDirectoryCommand(program: Command): void {
  program.command('directory');
}
