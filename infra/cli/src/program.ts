import { describeError } from '@leadflow/contracts/node/user-facing-error';
import { Command, CommanderError } from 'commander';

import { registerDirectoryCommand } from './commands/directory';
import { registerProspectCommand } from './commands/prospect';
import { registerRemoteCommand } from './commands/remote';
import { speakSpanish } from './spanish-commander';

function createProgram(): Command {
  const program = speakSpanish(new Command('leadflow'))
    .description('LeadFlow AI: prospección de leads para equipos de ventas.')
    .enablePositionalOptions()
    .exitOverride();

  registerProspectCommand(program);
  registerDirectoryCommand(program);
  registerRemoteCommand(program);
  return program;
}

/** Runs a command line and returns its exit code. A failure is one message, with no stack. */
export async function runProgram(commandLine: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(commandLine);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    process.stderr.write(`Error: ${describeError(error)}\n`);
    return 1;
  }
}
