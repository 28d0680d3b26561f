import { join } from 'node:path';

import { OUTSIDE_SOURCE_NAMES } from '@leadflow/contracts/sources/sources';

import type { ServerContext } from '../../../platform/context';
import type { Connection } from '../connector';
import { callTimeout, sourceSettingsSchema } from '../settings';
import { SourceError, type SourceFailure } from '../source-error';
import { askThread } from './ask-thread';
import type { OvertureFailure } from './overture-error';
import { createRangeCache } from './range-cache';
import type { OvertureTasks, TaskName, TaskReply, ThreadSetup } from './thread-messages';

/** Under a search step's limit, so that a slow host costs this source and not the search. */
const TIMEOUTS_MILLISECONDS: Record<TaskName, number> = {
  check: 15_000,
  findMatches: 60_000,
  findNamesakes: 45_000,
};

const FAILURES: Record<OvertureFailure, SourceFailure> = {
  disabled: 'unavailable',
  unavailable: 'unavailable',
  damaged: 'malformed',
  release_gone: 'release_gone',
  schema_changed: 'schema_changed',
  ranges_ignored: 'ranges_ignored',
};

function setupOf(context: ServerContext): ThreadSetup {
  const { offline, allowPrivateAddresses, dataDirectory } = context.settings;
  const { OVERTURE_CATALOG_URL, OVERTURE_CACHE_MB } = context.readSettings(sourceSettingsSchema);
  return {
    guard: { offline, allowPrivateAddresses },
    settings: { OVERTURE_CATALOG_URL, OVERTURE_CACHE_MB },
    cacheDirectory: join(dataDirectory, 'cache', 'overture'),
  };
}

/** Drops old releases even when nobody searches. */
export function trimOvertureCache(context: ServerContext): Promise<void> {
  const { cacheDirectory, settings } = setupOf(context);
  return createRangeCache(cacheDirectory, settings.OVERTURE_CACHE_MB).trim();
}

/** One task of the reading thread. Unless `signal` ends it, it fails only with a `SourceError`. */
export async function callOverture<Name extends TaskName>(
  { context, companyId, settings, report }: Connection,
  name: Name,
  request: OvertureTasks[Name]['request'],
  signal?: AbortSignal,
): Promise<OvertureTasks[Name]['result']> {
  const timeout = AbortSignal.timeout(callTimeout(settings, TIMEOUTS_MILLISECONDS[name]));
  const ended = signal ? AbortSignal.any([signal, timeout]) : timeout;
  const call = { name, companyId, request, setup: setupOf(context) };

  async function fail(failure: SourceFailure, detail?: string): Promise<never> {
    const error = new SourceError(OUTSIDE_SOURCE_NAMES.overture, failure, detail);
    await report(error);
    throw error;
  }
  const ask = (): Promise<TaskReply<Name>> =>
    askThread(call, ended).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (timeout.aborted) return fail('timeout');
      throw error;
    });

  let reply = await ask();
  // A dropped connection may not recur, and a newer release may have replaced the one in hand.
  if ('failure' in reply && ['unavailable', 'release_gone'].includes(reply.failure)) {
    reply = await ask();
  }
  if ('failure' in reply) {
    context.log.warn(reply, 'Overture could not be read');
    return fail(FAILURES[reply.failure], reply.failure === 'schema_changed' ? reply.detail : '');
  }
  await report(null);
  return reply.result;
}
