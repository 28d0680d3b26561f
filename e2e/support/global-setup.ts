import { rmSync } from 'node:fs';

import type { TestProject } from 'vitest/node';

import { startPostgresServer } from './stack/postgres-server';
import {
  createPostgresTemplate,
  ensurePgliteTemplate,
  temporaryFolder,
} from './stack/test-storage';

/** Prepares what every stack of a project starts from. Test workers inherit these variables. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  // Shared stacks end with their workers, so their folders are removed from here.
  const folder = (process.env.LEADFLOW_TEST_FOLDER ??= temporaryFolder());
  const removeFolder = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

  if (project.config.env.LEADFLOW_TEST_ENGINE !== 'postgres') {
    await ensurePgliteTemplate();
    return async () => removeFolder();
  }

  const server = await startPostgresServer();
  process.env.LEADFLOW_TEST_POSTGRES_URL = server.url;
  await createPostgresTemplate(server.url).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  return async () => {
    await server.stop();
    removeFolder();
  };
}
