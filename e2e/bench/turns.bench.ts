import { setTimeout as sleep } from 'node:timers/promises';
import { generateList } from '@leadflow/prospecting/testing/generate-list';

import { directoryFile } from '../operating/workload';
import { addDirectory } from '../support/searches';
import type { RunningSite } from '../support/site';
import type { TestUser } from '../support/stack';
import { onBothEngines } from './both-engines';
import { withSite } from './jobs/bench-site';
import * as jobs from './jobs/user-jobs';
import { tidyUp } from './jobs/watch-job';
import { elapsedMs, type Measurement, percentile } from './measurement';

type Job = () => Promise<unknown>;

/** Each prepares a new company, and returns its job. */
interface Contest {
  name: string;
  small(): Promise<Job>;
  large(): Promise<Job>;
}

const RUNS = 5;
const SMALL_ROWS = 3;
const LARGE_ROWS = 10_000;
/** Long enough for the large job to have taken its slots. */
const HEAD_START_MILLISECONDS = 1000;

function contestsOn(site: RunningSite): Contest[] {
  const signUp = () => site.signUp({ plan: 'empresarial' });
  const uploadLeads = (user: TestUser, csv: string) => jobs.upload(site, user, csv, 'leads');

  async function uploads(...files: string[]): Promise<Job> {
    const user = await signUp();
    return () => Promise.all(files.map((csv) => uploadLeads(user, csv)));
  }

  async function search(rows: number): Promise<Job> {
    const user = await signUp();
    await addDirectory(site, user, directoryFile('lote', rows));
    return () => jobs.search(site, user, rows);
  }

  async function workflow(rows: number): Promise<Job> {
    const user = await signUp();
    await uploadLeads(user, generateList(rows).toCsv());
    const id = await jobs.addTwoStepWorkflow(site, user);
    return () => jobs.runWorkflow(site, user, id, rows);
  }

  return [
    {
      name: 'A 3-row upload behind two of 10,000',
      small: () => uploads(generateList(SMALL_ROWS).toCsv()),
      large: () => uploads(directoryFile('uno', LARGE_ROWS), directoryFile('dos', LARGE_ROWS)),
    },
    {
      name: 'A search for 3 leads behind one for 10,000',
      small: () => search(SMALL_ROWS),
      large: () => search(LARGE_ROWS),
    },
    {
      name: 'A workflow over 3 leads behind one over 10,000',
      small: () => workflow(SMALL_ROWS),
      large: () => workflow(LARGE_ROWS),
    },
  ];
}

async function medianOf(list: Job[]): Promise<number> {
  const times: number[] = [];
  for (const job of list) times.push(await elapsedMs(job));
  return percentile(times, 0.5);
}

async function measure(site: RunningSite, engine: string, contest: Contest): Promise<Measurement> {
  const large = await contest.large();
  const small: Job[] = [];
  for (let count = 0; count < 3 * RUNS; count += 1) small.push(await contest.small());
  await tidyUp(site);
  // The first runs pay for warming up, and would flatter the baseline.
  await medianOf(small.splice(0, RUNS));
  const alone = await medianOf(small.splice(0, RUNS));

  const [largeEndedAt, [behind, smallEndedAt]] = await Promise.all([
    large().then(() => performance.now()),
    sleep(HEAD_START_MILLISECONDS).then(async () => [await medianOf(small), performance.now()]),
  ]);
  if (largeEndedAt < smallEndedAt!) throw new Error(`${contest.name}: the large job ended first.`);
  const baseline = { name: 'alone', value: alone };
  return { name: `${contest.name} (${engine})`, unit: 'ms', value: behind!, baseline, atMost: 3 };
}

/** One company's small job, alone and while another company's large one runs. */
export function run(): Promise<Measurement[]> {
  return onBothEngines((engine, postgresUrl) =>
    withSite(postgresUrl, async (site) => {
      const measurements: Measurement[] = [];
      for (const contest of contestsOn(site)) {
        measurements.push(await measure(site, engine, contest));
      }
      return measurements;
    }),
  );
}
