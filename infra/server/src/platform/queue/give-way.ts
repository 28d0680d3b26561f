import { setTimeout as sleep } from 'node:timers/promises';

const QUIET_MILLISECONDS = 2;
const QUIET_UTILISATION = 0.3;
/** Under constant traffic, long work still gets a quarter of the time. */
const MAX_REST_PER_WORK = 3;

async function isThreadQuiet(): Promise<boolean> {
  const start = performance.eventLoopUtilization();
  await sleep(QUIET_MILLISECONDS);
  return performance.eventLoopUtilization(start).utilization < QUIET_UTILISATION;
}

let lastInLine: Promise<void> = Promise.resolve();

async function restUntilQuiet(atMostMilliseconds: number): Promise<void> {
  const deadline = performance.now() + atMostMilliseconds;
  while (performance.now() < deadline && !(await isThreadQuiet()));
}

/**
 * Runs the steps of all long work one at a time, and rests after each until the requests that
 * piled up are answered. The embedded database blocks the thread, and a request needs several
 * turns of the event loop: without the rest, it would wait for a whole step on each.
 */
export function givingWayInTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  let startedAt = 0;
  const result = lastInLine.then(() => {
    startedAt = performance.now();
    return step();
  });
  const rest = (): Promise<void> =>
    restUntilQuiet((performance.now() - startedAt) * MAX_REST_PER_WORK);
  lastInLine = result.then(rest, rest);
  return result;
}
