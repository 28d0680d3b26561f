import { setTimeout as delay } from 'node:timers/promises';

import { launchSite, type RunningSite } from '@testing/site';
import type { TestUser } from '@testing/stack/stack-tools';
import { createTestStorage } from '@testing/stack/test-storage';
import { waitFor } from '@testing/stack/waiting';
import { startUpload, uploadFile } from '@testing/uploads';
import fc from 'fast-check';
import { expect } from 'vitest';

import { directoryFile, searchSoftware } from './workload';

export interface CrashTrial {
  kills: number;
  seed: number;
  postgresUrl: string | undefined;
  /** Ages the dead process's leases, to spare the 20 s that they take to run out. */
  skipsLeases?: boolean;
}

/** What the server said it had accepted. */
interface Acknowledged {
  uploads: string[];
  searches: string[];
  events: number;
}

const FILE_ROWS = 800;
const SEARCH_TARGET = 150;
const CREDITS = 100_000;
const LATEST_KILL_MILLISECONDS = 1500;
const RECOVERY_MILLISECONDS = 60_000;

/** Uploads, searches and writes until the server dies under it. */
async function work(user: TestUser, round: number, acknowledged: Acknowledged): Promise<void> {
  const upload = async () => {
    acknowledged.uploads.push((await startUpload(user, directoryFile(`r${round}`, FILE_ROWS))).id);
  };
  const search = async () => acknowledged.searches.push(await searchSoftware(user, SEARCH_TARGET));
  const write = async () => {
    const event = { company_id: user.companyId, event_type: 'error_occurred' };
    while (!(await user.client.from('metrics_events').insert(event)).error) {
      acknowledged.events += 1;
    }
  };
  await Promise.allSettled([upload(), search(), write()]);
}

/** Background jobs too: one that six kills in a row catch is rightly dead-lettered. */
function awaitRecovery(site: RunningSite): Promise<unknown> {
  const unfinished = `select 1 from public.jobs where status in ('pending', 'processing')
    union all select 1 from public.uploads where status = 'importing'
    union all select 1 from pgboss.job where state in ('active', 'retry')`;
  return waitFor(
    'every search, upload and interrupted job to finish',
    async () => (await site.sql(unfinished)).length === 0,
    RECOVERY_MILLISECONDS,
  );
}

async function expectNothingLost(site: RunningSite, user: TestUser, acknowledged: Acknowledged) {
  const searches = await site.sql('select id, status, leads_found from public.jobs');
  expect(searches.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.searches));
  for (const search of searches) {
    expect(search).toMatchObject({ status: 'completed', leads_found: SEARCH_TARGET });
  }

  const uploads = await site.sql(
    'select status, created_count from public.uploads where id = any ($1::uuid[])',
    [acknowledged.uploads],
  );
  expect(uploads).toEqual(
    acknowledged.uploads.map(() => ({ status: 'completed', created_count: FILE_ROWS })),
  );

  const [totals] = await site.sql<Record<string, number>>(
    `select (select count(*) from public.leads) as leads,
            (select count(distinct email) from public.leads) as distinct_leads,
            (select sum(amount) from public.credit_ledger where job_id is not null) as ledger,
            (select count(*) - count(distinct sort_key) from private.directory_rows
             join public.directories on id = directory_id where company_id = $1) as doubled_rows,
            (select count(*) from public.metrics_events where event_type = 'error_occurred') as events`,
    [user.companyId],
  );
  const leads = searches.length * SEARCH_TARGET;
  expect(totals).toMatchObject({
    leads,
    distinct_leads: leads,
    ledger: -leads,
    doubled_rows: 0,
  });
  expect(await site.sql('select queue, reason from private.dead_letters')).toEqual([]);
  expect(totals?.events).toBeGreaterThanOrEqual(acknowledged.events);
}

/** Kills a real server at seeded moments. Returns how many jobs were caught running. */
export async function runCrashTrial(trial: CrashTrial): Promise<number> {
  const storage = await createTestStorage(trial.postgresUrl);
  const site = await launchSite({ storage });
  const acknowledged: Acknowledged = { uploads: [], searches: [], events: 0 };
  const moments = fc.sample(fc.noBias(fc.nat(LATEST_KILL_MILLISECONDS)), {
    seed: trial.seed,
    numRuns: trial.kills,
  });
  const interrupted = new Set<unknown>();

  try {
    const user = await site.signUp({ plan: 'profesional' });
    await site.sql(`select private.post_credits($1, 'grant', $2, 'trial', '', null, null)`, [
      user.companyId,
      CREDITS,
    ]);
    await uploadFile(site, user, directoryFile('base', SEARCH_TARGET * (trial.kills + 1)));
    acknowledged.searches.push(await searchSoftware(user, SEARCH_TARGET));

    for (const [round, moment] of moments.entries()) {
      const working = work(user, round, acknowledged);
      await delay(moment);
      await site.halt('SIGKILL');
      await working;
      if (trial.skipsLeases && trial.postgresUrl) {
        await site.sql(`update pgboss.job set expire_in = '0' where state = 'active'`);
      }

      await site.restart();
      await awaitRecovery(site);
      for (const { id } of await site.sql('select id from pgboss.job where retry_count > 0')) {
        interrupted.add(id);
      }
    }
    await expectNothingLost(site, user, acknowledged);
    return interrupted.size;
  } finally {
    await site.stop();
    await storage.remove();
  }
}
