import type { ServerContext } from '@leadflow/server/context';
import type { Environment } from '@leadflow/server/settings';

export interface CommandContext {
  context: ServerContext;
  close: () => Promise<void>;
}

export function openCommandContext(
  dataDirectory: string,
  _environment: Environment,
): Promise<CommandContext> {
  return Promise.reject(new Error(`No hay una base de datos en ${dataDirectory}.`));
}
