import { subscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';

const QUIET_MILLISECONDS = 2;
const QUIET_UTILISATION = 0.3;
/** Under constant traffic, long work still gets a quarter of the time. */
const MAX_REST_PER_WORK = 3;
/** A request leaves the thread idle while another checks its signature, but not for longer. */
const AWAIT_REQUEST_MILLISECONDS = 10;

let awaitsRequestUntil = 0;
subscribe('http.server.request.start', () => {
  awaitsRequestUntil = performance.now() + AWAIT_REQUEST_MILLISECONDS;
});
subscribe('http.server.response.finish', () => (awaitsRequestUntil = 0));

async function isThreadQuiet(): Promise<boolean> {
  const start = performance.eventLoopUtilization();
  await sleep(QUIET_MILLISECONDS);
  if (performance.now() < awaitsRequestUntil) return false;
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
