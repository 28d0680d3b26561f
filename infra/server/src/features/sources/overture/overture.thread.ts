import { type MessagePort, parentPort } from 'node:worker_threads';

import type { BoundingBox } from '@leadflow/prospecting/places/geometry';
import { describeError } from '@leadflow/runtime/user-facing-error';

import { createCompanyLimit } from '../../../platform/company-limit';
import { createOutbound } from '../../../platform/outbound/outbound';
import { findMatches } from './find-matches';
import { findNamesakes } from './find-namesakes';
import { type Catalogue, openCatalogue } from './open-catalogue';
import { OvertureError } from './overture-error';
import type { OvertureTasks, TaskCall, TaskName, TaskReply, ThreadSetup } from './thread-messages';

/** Each holds a row group in memory, and mostly waits for the network. */
const TASKS_AT_ONCE = { inAll: 4, perCompany: 2 };
const WORLD: BoundingBox = [-180, -90, 180, 90];

const TASKS: {
  [Name in TaskName]: (
    catalogue: Catalogue,
    request: OvertureTasks[Name]['request'],
    signal: AbortSignal,
  ) => Promise<OvertureTasks[Name]['result']>;
} = {
  /** Reaching a first group takes the catalogue, a range of a file and its schema. */
  async check(catalogue) {
    await catalogue.groupsIn([WORLD]).next();
    return null;
  },
  findMatches,
  findNamesakes,
};

const inTurn = createCompanyLimit(TASKS_AT_ONCE);
const catalogues = new Map<string, Catalogue>();

function catalogueFor(setup: ThreadSetup): Catalogue {
  const key = JSON.stringify(setup);
  const catalogue =
    catalogues.get(key) ?? openCatalogue({ ...setup, outbound: createOutbound(setup.guard) });
  catalogues.set(key, catalogue);
  return catalogue;
}

async function answer<Name extends TaskName>(
  { name, request, setup }: TaskCall<Name>,
  signal: AbortSignal,
): Promise<TaskReply<Name>> {
  try {
    signal.throwIfAborted();
    return { result: await TASKS[name](catalogueFor(setup), request, signal) };
  } catch (error) {
    return error instanceof OvertureError
      ? { failure: error.failure, detail: error.detail }
      : { failure: 'damaged', detail: describeError(error) };
  }
}

// Each call brings a port for its reply, which the caller closes if it stops waiting.
parentPort?.on('message', ({ call, port }: { call: TaskCall; port: MessagePort }) => {
  const abandoned = new AbortController();
  port.once('close', () => abandoned.abort());
  void inTurn(call.companyId, () => answer(call, abandoned.signal)).then((reply) =>
    port.postMessage(reply),
  );
});
