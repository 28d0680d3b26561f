import type { Command } from 'commander';

export function registerRemoteCommand(program: Command): void {
  program.command('remote');
}
