import { rmSync } from 'node:fs';

import type { TestProject } from 'vitest/node';

import { startPostgresServer } from './stack/postgres-server';
import {
  createPostgresTemplate,
  ensurePgliteTemplate,
  temporaryFolder,
} from './stack/test-storage';

/** Prepares what every stack of a project starts from. Test workers inherit these variables. */
export default async function setUp(
  project: TestProject,
): Promise<(() => Promise<void>) | undefined> {
  // Shared stacks end only with their workers, which outlive the teardown and go on polling.
  const folder = (process.env.LEADFLOW_TEST_FOLDER ??= temporaryFolder());
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

  if (project.config.env.LEADFLOW_TEST_ENGINE !== 'postgres') {
    await ensurePgliteTemplate();
    return undefined;
  }

  const server = await startPostgresServer();
  process.env.LEADFLOW_TEST_POSTGRES_URL = server.url;
  await createPostgresTemplate(server.url).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  return () => server.stop();
}
