import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

import type { StackTools, TestUser } from '../support/stack/stack-tools';

const WARM_UP_REQUESTS = 300;
const IDLE_MILLISECONDS = 10_000;

// On a thread of its own, so that its clock keeps running while this one is busy. It answers only
// between requests, so that one still waiting when a job ends is counted.
const OTHER_USER = `
  const { parentPort, receiveMessageOnPort, workerData } = require('node:worker_threads');
  const times = [];
  (async () => {
    for (;;) {
      const start = performance.now();
      const response = await fetch(workerData.url, { headers: workerData.headers });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
      times.push(performance.now() - start);
      if (receiveMessageOnPort(parentPort)) parentPort.postMessage(times.splice(0));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  })();`;

/** Someone of another company, who lists notifications every 100 ms. */
export function startOtherUser(stack: StackTools, { accessToken }: TestUser) {
  const url = `${stack.url}/rest/v1/notifications?select=*&limit=50`;
  const headers = { apikey: stack.publishableKey, authorization: `Bearer ${accessToken}` };
  const thread = new Worker(OTHER_USER, { eval: true, execArgv: [], workerData: { url, headers } });

  /** How long each request took since the last call. */
  async function takeTimes(): Promise<number[]> {
    thread.postMessage('take');
    const [times] = (await once(thread, 'message')) as [number[]];
    return times;
  }

  async function takeIdleTimes(): Promise<number[]> {
    // The first requests pay for warming up, and would flatter the baseline.
    for (let count = 0; count < WARM_UP_REQUESTS; count += 1) {
      await (await fetch(url, { headers })).arrayBuffer();
    }
    await takeTimes();
    return sleep(IDLE_MILLISECONDS).then(takeTimes);
  }

  return { takeTimes, takeIdleTimes, stop: () => thread.terminate() };
}

export type OtherUser = ReturnType<typeof startOtherUser>;
