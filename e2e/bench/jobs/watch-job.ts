import { readFileSync, writeFileSync } from 'node:fs';

import type { RunningSite } from '../../support/site';
import { elapsedMs } from '../measurement';
import type { OtherUser } from '../other-user';
import { untilQueueIsIdle } from './bench-site';

export interface WatchedJob {
  milliseconds: number;
  /** Of the `leadflow` process, which holds the embedded database but not PostgreSQL. */
  peakMegabytes: number;
  /** How long each of the other company's requests took meanwhile. */
  waits: number[];
}

/** Linux starts counting a process's peak memory afresh when this is written. */
const RESET_PEAK = '5';

/** What a lull would let the database do, so that no job pays for the one before it. */
export async function tidyUp(site: RunningSite): Promise<void> {
  await untilQueueIsIdle(site);
  await site.sql('vacuum analyze');
  await site.sql('checkpoint');
}

/** The time includes whatever the job left in the queue. */
export async function watchJob(
  site: RunningSite,
  other: OtherUser,
  job: () => Promise<unknown>,
): Promise<WatchedJob> {
  await tidyUp(site);
  await other.takeTimes();
  writeFileSync(`/proc/${site.pid()}/clear_refs`, RESET_PEAK);
  const milliseconds = await elapsedMs(() => job().then(() => untilQueueIsIdle(site)));
  const status = readFileSync(`/proc/${site.pid()}/status`, 'utf8');
  const peakMegabytes = Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024;
  return { milliseconds, peakMegabytes, waits: await other.takeTimes() };
}
