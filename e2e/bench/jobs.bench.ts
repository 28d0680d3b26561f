import { onBothEngines } from './both-engines';
import { withSite } from './jobs/bench-site';
import { type CompanyLife, JOB_NAMES, type JobName, runCompanyLife } from './jobs/company-life';
import { type Measurement, percentile, scaled } from './measurement';

function ratio(
  name: string,
  value: number,
  baseline: Measurement['baseline'],
  atMost: number,
  unit: Measurement['unit'] = 'ms',
): Measurement {
  return { name, unit, value, baseline, atMost };
}

function againstBaselines(engine: string, small: CompanyLife, large: CompanyLife): Measurement[] {
  const { directory, upload, update, tag } = large.jobs;
  const asDirectory = { name: 'as a directory', value: directory.milliseconds };
  const bareUpdate = { name: 'bare batched UPDATE', value: large.bareUpdateMilliseconds };
  const uploading = { name: 'uploading them', value: small.jobs.upload.milliseconds };
  const workflow = small.jobs.workflow.milliseconds;
  return [
    ratio(`Uploading 100,000 own leads (${engine})`, upload.milliseconds, asDirectory, 2),
    ratio(`The same as an update (${engine})`, update.milliseconds, asDirectory, 2),
    ratio(`A bulk tag of 100,000 (${engine})`, tag.milliseconds, bareUpdate, 3),
    ratio(`A two-step workflow over 10,000 (${engine})`, workflow, uploading, 3),
  ];
}

function forJob(engine: string, key: JobName, small: CompanyLife, large: CompanyLife) {
  const name = `${JOB_NAMES[key]} (${engine})`;
  const { milliseconds, peakMegabytes, waits } = large.jobs[key];
  const tenth = small.jobs[key];
  const idleP95 = { name: 'idle', value: percentile(large.idleWaits, 0.95) };
  const idleMedian = { name: 'idle median', value: percentile(large.idleWaits, 0.5) };
  const ofTenth = (value: number) => ({ name: '10,000 rows', value });
  return [
    ratio(`${name}: time`, milliseconds, ofTenth(tenth.milliseconds), 12),
    ratio(`${name}: memory`, peakMegabytes, ofTenth(tenth.peakMegabytes), 1.5, 'MB'),
    ratio(`${name}: others' p95`, percentile(waits, 0.95), idleP95, 5),
    ratio(`${name}: others' worst`, percentile(waits, 1), idleMedian, 30),
  ];
}

/** The long jobs of one company at 10,000 and at 100,000 leads, and what others feel of them. */
export function run(): Promise<Measurement[]> {
  return onBothEngines(async (engine, postgresUrl) => {
    const live = (size: number) =>
      withSite(postgresUrl, (site) => runCompanyLife(site, scaled(size)));
    const small = await live(10_000);
    const large = await live(100_000);
    const keys = Object.keys(JOB_NAMES) as JobName[];
    return [
      ...againstBaselines(engine, small, large),
      ...keys.flatMap((key) => forJob(engine, key, small, large)),
    ];
  });
}
