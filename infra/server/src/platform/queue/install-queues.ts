import type { Sql } from '@leadflow/contracts/database/sql';
import PgBoss from 'pg-boss';
import { z } from 'zod';

import type { ServerFeature } from '../feature';
import { indexJobs } from './job-line';
import type { QueueDefinition, ScheduleDefinition } from './queue';

/** A running job renews its lease every few seconds, so only a dead worker's job outlives it. */
const LEASE_SECONDS = 20;
const DAY_SECONDS = 24 * 60 * 60;

export function createBoss(sql: Sql, options: { schedule: boolean }): PgBoss {
  return new PgBoss({
    db: { executeSql: async (text, values) => ({ rows: await sql.query(text, values) }) },
    schedule: options.schedule,
    supervise: false,
    archiveCompletedAfterSeconds: 600,
    archiveFailedAfterSeconds: 30 * DAY_SECONDS,
    deleteAfterHours: 24,
  });
}

function scheduleQueue(schedule: ScheduleDefinition): QueueDefinition {
  return {
    name: schedule.name,
    schema: z.unknown(),
    retry: { limit: 3, delaySeconds: 30 },
    timeoutSeconds: 600,
    handle: (context, _data, job) => schedule.run(context, job),
  };
}

export function listQueues(features: readonly ServerFeature[]): QueueDefinition[] {
  return features.flatMap(({ queues = [], schedules = [] }) => [
    ...queues,
    ...schedules.map(scheduleQueue),
  ]);
}

function queueSettings({ name, retry }: QueueDefinition): PgBoss.Queue {
  return {
    name,
    retryLimit: retry?.limit ?? 5,
    retryDelay: retry?.delaySeconds ?? 2,
    retryBackoff: true,
    expireInSeconds: LEASE_SECONDS,
    // pg-boss drops a job that has waited longer than this.
    retentionMinutes: (365 * DAY_SECONDS) / 60,
  };
}

async function syncQueues(boss: PgBoss, queues: QueueDefinition[]): Promise<void> {
  const existing = await boss.getQueues();
  for (const wanted of queues.map(queueSettings)) {
    const found = existing.find(({ name }) => name === wanted.name);
    if (!found) {
      await boss.createQueue(wanted.name, wanted);
    } else if (found.retryLimit !== wanted.retryLimit || found.retryDelay !== wanted.retryDelay) {
      await boss.updateQueue(wanted.name, wanted);
    }
  }
}

async function syncSchedules(boss: PgBoss, schedules: ScheduleDefinition[]): Promise<void> {
  const existing = await boss.getSchedules();
  for (const { name } of existing) {
    if (!schedules.some((schedule) => schedule.name === name)) await boss.unschedule(name);
  }
  for (const { name, cron } of schedules) {
    const isCurrent = existing.some((found) => found.name === name && found.cron === cron);
    if (!isCurrent) await boss.schedule(name, cron, {});
  }
}

/** Brings pg-boss's schema, queues and schedules in line with the features. */
export async function installQueues(sql: Sql, features: readonly ServerFeature[]): Promise<void> {
  const boss = createBoss(sql, { schedule: false });
  await boss.start();
  await indexJobs(sql);
  await syncQueues(boss, listQueues(features));
  await syncSchedules(
    boss,
    features.flatMap(({ schedules = [] }) => schedules),
  );
  await boss.stop({ graceful: false });
}
