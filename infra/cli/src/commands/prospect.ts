import type { Command } from 'commander';

export function registerProspectCommand(program: Command): void {
  program.command('prospect');
}
