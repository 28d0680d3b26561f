import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { ServerContext } from '../../../platform/context';
import { defineQueue } from '../../../platform/queue/queue';
import { createStepper } from '../../../platform/queue/steps';
import {
  allowWholeScans,
  type Sweep,
  sweepSome,
  unlessLocked,
} from '../../../platform/queue/sweep';
import { listCompanySweeps } from './company-sweeps';

/** Up to this many rows of a table are left to the last cascade. */
const FEW_ROWS = 25;
const PROBES_PER_STEP = 10;
/** A lead takes its keys, history and notes along. */
const SIZES = { minSize: 10 };

/** The sweeps that have more than a few rows. Leads never stay, or their organisations could not go. */
async function findNeededSweeps({ database }: ServerContext, companyId: string): Promise<Sweep[]> {
  const sweeps = await listCompanySweeps(database, companyId);
  const stepper = createStepper(database);
  const needed: Sweep[] = [];
  while (sweeps.length > 0) {
    const probed = sweeps.splice(0, PROBES_PER_STEP);
    const probes = probed.map(({ table, where, set }) => {
      const left = table === 'public.leads' && !set ? 0 : FEW_ROWS;
      return `exists (select from ${table} where ${where} offset ${left})`;
    });
    const rows: unknown = await stepper.run(() =>
      database.transaction(async (sql) => {
        await allowWholeScans(sql, false);
        return sql.query(`select unnest(array[${probes.join(', ')}]) as many`, [companyId]);
      }),
    );
    const answers = z.array(z.object({ many: z.boolean() })).parse(rows);
    needed.push(...probed.filter((_, index) => answers[index]?.many));
  }
  return needed;
}

async function closeSubscription(sql: Sql, companyId: string, now: Date): Promise<void> {
  await sql.query('select private.close_subscription($1, $2)', [companyId, now]);
}

/** Deletes a company that has no members, with the deleted accounts and integrations left in it. */
export const deleteCompanyQueue = defineQueue({
  name: 'delete-company',
  schema: z.object({ companyId: z.uuid() }),
  async handle(context, { companyId }, job): Promise<void> {
    const { database, clock } = context;
    const abandoned = await database.query(
      `select from public.companies
       where id = $1 and not exists (select from public.company_members where company_id = $1)`,
      [companyId],
    );
    if (abandoned.length === 0) return;
    await closeSubscription(database, companyId, clock.now());

    // An upload or a workflow that was under way may add rows behind the sweeps.
    for (let sweeps; (sweeps = await findNeededSweeps(context, companyId)).length > 0;) {
      for (const sweep of sweeps) {
        const step = (size: number): Promise<boolean> =>
          unlessLocked(database, async (sql) => {
            await sql.query(`select set_config('leadflow.destroying_leads', 'on', true)`);
            return sweepSome(sql, sweep, size);
          });
        await job.inSteps(step, SIZES);
      }
    }

    await job.inSteps(() =>
      unlessLocked(database, async (sql) => {
        // Again, for a payment that arrived meanwhile.
        await closeSubscription(sql, companyId, clock.now());
        await sql.query('delete from public.users where company_id = $1', [companyId]);
        await sql.query('delete from public.companies where id = $1', [companyId]);
        return false;
      }),
    );
  },
});
