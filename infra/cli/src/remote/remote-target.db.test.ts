import { OPERATIONS } from '@leadflow/federation/releases/operations';
import { sharedStack, testPostgresUrl } from '@testing/stack';
import { databaseUrl } from '@testing/stack/postgres-server';
import { postgresEnvironment, temporaryFolder } from '@testing/stack/test-storage';
import { afterEach, expect, test, vi } from 'vitest';

import { openTarget } from './remote-target';

const stack = await sharedStack();
const dataDir = temporaryFolder();

function useEnvironment(environment: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
}

afterEach(() => void vi.unstubAllEnvs());

test('a command acts on a database only if it holds a site', async () => {
  useEnvironment({ DATABASE_URL: undefined, LEADFLOW_REMOTE_TOKEN: undefined });
  if (testPostgresUrl) {
    useEnvironment(postgresEnvironment(databaseUrl(testPostgresUrl, 'postgres')));
  }
  await expect(openTarget({ dataDir })).rejects.toThrow('No hay ningún sitio');

  useEnvironment(stack.environment);
  const own = { dataDir: stack.context.settings.dataDirectory };
  await expect(openTarget(own)).resolves.toHaveProperty('run');
  useEnvironment({ LEADFLOW_REMOTE_TOKEN: 'lfr_x' });
  await expect(openTarget(own)).rejects.toThrow('indica su sitio con --site');
});

test('--site needs a token and a web address, and passes on what the site refuses', async () => {
  useEnvironment({ LEADFLOW_REMOTE_TOKEN: undefined });
  await expect(openTarget({ dataDir, site: stack.url })).rejects.toThrow('LEADFLOW_REMOTE_TOKEN');
  // The id that `token list` shows is easily taken for the token.
  useEnvironment({ LEADFLOW_REMOTE_TOKEN: '98c6d60ddcf0' });
  await expect(openTarget({ dataDir, site: stack.url })).rejects.toThrow('empieza por «lfr_»');

  useEnvironment({ LEADFLOW_REMOTE_TOKEN: 'lfr_x' });
  await expect(openTarget({ dataDir, site: 'sitio' })).rejects.toThrow('dirección https');
  // This gateway serves no site.
  const target = await openTarget({ dataDir, site: stack.url });
  await expect(target.run(OPERATIONS.list, {})).rejects.toThrow('Esta ruta no existe');
});
