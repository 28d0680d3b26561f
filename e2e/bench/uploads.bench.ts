import { setTimeout as sleep } from 'node:timers/promises';
import { proposeCustomColumns } from '@leadflow/prospecting/custom/propose-columns';

import { toDirectoryRow } from '@leadflow/prospecting/importing/directory-row';
import { resolveRows } from '@leadflow/prospecting/importing/resolve-rows';
import { openFile } from '@leadflow/prospecting/reading/open-file';
import { generateList } from '@leadflow/prospecting/testing/generate-list';
import { insertDirectoryRows } from '@leadflow/server/features/lists/directories/directory-rows';

import { startStack, type PrivateStack, type TestUser } from '../support/stack';
import { startUpload } from '../support/uploads';
import { onBothEngines } from './both-engines';
import { elapsedMs, percentile, scaled, type Measurement } from './measurement';
import { startOtherUser } from './other-user';

const BARE_BATCH_ROWS = 1_000;
const CUSTOM_COLUMNS = 20;

/** The rows that the upload will store, prepared beforehand so that only the INSERT is timed. */
async function prepareBatches(csv: string): Promise<string[]> {
  const { table, mapping } = await openFile(Buffer.from(csv));
  const custom = proposeCustomColumns(table);
  const plan = { source: 'lista.csv', headers: table.headers, mapping, custom, country: 'CO' };
  const rows = [...resolveRows(table.rows, plan)].flatMap((row) =>
    row.kind === 'rejected' ? [] : toDirectoryRow(row, row.record),
  );
  return Array.from({ length: Math.ceil(rows.length / BARE_BATCH_ROWS) }, (_, index) =>
    JSON.stringify(rows.slice(index * BARE_BATCH_ROWS, (index + 1) * BARE_BATCH_ROWS)),
  );
}

async function insertBare(stack: PrivateStack, batches: string[]): Promise<number> {
  const [directory] = await stack.sql<{ id: string }>(
    `insert into public.directories (name) values ('bare') returning id`,
  );
  const milliseconds = await elapsedMs(async () => {
    for (const json of batches) {
      await insertDirectoryRows(stack.context.database, directory!.id, json);
    }
  });
  await stack.sql('truncate private.directory_rows');
  await stack.sql('checkpoint');
  return milliseconds;
}

async function upload(stack: PrivateStack, user: TestUser, csv: string): Promise<void> {
  const { id } = await startUpload(user, csv);
  for (let status = 'importing'; status !== 'completed'; await sleep(100)) {
    const [row] = await stack.sql<{ status: string }>(
      'select status from public.uploads where id = $1',
      [id],
    );
    status = row!.status;
    if (status === 'failed') throw new Error('The upload failed.');
  }
}

async function measure(engine: string, csv: string, batches: string[], postgresUrl?: string) {
  const stack = await startStack({ postgresUrl });
  try {
    const bare = await insertBare(stack, batches);
    const uploader = await stack.signUp();
    const other = startOtherUser(stack, await stack.signUp());
    const idle = percentile(await other.takeIdleTimes(), 0.95);
    const uploading = await elapsedMs(() => upload(stack, uploader, csv));
    const busy = percentile(await other.takeTimes(), 0.95);
    await other.stop();

    return [
      {
        name: `Uploading a 100,000-row directory with ${CUSTOM_COLUMNS} custom fields (${engine})`,
        unit: 'ms',
        value: uploading,
        baseline: { name: 'bare batched INSERT', value: bare },
        atMost: 3,
      },
      {
        name: `Another user's p95 meanwhile (${engine})`,
        unit: 'ms',
        value: busy,
        baseline: { name: 'idle', value: idle },
        atMost: 10,
      },
    ] satisfies Measurement[];
  } finally {
    await stack.stop();
  }
}

export async function run(): Promise<Measurement[]> {
  const csv = generateList(scaled(100_000), { customColumns: CUSTOM_COLUMNS }).toCsv();
  const batches = await prepareBatches(csv);
  return onBothEngines((engine, postgresUrl) => measure(engine, csv, batches, postgresUrl));
}
