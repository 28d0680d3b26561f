import { launchSite } from '@testing/site';
import { testPostgresUrl, waitFor } from '@testing/stack';
import { spawnLeadflow } from '@testing/stack/leadflow-process';
import { listenToTopic } from '@testing/stack/live-updates';
import { createTestStorage } from '@testing/stack/test-storage';
import { uploadFile } from '@testing/uploads';
import { expect, onTestFinished, test } from 'vitest';

import { directoryFile, searchSoftware } from './workload';

const HUGE = 5000;
const METRICS_TOKEN = 'only-for-the-operator';

test.runIf(testPostgresUrl)('two gateways and three workers share one database', async () => {
  const storage = await createTestStorage(testPostgresUrl);
  onTestFinished(() => storage.remove());
  const environment = {
    ...storage.environment,
    LEADFLOW_DATA_DIR: storage.dataDirectory,
    LEADFLOW_LOG_LEVEL: 'info',
    LEADFLOW_METRICS_TOKEN: METRICS_TOKEN,
  };
  const workers = [['--port', '0'], ['--port', '0'], []].map((flags) =>
    spawnLeadflow(['worker', ...flags], environment),
  );
  onTestFinished(async () => {
    for (const worker of workers) await worker.end();
  });
  const gateway = () => launchSite({ storage, flags: ['--no-worker'] });
  const [first, second] = await Promise.all([gateway(), gateway()]);
  onTestFinished(async () => {
    await Promise.all([first.stop(), second.stop()]);
  });
  await Promise.all(workers.map((worker) => worker.waitForOutput(/listo/)));

  const large = await first.signUp({ plan: 'empresarial' });
  const small = await first.signUp();
  await Promise.all([
    uploadFile(first, large, directoryFile('large', HUGE)),
    uploadFile(first, small, directoryFile('small', 30)),
  ]);
  const colleague = await second.logIn(small.email);
  const listener = await listenToTopic(colleague.client, `company:${small.companyId}`);

  const hugeSearch = await searchSoftware(large, HUGE);
  const smallSearch = await searchSoftware(small, 10);
  await waitFor('the other gateway to announce the leads', () =>
    listener.payloads.some(({ table }) => table === 'leads'),
  );
  await listener.close();
  await first.drain();

  const searches = await second.sql(
    'select id, status, leads_found from public.jobs order by completed_at',
  );
  expect(searches).toEqual([
    { id: smallSearch, status: 'completed', leads_found: 10 },
    { id: hugeSearch, status: 'completed', leads_found: HUGE },
  ]);

  const urls = workers.flatMap(({ output }) => /listo en (\S+)/.exec(output.stdout)?.[1] ?? []);
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await Promise.all(
    urls.map(async (url) => (await fetch(`${url}/metrics`, { headers })).text()),
  );
  expect(metrics).toHaveLength(2);
  expect(metrics.join()).toMatch(/leadflow_job_seconds_count\{queue="[a-z-]+",outcome="completed"/);
  const statusOf = async (path: string) => (await fetch(urls[0] + path)).status;
  const statuses = await Promise.all(['/healthz', '/metrics', '/rest/v1/plans'].map(statusOf));
  expect(statuses).toEqual([200, 401, 404]);

  const ended = await Promise.all(workers.map((worker) => worker.end()));
  expect(ended.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
  const jobsByWorker = ended.map(({ stderr }) => stderr.match(/"jobId":"[^"]+".*completed/g) ?? []);
  const jobIds = jobsByWorker.flat().map((line) => line.split(',')[0]);
  expect(jobsByWorker.filter((jobs) => jobs.length > 0).length).toBeGreaterThan(1);
  expect(new Set(jobIds).size).toBe(jobIds.length);
});
