import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';

import { projectPath } from '@leadflow/runtime/project-path';

import { TEST_ENVIRONMENT, type TestEnvironment } from './test-storage';
import { waitFor } from './waiting';

export interface CommandResult {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export interface LeadflowProcess {
  pid: number | undefined;
  /** What it has printed so far. */
  output: Omit<CommandResult, 'exitCode'>;
  ended: Promise<CommandResult>;
  /** Waits for a line on stdout, and fails with stderr if the process ends first. */
  waitForOutput(pattern: RegExp): Promise<RegExpExecArray>;
  end(signal?: NodeJS.Signals): Promise<CommandResult>;
}

/** The built command. It inherits no setting, so a developer's own database is never reached. */
export function spawnLeadflow(
  commandLine: string[],
  environment: TestEnvironment = {},
  program = projectPath('bin', 'leadflow.js'),
): LeadflowProcess {
  const child = spawn(process.execPath, [program, ...commandLine], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, ...TEST_ENVIRONMENT, ...environment },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));

  const kill = () => child.kill('SIGKILL');
  process.setMaxListeners(0).once('exit', kill);
  let hasEnded = false;
  const ended = once(child, 'close').then(() => {
    hasEnded = true;
    process.off('exit', kill);
    return { exitCode: child.exitCode, ...output };
  });

  return {
    pid: child.pid,
    output,
    ended,
    waitForOutput: (pattern) =>
      waitFor(`leadflow ${commandLine[0]} to print ${pattern}`, () => {
        const match = pattern.exec(output.stdout);
        if (!match && hasEnded) throw new Error(`leadflow ended early:\n${output.stderr}`);
        return match;
      }),
    end(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export function runLeadflow(
  commandLine: string[],
  environment?: TestEnvironment,
): Promise<CommandResult> {
  return spawnLeadflow(commandLine, environment).ended;
}
