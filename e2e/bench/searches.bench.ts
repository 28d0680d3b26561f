import { generateList } from '@leadflow/prospecting/testing/generate-list';

import { startSearch } from '../support/searches';
import { type PrivateStack, startStack, waitFor } from '../support/stack';
import { startUpload } from '../support/uploads';
import { onBothEngines } from './both-engines';
import { elapsedMs, type Measurement, percentile, scaled } from './measurement';

// One row in 35 matches: barely enough at 100,000 rows, and the most reading per lead at a million.
const ICP = 'Empresas de software en Antioquia';
const LEADS = scaled(2_500);
const RUNS = 3;
const PATIENCE_MILLISECONDS = 900_000;

function waitUntilCompleted(stack: PrivateStack, table: 'uploads' | 'jobs', id: string) {
  const isCompleted = async () => {
    const [row] = await stack.sql<{ status: string }>(
      `select status from public.${table} where id = $1`,
      [id],
    );
    if (row?.status === 'failed') throw new Error(`The row of ${table} failed.`);
    return row?.status === 'completed';
  };
  return waitFor(`the row of ${table} to complete`, isCompleted, PATIENCE_MILLISECONDS);
}

async function timeUpload(stack: PrivateStack, csv: string): Promise<number> {
  const admin = await stack.signUpAdmin();
  return elapsedMs(async () => {
    const { id } = await startUpload(admin, csv, { shared: true });
    await waitUntilCompleted(stack, 'uploads', id);
  });
}

/** The median over new companies, from the insert into `jobs` until the search has completed. */
async function timeSearch(stack: PrivateStack): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const user = await stack.signUp({ plan: 'empresarial' });
    const search = async () =>
      waitUntilCompleted(stack, 'jobs', await startSearch(user, ICP, { target_count: LEADS }));
    times.push(await elapsedMs(search));
    const [leads] = await stack.sql<{ count: number }>(
      'select count(*) from public.leads where company_id = $1',
      [user.companyId],
    );
    if (leads?.count !== LEADS) throw new Error(`The search delivered ${leads?.count} leads.`);
  }
  return percentile(times, 0.5);
}

/** Adds nine copies of each row as other companies, which is far quicker than uploading them. */
async function growTenfold({ sql }: PrivateStack): Promise<void> {
  const indexes = await sql<{ indexname: string; indexdef: string }>(
    `select indexname, indexdef from pg_indexes
     where tablename = 'directory_rows' and indexname not like '%pkey'`,
  );
  for (const { indexname } of indexes) await sql(`drop index private.${indexname}`);
  await sql(
    `insert into private.directory_rows (
       directory_id, line, raw, record, match_tags, match_traits, headcount_min, headcount_max,
       sort_key, identity_keys, normaliser_version
     )
     select directory_id, line + copy * 1000000, raw,
       replace(replace(record::text, '.example', copy || '.example'), ' S.A.S.', copy || ' S.A.S.')::jsonb
         || jsonb_build_object('tax_id', (record ->> 'tax_id') || copy),
       match_tags, match_traits, headcount_min, headcount_max, keys[1], keys, normaliser_version
     from generate_series(1, 9) as copy, private.directory_rows, lateral (
       select array_agg(
         case when key like '%.example' then replace(key, '.example', copy || '.example') else key || copy end
       ) as keys
       from unnest(identity_keys) as key
     ) as renamed
     where directory_id in (select id from public.directories where not is_sample)`,
  );
  for (const { indexdef } of indexes) await sql(indexdef);
  await sql('analyze private.directory_rows');
  await sql('checkpoint');
}

async function measure(csv: string, postgresUrl?: string): Promise<Measurement[]> {
  const stack = await startStack({ postgresUrl });
  try {
    const upload = await timeUpload(stack, csv);
    const search = await timeSearch(stack);
    const againstUpload: Measurement = {
      name: `A search for 2,500 leads in 100,000 rows (${postgresUrl ? 'PostgreSQL' : 'embedded'})`,
      unit: 'ms',
      value: search,
      baseline: { name: 'uploading those rows', value: upload },
      atMost: 1,
    };
    if (!postgresUrl) return [againstUpload];

    await growTenfold(stack);
    const againstTenth: Measurement = {
      name: 'That search in 1,000,000 rows (PostgreSQL)',
      unit: 'ms',
      value: await timeSearch(stack),
      baseline: { name: 'in 100,000 rows', value: search },
      atMost: 3,
    };
    return [againstUpload, againstTenth];
  } finally {
    await stack.stop();
  }
}

export async function run(): Promise<Measurement[]> {
  const csv = generateList(scaled(100_000)).toCsv();
  return onBothEngines((_engine, postgresUrl) => measure(csv, postgresUrl));
}
