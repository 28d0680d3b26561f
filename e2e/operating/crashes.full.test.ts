import { startPostgresServer } from '@testing/stack/postgres-server';
import { createPostgresTemplate } from '@testing/stack/test-storage';
import { expect, onTestFinished, test } from 'vitest';

import { runCrashTrial } from './crash-trial';

const KILLS = 30;
const seed = Number(process.env.LEADFLOW_TEST_SEED ?? Date.now() % 1_000_000);

test(`embedded, ${KILLS} kills lose and double nothing (seed ${seed})`, async () => {
  const interruptedJobs = await runCrashTrial({ kills: KILLS, seed, postgresUrl: undefined });
  expect(interruptedJobs).toBeGreaterThan(0);
});

test(`on PostgreSQL, ${KILLS} kills lose and double nothing (seed ${seed})`, async () => {
  const server = await startPostgresServer();
  onTestFinished(() => server.stop());
  await createPostgresTemplate(server.url);

  const interruptedJobs = await runCrashTrial({ kills: KILLS, seed, postgresUrl: server.url });
  expect(interruptedJobs).toBeGreaterThan(0);
});
