import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../context';
import type { ServerFeature } from '../feature';
import { collectDeadLetters } from './dead-letters';
import { createBoss, listQueues } from './install-queues';
import { type ClaimedJob, listDueQueues } from './job-line';
import { renewLeases, retryAbandonedJobs } from './leases';
import type { QueueDefinition } from './queue';
import { repeat } from './repeat';
import { type JobOutcome, runJob } from './run-job';
import { QueueSlots } from './slots';

export interface WorkerOptions {
  features: readonly ServerFeature[];
  runsSchedules: boolean;
  /** No other process can have this database, so a job marked as running was left by a crash. */
  isSoleWorker: boolean;
  onJobEnded?: (queue: string, outcome: JobOutcome, seconds: number) => void;
}

export interface Worker {
  /** Lets running jobs end for a few seconds, then returns the rest to the queue. */
  stop(): Promise<void>;
}

const QUEUE_CHANNEL = 'leadflow_queue';
const POLL_MILLISECONDS = 1000;
const HEARTBEAT_MILLISECONDS = 5000;
/** Often, so that the one statement that archives finished jobs has few to move. */
const ARCHIVE_MILLISECONDS = 30_000;
const GRACE_MILLISECONDS = 8000;

/**
 * pg-boss stores, retries and schedules the jobs. Its own `work` would poll every queue apart and
 * serve by arrival, so this loop takes turns among companies when a notification or a poll says so.
 */
export async function startWorker(context: ServerContext, options: WorkerOptions): Promise<Worker> {
  const { database, log } = context;
  const workerId = randomUUID();
  const queues = new Map(listQueues(options.features).map((queue) => [queue.name, queue]));
  const slotsByQueue = new Map<string, QueueSlots>();
  const running = new Map<ClaimedJob, Promise<void>>();
  let isStopRequested = false;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const report = (error: unknown): void => log.error({ error }, 'queue unavailable');

  // Before pg-boss starts, or the ticks that it has just taken would run twice.
  if (options.isSoleWorker) {
    await database.query(
      `update pgboss.job set state = 'retry' where state = 'active' and retry_count < retry_limit`,
    );
  }
  const boss = createBoss(database, { schedule: options.runsSchedules });
  boss.on('error', report);
  await boss.start();

  function startJob(queue: QueueDefinition, slots: QueueSlots, job: ClaimedJob): void {
    const startedAt = performance.now();
    const isSlotWanted = (): boolean => slots.isWanted || isStopRequested;
    const ended = runJob(context, { boss, queue, job, isSlotWanted, stopping: stopping.signal })
      .then((outcome) => {
        options.onJobEnded?.(queue.name, outcome, (performance.now() - startedAt) / 1000);
        if (outcome === 'failed') heartbeat.trigger();
      }, report)
      .finally(() => {
        running.delete(job);
        slots.release(job);
        fetcher.trigger();
      });
    running.set(job, ended);
  }

  async function fillSlots(queue: QueueDefinition): Promise<void> {
    const { name, concurrency = 1 } = queue;
    const count = typeof concurrency === 'number' ? concurrency : await concurrency(context);
    const slots = slotsByQueue.get(name) ?? new QueueSlots(database, name);
    slotsByQueue.set(name, slots);

    // Bounded, so that a queue whose jobs end at once cannot keep the others from being served.
    for (let tries = 0; tries <= count; tries += 1) {
      const job = await slots.take(count, queue.isOnePerCompany);
      if (!job) return;
      startJob(queue, slots, job);
    }
  }

  async function fetchDueJobs(): Promise<void> {
    for (const name of await listDueQueues(database)) {
      const queue = queues.get(name);
      if (queue) await fillSlots(queue);
    }
  }

  async function beat(): Promise<void> {
    const { has_expired, has_failed } = await renewLeases(database, workerId, [...running.keys()]);
    if (has_expired) await boss.expire();
    await retryAbandonedJobs(database);
    if (has_expired || has_failed) await collectDeadLetters(context, queues);
  }

  const fetcher = repeat(POLL_MILLISECONDS, fetchDueJobs, report);
  const heartbeat = repeat(HEARTBEAT_MILLISECONDS, beat, report);
  const archiver = repeat(ARCHIVE_MILLISECONDS, () => boss.maintain(), report);
  const stopListening = await database.listen(QUEUE_CHANNEL, () => fetcher.trigger());

  return {
    async stop(): Promise<void> {
      isStopRequested = true;
      await Promise.all([stopListening(), fetcher.stop(), archiver.stop()]);
      const deadline = setTimeout(() => stopping.abort(), GRACE_MILLISECONDS);
      await Promise.all(running.values());
      clearTimeout(deadline);
      await heartbeat.stop();
      await boss.stop({ graceful: false });
      await typed(database)
        .deleteFrom('private.workers')
        .where('id', '=', workerId)
        .execute()
        .catch(report);
    },
  };
}
