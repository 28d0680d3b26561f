import { startStack } from '@testing/stack';
import { openCompany, TASK_STEP } from '@testing/workflow-tools';

import { elapsedMs, type Measurement, percentile, scaled } from './measurement';

const BATCH_SIZE = 1000;

/** What the workflow trigger adds to an upload's inserts. Each batch is rolled back. */
export async function run(): Promise<Measurement[]> {
  const stack = await startStack();
  try {
    const [idle, listening] = [await openCompany(stack), await openCompany(stack)];
    await listening.addWorkflow({ actions: [TASK_STEP] });

    const timeBatch = (companyId: string, trigger: 'enable' | 'disable') =>
      stack.context.database.transaction(async (sql) => {
        await sql.query('savepoint batch');
        await sql.query(`alter table public.leads ${trigger} trigger workflows_offer_new_leads`);
        const time = await elapsedMs(() =>
          sql.query(
            `insert into public.leads (company_id, source, company_name)
             select $1, 'Prueba', 'Empresa ' || number from generate_series(1, $2) as number`,
            [companyId, BATCH_SIZE],
          ),
        );
        await sql.query('rollback to savepoint batch');
        return time;
      });

    const times = { baseline: [] as number[], idle: [] as number[], listening: [] as number[] };
    for (let round = 0; round < scaled(100); round += 1) {
      times.baseline.push(await timeBatch(idle.companyId, 'disable'));
      times.idle.push(await timeBatch(idle.companyId, 'enable'));
      times.listening.push(await timeBatch(listening.companyId, 'enable'));
    }

    const baseline = { name: 'without the trigger', value: percentile(times.baseline, 0.5) };
    const measure = (name: string, values: number[], atMost: number): Measurement => ({
      name: `Insert 1,000 leads, ${name}`,
      unit: 'ms',
      value: percentile(values, 0.5),
      baseline,
      atMost,
    });
    return [
      measure('no active workflow', times.idle, 1.1),
      measure('an active workflow', times.listening, 1.25),
    ];
  } finally {
    await stack.stop();
  }
}
