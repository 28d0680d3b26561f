import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import type { Measurement } from '../e2e/bench/measurement';

const BENCH_FOLDER = new URL('../e2e/bench/', import.meta.url);
const SUFFIX = '.bench.ts';

interface Benchmark {
  run: () => Promise<Measurement[]>;
}

function format(value: number, unit: string): string {
  const maximumFractionDigits = value >= 100 ? 0 : value >= 1 ? 1 : 3;
  return `${value.toLocaleString('en', { maximumFractionDigits })} ${unit}`.trim();
}

function meetsTarget({ value, baseline, atMost }: Measurement): boolean {
  return value / (baseline?.value ?? 1) <= atMost;
}

function toTableRow(measurement: Measurement): string {
  const { name, unit, value, baseline, atMost } = measurement;
  const cells = [
    name,
    format(value, unit),
    baseline ? `${format(baseline.value, unit)} (${baseline.name})` : '',
    baseline ? `${(value / baseline.value).toFixed(2)}×` : '',
    baseline ? `≤ ${atMost}×` : `≤ ${format(atMost, unit)}`,
    meetsTarget(measurement) ? 'met' : '**missed**',
  ];
  return `| ${cells.join(' | ')} |`;
}

function chooseTopics(requested: string[]): string[] {
  const topics = readdirSync(BENCH_FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = requested.find((topic) => !topics.includes(topic));
  if (unknown) throw new Error(`No benchmark "${unknown}". Choose from: ${topics.join(', ')}.`);
  return requested.length > 0 ? requested : topics;
}

process.env.LEADFLOW_OFFLINE = '1';
const topics = chooseTopics(process.argv.slice(2));

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}\n`);
console.log('| Measure | Result | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|');

for (const topic of topics) {
  try {
    const benchmark = (await import(new URL(topic + SUFFIX, BENCH_FOLDER).href)) as Benchmark;
    const measurements = await benchmark.run();
    for (const measurement of measurements) console.log(toTableRow(measurement));
    if (!measurements.every(meetsTarget)) process.exitCode = 1;
  } catch (error) {
    console.error(`The ${topic} benchmark did not finish:`, error);
    process.exitCode = 1;
  }
}
