import { setTimeout as sleep } from 'node:timers/promises';

import { launchSite, type RunningSite } from '../../support/site';
import { createTestStorage } from '../../support/stack/test-storage';

const PATIENCE_MILLISECONDS = 3_600_000;
/** The looks cost the server something, so they come less often as a job goes on. */
const pauseAfter = (elapsed: number) => Math.min(250, Math.max(5, elapsed / 50));

/** A real `leadflow start` on fresh data. */
export async function withSite<Result>(
  postgresUrl: string | undefined,
  work: (site: RunningSite) => Promise<Result>,
): Promise<Result> {
  const storage = await createTestStorage(postgresUrl);
  const site = await launchSite({ storage });
  try {
    return await work(site);
  } catch (error) {
    console.error(site.output().stderr);
    throw error;
  } finally {
    await site.stop();
    await storage.remove();
  }
}

/** Waits until the statement gives a row, and returns it. */
export async function untilRow<Row>(site: RunningSite, statement: string, ...values: unknown[]) {
  const startedAt = performance.now();
  for (let elapsed = 0; elapsed < PATIENCE_MILLISECONDS; elapsed = performance.now() - startedAt) {
    const [row] = await site.sql<Row>(statement, values);
    if (row) return row;
    await sleep(pauseAfter(elapsed));
  }
  throw new Error(`Timed out waiting for: ${statement}`);
}

export function untilQueueIsIdle(site: RunningSite) {
  return untilRow(
    site,
    `select where not exists (select from private.due_queues() as name where name !~ '^__')
       and not exists (select from pgboss.job where state = 'active' and name !~ '^__')`,
  );
}

export function expectCount(what: string, count: number | undefined, expected: number): void {
  if (count !== expected) throw new Error(`Expected ${expected} ${what}, and found ${count}.`);
}
